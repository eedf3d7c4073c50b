//! Who could force a win before each move of a game.

use std::rc::Rc;

use yew::prelude::*;

use crate::connect4::Side;
use crate::connect4::coach::review::Review;
use crate::connect4::engine::Verdict;
use crate::ui::connect4::state::{Action, Seats};
use crate::ui::connect4::wording;

/// No proved win takes longer than this.
const SLOWEST_WIN: u8 = 21;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub review: Rc<Review>,
    pub seats: Seats,
    pub moves_shown: usize,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Graph(props: &Props) -> Html {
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
fn bar(Props { review, moves_shown, dispatch, .. }: &Props, place: usize, mover: Side) -> Html {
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
