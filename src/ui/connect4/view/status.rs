//! Above the board: the players and their score, and whose turn it is.

use yew::prelude::*;

use super::disc;
use crate::connect4::Outcome;
use crate::ui::connect4::state::{Seat, Seats, State, Tool};
use crate::ui::connect4::wording;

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
            <span class="c4-name">{ standings.name(seat) }</span>
            <span class="unseen">{ wording::colour(side) }</span>
            <span class="c4-score">{ score }</span>
        </p>
    }
}
