//! The settings.

use yew::prelude::*;

use super::odds;
use crate::ui::browser::new_seed;
use crate::ui::fruit::link::write_link;
use crate::ui::fruit::state::{Action, Draft, Game, Input, Setup};
use crate::ui::game_form::GameForm;
use crate::ui::route::Route;
use crate::ui::widgets::{Choice, Field};

const PLAYERS: &[&str] = &["1", "2", "3", "4"];
const ADVANCED: [Input; 3] = [Input::Float, Input::Prize, Input::Seed];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: Setup,
    pub draft: Draft,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Form(form: &Props) -> Html {
    let &Props { setup, ref draft, ref dispatch } = form;
    let (typed, is_classic) = (draft.applied_to(setup), setup.game == Game::Classic);
    let advanced = html! {
        <>
            if is_classic {
                <div class="fruit-fields">
                    { field(form, Input::Float, "Float") }
                    { field(form, Input::Prize, "Neighbours prize") }
                </div>
                <p class="muted">{ odds::prize_effect(typed.settings) }</p>
            }
            { field(form, Input::Seed, "Seed") }
        </>
    };
    html! {
        <GameForm title="Settings" seed={setup.seed.to_string()} is_changed={typed != setup} {advanced}
            has_advanced_error={ADVANCED.iter().any(|&input| draft.error(input).is_some())}
            refusal_count={draft.refusal_count}
            is_valid={draft.is_valid(setup)} link={move |()| write_link(typed).url(Route::Fruit)}
            onstart={dispatch.reform(|()| Action::StartAgain { random_seed: new_seed() })}
            ondefaults={dispatch.reform(|()| Action::UseDefaults)}>
            <div class="fruit-fields">
                { field(form, Input::Stake, "Stake") }
                { field(form, Input::Purse, "Purse") }
            </div>
            if is_classic {
                <Choice label="Players" name="fruit-players" options={PLAYERS} chosen={typed.settings.players() - 1}
                    onchoose={dispatch.reform(|index: usize| edit(Input::Players, PLAYERS[index].into()))} />
            }
        </GameForm>
    }
}

fn field(Props { draft, dispatch, .. }: &Props, input: Input, label: &'static str) -> Html {
    let inputmode = if matches!(input, Input::Prize | Input::Seed) { "numeric" } else { "decimal" };
    html! {
        <Field id={format!("fruit-{}", input.name())} {label} {inputmode}
            value={draft.text(input).to_owned()}
            error={draft.error(input).map(|error| AttrValue::from(error.to_owned()))}
            placeholder={(input == Input::Seed).then_some(AttrValue::Static("Any"))}
            oninput={dispatch.reform(move |text| edit(input, text))} />
    }
}

fn edit(input: Input, text: String) -> Action {
    Action::Edit { input, text, random_seed: new_seed() }
}
