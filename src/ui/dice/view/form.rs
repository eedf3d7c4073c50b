//! The players, the rounds and the seed.

use yew::prelude::*;

use crate::dice::{Lineup, Rules, Seed};
use crate::ui::browser::{focus, new_seed};
use crate::ui::dice::state::{Action, Draft, Edit, Seat, read_rounds, write_link};
use crate::ui::game_form::GameForm;
use crate::ui::route::Route;
use crate::ui::widgets::{Button, CloseButton, Field, Icon, Switch};

const ADD_ID: &str = "dice-add-player";

/// Only what the form shows, so that a roll in a match does not draw it again.
#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
    pub lineup: Lineup,
    pub seed: Seed,
    pub draft: Draft,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Form(form: &Props) -> Html {
    let Props { rules, lineup, seed, draft, dispatch } = form;
    let typed = draft.game(*rules, lineup, seed.clone());
    let is_changed = (typed.lineup(), typed.seed()) != (lineup, seed);
    let has_seed_box = !is_seed_on_table(*rules, lineup);
    let advanced = html! {
        if has_seed_box {
            { seed_box(draft, dispatch) }
        }
    };
    html! {
        <GameForm title="Match" seed={seed.to_string()} {is_changed} {advanced}
            has_advanced_error={has_seed_box && draft.read_seed().is_err()}
            refusal_count={draft.refusal_count}
            is_valid={draft.is_valid()} link={move |()| write_link(&typed).url(Route::Dice)}
            onstart={dispatch.reform(|()| Action::StartAgain { random_seed: new_seed().into() })}
            ondefaults={dispatch.reform(|()| edit(Edit::UseDefaults))}>
            <div class="stack dice-seat-list">
                for (index, each) in draft.seats.iter().enumerate() {
                    { seat(form, index, each) }
                }
            </div>
            <div class="dice-fields">
                <Field id="dice-rounds" label="Rounds" inputmode="numeric" value={draft.rounds.clone()}
                    error={message(draft, read_rounds(&draft.rounds).err())}
                    oninput={dispatch.reform(|text| edit(Edit::Rounds(text)))} />
                <Button id={ADD_ID} label="Add a player" icon={Icon::Plus} disabled={!draft.has_room()}
                    onpress={dispatch.reform(|()| edit(Edit::Add))} />
            </div>
        </GameForm>
    }
}

/// A single throw is asked for its seed on the table. Any longer game has it among its settings.
pub fn is_seed_on_table(rules: Rules, lineup: &Lineup) -> bool {
    rules == Rules::OneThrow && lineup.turns() == 1
}

pub fn seed_box(draft: &Draft, dispatch: &Callback<Action>) -> Html {
    html! {
        <Field id="dice-seed" label="Seed" placeholder="Any" value={draft.seed.clone()}
            error={message(draft, draft.read_seed().err())}
            oninput={dispatch.reform(|text| edit(Edit::Seed(text)))} />
    }
}

fn edit(edit: Edit) -> Action {
    Action::Edit { edit, random_seed: new_seed().into() }
}

fn seat(Props { draft, dispatch, .. }: &Props, index: usize, seat: &Seat) -> Html {
    let number = index + 1;
    let remove = move |()| {
        // The last row is about to go, and the focus may be in it.
        focus(ADD_ID);
        edit(Edit::Remove(index))
    };
    html! {
        <div class="dice-seat" role="group" aria-label={format!("Seat {number}")}>
            <Field id={format!("dice-name-{number}")} label={format!("Name of player {number}")}
                placeholder={format!("Player {number}")} value={seat.name.clone()}
                error={message(draft, seat.player(index).err())}
                oninput={dispatch.reform(move |text| edit(Edit::Name(index, text)))} />
            <Switch label="Computer" on={seat.computer}
                onswitch={dispatch.reform(move |on| edit(Edit::Computer(index, on)))} />
            if draft.seats.len() > 1 {
                <CloseButton label={format!("Remove player {number}")} onpress={dispatch.reform(remove)} />
            }
        </div>
    }
}

fn message(draft: &Draft, error: Option<impl ToString>) -> Option<AttrValue> {
    error.filter(|_| draft.shows_errors).map(|error| error.to_string().into())
}
