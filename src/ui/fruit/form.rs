//! The settings, and the ways to start or replay a sitting.

use yew::prelude::*;

use super::draft::{Draft, Input, Terms};
use super::link::write_link;
use super::odds;
use super::state::Action;
use crate::ui::browser::new_seed;
use crate::ui::route::Route;
use crate::ui::widgets::{Choice, Field, muted, replay_row};

const PLAYERS: &[&str] = &["1", "2", "3", "4"];

/// Only what the form shows, so that a spin does not draw it again.
#[derive(Properties, PartialEq)]
pub struct Props {
    pub terms: Terms,
    pub draft: Draft,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Form(form: &Props) -> Html {
    let &Props { terms, ref draft, ref dispatch } = form;
    let onsubmit = dispatch.reform(|event: SubmitEvent| {
        event.prevent_default();
        Action::Submit { spare_seed: new_seed() }
    });
    let players = PLAYERS.iter().position(|&option| option == draft.text(Input::Players));
    let new_prize = draft.apply(Input::Prize, terms).ok().filter(|&drafted| drafted != terms);
    let changed = draft.differs_from(terms);
    html! {
        <form class="card stack fruit-form" aria-labelledby="fruit-settings" {onsubmit}>
            <h2 id="fruit-settings">{ "Settings" }</h2>
            <div class="fruit-fields">
                { field(form, Input::Stake, "Stake") }
                { field(form, Input::Purse, "Purse") }
                { field(form, Input::Float, "Float") }
            </div>
            <div class="fruit-fields pair">
                { field(form, Input::Prize, "Neighbours prize, in stakes") }
                { field(form, Input::Seed, "Seed") }
            </div>
            if let Some(drafted) = new_prize {
                { muted(&odds::prize_effect(drafted.settings)) }
            }
            <Choice label="Players" name="fruit-players" options={PLAYERS} chosen={players.unwrap_or(0)}
                onchoose={dispatch.reform(|index: usize| Action::Edit(Input::Players, PLAYERS[index].into()))} />
            <div class="row">
                <button class={classes!("button", changed.then_some("primary"))}>{ "Start afresh" }</button>
                { muted(&if changed { "to use these settings".into() } else { format!("Now on seed {}", terms.seed) }) }
            </div>
            { replay_row(
                dispatch.reform(move |()| Action::Start(terms)),
                Callback::from(move |()| write_link(terms).url(Route::Fruit)),
                "End this sitting and go back to the usual settings?",
                dispatch.reform(|()| Action::Start(Terms::default_with(new_seed()))),
            ) }
        </form>
    }
}

fn field(Props { draft, dispatch, .. }: &Props, input: Input, label: &'static str) -> Html {
    let inputmode = if matches!(input, Input::Prize | Input::Seed) { "numeric" } else { "decimal" };
    html! {
        <Field id={format!("fruit-{}", input.name())} {label} {inputmode}
            value={draft.text(input).to_owned()}
            error={draft.error(input).map(|error| AttrValue::from(error.to_owned()))}
            placeholder={(input == Input::Seed).then_some(AttrValue::Static("Any"))}
            oninput={dispatch.reform(move |text| Action::Edit(input, text))} />
    }
}
