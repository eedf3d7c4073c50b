//! The board: discs behind a face, a button over each column and one for popping below, and what
//! the coach marks on it.

use std::rc::Rc;

use yew::prelude::*;

use super::controls::send_button;
use super::disc;
use super::ids::{self, then_focus_board};
use crate::connect4::coach::advice::{Threat, row_owner, threats};
use crate::connect4::engine::Verdict;
use crate::connect4::{Column, Disc, Game, Move, Outcome, Pop, Power, Size};
use crate::ui::connect4::state::{
    Action, Exit, Mode, PuzzleChoice, Screen, Stage, State, Step, Tool,
};
use crate::ui::connect4::store::Store;
use crate::ui::connect4::wording;
use crate::ui::widgets::{Button, Icon, Look};

pub fn view(store: &Store) -> Html {
    let game = store.game();
    let person = store.person_to_move();
    let offers = next_step_buttons(store);
    let class = classes!(
        "c4-board",
        matches!(game.outcome(), Some(Outcome::Win(_))).then_some("won"),
        (person && game.pending().is_some()).then_some("second-step"),
        store.shows_analysis().then_some("analysing"),
        offers.is_some().then_some("offering"),
        is_shaking(store).then_some("thud"),
    );
    html! {
        <div {class}>
            <div class="c4-frame">
                <div class="c4-discs" aria-hidden="true">{ leaving_discs(store) }</div>
                <div class="c4-discs" aria-hidden="true">{ discs(store) }</div>
                <div class="c4-face" />
                if store.shows_threats() {
                    <ThreatMarks game={game.clone()} />
                }
                <div class="c4-columns">{ column_buttons(store) }</div>
                <div class="c4-offers">{ offers }</div>
                if store.is_celebrating() {
                    <Confetti />
                }
            </div>
            if game.rules().pop() != Pop::Off {
                <div class="c4-pops">{ pop_buttons(store) }</div>
            }
        </div>
    }
}

fn is_shaking(state: &State) -> bool {
    state.motion.as_ref().is_some_and(|it| matches!(it.exit, Exit::Crushed | Exit::Bombed))
}

fn discs(state: &State) -> Html {
    let game = state.game();
    let is_target = |disc: Disc| {
        let is_aiming = game.pending() == Some(Power::Bomb) || state.tool == Tool::Pop;
        is_aiming && disc.row() == 1 && game.check(Move::Pop(disc.column())).is_ok()
    };
    let slot = |disc: Disc| {
        let is_arriving = state.motion.as_ref().is_some_and(|motion| motion.is_arriving(disc));
        let class = classes!(
            "c4-slot",
            is_arriving.then_some("arriving"),
            disc.power().map(Power::name),
            disc.is_winning().then_some("winning"),
            (disc.played() + 1 == game.moves().len()).then_some("latest"),
            is_target(disc).then_some("target"),
        );
        html! { <PlacedDisc key={disc.played()} {disc} {class} /> }
    };
    game.discs().into_iter().map(slot).collect()
}

fn leaving_discs(state: &State) -> Html {
    let Some(motion) = &state.motion else {
        return Html::default();
    };
    let exit = match motion.exit {
        Exit::Popped => "popped",
        Exit::Bombed => "bombed",
        Exit::Crushed => "crushed",
        Exit::Undone => "undone",
        Exit::Cleared => "cleared",
    };
    html! {
        for &disc in &motion.leaving {
            <PlacedDisc key={disc.played()} {disc} class={classes!("c4-slot", "leaving", exit)} />
        }
    }
}

#[derive(Properties, PartialEq)]
struct PlacedDiscProps {
    disc: Disc,
    class: Classes,
}

#[component]
fn PlacedDisc(PlacedDiscProps { disc, class }: &PlacedDiscProps) -> Html {
    let style = format!("--column:{};--row:{}", disc.column(), disc.row());
    html! { <div class={class.clone()} {style}>{ disc::view(disc.side(), disc.power()) }</div> }
}

const POP: Icon = Icon("M6 5h12M12 9v10M7.5 14.5L12 19l4.5-4.5");

fn column_buttons(store: &Store) -> Html {
    store.game().rules().size().columns().map(|it| column_button(store, it)).collect()
}

fn pop_buttons(store: &Store) -> Html {
    store.game().rules().size().columns().map(|it| pop_button(store, it)).collect()
}

fn column_button(store: &Store, column: Column) -> Html {
    let mv = store.move_in(column);
    let content = html! {
        <>
            <span class="c4-number">{ column.number() }</span>
            { preview(store, mv) }
        </>
    };
    move_button(store, mv, ids::of(ids::COLUMN, column.number().into()), content)
}

fn pop_button(store: &Store, column: Column) -> Html {
    let id = ids::of(ids::POP, column.number().into());
    move_button(store, Move::Pop(column), id, html! { <>{ POP.view() }{ "Pop" }</> })
}

/// An illegal move can still be pressed, so that the player is told why it is refused.
fn move_button(store: &Store, mv: Move, id: String, content: Html) -> Html {
    let is_legal = store.game().check(mv).is_ok();
    let is_best = store.starred_moves().contains(&mv);
    let verdict = store.advice.verdicts.iter().find(|it| it.0 == mv).map(|it| it.1);
    let is_analysed = store.shows_analysis() && is_legal;
    let is_held_back = store.warning.is_some_and(|(held, _)| held == mv);
    let is_marked = is_held_back || (store.shows_threats() && !store.is_thinking());
    let is_risky = is_marked && store.game().hands_over_a_win(mv);

    let mut label = wording::capitalised(&wording::move_to_play(mv));
    if let Some(verdict) = verdict.filter(|_| is_analysed) {
        label = format!("{label}, {}", wording::verdict(verdict));
    }
    if is_risky {
        label += &format!(", lets {} win", wording::side_name(store.game().turn().other()));
    }
    if is_best {
        label += ", best";
    }
    let is_open = is_legal && store.person_to_move();
    html! {
        <button type="button" {id} aria-label={label} aria-disabled={(!is_open).then_some("true")}
            onclick={store.callback(move |_| Action::Play(mv))}>
            { content }
            { is_analysed.then(|| badge(verdict, store.advice.finished)) }
            if is_best {
                { star() }
            } else if is_risky {
                <b class="c4-risk">{ "!" }</b>
            }
        </button>
    }
}

/// The mark of a best move.
pub fn star() -> Html {
    html! { <span class="c4-best">{ Icon::Star.view() }</span> }
}

fn badge(verdict: Option<Verdict>, finished: bool) -> Html {
    let class = match verdict {
        Some(Verdict::Win(_)) => "c4-verdict win",
        Some(Verdict::Draw) => "c4-verdict",
        Some(Verdict::Loss(_)) => "c4-verdict loss",
        None if finished => return Html::default(),
        None => "c4-verdict waiting",
    };
    // The space that may break comes first, so that it always reads "wins / in 5".
    let words = verdict.map(|it| wording::verdict(it).replace("in ", "in\u{a0}"));
    html! { <span {class}>{ words.unwrap_or_default() }</span> }
}

/// The disc in hand above its column, and its ghost where it would come to rest.
fn preview(state: &State, mv: Move) -> Option<Html> {
    let mut game = state.game().clone();
    game.play(mv).ok().filter(|()| state.person_to_move())?;
    let is_new = |disc: &Disc| disc.played() == state.game().moves().len();
    let landed = game.discs().pop().filter(is_new)?;
    Some(html! {
        <>
            <span class="c4-held">{ disc::view(landed.side(), landed.power()) }</span>
            <span class="c4-ghost" style={format!("--row:{}", landed.row())}>
                { disc::view(landed.side(), landed.power()) }
            </span>
        </>
    })
}

const GRAPH: Icon = Icon("M4 19V5M4 12h16M8 12V8M12 12v5M16 12V6");

type NextStep = (&'static str, Option<Icon>, Look, Action);

/// The buttons that appear over the board when dropping a disc is not the next thing to do.
fn next_step_buttons(store: &Store) -> Option<Html> {
    let offers = next_steps(store);
    let sends = store.can_send_move() && store.seats.friend().is_some();
    (sends || !offers.is_empty()).then(|| {
        html! {
            <>
            if sends {
                { send_button(store, Look::Primary) }
            }
            for (label, icon, look, action) in offers {
                <Button key={label} {label} {icon} {look} onpress={then_focus_board(&store.dispatch, action)} />
            }
            </>
        }
    })
}

fn next_steps(state: &State) -> Vec<NextStep> {
    let try_again = |action| ("Try again", Some(Icon::Restart), Look::Primary, action);
    let label = if state.mode() == Mode::Learn { "Next" } else { "Next puzzle" };
    let next = |look| (label, Some(Icon::Play), look, Action::Puzzle(PuzzleChoice::Next));
    let back = ("Back to the review", None, Look::Plain, Action::BackToReview);
    if let Some((mv, _)) = state.warning {
        return vec![("Play it anyway", None, Look::Plain, Action::Play(mv))];
    }
    if state.person_to_move() {
        let draw = ("Take the draw", None, Look::Plain, Action::Play(Move::TakeDraw));
        return Vec::from_iter(state.game().check(Move::TakeDraw).is_ok().then_some(draw));
    }
    match &state.screen {
        Screen::Game if state.game().outcome().is_some() => {
            let review = Action::Review(Rc::new(state.as_past_game()));
            let rematch = |look| ("Rematch", Some(Icon::Restart), look, Action::Rematch);
            let mut steps = match state.level_to_try() {
                Some(level) => vec![
                    ("Next level", None, Look::Primary, Action::Level(level)),
                    rematch(Look::Plain),
                ],
                None if state.can_send_move() => Vec::new(),
                None => vec![rematch(Look::Primary)],
            };
            steps.push(("Review", Some(GRAPH), Look::Plain, review));
            steps
        }
        Screen::Game if state.is_paused() => {
            vec![(
                "Let the computer move",
                Some(Icon::Play),
                Look::Primary,
                Action::LetComputerMove,
            )]
        }
        Screen::Game => Vec::new(),
        Screen::Puzzle(attempt) => match attempt.stage {
            Stage::Solving => Vec::new(),
            Stage::Failed if attempt.lesson().is_some() => vec![try_again(Action::RestartPuzzle)],
            Stage::Failed => vec![try_again(Action::RestartPuzzle), next(Look::Plain)],
            Stage::Solved | Stage::Unsound => vec![next(Look::Primary)],
        },
        Screen::Review(reviewing) => {
            match reviewing.exercise.as_ref().map(|it| (it.step, it.mistake)) {
                Some((Step::Retried { is_right: false, .. }, mistake)) => {
                    vec![try_again(Action::Retry(mistake)), back]
                }
                Some((Step::PlayingOut | Step::Retried { .. }, _)) => vec![back],
                Some(_) => Vec::new(),
                // On a phone the list of mistakes is below the first screen.
                None if !reviewing.timeline.is_rewound() => {
                    let show = |it| {
                        (
                            "Show the mistake",
                            Some(Icon::Play),
                            Look::Primary,
                            Action::Demonstrate(it),
                        )
                    };
                    Vec::from_iter(reviewing.first_mistake().map(show))
                }
                None => Vec::new(),
            }
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct ThreatProps {
    pub game: Game,
}

/// A small disc in each cell that would complete a line, and each row's number in its owner's colour.
#[component]
fn ThreatMarks(ThreatProps { game }: &ThreatProps) -> Html {
    let threats = threats(game);
    let mark = |threat: &Threat| {
        let is_same_cell = |it: &&Threat| (it.column, it.row) == (threat.column, threat.row);
        let class = classes!(
            "c4-threat",
            wording::colour(threat.side),
            threat.is_playable.then_some("open"),
            (threats.iter().filter(is_same_cell).count() > 1).then_some("shared"),
        );
        let style = format!("--column:{};--row:{}", threat.column, threat.row);
        html! { <span {class} {style}>{ disc::view(threat.side, None) }</span> }
    };
    html! {
        <div class="c4-discs c4-threats" aria-hidden="true">
            { for threats.iter().map(mark) }
            for row in 1..=game.rules().size().height() {
                <span class={classes!("c4-row", row_owner(game, row).map(wording::colour))}
                    style={format!("--row:{row}")}>{ row }</span>
            }
        </div>
    }
}

#[component]
pub fn ThreatNotes(ThreatProps { game }: &ThreatProps) -> Html {
    html! {
        <ul class="c4-notes" aria-label="Threats">
            for line in wording::threat_lines(game) {
                <li>{ line }</li>
            }
            <li><b class="c4-risk">{ "!" }</b>{ " marks a move that hands the opponent a win." }</li>
        </ul>
    }
}

const PIECES: u32 = 36;

/// The pieces are scattered by multiples of two numbers that share no factor with their count.
#[component]
fn Confetti() -> Html {
    html! {
        <div class="c4-confetti" aria-hidden="true">
            for piece in 0..PIECES {
                <span style={format!("--across:{};--lag:{}", piece * 13 % PIECES, piece * 7 % PIECES)} />
            }
        </div>
    }
}

/// The board as a table, for screen readers.
pub fn as_table(game: &Game) -> Html {
    let (size, discs) = (game.rules().size(), game.discs());
    let in_row = |row| discs.iter().copied().filter(|disc| disc.row() == row).collect::<Vec<_>>();
    html! {
        <div class="unseen">
            <table aria-label="The board, top row first">
                <tr>
                    <th scope="col">{ "Row" }</th>
                    for column in size.columns() {
                        <th scope="col">{ format!("Column {column}") }</th>
                    }
                </tr>
                for row in (1..=size.height()).rev() {
                    <TableRow {size} {row} discs={in_row(row)} />
                }
            </table>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct TableRowProps {
    size: Size,
    row: u8,
    discs: Vec<Disc>,
}

#[component]
fn TableRow(TableRowProps { size, row, discs }: &TableRowProps) -> Html {
    let cell = |column| discs.iter().find(|disc| disc.column() == column);
    html! {
        <tr>
            <th scope="row">{ format!("Row {row}") }</th>
            for column in size.columns() {
                <td>{ cell(column).map_or("empty".to_owned(), describe_disc) }</td>
            }
        </tr>
    }
}

fn describe_disc(disc: &Disc) -> String {
    let mut words = wording::colour(disc.side()).to_owned();
    if let Some(power) = disc.power() {
        words = format!("{words} {power}");
    }
    if disc.is_winning() {
        words += ", in the winning line";
    }
    words
}
