//! Games as links: `#/connect4?board=five&pop=own&powers=anvil,mole&moves=4453p4`. A puzzle adds
//! its goal, as in `&puzzle=win3`, and a game by message its players and number, as in
//! `&red=Home&yellow=Away&game=17`.

use super::state::{LinkTarget, LinkedGame, Seats};
use super::wording::colour;
use crate::connect4::puzzle::{Goal, Puzzle};
use crate::connect4::{Game, Rules, Side, UnknownName, WrittenGame};
use crate::ui::link::Link;

/// Far beyond any real game, and short enough to replay without a pause.
const LONGEST_MOVES: usize = 10_000;

/// Settings that are as in the classic game are left out.
pub fn encode(game: &WrittenGame) -> Link {
    let mut link = Link::default();
    for ((name, value), (_, usual)) in game.settings().into_iter().zip(classic().settings()) {
        if value != usual {
            link = link.with(name, value);
        }
    }
    link.with("moves", game.moves())
}

/// A game with the names of its players.
pub fn encode_named(game: &WrittenGame, seats: &Seats) -> Link {
    Side::BOTH.into_iter().fold(encode(game), |link, side| {
        match seats.player(seats.of(side)).typed_name().trim() {
            "" => link,
            name => link.with(colour(side), name),
        }
    })
}

/// The number comes last, because a messaging app may leave a final mark, such as `=`, out of a link.
pub fn encode_message(game: &WrittenGame, seats: &Seats, id: u64) -> Link {
    encode_named(game, seats).with("game", &id.to_string())
}

pub fn encode_puzzle(puzzle: &Puzzle) -> Link {
    encode(&WrittenGame::of(&puzzle.game)).with("puzzle", &puzzle.goal.to_string())
}

/// The game or puzzle in a link, or what is wrong with it.
pub fn decode(link: &Link) -> Result<LinkTarget, String> {
    let rules = rules(link).map_err(|why| why.to_string())?;
    let game = replay(rules, link.get("moves").unwrap_or_default())?;
    match link.get("puzzle").map(str::parse::<Goal>) {
        None => {
            let names = Side::BOTH.map(|it| link.get(colour(it)).unwrap_or_default().to_owned());
            let id = link.get("game").map(str::parse).transpose();
            let id = id.map_err(|_| "its game is not a number")?;
            Ok(LinkTarget::Game(LinkedGame { game, names, id }))
        }
        Some(Err(why)) => Err(why.to_string()),
        Some(Ok(_)) if game.outcome().is_some() => Err("the puzzle's game is over".to_owned()),
        Some(Ok(goal)) => Ok(LinkTarget::Puzzle(Puzzle { game, goal })),
    }
}

/// A link, or moves by these rules, in either case and with any spaces or commas between them.
pub fn read_pasted(rules: Rules, text: &str) -> Result<LinkTarget, String> {
    if let Some((_, query)) = text.split_once("connect4?") {
        return decode(&Link::from_query(query.trim()));
    }
    let moves = text.replace(|it: char| it.is_whitespace() || it == ',', "").to_ascii_lowercase();
    if moves.is_empty() {
        return Err("it has no moves".to_owned());
    }
    replay(rules, &moves).map(|game| LinkTarget::Game(game.into()))
}

fn replay(rules: Rules, moves: &str) -> Result<Game, String> {
    if moves.len() > LONGEST_MOVES {
        return Err("it has too many moves".to_owned());
    }
    Game::from_notation(rules, moves).map_err(|why| why.to_string())
}

fn classic() -> WrittenGame {
    WrittenGame::of(&Game::new(Rules::CLASSIC))
}

fn rules(link: &Link) -> Result<Rules, UnknownName> {
    let [size, pop, powers] =
        classic().settings().map(|(name, usual)| link.get(name).unwrap_or(usual).to_owned());
    Ok(Rules::new(size.parse()?, pop.parse()?, powers.parse()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(query: &str) -> Result<LinkTarget, String> {
        decode(&Link::from_query(query))
    }

    #[test]
    fn a_link_is_written_as_it_was_read() {
        for query in [
            "moves=4453",
            "moves=4455&puzzle=win2",
            "board=five&pop=own&powers=anvil%2Cmole&moves=4453p4a3",
        ] {
            let link = match read(query).unwrap() {
                LinkTarget::Game(link) => encode(&WrittenGame::of(&link.game)),
                LinkTarget::Puzzle(puzzle) => encode_puzzle(&puzzle),
            };
            assert_eq!(link.query(), query);
        }
    }

    #[test]
    fn moves_and_links_can_be_pasted() {
        for text in ["4453", " 4, 4 5\n3\n", "https://example.org/#/connect4?moves=4453\n"] {
            assert_eq!(read_pasted(Rules::CLASSIC, text), read("moves=4453"), "{text}");
        }
        assert_eq!(read_pasted(Rules::CLASSIC, "4 P4").unwrap_err(), "move 2 (p4): Pop Out is off");
        assert_eq!(read_pasted(Rules::CLASSIC, " ").unwrap_err(), "it has no moves");
    }

    #[test]
    fn a_broken_link_says_what_is_wrong() {
        assert_eq!(read("moves=12p1").unwrap_err(), "move 3 (p1): Pop Out is off");
        assert!(read("board=six").unwrap_err().starts_with("\"six\" is not a board"));
        assert!(read("moves=44&puzzle=win8").unwrap_err().starts_with("a puzzle's goal is"));
        assert!(read("moves=7171717&puzzle=win1").unwrap_err().ends_with("game is over"));
        let endless = format!("moves={}", "4".repeat(LONGEST_MOVES + 1));
        assert_eq!(read(&endless).unwrap_err(), "it has too many moves");
    }
}
