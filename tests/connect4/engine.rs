//! The computer's moves and its analysis.

use std::collections::HashSet;

use parlour::connect4::engine::{Analysis, Decision, Engine, Level, Unsolvable, Verdict};
use parlour::connect4::{Game, Move, Outcome, Side};
use proptest::prelude::*;

use crate::support::{CLASSIC, EVERY_POWER, FULL_BOARD, any_game, game, seeded};

fn engine_with_book() -> Engine {
    let mut engine = Engine::new();
    let book = include_bytes!("../../assets/book.bin");
    engine.load_book(book).expect("a sound book");
    engine
}

fn after(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    game.play(mv).expect("a legal move");
    game
}

/// Whether `side` can force a win within `turns` turns of either player, by trying everything.
fn forces_win(game: &Game, side: Side, turns: u8) -> bool {
    if game.outcome().is_some() || turns == 0 {
        return game.outcome() == Some(Outcome::Win(side));
    }
    let wins = |mv| move_forces_win(game, mv, side, turns);
    let mut moves = game.legal_moves().into_iter();
    if game.turn() == side { moves.any(wins) } else { moves.all(wins) }
}

fn move_forces_win(game: &Game, mv: Move, side: Side, turns: u8) -> bool {
    let next = after(game, mv);
    forces_win(&next, side, turns - u8::from(next.pending().is_none()))
}

/// The move chosen with no time to think.
fn hurried(game: &Game, level: Level, seed: u64) -> Move {
    let decision = Decision::new(game, level, seed).expect("a game in progress");
    decision.finish(&mut Engine::new(), || true)
}

fn analysed(game: &Game, engine: &mut Engine, slices: u32) -> Analysis {
    let mut analysis = Analysis::new(game);
    for _ in 0..slices {
        if analysis.is_finished() {
            break;
        }
        analysis.advance(engine);
    }
    analysis
}

fn verdict(analysis: &Analysis, mv: &str) -> Option<Verdict> {
    let mut verdicts = analysis.verdicts().into_iter();
    verdicts.find_map(|(it, verdict)| (it.to_string() == mv).then_some(verdict))
}

/// Random games mostly end in a blunder, so their last moments are full of wins and blocks.
fn any_crisis() -> impl Strategy<Value = Game> {
    (any_game(90), 1..4_usize)
        .prop_map(|(game, back)| game.rewound(game.moves().len().saturating_sub(back)))
}

#[test]
fn the_first_moves_have_their_known_scores() {
    let mut engine = engine_with_book();
    let scores = ["1", "2", "3", "4", "5", "6", "7"]
        .map(|moves| -engine.solve(&game(CLASSIC, moves)).unwrap().get());
    assert_eq!(scores, [-2, -1, 0, 1, 0, -1, -2]);
}

#[test]
fn positions_that_a_published_book_had_wrong() {
    for mut engine in [Engine::new(), engine_with_book()] {
        let scores = ["226744515337", "475772722323"]
            .map(|moves| engine.solve(&game(CLASSIC, moves)).unwrap().get());
        assert_eq!(scores, [7, 4]);
    }
}

#[test]
fn the_first_moves_are_put_into_words() {
    use Verdict::{Draw, Loss, Win};
    let analysis = analysed(&game(CLASSIC, ""), &mut engine_with_book(), u32::MAX);
    let verdicts = ["1", "2", "3", "4"].map(|mv| verdict(&analysis, mv));
    assert_eq!(verdicts, [Loss(20), Loss(21), Draw, Win(21)].map(Some));
    assert_eq!(analysis.best(), ["4".parse().unwrap()]);
}

#[test]
fn only_a_classic_game_in_progress_has_a_score() {
    let mut engine = Engine::new();
    assert_eq!(engine.solve(&game("classic own", "4")), Err(Unsolvable::NotClassic));
    assert_eq!(engine.solve(&game(CLASSIC, "7171717")), Err(Unsolvable::GameOver));
    assert!(engine.load_book(b"<!doctype html>").is_err());
}

#[test]
fn equal_moves_are_chosen_at_random_and_a_seed_repeats() {
    // Either end of the pair makes three with both ends open.
    let (game, mut engine) = (game(CLASSIC, "4455"), engine_with_book());
    let mut choose = |seed| {
        let decision = Decision::new(&game, Level::Best, seed).unwrap();
        decision.finish(&mut engine, || false).to_string()
    };
    let chosen: HashSet<String> = (0..12).map(&mut choose).collect();
    assert_eq!(chosen, HashSet::from(["3", "6"].map(String::from)));
    assert_eq!(choose(5), choose(5));
}

#[test]
fn easy_sometimes_misses_a_block() {
    let game = game(CLASSIC, "71717");
    let blocks = (0..100).filter(|&seed| hurried(&game, Level::Easy, seed).to_string() == "7");
    assert!((35..80).contains(&blocks.count()));
}

#[test]
fn when_every_move_loses_one_threat_is_still_blocked() {
    // Red has two open ends in the first game. In the second, blocking lets Red win on top.
    for (moves, blocks) in [("44553", &["2", "6"][..]), ("17271626313", &["4"])] {
        let game = game(CLASSIC, moves);
        for (seed, &level) in (0..20).zip(Level::ALL.iter().cycle()) {
            assert!(blocks.contains(&&*hurried(&game, level, seed).to_string()), "{level:?}");
        }
        assert_eq!(analysed(&game, &mut Engine::new(), u32::MAX).best().len(), blocks.len());
    }
}

#[test]
fn a_win_in_one_may_take_two_steps() {
    let mut game = game(EVERY_POWER, "1122");
    for _ in 0..2 {
        game = after(&game, hurried(&game, Level::Medium, 0));
    }
    assert_eq!(game.outcome(), Some(Outcome::Win(Side::Red)));
}

#[test]
fn a_variant_shows_only_what_is_proved() {
    let mut engine = Engine::new();
    let opening = analysed(&game("five own anvil,mole", ""), &mut engine, 5);
    assert_eq!((opening.verdicts(), opening.is_finished()), (vec![], false));
    assert!(!opening.best().is_empty());

    let full = analysed(&game("classic own", FULL_BOARD), &mut engine, 5);
    assert_eq!(verdict(&full, "="), Some(Verdict::Draw));
    let repeating = analysed(&game("classic own", "12p1p212p1"), &mut engine, 5);
    assert_eq!(verdict(&repeating, "p2"), Some(Verdict::Draw));
    let giving = analysed(&game("classic own", "5341342"), &mut engine, 5);
    assert_eq!(verdict(&giving, "p3"), Some(Verdict::Loss(0)));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn from_medium_up_no_win_or_block_is_missed(game in any_crisis(), seed: u64) {
        let (me, moves) = (game.turn(), game.legal_moves());
        let wins = |&mv: &Move| move_forces_win(&game, mv, me, 1);
        let is_safe = |&mv: &Move| !move_forces_win(&game, mv, me.other(), 2);
        let (can_win, can_be_safe) = (moves.iter().any(wins), moves.iter().any(is_safe));
        for level in [Level::Medium, Level::Hard, Level::Best] {
            let mv = hurried(&game, level, seed);
            prop_assert_eq!(wins(&mv), can_win);
            prop_assert_eq!(is_safe(&mv), can_be_safe);
        }
        prop_assert!(moves.contains(&hurried(&game, Level::Easy, seed)));
    }

    #[test]
    fn near_verdicts_agree_with_trying_everything(game in any_crisis()) {
        prop_assume!(game.rules().powers().iter().count() <= 2);
        let me = game.turn();
        for (mv, verdict) in analysed(&game, &mut Engine::new(), 6).verdicts() {
            let (winner, turns) = match verdict {
                Verdict::Win(turns @ ..=2) => (me, 2 * turns),
                Verdict::Loss(turns @ ..=1) => (me.other(), 2 * turns + 1),
                _ => continue,
            };
            prop_assert!(move_forces_win(&game, mv, winner, turns));
            prop_assert!(turns <= 2 || !move_forces_win(&game, mv, winner, turns - 2));
        }
    }
}
