//! The board: discs behind a face, with a button over each column and one for popping below.

use yew::prelude::*;

use super::{act, disc, ids, span, status};
use crate::connect4::engine::Verdict;
use crate::connect4::{Column, Disc, Move, Outcome, Pop, Power};
use crate::ui::connect4::state::{Action, Exit, State, Tool};
use crate::ui::connect4::{Store, wording};
use crate::ui::widgets::Icon;

const POP: Icon = Icon("M6 5h12M12 9v10M7.5 14.5L12 19l4.5-4.5");
const STAR: Icon =
    Icon("M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z");

pub fn view(store: &Store) -> Html {
    let game = store.game();
    let columns = game.rules().size().columns();
    let person = store.person_to_move();
    let class = flagged(
        "c4-board",
        &[
            ("won", matches!(game.outcome(), Some(Outcome::Win(_)))),
            ("second-step", person && game.pending().is_some()),
            ("analysing", store.analysis && store.shows_advice()),
            ("thud", is_thudding(store)),
        ],
    );
    html! {
        <div {class}>
            <div class="c4-frame">
                <div class="c4-discs" aria-hidden="true">{ leaving(store) }</div>
                <div class="c4-discs" aria-hidden="true">{ staying(store) }</div>
                <div class="c4-face" />
                <div class="c4-columns">{ for columns.clone().map(|it| column(store, it)) }</div>
                <div class="c4-offers">{ status::offers(store) }</div>
            </div>
            if game.rules().pop() != Pop::Off {
                <div class="c4-pops">{ for columns.map(|it| pop(store, it)) }</div>
            }
        </div>
    }
}

/// A class, followed by those of `flags` that are set.
fn flagged(base: &str, flags: &[(&str, bool)]) -> String {
    let set = flags.iter().filter(|flag| flag.1);
    set.fold(base.to_owned(), |class, flag| class + " " + flag.0)
}

fn is_thudding(state: &State) -> bool {
    state.motion.as_ref().is_some_and(|it| matches!(it.exit, Exit::Crushed | Exit::Bombed))
}

fn staying(state: &State) -> Html {
    let game = state.game();
    let is_target = |disc: Disc| {
        let is_aiming = game.pending() == Some(Power::Bomb) || state.tool == Tool::Pop;
        is_aiming && disc.row() == 1 && game.check(Move::Pop(disc.column())).is_ok()
    };
    let slot = |disc: Disc| {
        let flags = [
            ("arriving", state.motion.as_ref().is_some_and(|it| it.is_arriving(disc))),
            (disc.power().map_or("", Power::name), disc.power().is_some()),
            ("winning", disc.is_winning()),
            ("latest", disc.played() + 1 == game.moves().len()),
            ("target", is_target(disc)),
        ];
        placed(disc, flagged("c4-slot", &flags))
    };
    game.discs().into_iter().map(slot).collect()
}

fn leaving(state: &State) -> Html {
    let Some(motion) = &state.motion else {
        return Html::default();
    };
    let class = match motion.exit {
        Exit::Popped => "c4-slot leaving popped",
        Exit::Bombed => "c4-slot leaving bombed",
        Exit::Crushed => "c4-slot leaving crushed",
        Exit::Undone => "c4-slot leaving undone",
        Exit::Cleared => "c4-slot leaving cleared",
    };
    motion.leaving.iter().map(|&disc| placed(disc, class.to_owned())).collect()
}

fn placed(disc: Disc, class: String) -> Html {
    let style = format!("--column:{};--row:{}", disc.column(), disc.row());
    html! { <div key={disc.played()} {class} {style}>{ disc::view(disc.side(), disc.power()) }</div> }
}

fn column(store: &Store, column: Column) -> Html {
    let mv = store.move_in(column);
    let content = html! {
        <>
            { span("c4-number", column.number()) }
            { preview(store, mv) }
        </>
    };
    move_button(store, mv, ids::of(ids::COLUMN, column.number().into()), content)
}

fn pop(store: &Store, column: Column) -> Html {
    let id = ids::of(ids::POP, column.number().into());
    move_button(store, Move::Pop(column), id, [POP.view(), "Pop".into()].into_iter().collect())
}

/// An illegal move can still be pressed, so that the player is told why it is refused.
fn move_button(store: &Store, mv: Move, id: String, content: Html) -> Html {
    let is_legal = store.game().check(mv).is_ok();
    let is_best = store.shows_advice() && store.advice.best.contains(&mv);
    let verdict = store.advice.verdicts.iter().find(|it| it.0 == mv).map(|it| it.1);
    let is_analysed = store.analysis && store.shows_advice() && is_legal;

    let mut label = wording::capitalised(&wording::order(mv));
    if let Some(verdict) = verdict.filter(|_| is_analysed) {
        label = format!("{label}, {}", wording::verdict(verdict));
    }
    if is_best {
        label += ", best";
    }
    let is_open = is_legal && store.person_to_move();
    html! {
        <button type="button" {id} aria-label={label} aria-disabled={(!is_open).then_some("true")}
            onclick={act::<MouseEvent>(store, Action::Play(mv))}>
            { content }
            { is_analysed.then(|| badge(verdict, store.advice.finished)) }
            { is_best.then(star) }
        </button>
    }
}

/// The mark of a best move.
pub fn star() -> Html {
    span("c4-best", STAR.view())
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
    span(class, words.unwrap_or_default())
}

/// The disc in hand above its column, and its ghost where it would come to rest.
fn preview(state: &State, mv: Move) -> Option<Html> {
    let mut game = state.game().clone();
    game.play(mv).ok().filter(|()| state.person_to_move())?;
    let is_new = |disc: &Disc| disc.played() == state.game().moves().len();
    let landed = game.discs().pop().filter(is_new)?;
    Some(html! {
        <>
            { span("c4-held", disc::view(landed.side(), landed.power())) }
            <span class="c4-ghost" style={format!("--row:{}", landed.row())}>
                { disc::view(landed.side(), landed.power()) }
            </span>
        </>
    })
}
