//! Games as links: `#/connect4?board=five&pop=own&powers=anvil,mole&moves=4453p4`.

use crate::connect4::{Game, Rules, UnknownName};
use crate::ui::link::Link;

/// Far beyond any real game, and short enough to replay without a pause.
const LONGEST_MOVES: usize = 10_000;

/// Settings that are as in the classic game are left out.
pub fn encode(game: &Game) -> Link {
    let mut link = Link::default();
    for ((name, value), (_, usual)) in settings(game.rules()).iter().zip(settings(Rules::CLASSIC)) {
        if *value != usual {
            link = link.with(name, value);
        }
    }
    link.with("moves", &game.notation())
}

/// The game in a link, or what is wrong with it.
pub fn decode(link: &Link) -> Result<Game, String> {
    let rules = rules(link).map_err(|why| why.to_string())?;
    let moves = link.get("moves").unwrap_or_default();
    if moves.len() > LONGEST_MOVES {
        return Err("it has too many moves".to_owned());
    }
    Game::from_notation(rules, moves).map_err(|why| why.to_string())
}

fn settings(rules: Rules) -> [(&'static str, String); 3] {
    [
        ("board", rules.size().name().to_owned()),
        ("pop", rules.pop().name().to_owned()),
        ("powers", rules.powers().to_string()),
    ]
}

fn rules(link: &Link) -> Result<Rules, UnknownName> {
    let [size, pop, powers] =
        settings(Rules::CLASSIC).map(|(name, usual)| link.get(name).map_or(usual, str::to_owned));
    Ok(Rules::new(size.parse()?, pop.parse()?, powers.parse()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(query: &str) -> Result<Game, String> {
        decode(&Link::from_query(query))
    }

    #[test]
    fn a_link_is_written_as_it_was_read() {
        for query in ["moves=4453", "board=five&pop=own&powers=anvil%2Cmole&moves=4453p4a3"] {
            assert_eq!(encode(&read(query).unwrap()).query(), query);
        }
    }

    #[test]
    fn a_broken_link_says_what_is_wrong() {
        assert_eq!(read("moves=12p1").unwrap_err(), "move 3 (p1): Pop Out is off");
        assert!(read("board=six").unwrap_err().starts_with("\"six\" is not a board"));
        let endless = format!("moves={}", "4".repeat(LONGEST_MOVES + 1));
        assert_eq!(read(&endless).unwrap_err(), "it has too many moves");
    }
}
