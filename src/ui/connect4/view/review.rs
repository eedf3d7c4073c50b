//! The review of a game: its mistakes, those that could be seen first, and a graph of who was winning.

use std::rc::Rc;

use yew::prelude::*;

use super::ids::then_focus_board;
use crate::connect4::Side;
use crate::connect4::coach::review::{Mistake, Review};
use crate::connect4::course::Theme;
use crate::connect4::engine::Verdict;
use crate::figures::counted;
use crate::ui::connect4::state::{Action, OpenReview, PuzzleChoice, Seats, is_worth_showing};
use crate::ui::connect4::store::Store;
use crate::ui::connect4::wording;
use crate::ui::widgets::{Button, CloseButton, Icon, Look};

pub fn view(store: &Store, reviewing: &OpenReview) -> Html {
    let (OpenReview { review, seats, .. }, dispatch) = (reviewing, &store.dispatch);
    html! {
        <section class="card stack c4-review" aria-label="Review">
            <div class="row">
                <h2>{ "Review" }</h2>
                <CloseButton label="Close the review" onpress={then_focus_board(dispatch, Action::CloseReview)} />
            </div>
            <p>{ wording::review_summary(review, seats) }</p>
            <Mistakes {review} seats={seats.clone()} corrected={reviewing.corrected.clone()} {dispatch}
                chosen={reviewing.exercise.as_ref().map(|it| it.mistake.place)} />
            <Graph {review} seats={seats.clone()} moves_shown={reviewing.timeline.moves_shown()} {dispatch} />
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct MistakesProps {
    review: Rc<Review>,
    seats: Seats,
    corrected: Vec<usize>,
    /// The place of the mistake that is on the board.
    chosen: Option<usize>,
    dispatch: Callback<Action>,
}

/// The mistakes that nobody could have seen are folded away, and so are the computer's.
#[component]
fn Mistakes(props: &MistakesProps) -> Html {
    let shows_all = use_state(|| false);
    let (leading, mut others): (Vec<Mistake>, Vec<Mistake>) =
        props.review.mistakes().iter().partition(|it| is_worth_showing(it, &props.seats));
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
                        lesson={Theme::of_mistake(&props.review.game().rewound(mistake.place), &mistake)}
                        description={wording::mistake(&mistake, &props.seats)}
                        is_corrected={props.corrected.contains(&mistake.place)}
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
struct MistakeRowProps {
    mistake: Mistake,
    description: String,
    lesson: Theme,
    is_corrected: bool,
    is_chosen: bool,
    dispatch: Callback<Action>,
}

#[component]
fn MistakeRow(
    &MistakeRowProps { mistake, ref description, lesson, is_corrected, is_chosen, ref dispatch }: &MistakeRowProps,
) -> Html {
    html! {
        <li class={wording::colour(mistake.side)} aria-current={is_chosen.then_some("true")}>
            <p>
                <b>{ format!("Move {}: ", mistake.place + 1) }</b>
                { description }
                if mistake.is_decisive {
                    { " This is the move that finally lost." }
                }
                if is_corrected {
                    <span class="c4-mended">{ Icon::Tick.view() }{ " Put right" }</span>
                }
            </p>
            <Button label="Show me" onpress={then_focus_board(dispatch, Action::Demonstrate(mistake))} />
            <Button label="Try again" onpress={then_focus_board(dispatch, Action::Retry(mistake))} />
            <Button label={format!("Lesson: {}", lesson.lesson().title)} look={Look::Quiet}
                onpress={then_focus_board(dispatch, Action::Puzzle(PuzzleChoice::Lesson(lesson)))} />
        </li>
    }
}

/// No proved win takes longer than this.
const SLOWEST_WIN: u8 = 21;

#[derive(Properties, PartialEq)]
pub struct GraphProps {
    pub review: Rc<Review>,
    pub seats: Seats,
    pub moves_shown: usize,
    pub dispatch: Callback<Action>,
}

/// Who could force a win before each move of a game.
#[component]
fn Graph(props: &GraphProps) -> Html {
    let legend =
        |side| format!("{} ({}) winning", props.seats.name_of(side), wording::colour(side));
    let bars =
        props.review.game().log().enumerate().map(|(place, (side, _))| bar(props, place, side));
    html! {
        <div class="c4-graph" role="img" aria-label="Who was winning before each move. The mistakes are listed above.">
            <span class="muted">{ legend(Side::Red) }</span>
            <div>{ for bars }</div>
            <span class="muted">{ legend(Side::Yellow) }</span>
        </div>
    }
}

/// The nearer the win, the taller the bar. Where nothing is proved there is none.
fn bar(
    GraphProps { review, moves_shown, dispatch, .. }: &GraphProps,
    place: usize,
    mover: Side,
) -> Html {
    let (kind, turns) = match review.findings(place).map(|it| it.outlook()) {
        None => ("unknown", 0),
        Some(None) => ("open", 0),
        Some(Some(Verdict::Draw)) => ("level", 0),
        Some(Some(Verdict::Win(turns))) => (wording::colour(mover), turns),
        Some(Some(Verdict::Loss(turns))) => (wording::colour(mover.other()), turns),
    };
    let follows_mistake = review.mistakes().iter().any(|it| it.place + 1 == place);
    let class = classes!(
        kind,
        (place == *moves_shown).then_some("shown"),
        follows_mistake.then_some("turned")
    );
    let style = format!("--lead:{}", SLOWEST_WIN.saturating_sub(turns));
    html! { <span {class} {style} onclick={dispatch.reform(move |_| Action::Show(place))} /> }
}
