//! Choosing the seats that the desk reports on: a region, the starred seats or a pasted list.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::actions::use_actions;
use super::parts::DialogButton;
use crate::election::desk::{Event, OnScreen, Setting};
use crate::election::publish::{Choices, Patch, seats_in_list};
use crate::figures::counted;
use crate::ui::widgets::{Button, Dialog, Field, Look, Select};

const TITLE: &str = "A list of seats";
/// So many of the names that match no seat are shown.
const MOST_NAMED: usize = 5;

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    pub choices: Choices,
}

#[component]
pub fn PatchPicker(Props { shown, choices }: &Props) -> Html {
    let (send, whole) = (use_actions().send, shown.report().whole());
    let (patches, options): (Vec<Patch>, Vec<String>) = choices.patches(whole).into_iter().unzip();
    let chosen = patches.iter().position(|patch| *patch == Patch::of(&shown.night)).unwrap_or(0);
    let choices = choices.clone();
    let onchoose = send.reform(move |place: usize| {
        let patch = patches.get(place).cloned().unwrap_or_default();
        Event::Set(Setting::Choices(Choices { patch, ..choices.clone() }))
    });
    html! {
        <div class={classes!("patch-picker", (chosen > 0).then_some("narrowed"))}
            hidden={options.len() == 1 || whole.sole_by_election().is_some()}>
            <Select label="My patch" options={options.clone()} {chosen} {onchoose} />
        </div>
    }
}

/// Edits the list that is the patch, or else starts one.
#[component]
pub fn ListButton(props: &Props) -> Html {
    let label = if matches!(props.choices.patch, Patch::List(_)) {
        "Edit the list"
    } else {
        "Paste a list of seats"
    };
    let start = props.clone();
    html! {
        <DialogButton {label} look={Look::Quiet} dialog={move |onclose| html! { <ListForm start={start.clone()} {onclose} /> }} />
    }
}

#[derive(Properties, PartialEq)]
struct FormProps {
    start: Props,
    onclose: Callback<()>,
}

#[component]
fn ListForm(FormProps { start: Props { shown, choices }, onclose }: &FormProps) -> Html {
    let (send, whole) = (use_actions().send, shown.report().whole());
    let old = if let Patch::List(name) = &choices.patch {
        choices.lists.get_key_value(name)
    } else {
        None
    };
    let name = use_state(|| old.map(|(name, _)| name.clone()).unwrap_or_default());
    let text = use_state(|| old.map(|(_, seats)| seats.join("\n")).unwrap_or_default());
    let seats = seats_in_list(&text, &whole.night);
    let unknown: Vec<&str> =
        seats.iter().map(String::as_str).filter(|it| whole.find(it).is_none()).collect();
    let mut found = format!("{} found.", counted(seats.len() - unknown.len(), "seat"));
    if !unknown.is_empty() {
        let named = unknown[..unknown.len().min(MOST_NAMED)].join("; ");
        found += &format!(" {} in no file yet: {named}.", counted(unknown.len(), "name"));
    }
    let is_taken =
        choices.lists.contains_key(name.trim()) && old.is_none_or(|(old, _)| old != name.trim());
    let save = |seats: Vec<String>| {
        let (choices, onclose) = (choices.with_list(name.trim(), seats), onclose.clone());
        send.reform(move |()| {
            onclose.emit(());
            Event::Set(Setting::Choices(choices.clone()))
        })
    };
    let (set_name, set_text) = (name.setter(), text.setter());
    html! {
        <Dialog class="desk-dialog" label={TITLE} oncancel={onclose.clone()}>
            <h2>{ TITLE }</h2>
            <Field id="election-list-name" label="Name of the patch" placeholder="The Black Country" value={(*name).clone()}
                error={is_taken.then_some("Another list has this name.")} oninput={move |typed| set_name.set(typed)} />
            <label class="field">
                <span class="label">{ "Its seats, by name or code, one to a line" }</span>
                <textarea rows="8" spellcheck="false" value={(*text).clone()}
                    oninput={move |event: InputEvent| set_text.set(event.target_unchecked_into::<HtmlTextAreaElement>().value())} />
            </label>
            <p class="muted">{ found }</p>
            <div class="row dialog-buttons">
                <Button label="Cancel" onpress={onclose.clone()} />
                <Button label={if seats.is_empty() && old.is_some() { "Delete the list" } else { "Make it my patch" }} look={Look::Primary}
                    disabled={name.trim().is_empty() || is_taken || seats.is_empty() && old.is_none()} onpress={save(seats.clone())} />
            </div>
        </Dialog>
    }
}
