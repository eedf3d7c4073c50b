//! The way in to the party editor.

use yew::prelude::*;

use super::editor::PartyEditor;
use crate::election::Night;
use crate::election::desk::{Event, Setting, Shared, list_parties};
use crate::election::model::PartyEdits;
use crate::ui::election::actions::use_actions;
use crate::ui::widgets::Button;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub night: Shared<Night>,
    pub edits: PartyEdits,
}

#[component]
pub fn PartiesButton(Props { night, edits }: &Props) -> Html {
    let (send, is_open) = (use_actions().send, use_state(|| false));
    let show = |wanted: bool| {
        let is_open = is_open.setter();
        Callback::from(move |()| is_open.set(wanted))
    };
    html! {
        <>
            <Button label="Parties" onpress={show(true)} />
            if *is_open {
                <PartyEditor parties={Shared::new(list_parties(&night.sources, edits))} edits={edits.clone()}
                    onchange={send.reform(|edits| Event::Set(Setting::Parties(edits)))} onclose={show(false)} />
            }
        </>
    }
}
