//! Saying what some results are for.

use yew::prelude::*;

use crate::election::desk::Slot;
use crate::ui::widgets::Choice;

const SLOTS: [Slot; 3] = [Slot::Results, Slot::Override, Slot::Previous];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub slot: Slot,
    pub onchoose: Callback<Slot>,
}

#[component]
pub fn SlotChoice(props: &Props) -> Html {
    let options: &[&str] = &["Results", "Override", "Previous"];
    html! {
        <Choice label="Use as" name="election-slot" {options}
            chosen={SLOTS.iter().position(|slot| *slot == props.slot).unwrap_or(0)}
            onchoose={props.onchoose.reform(|place: usize| SLOTS[place])} />
    }
}
