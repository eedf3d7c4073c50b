use super::*;
use crate::connect4::{Pop, Powers, Side, Size};
use crate::ui::store::{Model, from_json, to_json};

const SAVE: &str = include_str!("../../../../tests/fixtures/connect4-save-v1.json");

fn classic(moves: &str) -> Game {
    Game::from_notation(Rules::CLASSIC, moves).unwrap()
}

fn played(moves: &str) -> State {
    let mut state = State::default();
    classic(moves).moves().iter().for_each(|&mv| state.update(Action::Play(mv)));
    state.update(Action::MotionEnded);
    state
}

fn against_computer(moves: &str) -> State {
    let mut state = played(moves);
    state.update(Action::Computer(Seat::Second, Some(Level::Hard)));
    state
}

fn answer(job: Job, mv: &str) -> Action {
    let best = vec![mv.parse().unwrap()];
    Action::EngineReplied(job, Reply { finished: true, best, ..Reply::default() })
}

fn wins(state: &State) -> [u32; 2] {
    Seat::BOTH.map(|seat| state.standings().player(seat).wins)
}

#[test]
fn the_first_version_of_the_save_opens_and_is_written_the_same() {
    let state: State = from_json(SAVE).ok().unwrap();
    assert_eq!(state.game().notation(), "4453");
    assert_eq!(state.seats.name(state.seats.of(Side::Red)), "Home side");
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&to_json(&state)), json(SAVE));
}

#[test]
fn a_save_that_makes_no_sense_is_refused() {
    for (sound, damaged) in [("\"shown\": 4", "\"shown\": 7"), ("4453p4", "4453p3")] {
        assert!(from_json::<State>(&SAVE.replace(sound, damaged)).is_err(), "{damaged}");
    }
}

#[test]
fn the_engine_has_no_job_until_it_is_needed() {
    assert!(played("4453").job().is_none());
    assert!(played("7171717").job().is_none());
}

#[test]
fn a_late_answer_is_never_applied_to_another_position() {
    let mut state = against_computer("4");
    let job = state.job().unwrap();
    state.update(Action::Undo);
    state.update(Action::Play("3".parse().unwrap()));
    state.update(Action::MotionEnded);
    state.update(answer(job, "4"));
    assert_eq!(state.game().notation(), "3");
    state.update(answer(state.job().unwrap(), "5"));
    assert_eq!(state.game().notation(), "35");
}

#[test]
fn undo_and_redo_step_over_the_computers_reply() {
    let mut state = against_computer("4453");
    state.update(Action::Undo);
    assert_eq!(state.game().notation(), "44");
    state.update(Action::Redo);
    assert_eq!(state.game().notation(), "4453");
}

#[test]
fn the_computer_waits_in_the_past_and_in_a_following_tab() {
    let mut state = against_computer("4453");
    state.update(Action::Show(1));
    assert!(state.is_paused() && state.job().is_none());
    state.follow(against_computer("4"));
    assert!(state.is_paused() && state.job().is_none());
    state.update(Action::Resume);
    assert!(state.job().is_some());
}

#[test]
fn a_game_counts_once_and_a_rematch_swaps_who_starts() {
    let mut state = played("7171717");
    state.update(Action::Undo);
    state.update(Action::Play("7".parse().unwrap()));
    assert_eq!(wins(&state), [1, 0]);
    // As in a double click.
    state.update(Action::Rematch);
    state.update(Action::Rematch);
    assert_eq!(wins(&state), [1, 0]);
    assert!(state.seats.of(Side::Red) == Seat::Second);
}

#[test]
fn a_finished_game_from_a_link_is_not_counted() {
    let mut state = State::default();
    state.update(Action::OpenLink(classic("7171717")));
    state.update(Action::Rematch);
    assert_eq!(wins(&state), [0, 0]);
}

#[test]
fn a_game_left_for_other_rules_can_be_brought_back() {
    let mut state = played("4453");
    for pop in [Pop::Off, Pop::Own] {
        state.update(Action::NewGame(Rules::new(Size::Five, pop, Powers::NONE)));
    }
    state.update(Action::BringBack);
    assert_eq!(*state.game(), classic("4453"));
}

#[test]
fn a_link_asks_before_replacing_a_game_whose_ending_was_undone() {
    let mut state = played("7171717");
    state.update(Action::Undo);
    state.update(Action::OpenLink(classic("44")));
    assert_eq!(state.game().notation(), "717171");
    assert!(state.linked_game.is_some());
}

#[test]
fn a_tool_that_cannot_be_chosen_says_why() {
    let rules = Rules::new(Size::Classic, Pop::Off, Powers::NONE.with(Power::Anvil));
    let mut state = State::default();
    state.update(Action::OpenLink(Game::from_notation(rules, "a44").unwrap()));
    for (tool, why) in [
        (Tool::Pop, IllegalMove::PopOff),
        (Tool::Power(Power::Mole), IllegalMove::PowerOff(Power::Mole)),
        (Tool::Power(Power::Anvil), IllegalMove::PowerUsed(Power::Anvil)),
    ] {
        state.update(Action::ChooseTool(tool));
        assert!(state.event == Event::Refused(why) && state.tool == Tool::Disc, "{why}");
    }
}

#[test]
fn a_game_interrupted_by_a_link_comes_back_with_the_same_colours() {
    let mut state = against_computer("4453");
    let link = Action::OpenLink(classic("7171717"));
    for action in [link, Action::AnswerLink(true), Action::Rematch, Action::BringBack] {
        state.update(action);
    }
    assert_eq!(state.game().notation(), "4453");
    assert!(state.person_to_move());
}
