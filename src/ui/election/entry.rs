//! The ways to give the desk a file without having one: by address, by pasting, or from a public list.

use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::actions::use_actions;
use super::address_access::{Address, OpenAddress};
use super::parts::DialogButton;
use crate::election::Night;
use crate::election::desk::{POLL_SECONDS, Shared, Slot};
use crate::election::publish::PublicMap;
use crate::ui::widgets::{Button, Choice, Dialog, Field, Icon, Look};

const FOLLOW: &str = "Follow an address";

#[derive(Properties, PartialEq)]
pub struct AddressProps {
    pub label: AttrValue,
    /// What the form starts with.
    #[prop_or_default]
    pub address: AttrValue,
    #[prop_or(Slot::Results)]
    pub slot: Slot,
}

#[component]
pub fn AddressButton(AddressProps { label, address, slot }: &AddressProps) -> Html {
    let (address, slot) = (address.clone(), *slot);
    html! { <DialogButton {label} dialog={move |onclose| html! { <AddressForm address={&address} {slot} {onclose} /> }} /> }
}

#[derive(Properties, PartialEq)]
struct FormProps {
    address: AttrValue,
    slot: Slot,
    onclose: Callback<()>,
}

#[derive(Clone, PartialEq)]
enum Progress {
    Idle,
    Fetching,
    Failed(String),
}

#[component]
fn AddressForm(props: &FormProps) -> Html {
    let follow = use_actions().follow;
    let (text, slot) = (use_state(|| props.address.to_string()), use_state(|| props.slot));
    let progress = use_state(|| Progress::Idle);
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
        <Dialog class="desk-dialog" label={FOLLOW} oncancel={props.onclose.clone()}>
            <form class="stack" {onsubmit}>
                <h2>{ FOLLOW }</h2>
                <Field id="election-address" label="Address of a feed, table or workbook" inputmode="url"
                    placeholder="https://example.org/results.csv" value={(*text).clone()} {error}
                    oninput={move |typed| set_text.set(typed)} />
                <SlotChoice slot={*slot} onchoose={move |chosen| set_slot.set(chosen)} />
                <p class="muted">
                    { format!("The desk asks this address for its file every {POLL_SECONDS} seconds. \
                        It sends no cookies, and nothing that is on the desk. A link from GitHub, Dropbox or \
                        Google Sheets will do, if anyone with the link may see the file.") }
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

const PASTE: &str = "Paste results";

/// The text outlasts the dialog, so that it can be mended if it is refused.
#[component]
pub fn PasteButton() -> Html {
    let paste = use_actions().paste;
    let (is_open, text, slot) =
        (use_state(|| false), use_state(String::new), use_state(|| Slot::Results));
    let show = |wanted: bool| {
        let is_open = is_open.setter();
        Callback::from(move |()| is_open.set(wanted))
    };
    let oninput = {
        let text = text.setter();
        move |event: InputEvent| {
            text.set(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        }
    };
    let confirm = {
        let (close, text, slot) = (show(false), text.clone(), *slot);
        move |()| {
            close.emit(());
            paste.emit(((*text).clone(), slot));
        }
    };
    let effect = match *slot {
        Slot::Previous => "It takes the place of any previous file. You can undo this.",
        _ => "It is added to what the desk has. You can undo this.",
    };
    let set_slot = slot.setter();
    html! {
        <>
            <Button label="Paste" onpress={show(true)} />
            if *is_open {
                <Dialog class="desk-dialog" label={PASTE} oncancel={show(false)}>
                    <h2>{ PASTE }</h2>
                    <label class="field">
                        <span class="label">{ "Lines of a feed, or a spreadsheet's cells with their headings" }</span>
                        <textarea rows="8" spellcheck="false" value={(*text).clone()} {oninput}
                            placeholder="Cardiff West, 11014, C, 17803, L" />
                    </label>
                    <SlotChoice slot={*slot} onchoose={move |chosen| set_slot.set(chosen)} />
                    <p class="muted">{ effect }</p>
                    <div class="row dialog-buttons">
                        <Button label="Cancel" onpress={show(false)} />
                        <Button label="Use this text" look={Look::Primary} disabled={text.trim().is_empty()} onpress={confirm} />
                    </div>
                </Dialog>
            }
        </>
    }
}

const SLOTS: [Slot; 3] = [Slot::Results, Slot::Override, Slot::Previous];

#[derive(Properties, PartialEq)]
struct ChoiceProps {
    slot: Slot,
    onchoose: Callback<Slot>,
}

#[component]
fn SlotChoice(props: &ChoiceProps) -> Html {
    let options: &[&str] = &["Results", "Override", "Previous"];
    html! {
        <Choice label="Use as" name="election-slot" {options}
            chosen={SLOTS.iter().position(|slot| *slot == props.slot).unwrap_or(0)}
            onchoose={props.onchoose.reform(|place: usize| SLOTS[place])} />
    }
}

#[derive(Properties, PartialEq)]
pub struct MapsProps {
    pub night: Shared<Night>,
}

/// Offers the public hex maps that fit the night. Nothing is fetched until one is chosen.
#[component]
pub fn PublicMaps(MapsProps { night }: &MapsProps) -> Html {
    let (take, progress) = (use_actions().take, use_state(|| Progress::Idle));
    let maps = PublicMap::fitting(night);
    let button = |map: &PublicMap| {
        let (address, take, set_progress) = (map.address(), take.clone(), progress.setter());
        let onpress = move |()| {
            let Ok(address) = address.parse() else { return };
            let (take, progress) = (take.clone(), set_progress.clone());
            progress.set(Progress::Fetching);
            spawn_local(async move {
                let taken =
                    OpenAddress::open(address).await.map(|open| take.emit((open, Slot::Map)));
                progress.set(taken.map_or_else(Progress::Failed, |()| Progress::Idle));
            });
        };
        html! { <Button label={map.title} icon={Icon::Download} disabled={*progress == Progress::Fetching} {onpress} /> }
    };
    html! {
        <div class="stack public-maps" hidden={maps.is_empty()}>
            <div class="row">{ for maps.iter().map(button) }</div>
            <p class="muted">{ "Hex maps by Open Innovations. Choosing one fetches it from GitHub." }</p>
            if let Progress::Failed(why) = &*progress {
                <p class="field-error" role="alert">{ why }{ " You can also get it from github.com/odileeds/hexmaps, and drop it here." }</p>
            }
        </div>
    }
}
