//! The seed, rounds and players, and the ways to start or replay a match.

use yew::prelude::*;

use super::draft::{Draft, Edit, Seat, read_rounds};
use super::link::write_link;
use super::state::Action;
use crate::dice::{Game, Lineup, Seed};
use crate::ui::browser::{focus, new_seed};
use crate::ui::restart::{Restart, RestartButtons};
use crate::ui::route::Route;
use crate::ui::widgets::{Button, CloseButton, Field, Icon, Switch};

const ADD_ID: &str = "dice-add-player";

/// Only what the form shows, so that a roll in a match does not draw it again.
#[derive(Properties, PartialEq)]
pub struct Props {
    pub lineup: Lineup,
    pub seed: Seed,
    pub draft: Draft,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Form(form: &Props) -> Html {
    let Props { lineup, seed, draft, dispatch } = form;
    let onsubmit = dispatch.reform(|event: SubmitEvent| {
        event.prevent_default();
        Action::Submit { random_seed: new_seed().into() }
    });
    let (replayed, typed) = (Game::new(lineup.clone(), seed.clone()), draft.game_or(lineup, seed));
    let reset =
        |()| Action::Restart(Restart::Reset, Game::new(Lineup::default(), new_seed().into()));
    html! {
        <form class="card stack dice-form" aria-labelledby="dice-match" {onsubmit}>
            <div class="dice-heading">
                <h2 id="dice-match">{ "Match" }</h2>
                <p class="muted">{ "Now on seed " }<b>{ seed.to_string() }</b></p>
            </div>
            <div class="dice-fields">
                <Field id="dice-seed" label="Seed" placeholder="Any" value={draft.seed.clone()}
                    error={message(draft, draft.read_seed().err())}
                    oninput={dispatch.reform(|text| Action::Edit(Edit::Seed(text)))} />
                <Field id="dice-rounds" label="Rounds" inputmode="numeric" value={draft.rounds.clone()}
                    error={message(draft, read_rounds(&draft.rounds).err())}
                    oninput={dispatch.reform(|text| Action::Edit(Edit::Rounds(text)))} />
            </div>
            <div class="stack">
                { for draft.seats.iter().enumerate().map(|(index, each)| seat(form, index, each)) }
            </div>
            <div class="row">
                <Button id={ADD_ID} label="Add a player" icon={Icon::Plus} disabled={!draft.has_room()}
                    onpress={dispatch.reform(|()| Action::Edit(Edit::Add))} />
                <button class={classes!("button", draft.differs_from(lineup).then_some("primary"))}>
                    { "Start new match" }
                </button>
            </div>
            <RestartButtons link={move |()| write_link(&typed).url(Route::Dice)} onreset={dispatch.reform(reset)}
                onreplay={dispatch.reform(move |()| Action::Restart(Restart::Replay, replayed.clone()))} />
        </form>
    }
}

fn seat(Props { draft, dispatch, .. }: &Props, index: usize, seat: &Seat) -> Html {
    let number = index + 1;
    let remove = move |()| {
        // The last row is about to go, and the focus may be in it.
        focus(ADD_ID);
        Action::Edit(Edit::Remove(index))
    };
    html! {
        <div class="dice-seat" role="group" aria-label={format!("Seat {number}")}>
            <Field id={format!("dice-name-{number}")} label={format!("Name of player {number}")}
                placeholder={format!("Player {number}")} value={seat.name.clone()}
                error={message(draft, seat.player(index).err())}
                oninput={dispatch.reform(move |text| Action::Edit(Edit::Name(index, text)))} />
            <Switch label="Computer" on={seat.computer}
                onswitch={dispatch.reform(move |on| Action::Edit(Edit::Computer(index, on)))} />
            if draft.seats.len() > 1 {
                <CloseButton label={format!("Remove player {number}")} onpress={dispatch.reform(remove)} />
            }
        </div>
    }
}

fn message(draft: &Draft, error: Option<impl ToString>) -> Option<AttrValue> {
    error.filter(|_| draft.refused).map(|error| error.to_string().into())
}
