//! The buttons that play: one over each column, and one under it for popping.

use yew::prelude::*;

use super::{disc, ids};
use crate::connect4::engine::Verdict;
use crate::connect4::{Column, Disc, Move};
use crate::ui::connect4::state::{Action, State};
use crate::ui::connect4::store::Store;
use crate::ui::connect4::wording;
use crate::ui::widgets::Icon;

const POP: Icon = Icon("M6 5h12M12 9v10M7.5 14.5L12 19l4.5-4.5");

pub fn drops(store: &Store) -> Html {
    store.game().rules().size().columns().map(|it| column(store, it)).collect()
}

pub fn pops(store: &Store) -> Html {
    store.game().rules().size().columns().map(|it| pop(store, it)).collect()
}

fn column(store: &Store, column: Column) -> Html {
    let mv = store.move_in(column);
    let content = html! {
        <>
            <span class="c4-number">{ column.number() }</span>
            { preview(store, mv) }
        </>
    };
    move_button(store, mv, ids::of(ids::COLUMN, column.number().into()), content)
}

fn pop(store: &Store, column: Column) -> Html {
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
    let is_risky =
        store.shows_threats() && !store.is_thinking() && store.game().hands_over_a_win(mv);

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
            } else if is_risky || is_held_back {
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
