//! The settings, and the ways to start or replay a sitting.

use yew::prelude::*;

use super::draft::{Input, Terms};
use super::link::write_link;
use super::state::{Action, Fruit};
use super::{new_seed, odds};
use crate::ui::route::Route;
use crate::ui::store::Store;
use crate::ui::widgets::{Button, Choice, CopyButton, Field, Icon, Look, ResetButton};

const PLAYERS: &[&str] = &["1", "2", "3", "4"];

pub fn view(fruit: &Store<Fruit>) -> Html {
    let (terms, draft) = (fruit.terms(), &fruit.draft);
    let onsubmit = fruit.callback(|event: SubmitEvent| {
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
                { field(fruit, Input::Stake, "Stake") }
                { field(fruit, Input::Purse, "Purse") }
                { field(fruit, Input::Float, "Float") }
            </div>
            <div class="fruit-fields pair">
                { field(fruit, Input::Prize, "Neighbours prize, in stakes") }
                { field(fruit, Input::Seed, "Seed") }
            </div>
            if let Some(drafted) = new_prize {
                <p class="muted">{ odds::prize_effect(drafted.settings) }</p>
            }
            <Choice label="Players" name="fruit-players" options={PLAYERS} chosen={players.unwrap_or(0)}
                onchoose={fruit.callback(|index: usize| Action::Edit(Input::Players, PLAYERS[index].into()))} />
            <div class="row">
                <button class={classes!("button", changed.then_some("primary"))}>{ "Start afresh" }</button>
                <p class="muted">
                    { if changed { "to use these settings".into() } else { format!("Now on seed {}", terms.seed) } }
                </p>
            </div>
            <div class="row fruit-extras">
                <Button label="Replay" icon={Icon::Restart} look={Look::Quiet}
                    onpress={fruit.callback(move |()| Action::Start(terms))} />
                <CopyButton label="Copy link" look={Look::Quiet}
                    text={Callback::from(move |()| write_link(terms).url(Route::Fruit))} />
                <ResetButton label="Reset" question="End this sitting and go back to the usual settings?"
                    onreset={fruit.callback(|()| Action::Start(Terms::default_with(new_seed())))} />
            </div>
        </form>
    }
}

fn field(fruit: &Store<Fruit>, input: Input, label: &'static str) -> Html {
    let inputmode = if matches!(input, Input::Prize | Input::Seed) { "numeric" } else { "decimal" };
    html! {
        <Field id={format!("fruit-{}", input.name())} {label} {inputmode}
            value={fruit.draft.text(input).to_owned()}
            error={fruit.draft.error(input).map(|error| AttrValue::from(error.to_owned()))}
            placeholder={(input == Input::Seed).then_some(AttrValue::Static("Any"))}
            oninput={fruit.callback(move |text| Action::Edit(input, text))} />
    }
}
