//! The empty desk, and the ways to fill it.

use std::collections::BTreeMap;

use yew::prelude::*;

use super::actions::use_actions;
use super::entry::{AddressButton, PasteButton};
use super::navigation::HEADLINE;
use super::parts::FOLDER;
use super::slots::Slots;
use crate::election::desk::{Event, LoadedFile, Practice, Slot};
use crate::ui::widgets::{Button, Look};

const PROMISE: &str = "The desk follows the file as it grows, explains every bad line, and works out \
    the swing. Nothing leaves this computer.";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub files: BTreeMap<Slot, LoadedFile>,
}

#[component]
pub fn Welcome(Props { files }: &Props) -> Html {
    html! {
        <section class="card welcome">
            <h2 id={HEADLINE} tabindex="-1">{ "Drop tonight's results here" }</h2>
            <p>{ PROMISE }</p>
            <code>{ "Cardiff West, 11014, C, 17803, L, 4923, UKIP, 2069, LD" }</code>
            <div class="row"><Starters look={Look::Primary} /></div>
            <Slots files={files.clone()} />
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct StarterProps {
    /// The look of "Choose files".
    pub look: Look,
}

#[component]
pub fn Starters(&StarterProps { look }: &StarterProps) -> Html {
    let actions = use_actions();
    let practise = |night| actions.sends(Event::Practise(Some(night)));
    html! {
        <>
            <Button label="Choose files" {look} icon={FOLDER} onpress={actions.pick.reform(|()| None)} />
            <AddressButton label="From an address" />
            <PasteButton />
            <Button label="Load a small sample" onpress={practise(Practice::Sample)} />
            <Button label="Load the demonstration night" onpress={practise(Practice::Demonstration)} />
        </>
    }
}
