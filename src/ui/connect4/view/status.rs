//! Above the board: the players and their score, and whose turn it is.

use yew::prelude::*;

use super::focus::then_focus_board;
use super::{disc, ids};
use crate::connect4::Outcome;
use crate::ui::connect4::state::{Action, Seat, State};
use crate::ui::connect4::store::Store;
use crate::ui::connect4::wording::{self, Tone};
use crate::ui::widgets::Button;

pub fn view(state: &Store) -> Html {
    let (tone, detail) = wording::detail(state);
    let detail_class = match tone {
        Tone::Plain => "c4-detail",
        Tone::Urged => "c4-detail urged",
        Tone::Refused => "c4-detail refused",
    };
    let headline_class = classes!(
        state.is_thinking().then_some("thinking"),
        state.is_celebrating().then_some("victory")
    );
    let [first, second] =
        Seat::BOTH.map(|seat| state.attempt().is_none().then(|| player(state, seat)));
    let side = match (state.attempt(), state.game().outcome()) {
        (Some(attempt), _) => Some(attempt.puzzle.solver()),
        (None, Some(Outcome::Win(winner))) => Some(winner),
        (None, Some(Outcome::Draw(_))) => None,
        (None, None) => Some(state.game().turn()),
    };
    html! {
        <div id={ids::STATUS} class={classes!("c4-status", state.attempt().map(|_| "puzzle"))}>
            { first }
            <h2 class={headline_class}>
                { side.map(|side| disc::view(side, None)) }
                { wording::headline(state) }
            </h2>
            { second }
            // The offer has room here, so that it neither covers the board nor moves it.
            <div class="c4-line">
                <p class={detail_class}>{ detail }</p>
                if let Some(past) = state.game_to_bring_back().filter(|_| tone == Tone::Plain) {
                    <Button label="Bring back the last game"
                        onpress={then_focus_board(&state.dispatch, Action::Resume(past.clone()))} />
                }
            </div>
        </div>
    }
}

fn player(state: &State, seat: Seat) -> Html {
    let (game, seats) = (state.game(), state.shown_seats());
    let side = seats.side(seat);
    let is_lit = game.outcome().map_or(game.turn() == side, |it| it == Outcome::Win(side));
    let class = format!("c4-player {}{}", wording::colour(side), if is_lit { " lit" } else { "" });
    let tally = state.scores.of(seats);
    let mut score = format!("Won {}", tally.wins[seat as usize]);
    if tally.draws > 0 {
        score = format!("{score}, drawn {}", tally.draws);
    }
    html! {
        <p {class}>
            { disc::view(side, None) }
            <span class="c4-name">{ seats.name(seat) }</span>
            <span class="unseen">{ wording::colour(side) }</span>
            <span class="c4-score">{ score }</span>
        </p>
    }
}
