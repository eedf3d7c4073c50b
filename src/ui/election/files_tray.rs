//! The tray under the status line, for files, parties and the size of the House.

use yew::prelude::*;

use super::actions::use_actions;
use super::columns::ColumnsButton;
use super::parties::PartiesButton;
use super::parts::number;
use super::slots::Slots;
use super::undo::UndoButtons;
use super::welcome::Starters;
use crate::election::desk::{Event, Screen, Setting};
use crate::election::results::LARGEST_HOUSE;
use crate::ui::widgets::{ConfirmButton, Field, Look};

const RESET: &str =
    "Remove every file and typed correction from the desk? The files on disk are not touched.";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub screen: Screen,
}

/// During practice it has nothing that could change the real night.
#[component]
pub fn FilesTray(Props { screen }: &Props) -> Html {
    let actions = use_actions();
    let is_live = screen.practice.is_none();
    html! {
        <section class="card stack" aria-label="Files">
            <h2 class="unseen">{ "Files" }</h2>
            if is_live {
                <Slots files={screen.files.clone()} />
            }
            <div class="row"><Starters look={Look::Plain} /></div>
            <div class="row settings">
                <HouseSize set={screen.settings.house} in_use={screen.live.house()} />
                <PartiesButton night={screen.live.clone()} edits={screen.settings.parties.clone()} />
                for (&slot, file) in screen.files.iter().filter(|(_, file)| is_live && file.has_columns()) {
                    <ColumnsButton key={slot.key()} {slot} file={file.copy.clone()} layouts={screen.settings.layouts.clone()} />
                }
                if is_live {
                    <ConfirmButton label="Reset the desk" question={RESET} yes="Yes, reset"
                        onconfirm={actions.sends(Event::Reset)} />
                }
            </div>
            if screen.undo.is_some() || screen.redo.is_some() {
                <UndoButtons undo={screen.undo.clone()} redo={screen.redo.clone()} />
            }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct HouseProps {
    set: Option<usize>,
    in_use: Option<usize>,
}

/// An empty box lets the files decide.
#[component]
fn HouseSize(&HouseProps { set, in_use }: &HouseProps) -> Html {
    let (send, refused) = (use_actions().send, use_state(|| None::<String>));
    let oninput = {
        let refused = refused.setter();
        move |typed: String| {
            let seats =
                typed.trim().parse().ok().filter(|seats| (1..=LARGEST_HOUSE).contains(seats));
            let is_accepted = seats.is_some() || typed.trim().is_empty();
            refused.set((!is_accepted).then_some(typed));
            if is_accepted {
                send.emit(Event::Set(Setting::House(seats)));
            }
        }
    };
    let value = (*refused).clone().or(set.map(|seats| seats.to_string())).unwrap_or_default();
    let error = refused
        .as_ref()
        .map(|_| format!("Give a whole number from 1 to {}.", number(LARGEST_HOUSE)));
    html! {
        <Field id="election-house" label="Seats in the House" inputmode="numeric" {value} {oninput}
            placeholder={in_use.map(|seats| seats.to_string()).unwrap_or_default()} error={error.map(AttrValue::from)} />
    }
}
