//! The review of a finished classic game: who was winning, and where that changed.

use yew::prelude::*;

use super::act;
use super::status::hand_back;
use crate::connect4::{Move, Side};
use crate::ui::connect4::state::{Action, Mistake, Review};
use crate::ui::connect4::{Store, wording};
use crate::ui::widgets::{close_button, plain_button, span};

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
                { close_button("Close the review", hand_back(store, Action::Review(false))) }
            </div>
            <div class="c4-graph" role="img" aria-label="Who was winning before each move. The moves that changed it are listed below.">
                { span("muted", legend(Side::Red)) }
                <div>{ for review.reds_lead().enumerate().map(|(place, lead)| bar(store, review, place, lead)) }</div>
                { span("muted", legend(Side::Yellow)) }
            </div>
            <p>{ wording::findings(review) }</p>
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
    if place == store.timeline.place() {
        class += " shown";
    }
    if place.checked_sub(1).and_then(|before| review.mistake(before)).is_some() {
        class += " turned";
    }
    let style = format!("--lead:{}", lead.unwrap_or_default().unsigned_abs());
    html! { <span {class} {style} onclick={act::<MouseEvent>(store, Action::Show(place))} /> }
}

fn mistake(store: &Store, place: usize, side: Side, mv: Move, mistake: Mistake) -> Html {
    let cost = match mistake {
        Mistake::WinToDraw => "turned a win into a draw",
        Mistake::WinToLoss => "turned a win into a loss",
        Mistake::DrawToLoss => "turned a draw into a loss",
    };
    html! {
        <div>
            <button type="button" class={wording::colour(side)} onclick={act::<MouseEvent>(store, Action::Show(place + 1))}>
                { span("c4-name", format!("Move {}, column {mv}", place + 1)) }
                { span("muted", format!(" {} {cost}", wording::name(store, side))) }
            </button>
            { plain_button("Try again from here", hand_back(store, Action::TryAgain(place))) }
        </div>
    }
}
