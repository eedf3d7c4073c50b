//! The four places for files, each of which can be dropped on.

use std::collections::BTreeMap;

use yew::prelude::*;

use super::actions::use_actions;
use super::parts::{FOLDER, standing};
use crate::election::desk::{Event, LoadedFile, Slot};
use crate::ui::widgets::{Button, Icon, Look};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub files: BTreeMap<Slot, LoadedFile>,
}

fn purpose(slot: Slot) -> &'static str {
    match slot {
        Slot::Results => "Tonight's feed, or a table of results.",
        Slot::Override => "Figures to use in place of the feed's.",
        Slot::Previous => "For change, swing and predictions.",
        Slot::Map => "A HexJSON file, to put the seats on a map.",
    }
}

#[component]
pub fn Slots(Props { files }: &Props) -> Html {
    let actions = use_actions();
    let view = |slot: Slot| {
        let file = files.get(&slot);
        let (verb, icon) =
            if file.is_some() { ("Replace", FOLDER) } else { ("Choose", Icon::Plus) };
        html! {
            <li data-slot={slot.key()} class={file.map(|_| "filled")}>
                <div>
                    <h3>{ slot.title() }</h3>
                    if let Some(file) = file {
                        <b>{ &file.copy.name }</b>
                    }
                    <p class="muted">{ file.map_or(purpose(slot).into(), standing) }</p>
                </div>
                <Button label={format!("{verb} the {} file", slot.key())} look={Look::Icon} {icon}
                    onpress={actions.pick.reform(move |()| Some(slot))} />
                if file.is_some() {
                    <Button label={format!("Remove the {} file", slot.key())} look={Look::Icon}
                        icon={Icon::Bin} onpress={actions.sends(Event::RemoveFile(slot))} />
                }
            </li>
        }
    };
    html! { <ul class="slots">{ for Slot::ALL.map(view) }</ul> }
}
