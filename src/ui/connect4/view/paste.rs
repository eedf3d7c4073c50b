//! Opening a game from its moves or its link, pasted into a box or straight onto the page.

use gloo::events::EventListener;
use gloo::utils::document;
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::{DataTransfer, Element};
use yew::prelude::*;

use super::focus::focus_board;
use crate::connect4::Rules;
use crate::ui::connect4::share;
use crate::ui::connect4::state::Action;
use crate::ui::panel::PanelContext;
use crate::ui::widgets::{Alert, Button, CloseButton, Field, Fold, Pinned};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The rules by which bare moves are read.
    pub rules: Rules,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Paste(Props { rules, dispatch }: &Props) -> Html {
    let (text, refusal) = (use_state(String::new), use_state_eq(|| None));
    let open = use_callback((*rules, dispatch.clone()), {
        let (text, refusal) = (text.setter(), refusal.setter());
        move |pasted: String, (rules, dispatch)| match share::read_pasted(*rules, &pasted) {
            Ok(opening) => {
                text.set(String::new());
                refusal.set(None);
                focus_board();
                dispatch.emit(Action::Paste(opening));
            }
            Err(why) => refusal.set(Some(format!("That cannot be opened as a game: {why}."))),
        }
    });
    let is_active = use_context::<PanelContext>().is_none_or(|panel| panel.active);
    use_effect_with((is_active, open.clone()), |(is_active, open)| {
        let open = open.clone();
        let onpaste =
            move |event: &Event| pasted_text(event).into_iter().for_each(|it| open.emit(it));
        let listener = is_active.then(|| EventListener::new(&document(), "paste", onpaste));
        move || drop(listener)
    });
    let typed = (*text).clone();
    let submit = open.reform(move |()| typed.clone());
    let onsubmit = submit.reform(|event: SubmitEvent| event.prevent_default());
    let (set_text, set_refusal) = (text.setter(), refusal.setter());
    html! {
        <>
            <Fold title="Paste a game">
                <form class="c4-paste" {onsubmit}>
                    <Field id="c4-paste" label="Moves, or a link" value={(*text).clone()} placeholder="4453"
                        oninput={move |typed| set_text.set(typed)} />
                    <Button label="Open the game" onpress={submit} />
                </form>
            </Fold>
            <Pinned>
                if let Some(why) = &*refusal {
                    <Alert text={why.clone()}>
                        <CloseButton label="Dismiss" onpress={move |()| set_refusal.set(None)} />
                    </Alert>
                }
            </Pinned>
        </>
    }
}

/// The text of a paste that is not meant for a text box, nor made while a question is open.
fn pasted_text(event: &Event) -> Option<String> {
    let is_in_box =
        event.target_dyn_into::<Element>()?.matches("input[type=text], textarea").ok()?;
    if is_in_box || document().query_selector("dialog[open]").ok()?.is_some() {
        return None;
    }
    let data: DataTransfer = Reflect::get(event, &"clipboardData".into()).ok()?.dyn_into().ok()?;
    data.get_data("text/plain").ok().filter(|text| !text.trim().is_empty())
}
