//! Above the board: the players and their score, whose turn it is, and what to do next.

use yew::prelude::*;

use super::{act, disc, ids};
use crate::connect4::{Move, Outcome};
use crate::ui::browser::focus;
use crate::ui::connect4::state::{Action, Review, Seat, Seats, State, Tool};
use crate::ui::connect4::{Store, wording};
use crate::ui::widgets::{Icon, Look, button, span};

const GRAPH: Icon = Icon("M4 19V5M4 12h16M8 12V8M12 12v5M16 12V6");

pub fn view(state: &State) -> Html {
    let standings = state.standings();
    let [first, second] = Seat::BOTH.map(|seat| player(state, &standings, seat));
    let is_mid_move = state.game().pending().is_some() || matches!(state.tool, Tool::Power(_));
    let class = match wording::refusal(state) {
        Some(_) => "c4-detail refused",
        None if is_mid_move && state.person_to_move() => "c4-detail urged",
        None => "c4-detail",
    };
    html! {
        <div class="c4-status">
            { first }
            <h2 class={state.is_thinking().then_some("thinking")}>{ wording::headline(state) }</h2>
            { second }
            <p {class}>{ wording::detail(state) }</p>
        </div>
    }
}

fn player(state: &State, standings: &Seats, seat: Seat) -> Html {
    let (game, side) = (state.game(), standings.side(seat));
    let is_lit = game.outcome().map_or(game.turn() == side, |it| it == Outcome::Win(side));
    let class = format!("c4-player {}{}", wording::colour(side), if is_lit { " lit" } else { "" });
    let mut score = format!("Won {}", standings.player(seat).wins);
    if standings.draws > 0 {
        score = format!("{score}, drawn {}", standings.draws);
    }
    html! {
        <p {class}>
            { disc::view(side, None) }
            { span("c4-name", standings.name(seat)) }
            { span("unseen", wording::colour(side)) }
            { span("c4-score", score) }
        </p>
    }
}

/// The buttons that appear over the board when dropping a disc is not the next thing to do.
pub fn offers(store: &Store) -> Option<Html> {
    let game = store.game();
    let offer = |label, icon, look, action| button(label, look, icon, hand_back(store, action));
    if game.outcome().is_some() {
        let can_review = store.review.is_none() && Review::of(game).is_some();
        let review =
            can_review.then(|| offer("Review", Some(GRAPH), Look::Plain, Action::Review(true)));
        let rematch = offer("Rematch", Some(Icon::Restart), Look::Primary, Action::Rematch);
        Some([rematch].into_iter().chain(review).collect())
    } else if store.is_paused() {
        Some(offer("Let the computer move", Some(Icon::Play), Look::Primary, Action::Resume))
    } else if store.person_to_move() && game.check(Move::TakeDraw).is_ok() {
        Some(offer("Take the draw", None, Look::Plain, Action::Play(Move::TakeDraw)))
    } else {
        None
    }
}

/// For a button that vanishes when pressed: the focus goes back to the board, not to nowhere.
pub fn hand_back(store: &Store, action: Action) -> Callback<()> {
    let middle = store.game().rules().size().width().div_ceil(2);
    act(store, action).reform(move |()| focus(&ids::of(ids::COLUMN, middle.into())))
}
