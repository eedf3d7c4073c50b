//! Around the board: the players, their score and whose turn it is above, and the power checkers below.

use yew::prelude::*;

use super::ids::{self, then_focus_board};
use super::{board, disc};
use crate::connect4::{Move, Outcome, Power};
use crate::ui::connect4::state::{Action, Seat, State, Tool};
use crate::ui::connect4::store::Store;
use crate::ui::connect4::wording::{self, Tone};
use crate::ui::widgets::{Button, aria};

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

/// The power checkers of the player to move.
pub fn power_tray(store: &Store) -> Html {
    let (game, powers) = (store.game(), store.game().rules().powers());
    if powers.is_empty() {
        return Html::default();
    }
    let label = format!("{}’s power checkers", wording::name(store, game.turn()));
    let other = game.turn().other();
    let theirs: Vec<String> = game.unused(other).iter().map(wording::title).collect();
    let theirs = if theirs.is_empty() { "no powers left".to_owned() } else { theirs.join(", ") };
    html! {
        <div class="c4-tray" role="group" aria-label={label}>
            { for powers.iter().map(|power| checker(store, power)) }
            <span class="muted">{ format!("{} has {theirs}", wording::name(store, other)) }</span>
        </div>
    }
}

fn checker(store: &Store, power: Power) -> Html {
    let (game, tool) = (store.game(), Tool::Power(power));
    let is_unused = game.unused(game.turn()).contains(power);
    let is_ready = is_unused && game.pending().is_none() && store.person_to_move();
    // Its columns are starred only once it is in hand, so the hint must lead here first.
    let uses_it = |mv: &Move| matches!(mv, Move::Power(used, _) if *used == power);
    let is_best = store.starred_moves().iter().any(uses_it);
    html! {
        <button type="button" class={if is_unused { "button" } else { "button spent" }}
            title={wording::explanation(power)} aria-disabled={(!is_ready).then_some("true")}
            aria-pressed={aria(store.tool == tool)}
            onclick={store.callback(move |_| Action::ChooseTool(tool))}>
            { disc::view(game.turn(), Some(power)) }
            { wording::title(power) }
            { (!is_unused).then(|| html! { <span class="unseen">{ ", played" }</span> }) }
            { is_best.then(board::star) }
        </button>
    }
}
