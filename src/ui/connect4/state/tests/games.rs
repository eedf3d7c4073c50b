//! Playing, and never losing a game or a score.

use super::support::*;
use crate::connect4::puzzle::variant::Variant;
use crate::connect4::{IllegalMove, Pop, Power, Powers, Rules, Side, Size};
use crate::ui::store::Model;

#[test]
fn the_engine_has_no_job_until_it_is_needed() {
    assert!(played("4453").job().is_none() && played("7171717").job().is_none());
}

#[test]
fn a_late_answer_is_never_applied_to_another_position() {
    let mut state = against_computer("4");
    let job = state.job().unwrap();
    state.act([Action::Undo]);
    state.drop_discs("3");
    state.act([answer(job, "4")]);
    assert_eq!(state.game().notation(), "3");
    state.act([answer(state.job().unwrap(), "5")]);
    assert_eq!(state.game().notation(), "35");
}

#[test]
fn undo_and_redo_step_over_the_computers_reply() {
    let mut state = against_computer("4453");
    state.act([Action::Undo]);
    assert_eq!(state.game().notation(), "44");
    state.act([Action::Redo]);
    assert_eq!(state.game().notation(), "4453");
}

#[test]
fn the_computer_waits_in_the_past_and_in_a_following_tab() {
    let mut state = against_computer("4453");
    state.act([Action::Show(1)]);
    assert!(state.is_paused() && state.job().is_none());
    state.follow(against_computer("4"));
    assert!(state.is_paused() && state.job().is_none());
    state.act([Action::LetComputerMove]);
    assert!(state.job().is_some());
}

#[test]
fn the_computer_does_not_move_while_its_seat_is_being_chosen() {
    let mut state = against_computer("");
    for level in [Level::Easy, Level::Medium] {
        state.act([Action::Computer(Seat::First, Some(level))]);
        assert!(state.job().is_none());
    }
}

#[test]
fn a_level_chosen_after_the_computers_opening_plays_the_opening_itself() {
    let mut state = State::default();
    state.act([
        Action::Mode(Mode::Computer),
        Action::Level(Level::Easy),
        Action::ComputerStarts(true),
    ]);
    state.act([Action::MotionEnded, answer(state.job().unwrap(), "1"), Action::Level(Level::Best)]);
    state.settle();
    assert_eq!((state.game().notation(), state.past_moves()), ("4".into(), vec![]));
}

#[test]
fn a_game_counts_once_and_a_rematch_swaps_who_starts() {
    let mut state = played("7171717");
    state.act([Action::Undo]);
    state.drop_discs("7");
    // As in a double click.
    state.act([Action::Rematch, Action::Rematch]);
    assert_eq!((state.wins(), state.past_moves()), ([1, 0], vec!["7171717".into()]));
    assert!(state.seats.of(Side::Red) == Seat::Second);
}

#[test]
fn playing_on_from_an_earlier_move_keeps_the_game_and_its_result() {
    let mut state = played("7171717");
    state.act([Action::Undo]);
    state.drop_discs("21");
    assert_eq!((state.wins(), state.past_moves()), ([1, 0], vec!["7171717".into()]));
    assert!(state.says().ends_with("does not count in the score."));

    let mut state = played("44532");
    state.act([Action::Undo]);
    state.drop_discs("1");
    state.act([Action::Show(0)]);
    state.drop_discs("7");
    assert_eq!(state.past_moves(), ["44531"]);
}

#[test]
fn links_rules_and_modes_keep_every_game_with_its_players() {
    let mut state = against_computer("4453");
    state.act([link("moves=11"), Action::AnswerLink(true), link("moves=7171717")]);
    state.act([Action::AnswerLink(true), Action::Mode(Mode::TwoPlayers)]);
    state.drop_discs("2");
    state.act(
        [Pop::Off, Pop::Own].map(|it| Action::NewGame(Rules::new(Size::Five, it, Powers::NONE))),
    );
    assert_eq!(state.past_moves(), ["2", "7171717", "11", "4453"]);
    assert_eq!(state.kept_game.as_ref().unwrap().game, classic("2"));
    state.act([Action::Resume(state.past_games.all()[3].clone())]);
    assert_eq!(*state.game(), classic("4453"));
    assert!(state.seats.opponent() == Some((Seat::Second, Level::Hard)));
    assert_eq!((state.wins(), state.past_moves().len()), ([0, 0], 3));
}

#[test]
fn the_latest_200_games_are_kept() {
    let mut state = State::default();
    for _ in 0..205 {
        state.drop_discs("7171717");
        state.act([Action::Rematch]);
    }
    assert_eq!((state.past_moves().len(), state.wins()), (200, [103, 102]));
}

#[test]
fn each_level_has_its_own_record_which_a_change_of_level_cannot_pad() {
    let mut state = against_computer("717171");
    state.drop_discs("7");
    state.act([Action::Level(Level::Best), Action::Mode(Mode::TwoPlayers)]);
    assert_eq!(state.scores.against(Level::Hard).wins, [1, 0]);
    state.drop_discs("717171");
    state.act([Action::Computer(Seat::Second, Some(Level::Best))]);
    state.drop_discs("7");
    assert_eq!(state.scores.against(Level::Best).wins, [0, 0]);
}

#[test]
fn a_tool_that_cannot_be_chosen_says_why() {
    let mut state = State::default();
    state.act([link("powers=anvil&moves=a44")]);
    for (tool, why) in [
        (Tool::Pop, IllegalMove::PopOff),
        (Tool::Power(Power::Mole), IllegalMove::PowerOff(Power::Mole)),
        (Tool::Power(Power::Anvil), IllegalMove::PowerUsed(Power::Anvil)),
    ] {
        state.act([Action::ChooseTool(tool)]);
        assert!(state.event == Event::Refused(why) && state.tool == Tool::Disc, "{why}");
    }
}

#[test]
fn a_bomb_with_nothing_to_pop_says_so() {
    let mut state = State::default();
    state.act([link("powers=bomb"), Action::ChooseTool(Tool::Power(Power::Bomb))]);
    assert!(state.says().contains("nothing to pop"));
    state.act([Action::Play("b4".parse().unwrap())]);
    assert!(state.says().ends_with("It has nothing to pop, so the turn passes."));
}

#[test]
fn variants_combine_and_the_game_that_they_replace_is_offered_back() {
    let mut state = played("4453");
    state.act([Action::Variant(Variant::Classic)]);
    assert_eq!(state.game().notation(), "4453");

    state.act([Variant::PopOut, Variant::Powers, Variant::Five].map(Action::Variant));
    let powers = Powers::NONE.with(Power::Anvil).with(Power::Mole);
    assert_eq!(state.game().rules(), Rules::new(Size::Five, Pop::Own, powers));
    state.act([Action::Variant(Variant::PopOut)]);
    assert_eq!(state.game().rules(), Rules::new(Size::Five, Pop::Off, powers));
    state.act([Action::Variant(Variant::Classic)]);
    assert_eq!(state.game().rules(), Rules::CLASSIC);
    assert_eq!(state.says(), "Your game is kept in Past games.");
    assert_eq!(state.game_to_bring_back().unwrap().game.notation(), "4453");
}

#[test]
fn among_the_puzzles_a_variant_chooses_their_kind_and_leaves_the_game_alone() {
    let mut state = played("4453");
    state.act([Action::Mode(Mode::Puzzles), Action::Variant(Variant::Five)]);
    let puzzle = state.game().clone();
    assert_eq!(puzzle.rules(), Variant::Five.rules());
    state.act([Action::Variant(Variant::Five)]);
    assert_eq!(*state.game(), puzzle);
    state.act([Action::Mode(Mode::TwoPlayers)]);
    assert_eq!(state.game().notation(), "4453");
}
