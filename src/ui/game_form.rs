//! What the fruit machine's form and the dice's have in common.

use web_sys::Element;
use yew::prelude::*;

use super::browser::{bring_into_view, focus};
use super::widgets::{Button, CopyButton, Icon, Look, aria};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    /// The seed of the game in hand.
    pub seed: AttrValue,
    /// Whether the form asks for something that the game in hand does not have.
    pub is_changed: bool,
    /// The settings that most people want.
    pub children: Html,
    /// The rest, which are folded away.
    pub advanced: Html,
    /// Whether one of those is wrong.
    pub has_advanced_error: bool,
    /// Goes up whenever a button, here or on the game, does nothing because a box is wrong.
    pub refusal_count: u64,
    /// Whether every box can be read.
    pub is_valid: bool,
    /// Makes the link to the game that the form describes.
    pub link: Callback<(), String>,
    /// Starts that game, or shows what is wrong with the form.
    pub onstart: Callback<()>,
    /// Puts the default settings in the form.
    pub ondefaults: Callback<()>,
}

#[component]
pub fn GameForm(props: &Props) -> Html {
    let is_unfolded = use_state_eq(|| false);
    let (form, refusals_shown) = (use_node_ref(), use_mut_ref(|| props.refusal_count));
    use_effect({
        let (form, is_unfolded) = (form.clone(), is_unfolded.clone());
        let Props { refusal_count, has_advanced_error, .. } = *props;
        move || {
            let is_new = refusal_count != *refusals_shown.borrow();
            if is_new && has_advanced_error && !*is_unfolded {
                is_unfolded.set(true);
            } else if is_new {
                refusals_shown.replace(refusal_count);
                go_to_wrong_box(&form);
            }
        }
    });
    let toggle = {
        let is_unfolded = is_unfolded.clone();
        move |_| is_unfolded.set(!*is_unfolded)
    };
    html! {
        <form ref={form} class="card stack game-form" aria-label={props.title.clone()}
            onsubmit={props.onstart.reform(|event: SubmitEvent| event.prevent_default())}>
            <div class="game-form-heading">
                <h2>{ &props.title }</h2>
                <p class="muted">{ "Seed " }<b>{ &props.seed }</b></p>
            </div>
            { props.children.clone() }
            <button type="button" class="advanced" aria-expanded={aria(*is_unfolded)} onclick={toggle}>
                { "Advanced" }
            </button>
            if *is_unfolded {
                { props.advanced.clone() }
                <Button label="Use the usual settings" look={Look::Quiet} onpress={props.ondefaults.clone()} />
            }
            <div class="row">
                <button class={classes!("button", props.is_changed.then_some("primary"))}>
                    { Icon::Restart.view() }{ "Start again" }
                </button>
                if props.is_valid {
                    <CopyButton label="Copy link" look={Look::Quiet} text={props.link.clone()} />
                } else {
                    // There is no game to link to, so it only shows what is wrong.
                    <Button label="Copy link" look={Look::Quiet} icon={Icon::Copy} onpress={props.onstart.clone()} />
                }
            </div>
            if props.is_changed {
                <p class="muted">{ "These settings apply when you start again." }</p>
            }
        </form>
    }
}

/// Takes the user to the panel's first box that has a message, which may be far from the button pressed.
fn go_to_wrong_box(form: &NodeRef) -> Option<()> {
    let wrong = form
        .cast::<Element>()?
        .closest(".panel")
        .ok()??
        .query_selector("[aria-invalid]")
        .ok()??;
    focus(&wrong.id());
    bring_into_view(&wrong.get_attribute("aria-describedby")?);
    Some(())
}
