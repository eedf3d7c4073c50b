//! The panel's state, driven without a browser: games, the coach, puzzles and saves.

use std::rc::Rc;
use std::time::Duration;

use serde_json::Value;

use super::*;
use crate::connect4::engine::Engine;
use crate::connect4::variant::Variant;
use crate::connect4::{Game, IllegalMove, Pop, Power, Powers, Rules, Side, Size};
use crate::ui::connect4::{share, wording};
use crate::ui::link::Link;
use crate::ui::store::{Model, from_json, to_json};
use crate::worker::protocol::{Computation, Job, Reply};

const NOW: u64 = 1_893_456_000_000;

fn classic(moves: &str) -> Game {
    Game::from_notation(Rules::CLASSIC, moves).unwrap()
}

fn link(query: &str) -> Action {
    Action::OpenLink(share::decode(&Link::from_query(query)).unwrap())
}

fn answer(job: Job, mv: &str) -> Action {
    let best = vec![mv.parse().unwrap()];
    Action::EngineReplied(job, Reply { finished: true, best, ..Reply::default() })
}

fn played(moves: &str) -> State {
    let mut state = State::default();
    state.drop_discs(moves);
    state
}

/// The computer is Yellow, and is not being held.
fn against_computer(moves: &str) -> State {
    let mut state = played(moves);
    state.seats.player_mut(Seat::Second).computer = Some(Level::Hard);
    state
}

impl State {
    fn act(&mut self, actions: impl IntoIterator<Item = Action>) {
        actions.into_iter().for_each(|action| self.apply(action, NOW));
    }

    fn drop_discs(&mut self, columns: &str) {
        self.act(columns.chars().map(|it| Action::Play(it.to_string().parse().unwrap())));
        self.act([Action::MotionEnded]);
    }

    /// Does what the worker and the timer would, until there is nothing left for either.
    fn settle(&mut self) {
        let mut engine = Engine::new();
        engine.load_book(include_bytes!("../../../../assets/book.bin")).unwrap();
        loop {
            match self.job() {
                _ if self.motion.is_some() => self.act([Action::MotionEnded]),
                None => return,
                Some(job) => {
                    let mut computation = Computation::new(job.clone(), 0).unwrap();
                    let mut reply = Reply::default();
                    while !reply.finished {
                        computation.advance(&mut engine, Duration::from_secs(2), &mut reply);
                    }
                    self.act([Action::EngineReplied(job, reply)]);
                }
            }
        }
    }

    fn wins(&self) -> [u32; 2] {
        self.scores.of(&self.seats).wins
    }

    fn past_moves(&self) -> Vec<String> {
        self.past_games.all().iter().map(|it| it.game.notation()).collect()
    }

    fn says(&self) -> String {
        wording::detail(self).1
    }
}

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

fn reviewed(moves: &str) -> State {
    let mut state = played(moves);
    state.act([Action::Review(Rc::new(state.as_past_game()))]);
    state.settle();
    state
}

#[test]
fn a_hint_gives_the_idea_and_then_the_move() {
    let mut state = played("71717");
    state.act([Action::Hint]);
    state.settle();
    assert_eq!(state.says(), "Red can win in column 7. You can still stop it.");
    assert!(state.starred_moves().is_empty());
    state.act([Action::Hint]);
    assert_eq!(state.starred_moves(), ["7".parse().unwrap()]);
}

#[test]
fn facing_a_double_threat_it_says_what_has_happened() {
    let mut state = played("44553");
    state.act([Action::Hint, Action::Hint]);
    state.settle();
    assert!(
        state
            .says()
            .starts_with("Red can win in column 2 or in column 6, and you can’t stop both.")
    );
    assert_eq!(state.starred_moves().len(), 2);
}

#[test]
fn one_player_can_have_warnings_and_the_other_no_help() {
    let mut state = played("71717");
    state.act([
        Action::Help(Seat::First, HelpLevel::None),
        Action::Help(Seat::Second, HelpLevel::Warnings),
    ]);
    state.drop_discs("2");
    assert_eq!(state.says(), "Careful! Red could then win in column 7.");
    assert_eq!(state.game().notation(), "71717");
    state.drop_discs("2");
    state.act([Action::Hint, Action::Analysis(true), Action::Threats(true)]);
    assert!(state.job().is_none() && !state.shows_threats());
    state.drop_discs("3");
    assert_eq!(state.game().notation(), "7171723");
}

#[test]
fn a_review_plays_out_the_punishment_and_changes_nothing() {
    let mut state = reviewed("7171717");
    let (before, mistake) = (to_json(&state), state.reviewing().unwrap().review.mistakes()[0]);
    state.act([Action::Demonstrate(mistake)]);
    assert_eq!(
        (state.game().notation(), state.starred_moves()),
        ("71717".into(), &["7".parse().unwrap()][..])
    );
    state.settle();
    assert_eq!(state.game().notation(), "7171717");
    state.act([Action::Show(2), Action::LetComputerMove, Action::Undo]);
    state.drop_discs("4");
    assert_eq!(to_json(&state), before);
}

#[test]
fn a_retry_is_judged_and_a_right_one_returns_to_the_review() {
    let mut state = reviewed("7171717");
    let mistake = state.reviewing().unwrap().review.mistakes()[0];
    state.act([Action::Retry(mistake)]);
    state.drop_discs("2");
    assert_eq!(state.says(), "Red can then win in column 7.");
    state.act([Action::Retry(mistake)]);
    state.drop_discs("7");
    let reviewing = state.reviewing().unwrap();
    assert!(reviewing.exercise.is_none() && reviewing.corrected == [5]);
    state.act([Action::CloseReview]);
    assert_eq!((state.game().notation(), state.wins()), ("7171717".into(), [1, 0]));
}

#[test]
fn a_mistake_comes_back_as_a_puzzle_until_it_is_solved() {
    let mut state = reviewed("7171717");
    state.act([Action::Puzzle(PuzzleChoice::OwnMistake)]);
    assert_eq!(state.game().notation(), "71717");
    state.drop_discs("7");
    state.settle();
    assert!(
        state.attempt().unwrap().stage == Stage::Solved && state.puzzles.own_mistakes.is_empty()
    );
}

fn stage_after(query: &str, turns: &[&str]) -> (Stage, State) {
    let mut state = State::default();
    state.act([link(query)]);
    state.settle();
    for turn in turns {
        state.act([Action::Play(turn.parse().unwrap())]);
        state.settle();
    }
    (state.attempt().unwrap().stage, state)
}

/// Plays the engine's own answers until the puzzle is over.
fn solve(state: &mut State) {
    state.settle();
    while state.person_to_move() {
        state.act([Action::Play(state.advice.best[0])]);
        state.settle();
    }
    assert_eq!(state.attempt().unwrap().stage, Stage::Solved, "{}", state.game().notation());
}

#[test]
fn any_move_that_still_wins_in_time_is_accepted() {
    // The computer blocks the end that is nearer the middle.
    assert_eq!(stage_after("moves=4455&puzzle=win2", &["6", "7"]).0, Stage::Solved);
    assert_eq!(stage_after("moves=4455&puzzle=win2", &["3"]).0, Stage::Solving);
    assert_eq!(stage_after("moves=4455&puzzle=win2", &["6", "1"]).0, Stage::Failed);
    assert_eq!(stage_after("moves=4455&puzzle=win2", &["1"]).0, Stage::Failed);
    assert_eq!(stage_after("powers=double&moves=1122&puzzle=win1", &["d3", "4"]).0, Stage::Solved);
}

#[test]
fn a_failed_save_is_played_out() {
    assert_eq!(stage_after("moves=71717&puzzle=save1", &["7"]).0, Stage::Solved);
    let (stage, state) = stage_after("moves=445&puzzle=save2", &["1"]);
    assert!(stage == Stage::Failed && state.game().outcome().is_some());
}

#[test]
fn a_link_that_asks_the_impossible_says_so() {
    assert_eq!(stage_after("moves=44&puzzle=win2", &[]).0, Stage::Unsound);
    assert_eq!(stage_after("moves=44553&puzzle=save1", &[]).0, Stage::Unsound);
}

#[test]
fn puzzles_get_harder_as_they_are_solved_and_leave_the_game_alone() {
    let mut state = played("4453");
    for variant in Variant::ALL {
        let mut sources = Vec::new();
        for _ in 0..6 {
            state.act([Action::Puzzle(PuzzleChoice::Of(variant))]);
            solve(&mut state);
            sources.push(state.attempt().unwrap().source);
        }
        assert!(
            matches!(sources[..], [Source::Rated(first), .., Source::Rated(last)] if first < last)
        );
    }
    state.act([Action::Mode(Mode::TwoPlayers)]);
    assert_eq!((state.game().notation(), state.puzzles.solved), ("4453".into(), 24));
}

#[test]
fn a_hint_counts_as_a_miss_and_only_the_first_try_counts() {
    let mut state = State::default();
    let before = state.puzzles.rating();
    state.act([Action::Mode(Mode::Puzzles), Action::Hint]);
    let after = state.puzzles.rating();
    solve(&mut state);
    assert!(after < before && state.puzzles.rating() == after && state.puzzles.solved == 0);
}

const V1: &str = include_str!("../../../../tests/fixtures/connect4-save-v1.json");
const V2: &str = include_str!("../../../../tests/fixtures/connect4-save-v2.json");

fn open(text: &str) -> State {
    from_json(text).ok().unwrap()
}

#[test]
fn version_1_opens_whole() {
    let state = open(&to_json(&open(V1)));
    assert_eq!(state.game().notation(), "4453");
    assert_eq!(state.timeline.whole().notation(), "4453p4a3");
    assert_eq!(state.seats.name_of(Side::Red), "Home side");
    assert_eq!((state.wins(), state.scores.of(&state.seats).draws), ([2, 3], 1));
    assert_eq!(state.scores.against(Level::Hard).wins, [3, 2]);
    assert_eq!(state.past_moves(), ["44"]);
}

#[test]
fn a_finished_game_in_version_1_is_counted_once_unless_it_was_borrowed() {
    let won = V1.replace("4453p4a3", "556677889").replace("\"review\": false", "\"review\": true");
    let mut state = open(&won);
    assert!(state.reviewing().is_some());
    state.act([Action::CloseReview, Action::Show(9), Action::Rematch]);
    assert_eq!(state.wins(), [2, 4]);
    assert_eq!(open(&won.replace("\"borrowed\": false", "\"borrowed\": true")).wins(), [2, 3]);
}

#[test]
fn version_2_opens_and_is_written_the_same() {
    let state = open(V2);
    assert_eq!(state.past_moves(), ["7171717", "44"]);
    assert_eq!((state.game().notation(), state.puzzles.rating().0), ("4455".into(), 720));
    assert_eq!(state.linked_game, Some(classic("45")));
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(json(&to_json(&state)), json(V2));
}

#[test]
fn a_save_that_makes_no_sense_is_refused() {
    for save in [V1, V2] {
        let long_name = ("Home side", "A name of more than twenty");
        for (sound, damaged) in [("\"shown\": 4", "\"shown\": 7"), ("4453p4", "4453p3"), long_name]
        {
            assert!(from_json::<State>(&save.replace(sound, damaged)).is_err(), "{damaged}");
        }
    }
    assert!(from_json::<State>(&V2.replace("win2", "win0")).is_err());
}
