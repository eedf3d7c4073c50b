//! The settings, and the ways to start or replay a sitting.

use yew::prelude::*;

use super::draft::{Draft, Input, Setup};
use super::link::write_link;
use super::odds;
use super::state::Action;
use crate::ui::browser::new_seed;
use crate::ui::restart::{Restart, RestartButtons};
use crate::ui::route::Route;
use crate::ui::widgets::{Choice, Field};

const PLAYERS: &[&str] = &["1", "2", "3", "4"];

/// Only what the form shows, so that a spin does not draw it again.
#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: Setup,
    pub draft: Draft,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Form(form: &Props) -> Html {
    let &Props { setup, ref draft, ref dispatch } = form;
    let onsubmit = dispatch.reform(|event: SubmitEvent| {
        event.prevent_default();
        Action::Submit { random_seed: new_seed() }
    });
    let players = PLAYERS.iter().position(|&option| option == draft.text(Input::Players));
    let new_prize = draft.apply(Input::Prize, setup).ok().filter(|&drafted| drafted != setup);
    let (changed, typed) = (draft.differs_from(setup), draft.applied_to(setup));
    let note = if changed {
        "to use these settings".into()
    } else {
        format!("Now on seed {}", setup.seed)
    };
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
                <p class="muted">{ odds::prize_effect(drafted.settings) }</p>
            }
            <Choice label="Players" name="fruit-players" options={PLAYERS} chosen={players.unwrap_or(0)}
                onchoose={dispatch.reform(|index: usize| Action::Edit(Input::Players, PLAYERS[index].into()))} />
            <div class="row">
                <button class={classes!("button", changed.then_some("primary"))}>{ "Start afresh" }</button>
                <p class="muted">{ note }</p>
            </div>
            <RestartButtons link={move |()| write_link(typed).url(Route::Fruit)}
                onreplay={dispatch.reform(move |()| Action::Restart(Restart::Replay, setup))}
                onreset={dispatch.reform(|()| Action::Restart(Restart::Reset, Setup::default_with(new_seed())))} />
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
