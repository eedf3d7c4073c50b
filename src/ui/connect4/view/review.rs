//! The review of a game: its mistakes, those that could be seen first.

use std::rc::Rc;

use yew::prelude::*;

use super::focus::then_focus_board;
use super::graph::Graph;
use crate::connect4::coach::review::{Mistake, Review};
use crate::figures::counted;
use crate::ui::connect4::state::{Action, Reviewing, Seats, is_a_lesson};
use crate::ui::connect4::store::Store;
use crate::ui::connect4::wording;
use crate::ui::widgets::{Button, CloseButton, Icon, Look};

pub fn view(store: &Store, reviewing: &Reviewing) -> Html {
    let (Reviewing { review, seats, .. }, dispatch) = (reviewing, &store.dispatch);
    html! {
        <section class="card stack c4-review" aria-label="Review">
            <div class="row">
                <h2>{ "Review" }</h2>
                <CloseButton label="Close the review" onpress={then_focus_board(dispatch, Action::CloseReview)} />
            </div>
            <p>{ wording::review_summary(review, seats) }</p>
            <Mistakes {review} seats={seats.clone()} mended={reviewing.mended.clone()} {dispatch}
                chosen={reviewing.exercise.as_ref().map(|it| it.mistake.place)} />
            <Graph {review} seats={seats.clone()} moves_shown={reviewing.timeline.moves_shown()} {dispatch} />
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct MistakesProps {
    review: Rc<Review>,
    seats: Seats,
    mended: Vec<usize>,
    /// The place of the mistake that is on the board.
    chosen: Option<usize>,
    dispatch: Callback<Action>,
}

/// The mistakes that nobody could have seen are folded away, and so are the computer's.
#[component]
fn Mistakes(props: &MistakesProps) -> Html {
    let shows_all = use_state(|| false);
    let (leading, mut others): (Vec<Mistake>, Vec<Mistake>) =
        props.review.mistakes().iter().partition(|it| is_a_lesson(it, &props.seats));
    let label = match *shows_all {
        true => "Show fewer".to_owned(),
        false => format!("Show {}", counted(others.len(), "other mistake")),
    };
    let has_others = !others.is_empty();
    others.retain(|_| *shows_all);
    html! {
        <div class="c4-mistakes">
            <ol>
                for mistake in leading.into_iter().chain(others) {
                    <MistakeRow key={mistake.place} {mistake} dispatch={&props.dispatch}
                        description={wording::mistake(&mistake, &props.seats)}
                        is_mended={props.mended.contains(&mistake.place)}
                        is_chosen={props.chosen == Some(mistake.place)} />
                }
            </ol>
            if has_others {
                <Button {label} look={Look::Quiet} onpress={move |()| shows_all.set(!*shows_all)} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    mistake: Mistake,
    description: String,
    is_mended: bool,
    is_chosen: bool,
    dispatch: Callback<Action>,
}

#[component]
fn MistakeRow(
    &RowProps { mistake, ref description, is_mended, is_chosen, ref dispatch }: &RowProps,
) -> Html {
    html! {
        <li class={wording::colour(mistake.side)} aria-current={is_chosen.then_some("true")}>
            <p>
                <b>{ format!("Move {}: ", mistake.place + 1) }</b>
                { description }
                if mistake.is_decisive {
                    { " This is the move that finally lost." }
                }
                if is_mended {
                    <span class="c4-mended">{ Icon::Tick.view() }{ " Put right" }</span>
                }
            </p>
            <Button label="Show me" onpress={then_focus_board(dispatch, Action::Demonstrate(mistake))} />
            <Button label="Try again" onpress={then_focus_board(dispatch, Action::Retry(mistake))} />
        </li>
    }
}
