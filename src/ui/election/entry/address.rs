//! Entering or confirming the address of a file to follow.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::slot_choice::SlotChoice;
use crate::election::desk::{POLL_SECONDS, Slot};
use crate::ui::election::actions::use_actions;
use crate::ui::election::address_access::{Address, OpenAddress};
use crate::ui::widgets::{Button, Dialog, Field};

const TITLE: &str = "Follow an address";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    /// What the form starts with.
    #[prop_or_default]
    pub address: AttrValue,
    #[prop_or(Slot::Results)]
    pub slot: Slot,
}

#[component]
pub fn AddressButton(props: &Props) -> Html {
    let is_open = use_state(|| false);
    let show = |wanted: bool| {
        let is_open = is_open.setter();
        Callback::from(move |()| is_open.set(wanted))
    };
    html! {
        <>
            <Button label={props.label.clone()} onpress={show(true)} />
            if *is_open {
                <AddressForm address={props.address.clone()} slot={props.slot} onclose={show(false)} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct FormProps {
    address: AttrValue,
    slot: Slot,
    onclose: Callback<()>,
}

#[derive(Clone, PartialEq)]
enum Progress {
    Typing,
    Fetching,
    Failed(String),
}

#[component]
fn AddressForm(props: &FormProps) -> Html {
    let follow = use_actions().follow;
    let (text, slot) = (use_state(|| props.address.to_string()), use_state(|| props.slot));
    let progress = use_state(|| Progress::Typing);
    // An answer that comes after Cancel is not wanted.
    let is_wanted = use_mut_ref(|| true);
    use_effect_with((), {
        let is_wanted = Rc::clone(&is_wanted);
        move |()| move || *is_wanted.borrow_mut() = false
    });

    let onsubmit = {
        let (text, slot, progress) = (text.clone(), *slot, progress.clone());
        let onclose = props.onclose.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let address = match text.parse::<Address>() {
                _ if *progress == Progress::Fetching => return,
                Ok(address) => address,
                Err(why) => return progress.set(Progress::Failed(why.to_string())),
            };
            progress.set(Progress::Fetching);
            let (progress, is_wanted) = (progress.clone(), is_wanted.clone());
            let (follow, onclose) = (follow.clone(), onclose.clone());
            spawn_local(async move {
                let outcome = OpenAddress::open(address).await;
                if !*is_wanted.borrow() {
                    return;
                }
                match outcome {
                    Ok(open) => {
                        onclose.emit(());
                        follow.emit((open, slot));
                    }
                    Err(why) => progress.set(Progress::Failed(why)),
                }
            });
        }
    };
    let error = if let Progress::Failed(why) = &*progress {
        Some(AttrValue::from(why.clone()))
    } else {
        None
    };
    let (set_text, set_slot) = (text.setter(), slot.setter());
    html! {
        <Dialog class="desk-dialog" label={TITLE} oncancel={props.onclose.clone()}>
            <form class="stack" {onsubmit}>
                <h2>{ TITLE }</h2>
                <Field id="election-address" label="Address of a feed, table or workbook" inputmode="url"
                    placeholder="https://example.org/results.csv" value={(*text).clone()} {error}
                    oninput={move |typed| set_text.set(typed)} />
                <SlotChoice slot={*slot} onchoose={move |chosen| set_slot.set(chosen)} />
                <p class="muted">
                    { format!("The desk asks this address for its file every {POLL_SECONDS} seconds. \
                        It sends no cookies, and nothing that is on the desk.") }
                </p>
                <div class="row dialog-buttons">
                    <Button label="Cancel" onpress={props.onclose.clone()} />
                    <button type="submit" class="button primary">
                        { if *progress == Progress::Fetching { "Fetching…" } else { "Follow" } }
                    </button>
                </div>
            </form>
        </Dialog>
    }
}
