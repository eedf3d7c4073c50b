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
        self.past_games.all().iter().map(|it| it.written.moves().to_owned()).collect()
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
    state.act([
        Action::AnswerLink(true),
        Action::NewGame(Rules::CLASSIC),
        Action::Mode(Mode::TwoPlayers),
    ]);
    state.drop_discs("2");
    state.act(
        [Pop::Off, Pop::Own].map(|it| Action::NewGame(Rules::new(Size::Five, it, Powers::NONE))),
    );
    assert_eq!(state.past_moves(), ["2", "7171717", "11", "4453"]);
    assert_eq!(state.kept_game.as_ref().unwrap().game(), Some(classic("2")));
    state.act([Action::Resume(state.past_games.all()[3].clone())]);
    assert_eq!(*state.game(), classic("4453"));
    assert!(state.seats.opponent() == Some((Seat::Second, Level::Hard)));
    assert_eq!((state.wins(), state.past_moves().len()), ([0, 0], 3));
}

#[test]
fn every_game_is_kept_until_it_is_deleted() {
    let mut state = State::default();
    for _ in 0..205 {
        state.drop_discs("7171717");
        state.act([Action::Rematch]);
    }
    assert_eq!((state.past_moves().len(), state.wins()), (205, [103, 102]));
    state.act([Action::Delete(state.past_games.all()[204].clone())]);
    assert_eq!((open(&to_json(&state)).past_moves().len(), state.wins()), (204, [103, 102]));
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
    assert_eq!(state.game_to_bring_back().unwrap().written.moves(), "4453");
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
    state.act([Action::Review(Rc::new(state.as_past_game()))]);
    state.settle();
    assert!(state.puzzles.own_mistakes.is_empty() && state.puzzles.solved == 0);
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

#[test]
fn a_finished_game_keeps_its_names_and_level_and_new_names_have_a_new_score() {
    let mut state = played("7171717");
    state.act([Action::Name(Seat::First, "Home".into()), Action::Rematch]);
    assert_eq!(state.past_games.all()[0].seats.name(Seat::First), "Player 1");
    assert_eq!((state.seats.name(Seat::First), state.wins()), ("Home".into(), [0, 0]));

    let mut state = against_computer("717171");
    state.scoring = Scoring::LeftOut;
    state.drop_discs("7");
    state.act([Action::Level(Level::Best)]);
    assert!(state.past_games.all()[0].seats.opponent() == Some((Seat::Second, Level::Hard)));
}

#[test]
fn a_game_that_is_left_for_another_level_still_counts_when_it_is_brought_back() {
    let mut state = against_computer("717171");
    state.act([Action::Level(Level::Best)]);
    state.act([Action::Resume(state.game_to_bring_back().unwrap().clone())]);
    state.drop_discs("7");
    assert_eq!(state.scores.against(Level::Hard).wins, [1, 0]);

    let mut state = against_computer("717171");
    state.act([Action::Computer(Seat::Second, Some(Level::Easy))]);
    assert_eq!(state.says(), "A side has changed hands, so this game will not count.");
}

#[test]
fn the_first_opponent_is_easy_and_the_next_is_suggested_after_three_wins() {
    let mut state = State::default();
    state.act([Action::Mode(Mode::Computer)]);
    for suggested in [None, None, Some(Level::Medium)] {
        state.act([Action::NewGame(Rules::CLASSIC)]);
        state.timeline = Timeline::new(classic("717171"));
        state.drop_discs("7");
        assert_eq!(state.level_to_try(), suggested);
    }
    state.act([Action::Level(Level::Medium), Action::Mode(Mode::TwoPlayers)]);
    state.act([Action::Mode(Mode::Computer)]);
    assert!(state.seats.opponent() == Some((Seat::Second, Level::Medium)));
}

#[test]
fn each_tab_opens_the_link_that_it_asked_about_and_the_other_is_kept() {
    let (mut first, mut second) = (played("4453"), played("4453"));
    first.act([link("moves=11")]);
    second.follow(open(&to_json(&first)));
    second.act([link("moves=22")]);
    first.follow(open(&to_json(&second)));
    first.act([Action::AnswerLink(true)]);
    assert_eq!(first.game().notation(), "11");
    assert_eq!(first.past_moves(), ["4453", "22"]);
}

#[test]
fn a_link_has_its_own_players_and_the_next_game_has_ours() {
    let mut state = against_computer("");
    state.act([link("moves=7171712&red=Home&yellow=Away")]);
    state.drop_discs("1");
    assert_eq!(wording::headline(&state), "Away wins");
    state.act([Action::Rematch]);
    assert!(state.seats.opponent() == Some((Seat::Second, Level::Hard)));
}

/// Plays a turn, and gives the link that sends it.
fn send(state: &mut State, column: &str, id: u64) -> Action {
    state.drop_discs(column);
    state.act([Action::PlayByMessage(id)]);
    assert!(state.can_send_move());
    link(&share::encode_message(&state.as_past_game().written, &state.seats, id).query())
}

#[test]
fn two_games_by_message_run_at_once_and_each_is_counted_once_at_both_ends() {
    let (mut home, mut away) = (State::default(), State::default());
    home.act([Action::Name(Seat::First, "Home".into())]);
    let opening = send(&mut home, "7", 1);
    home.drop_discs("1");
    assert_eq!(home.game().notation(), "7", "it is the friend's turn");
    home.act([Action::NewGame(Rules::CLASSIC)]);
    send(&mut home, "7", 2);

    away.act([opening.clone(), Action::Name(Seat::Second, "Away".into()), Action::Hint]);
    assert!(away.job().is_none() && away.person_to_move());
    for _ in 0..3 {
        home.act([send(&mut away, "1", 1)]);
        assert!(home.linked_game.is_none());
        assert!(home.says().starts_with("Away (yellow) drops in column 1"), "{}", home.says());
        let reply = send(&mut home, "7", 1);
        away.act([reply.clone(), opening.clone(), reply]);
    }
    assert_eq!((home.wins(), away.wins()), ([1, 0], [1, 0]));
    assert_eq!((home.past_moves(), away.past_moves()), (vec!["7".into()], vec![]));
    assert!(home.past_games.all()[0].is_awaited() && away.help() == HelpLevel::OnRequest);
}

#[test]
fn a_position_counts_only_the_first_time_that_it_is_tried_in_any_tab() {
    let mut state = State::default();
    for _ in 0..3 {
        state.act([link("moves=4455&puzzle=win2")]);
        solve(&mut state);
    }
    state.act([Action::Puzzle(PuzzleChoice::Daily), Action::Hint]);
    state.act([Action::Puzzle(PuzzleChoice::Daily)]);
    solve(&mut state);
    assert_eq!(state.puzzles.solved, 1);

    state.act([Action::Puzzle(PuzzleChoice::Next)]);
    let mut other = open(&to_json(&state));
    solve(&mut state);
    other.follow(open(&to_json(&state)));
    solve(&mut other);
    assert_eq!((other.puzzles.rating(), other.puzzles.solved), (state.puzzles.rating(), 2));
}

#[test]
fn a_puzzle_stays_as_it_was_through_a_reload_and_a_game() {
    let (_, mut state) = stage_after("moves=4455&puzzle=win2", &["6"]);
    state.act([Action::Mode(Mode::TwoPlayers)]);
    let mut state = open(&to_json(&state));
    state.act([Action::Mode(Mode::Puzzles)]);
    assert_eq!(state.game().notation(), "445563");
    solve(&mut state);
    assert_eq!(open(&to_json(&state)).attempt().unwrap().stage, Stage::Solved);
}

#[test]
fn a_hint_in_a_puzzle_is_about_the_win_and_says_what_it_cost() {
    let mut state = State::default();
    state.act([Action::Puzzle(PuzzleChoice::About(Some(Theme::TwoThreats))), Action::Hint]);
    state.settle();
    assert!(state.says().starts_with("You can make two threats at once."), "{}", state.says());
    assert!(
        state.says().ends_with(&format!("cost {} rating points.", 600 - state.puzzles.rating().0))
    );
}

#[test]
fn the_whole_course_can_be_played_and_every_wrong_try_has_a_reason() {
    let mut state = State::default();
    state.act([Action::Mode(Mode::Learn)]);
    let mut reasons = std::collections::BTreeSet::new();
    while state.mode() == Mode::Learn {
        for mv in state.game().legal_moves() {
            let mut tried = state.clone();
            tried.act([Action::Play(mv)]);
            tried.settle();
            reasons.extend((tried.attempt().unwrap().stage == Stage::Failed).then(|| tried.says()));
        }
        solve(&mut state);
        state.act([Action::Puzzle(PuzzleChoice::Next)]);
    }
    let state = open(&to_json(&state));
    assert!(Theme::ALL.into_iter().all(|it| state.puzzles.unsolved(it).count() == 0));
    assert!(!reasons.contains("") && state.puzzles.solved == 0);
    for reason in [
        "That does not finish a line.",
        "Red can then win in column 4.",
        "Red can then make two threats at once.",
        "After that, Yellow can hold on for a draw.",
    ] {
        assert!(reasons.contains(reason), "{reason} is not in {reasons:?}");
    }
}

#[test]
fn both_steps_of_a_new_try_are_judged() {
    let mut state = State::default();
    state.act([link("powers=double&moves=11227")]);
    state.act([Action::Review(Rc::new(state.as_past_game()))]);
    state.settle();
    let mistakes = state.reviewing().unwrap().review.mistakes();
    let mistake = *mistakes.iter().find(|it| it.place == 4).unwrap();
    for (second, corrected) in [("7", vec![]), ("4", vec![4])] {
        state.act([Action::Retry(mistake), Action::Play("d3".parse().unwrap())]);
        assert!(state.person_to_move());
        state.act([Action::Play(second.parse().unwrap())]);
        state.settle();
        assert_eq!(state.reviewing().unwrap().corrected, corrected);
    }
}

#[test]
fn a_backup_adds_its_games_once_and_loses_nothing() {
    let (mut state, backup) = (played("7171717"), played("1717171"));
    state.merge(backup.clone());
    state.merge(backup);
    assert_eq!((state.game().notation(), state.wins()), ("7171717".into(), [1, 0]));
    assert_eq!(state.past_moves(), ["1717171"]);

    let mut state = State::default();
    send(&mut state, "4", 1);
    let backup = state.clone();
    state.act([link("moves=44&game=1")]);
    state.merge(backup);
    assert!(state.past_moves().is_empty());
}

#[test]
fn a_friends_move_cannot_be_undone_and_a_changed_one_is_pointed_out() {
    let mut state = State::default();
    send(&mut state, "4", 1);
    state.act([link("moves=45&game=1"), Action::Undo]);
    assert_eq!(state.game().notation(), "45");
    state.act([Action::Show(0), link("moves=45&game=1")]);
    assert_eq!(state.game().notation(), "45");
    state.act([link("moves=46&game=1")]);
    assert!(state.says().starts_with("A move has been changed"));
    assert_eq!(state.past_moves(), ["45"]);
}

#[test]
fn playing_both_sides_of_a_game_by_message_scores_nothing_and_keeps_the_real_game() {
    let mut state = State::default();
    send(&mut state, "7", 1);
    state.act([Action::PlayBothSidesHere]);
    state.drop_discs("171717");
    state.act([link("moves=74&game=1")]);
    assert_eq!(state.wins(), [0, 0]);
    assert_eq!(state.past_moves(), ["7171717"]);
}

#[test]
fn two_names_have_one_score_whichever_is_first() {
    let mut state = State::default();
    for names in ["red=Home&yellow=Away", "red=Away&yellow=Home"] {
        state.act([link(&format!("moves=717171&{names}"))]);
        state.drop_discs("7");
    }
    assert_eq!(open(&to_json(&state)).wins(), [1, 1]);
}

#[test]
fn a_link_takes_neither_an_old_game_nor_our_names() {
    let mut state = played("112233");
    state.act([Action::Name(Seat::First, "Home".into()), Action::NewGame(Rules::CLASSIC)]);
    state.act([link("moves=1122335"), Action::WithAChild(true), Action::NewGame(Rules::CLASSIC)]);
    assert_eq!(state.past_moves(), ["1122335", "112233"]);
    assert_eq!(state.seats.name(Seat::First), "Home");
}

const V1: &str = include_str!("../../../../tests/fixtures/connect4-save-v1.json");
const V2: &str = include_str!("../../../../tests/fixtures/connect4-save-v2.json");
const V3: &str = include_str!("../../../../tests/fixtures/connect4-save-v3.json");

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
fn version_2_opens_whole() {
    let mut state = open(&to_json(&open(V2)));
    assert_eq!(state.past_moves(), ["45", "7171717", "44"]);
    assert_eq!((state.game().notation(), state.puzzles.rating().0), ("4455".into(), 720));
    assert_eq!(state.scores.against(Level::Hard).wins, [3, 2]);
    state.act([Action::Mode(Mode::TwoPlayers)]);
    assert_eq!(state.wins(), [1, 0]);
}

#[test]
fn version_3_opens_and_is_written_the_same() {
    let state = open(V3);
    assert!(state.seats.friend() == Some(Side::Yellow) && state.mode() == Mode::Learn);
    assert_eq!(Vec::from_iter(state.puzzles.unsolved(Theme::Block)), [2]);
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(json(&to_json(&state)), json(V3));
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
