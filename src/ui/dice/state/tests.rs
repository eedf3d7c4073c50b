//! The panel's state, driven without a browser. Seed 11 rolls 454, 455, 225 and 465.

use super::*;
use crate::figures::decimal;
use crate::ui::dice::wording::{advice, announcement, better_choices};
use crate::ui::link::Link;
use crate::ui::store::{Model, from_json, to_json};

fn roll(instant: bool) -> Action {
    Action::Roll { instant, random_seed: 155.into() }
}

fn edit(edit: Edit) -> Action {
    Action::Edit { edit, random_seed: 15.into() }
}

fn start_again() -> Action {
    Action::StartAgain { random_seed: 1.into() }
}

fn game(query: &str) -> AnyGame {
    read_link(&Link::from_query(query)).unwrap()
}

fn after(query: &str, actions: impl IntoIterator<Item = Action>) -> State {
    let mut state = State::fresh(0.into());
    state.update(Action::OpenLink(game(query)));
    actions.into_iter().for_each(|action| state.update(action));
    state
}

fn said(state: &State) -> String {
    announcement(&state.shown().game)
}

fn reloaded(state: &State) -> State {
    from_json(&to_json(state)).unwrap()
}

#[test]
fn every_version_of_the_save_opens() {
    let first = from_json(include_str!("../../../../tests/fixtures/dice-save-v1.json")).unwrap();
    assert_eq!(
        said(&first),
        "Blue rolls 4, 5, 5. A pair of fives: 6 + 5 = 11 points. Total 11. Round 2 of 2: Red to roll."
    );
    let text = include_str!("../../../../tests/fixtures/dice-save-v2.json").trim();
    let second = from_json(text).unwrap();
    assert_eq!(said(&second), "4, 4, 5. A pair of fours: 6 + 4 = 10 points. 1 throw left.");
    assert_eq!(to_json(&second), text);
}

#[test]
fn a_roll_in_the_air_is_saved_but_not_shown_and_cannot_be_doubled() {
    let state = after("seed=11&rounds=3", [roll(false), roll(false)]);
    assert_eq!(state.shown().game.scoreboard().total(0), 0);
    assert_eq!(reloaded(&state).shown().game.scoreboard().total(0), 10);
}

#[test]
fn a_typed_seed_is_used_once_and_lone_rolls_are_recorded() {
    let mut state = after("seed=1", [edit(Edit::Seed("109".into())), roll(true)]);
    assert_eq!(said(&state), "3, 2, 4. A straight: 12 + 2 + 3 + 4 = 21 points.");
    state.update(roll(false));
    assert_eq!(state.shown().records.get(Rules::OneThrow).best, 21);
    let state = reloaded(&state);
    let record = state.shown().records.get(Rules::OneThrow);
    assert_eq!(
        (record.best, record.recent().map(|roll| roll.points()).collect()),
        (41, vec![41, 21])
    );
}

#[test]
fn no_other_edit_replaces_a_seed() {
    let name = || edit(Edit::Name(0, "Red".into()));
    let three_throws = Action::ChooseRules { rules: Rules::ThreeThrows, random_seed: 1.into() };
    for state in [
        after("seed=1", [edit(Edit::Seed("11".into())), start_again(), name(), roll(true)]),
        after("seed=11", [name(), three_throws, roll(true)]),
    ] {
        assert!(said(&state).starts_with("4, 5, 4."), "{}", said(&state));
    }
}

#[test]
fn editing_the_form_leaves_a_match_under_way_alone() {
    let state = after("seed=11&rounds=2", [roll(true), edit(Edit::Add), roll(true), roll(true)]);
    assert!(said(&state).ends_with("Player 1 finishes with 21 points."));
}

#[test]
fn a_tie_is_shared_and_namesakes_are_told_apart() {
    let state = after("seed=31&player=A&player=B&player=a", [roll(true), roll(true), roll(true)]);
    assert!(said(&state).ends_with("A (1) and a (3) share the win with 7 points."));
}

#[test]
fn three_throws_are_advised_and_accounted_for_and_a_reload_gives_no_second_chance() {
    let mut state = after("seed=11&throws=3", [roll(true)]);
    assert_eq!(
        advice(&state.shown().game).unwrap(),
        "Best: keep both 4s, for 19.2 points on average."
    );
    state.update(Action::ToggleKeep(0));
    state.update(roll(false));
    assert!(said(&reloaded(&state)).ends_with("1 throw left."));
    assert_eq!(reloaded(&state).kept(), Keep([true, false, false]));

    // Stopping on 10 gives up 19.17 - 10, and that first throw was 19.17 - 18.49 above average.
    let stopped = after("seed=11&throws=3", [roll(true), Action::Stop]);
    assert!(said(&stopped).ends_with("luck +0.7, choices -9.2."));
    let better_choices = better_choices(stopped.landing().finished_three_throws().unwrap());
    assert_eq!(better_choices, ["With 4, 5, 4 it was better to keep both 4s."]);
}

#[test]
fn best_play_luck_and_choices_add_up_to_the_score_as_they_are_shown() {
    for seed in 0..60 {
        let query = format!("seed={seed}&throws=3&rounds=2");
        let state = after(&query, [roll(true), Action::Stop, roll(true), Action::Stop]);
        let game = state.landing().finished_three_throws().unwrap();
        let luck = game.luck(0).rounded();
        let tenths = |points| decimal(points).replace('.', "").parse::<i64>().unwrap();
        assert_eq!(
            tenths(luck.expected) + tenths(luck.luck) - tenths(luck.cost_of_choices),
            10 * i64::from(game.scoreboard().total(0))
        );
    }
}

#[test]
fn the_computer_makes_the_best_choices_and_each_only_once() {
    let mut state = after("seed=11&throws=3&rounds=20&computer=Blue", []);
    while state.computer_is_due() {
        let step_count = state.landing().step_count();
        // The second stands for another tab's timer.
        for _ in 0..2 {
            state.update(Action::ComputerPlays { instant: true, step_count });
        }
        assert_eq!(state.landing().step_count(), step_count + 1);
        state.follow(reloaded(&state));
    }
    assert!(said(&state).ends_with("choices 0.0."));
}

#[test]
fn a_computer_that_plays_first_waits_while_its_match_is_set_up() {
    let mut state = after("seed=11", [edit(Edit::Computer(0, true)), edit(Edit::Add)]);
    assert!(!state.computer_is_due());
    state.update(start_again());
    assert!(state.computer_is_due());
}

#[test]
fn a_new_game_keeps_no_dice_from_a_throw_that_was_in_the_air() {
    let keep_and_throw = [roll(true), Action::ToggleKeep(0), roll(true), roll(false)];
    let mut state = after("seed=11&throws=3", keep_and_throw);
    state.update(edit(Edit::Add));
    assert_eq!((state.kept(), state.is_tumbling()), (Keep::NONE, false));
}

#[test]
fn a_lone_roll_can_be_played_again() {
    let again = [roll(true), start_again(), Action::Answer(Answer::StartWithSameSeed), roll(true)];
    assert!(said(&after("seed=11", again)).starts_with("4, 5, 4."));
}

#[test]
fn every_restart_asks_before_scores_are_lost() {
    for action in [
        start_again(),
        Action::OpenLink(game("seed=1")),
        Action::ChooseRules { rules: Rules::ThreeThrows, random_seed: 1.into() },
        Action::PlayComputer { random_seed: 1.into() },
    ] {
        let mut state = after("seed=11&rounds=2", [roll(true), action]);
        assert_eq!(state.shown().game.scoreboard().total(0), 10);
        state.update(Action::Answer(Answer::Start));
        assert_eq!((state.landing().step_count(), state.landing().seed()), (0, &1.into()));
    }
}

#[test]
fn no_way_of_starting_replaces_a_box_that_cannot_be_read() {
    let wrong_boxes: [fn() -> Edit; 2] =
        [|| Edit::Seed("lucky".into()), || Edit::Name(0, "x".repeat(25))];
    for wrong in wrong_boxes {
        for start in [start_again(), roll(true), Action::PlayComputer { random_seed: 1.into() }] {
            let mut state = after("seed=11", [edit(wrong())]);
            let before = to_json(&state);
            state.update(start);
            assert_eq!(to_json(&state), before);
            assert!(state.draft.has_errors() && state.draft.refusal_count == 1);
        }
    }
}

#[test]
fn a_link_carries_the_match_or_says_what_is_wrong() {
    for query in ["seed=-11", "seed=11&throws=3&rounds=3&computer=Blue&player=Red+%26+Co"] {
        assert_eq!(write_link(&game(query)).query(), query);
    }
    let fault = |query| read_link(&Link::from_query(query)).unwrap_err().to_string();
    assert_eq!(fault("rounds=2"), "It has no seed.");
    assert_eq!(fault("seed=1&throws=2"), "A turn has 1 throw or 3.");
    assert_eq!(fault("seed=1&rounds=101"), "A match has 1 to 100 rounds.");
    assert_eq!(fault(&format!("seed=1{}", "&player=x".repeat(7))), "A match has 1 to 6 players.");
}
