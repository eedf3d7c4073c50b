//! The review of a finished classic game: who was winning, and where that changed.

use yew::prelude::*;

use super::focus::then_focus_board;
use crate::connect4::{Move, Side};
use crate::ui::connect4::state::{Action, Mistake, Review, Store};
use crate::ui::connect4::wording;
use crate::ui::widgets::{Button, CloseButton};

pub fn view(store: &Store) -> Html {
    let Some(review) = &store.review else {
        return Html::default();
    };
    let log = store.timeline.whole().log().enumerate();
    let mistakes: Vec<Html> = log
        .filter_map(|(place, (side, mv))| {
            Some(mistake(store, place, side, mv, review.mistake(place)?))
        })
        .collect();
    let legend =
        |side| format!("{} ({}) winning", wording::name(store, side), wording::colour(side));
    html! {
        <section class="card stack c4-review" aria-label="Review">
            <div class="row">
                <h2>{ "Review" }</h2>
                <CloseButton label="Close the review" onpress={then_focus_board(store, Action::Review(false))} />
            </div>
            <div class="c4-graph" role="img" aria-label="Who was winning before each move. The moves that changed it are listed below.">
                <span class="muted">{ legend(Side::Red) }</span>
                <div>{ for review.scores_for_red().enumerate().map(|(place, lead)| bar(store, review, place, lead)) }</div>
                <span class="muted">{ legend(Side::Yellow) }</span>
            </div>
            <p>{ wording::review_summary(review) }</p>
            <div class="c4-mistakes">{ mistakes }</div>
        </section>
    }
}

/// The nearer the win, the taller the bar.
fn bar(store: &Store, review: &Review, place: usize, lead: Option<i8>) -> Html {
    let mut class = String::from(match lead {
        None => "unknown",
        Some(0) => "level",
        Some(1..) => "red",
        Some(_) => "yellow",
    });
    if place == store.timeline.moves_shown() {
        class += " shown";
    }
    if place.checked_sub(1).and_then(|before| review.mistake(before)).is_some() {
        class += " turned";
    }
    let style = format!("--lead:{}", lead.unwrap_or_default().unsigned_abs());
    html! { <span {class} {style} onclick={store.callback(move |_| Action::Show(place))} /> }
}

fn mistake(store: &Store, place: usize, side: Side, mv: Move, mistake: Mistake) -> Html {
    let cost = match mistake {
        Mistake::WinToDraw => "turned a win into a draw",
        Mistake::WinToLoss => "turned a win into a loss",
        Mistake::DrawToLoss => "turned a draw into a loss",
    };
    html! {
        <div>
            <button type="button" class={wording::colour(side)} onclick={store.callback(move |_| Action::Show(place + 1))}>
                <span class="c4-name">{ format!("Move {}, column {mv}", place + 1) }</span>
                <span class="muted">{ format!(" {} {cost}", wording::name(store, side)) }</span>
            </button>
            <Button label="Try again from here" onpress={then_focus_board(store, Action::TryAgain(place))} />
        </div>
    }
}
