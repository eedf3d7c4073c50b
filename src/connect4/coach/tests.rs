use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::advice::{Effect, Findings, Idea, Warning, effect, idea, row_owner, threats, warning};
use super::review::{MistakeKind, Review, as_puzzle, is_right, mistake_kind};
use crate::connect4::course::Theme;
use crate::connect4::engine::Verdict::{self, Draw, Loss, Win};
use crate::connect4::engine::{Analysis, Engine};
use crate::connect4::puzzle::Goal;
use crate::connect4::puzzle::maker::play_game;
use crate::connect4::{Game, Move, Outcome, Pop, Powers, Rules, Side, Size};

/// Red has three in each of the two bottom rows, open in column 4.
const STACKED: &str = "17271626313";

fn classic(moves: &str) -> Game {
    Game::from_notation(Rules::CLASSIC, moves).unwrap()
}

fn variant(pop: Pop, powers: &str, moves: &str) -> Game {
    Game::from_notation(Rules::new(Size::Classic, pop, powers.parse().unwrap()), moves).unwrap()
}

fn mv(notation: &str) -> Move {
    notation.parse().unwrap()
}

fn engine_with_book() -> Engine {
    let mut engine = Engine::new();
    engine.load_book(include_bytes!("../../../assets/book.bin")).unwrap();
    engine
}

fn analysed(game: &Game, engine: &mut Engine) -> Findings {
    let mut analysis = Analysis::new(game);
    while !(analysis.is_finished()
        || (analysis.is_only_searching() && analysis.turns_searched() >= 2))
    {
        analysis.advance(engine);
    }
    let (best, verdicts) = (analysis.best(), analysis.verdicts());
    Findings { best, verdicts, turns_searched: analysis.turns_searched() }
}

fn reviewed(game: Game) -> Review {
    let (mut review, mut engine) = (Review::new(game.clone()), engine_with_book());
    while let Some(place) = review.next_to_analyse() {
        review.record(analysed(&game.rewound(place), &mut engine));
    }
    review
}

#[test]
fn threats_are_the_empty_cells_that_complete_a_line() {
    let game = classic(STACKED);
    let red = threats(&game).into_iter().filter(|it| it.side == Side::Red);
    let cells: Vec<_> = red.map(|it| (it.column.number(), it.row, it.is_playable)).collect();
    assert_eq!(cells, [(4, 1, true), (4, 2, false)]);
    assert_eq!([1, 2].map(|row| row_owner(&game, row)), Side::BOTH.map(Some));
    assert_eq!(row_owner(&variant(Pop::Own, "", ""), 1), None);
}

#[test]
fn a_hint_starts_with_the_most_pressing_idea() {
    let mut engine = engine_with_book();
    for (game, expected) in [
        (classic("717171"), Idea::WinNow),
        (classic("71717"), Idea::Block(vec![mv("7")])),
        (classic("4455"), Idea::DoubleThreat),
        (classic("445"), Idea::Trap),
        (classic("44553"), Idea::TooLate(vec![mv("2"), mv("6")])),
        (classic(STACKED), Idea::TooLate(vec![mv("4")])),
        (classic(""), Idea::Centre),
        (classic("44"), Idea::Centre),
        (classic("42"), Idea::Open),
        (variant(Pop::Own, "", "7323411112242"), Idea::WinNow),
        (variant(Pop::Off, "double", "1122"), Idea::WinNow),
        (variant(Pop::Any, "", ""), Idea::Centre),
    ] {
        assert_eq!(idea(&game, &analysed(&game, &mut engine)), expected, "{}", game.notation());
    }
}

#[test]
fn a_warning_comes_only_when_there_is_something_better() {
    assert_eq!(warning(&classic("71717"), mv("1")), Some(Warning::AllowsWin(Some(mv("7")))));
    assert_eq!(warning(&classic("717171"), mv("1")), Some(Warning::MissesWin));
    assert_eq!(
        warning(&variant(Pop::Own, "", "5341342"), mv("p3")),
        Some(Warning::AllowsWin(None))
    );
    for (moves, played) in [("71717", "7"), ("717171", "7"), ("44553", "1"), ("", "1")] {
        assert_eq!(warning(&classic(moves), mv(played)), None, "{moves}");
    }
}

#[test]
fn a_fault_is_claimed_only_when_it_is_proved() {
    let judge = |best: Option<Verdict>, played: Option<Verdict>| {
        let verdicts = [best.map(|it| (mv("4"), it)), played.map(|it| (mv("1"), it))];
        let verdicts = verdicts.into_iter().flatten().collect();
        let findings = Findings { best: vec![mv("4")], verdicts, turns_searched: 3 };
        (mistake_kind(&classic(""), &findings, mv("1")), is_right(&classic(""), &findings, mv("1")))
    };
    assert_eq!(judge(Some(Win(3)), Some(Win(9))), (None, true));
    assert_eq!(judge(Some(Win(1)), Some(Win(2))), (Some(MistakeKind::MissedWin(1)), false));
    assert_eq!(judge(Some(Win(3)), None), (Some(MistakeKind::MissedWin(3)), false));
    // The move played was not searched as deep as the win, so it may be as good.
    assert_eq!(judge(Some(Win(11)), None), (None, false));
    assert_eq!(judge(Some(Draw), Some(Loss(12))).0, Some(MistakeKind::AllowedWin(12)));
    assert_eq!(judge(Some(Loss(9)), Some(Loss(1))).0, Some(MistakeKind::AllowedWin(1)));
    assert_eq!(
        judge(Some(Loss(9)), Some(Loss(2))).0,
        Some(MistakeKind::HastenedLoss { from: 9, to: 2 })
    );
    assert_eq!(judge(Some(Loss(9)), Some(Loss(8))), (None, true));
    assert_eq!(judge(None, Some(Loss(4))), (None, false));
}

#[test]
fn a_review_leads_with_what_could_be_seen() {
    // Yellow misses a block, Red the win, and then Yellow a win of its own.
    let review = reviewed(classic("717171267"));
    let faults: Vec<_> = review.mistakes().iter().map(|it| (it.place + 1, it.kind)).collect();
    assert_eq!(
        faults[..3],
        [
            (6, MistakeKind::MissedBlock),
            (7, MistakeKind::MissedWin(1)),
            (8, MistakeKind::MissedWin(1))
        ]
    );
    assert_eq!(faults.last(), Some(&(1, MistakeKind::AllowedWin(20))));
    let decisive = review.mistakes().iter().filter(|it| it.is_decisive);
    assert_eq!(decisive.map(|it| it.place + 1).collect::<Vec<_>>(), [8]);
    assert_eq!(review.lost_from_the_start(), None);
}

#[test]
fn a_review_says_when_the_game_was_lost_from_the_start() {
    assert_eq!(reviewed(classic("4141414")).lost_from_the_start(), Some(Side::Yellow));
}

#[test]
fn a_variant_is_reviewed_as_far_as_is_proved() {
    let review = reviewed(variant(Pop::Any, "mole", "7171727"));
    let first = review.mistakes()[0];
    assert_eq!((first.place + 1, first.kind), (6, MistakeKind::MissedBlock));
    assert!(first.is_decisive);
}

#[test]
fn a_review_of_any_won_game_says_where_it_was_lost() {
    let five = Rules::new(Size::Five, Pop::Off, Powers::NONE);
    let long = Game::from_notation(five, "55929644459986181225845882454112666268991133").unwrap();
    let mut games = vec![long, variant(Pop::Own, "", "165666152464112533")];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for rules in [five, variant(Pop::Own, "", "").rules(), variant(Pop::Off, "double", "").rules()]
    {
        games.extend((0..3).map(|_| play_game(rules, &mut rng)));
    }
    for game in games {
        let Some(Outcome::Win(winner)) = game.outcome() else { continue };
        let review = reviewed(game.clone());
        let losing = review.losing_move().unwrap_or_else(|| panic!("{}", game.notation()));
        assert!(losing.side == winner.other() && losing.is_worth_learning());
        assert_ne!(losing.played.0, losing.better.0);
    }
}

#[test]
fn a_mistake_makes_a_puzzle_however_many_moves_work_and_has_a_lesson() {
    for (moves, goal, theme) in [
        ("7171712", Goal::Win(1), Theme::MakeFour),
        ("717172", Goal::Save(1), Theme::Block),
        ("4455", Goal::Save(2), Theme::OpenThree),
        ("334445452", Goal::Save(1), Theme::UnderAThreat),
        ("3365565566443", Goal::Win(2), Theme::StackedThreats),
    ] {
        let (review, place) = (reviewed(classic(moves)), moves.len() - 1);
        let mistake = review.mistakes().iter().find(|it| it.place == place).unwrap();
        let before = classic(&moves[..place]);
        let puzzle = as_puzzle(&before, review.findings(place).unwrap(), mistake);
        assert_eq!(puzzle.map(|it| it.goal), Some(goal), "{moves}");
        assert_eq!(Theme::of_mistake(&before, mistake), theme, "{moves}");
    }
}

#[test]
fn a_move_is_explained_by_what_can_be_seen() {
    for (moves, played, verdict, wanted) in [
        ("717171", "7", Win(1), Some(Effect::Wins)),
        ("71717", "2", Loss(1), Some(Effect::AllowsWin(mv("7")))),
        ("71717", "7", Draw, Some(Effect::Blocks)),
        ("445", "5", Loss(2), Some(Effect::AllowsTwoThreats)),
        ("4455", "3", Win(2), Some(Effect::MakesTwoThreats)),
        ("", "4", Win(21), None),
    ] {
        assert_eq!(effect(&classic(moves), mv(played), Some(verdict)), wanted, "{moves} {played}");
    }
}
