//! Getting files on to the desk: the empty desk, the places to drop them, and the Files view.

use std::collections::BTreeMap;

use yew::prelude::*;

use super::actions::use_actions;
use super::checks::UndoButtons;
use super::columns::ColumnsButton;
use super::elections::{ElectionButton, Elections};
use super::entry::{AddressButton, PasteButton, PublicMaps};
use super::navigation::VIEW;
use super::parties::PartiesButton;
use super::parts::{FOLDER, number};
use super::status::file_status;
use crate::election::Night;
use crate::election::desk::{
    Event, LoadedFile, Practice, Setting, Settings, Shared, Slot, Undoable,
};
use crate::election::model::{CouncilEdits, ElectionKind};
use crate::election::results::LARGEST_HOUSE;
use crate::ui::widgets::{Button, ConfirmButton, Field, Icon, Look, Select, Switch};

const RESET: &str = "Delete this election from the desk, with its files and typed corrections? Other elections and the files on disk are not touched.";

#[derive(Properties, PartialEq)]
pub struct WelcomeProps {
    /// The seat that the address asks for.
    pub wanted_seat: Option<AttrValue>,
    /// `None` until one has been stored.
    pub elections: Option<Elections>,
}

/// The empty desk has one way in and one way to try it. The others wait until they are asked for.
#[component]
pub fn Welcome(WelcomeProps { wanted_seat, elections }: &WelcomeProps) -> Html {
    let (actions, has_more) = (use_actions(), use_state(|| false));
    let toggle = {
        let has_more = has_more.clone();
        move |()| has_more.set(!*has_more)
    };
    html! {
        <section id={VIEW} class="welcome" tabindex="-1">
            if let Some(seat) = wanted_seat {
                <p class="callout warning">
                    <span>{ "A link carries no results. Load the night's files to see " }<bdi>{ seat }</bdi>{ "." }</span>
                </p>
            }
            <div class="drop-zone">
                <h2>{ "Drop tonight's results here" }</h2>
                <p>{ "A line for each constituency, like this one, or a spreadsheet." }</p>
                <code>{ "Cardiff West, 11014, C, 17803, L, 4923, UKIP, 2069, LD" }</code>
                <Button label="Choose files" look={Look::Primary} icon={FOLDER} onpress={actions.pick.reform(|()| None)} />
                <p class="muted">{ "Add an override file, or the previous election, at any time. Nothing leaves this computer." }</p>
            </div>
            <div class="row">
                <PracticeButton practice={Practice::Sample} />
                <Button label="Other ways to start" look={Look::Quiet} pressed={*has_more} onpress={toggle} />
                if let Some(elections) = elections.clone() {
                    <ElectionButton {elections} look={Look::Quiet} />
                }
            </div>
            if *has_more {
                <div class="row">
                    <AddressButton label="From an address" />
                    <PasteButton />
                    <PracticeButton practice={Practice::Demonstration} />
                </div>
            }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct PracticeProps {
    practice: Practice,
}

#[component]
fn PracticeButton(&PracticeProps { practice }: &PracticeProps) -> Html {
    let actions = use_actions();
    let label = match practice {
        Practice::Sample => "Load a small sample",
        Practice::Demonstration => "Load the demonstration night",
    };
    html! { <Button {label} onpress={actions.sends(Event::Practise(Some(practice)))} /> }
}

/// A narrow screen shows only its first word.
pub fn slot_title(slot: Slot) -> Html {
    let title = slot.title();
    let (first, rest) = title.split_at(title.find(' ').unwrap_or(title.len()));
    html! { <b>{ first }<span class="wide">{ rest }</span></b> }
}

#[derive(Properties, PartialEq)]
pub struct TargetProps {
    pub slot: Slot,
    /// The name of the file that it holds.
    #[prop_or_default]
    pub file: Option<AttrValue>,
}

/// A place to drop one file, which also opens the file picker.
#[component]
pub fn DropTarget(&TargetProps { slot, ref file }: &TargetProps) -> Html {
    let pick = use_actions().pick;
    html! {
        <button type="button" class={classes!("box", file.is_none().then_some("empty"))} data-slot={slot.key()}
            title={purpose(slot)} onclick={pick.reform(move |_| Some(slot))}>
            { slot_title(slot) }{ " " }
            if let Some(file) = file {
                <span>{ file }</span>
            } else {
                <span>{ "Drop a file" }<span class="wide">{ " here, or choose one" }</span></span>
            }
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub files: BTreeMap<Slot, LoadedFile>,
    pub night: Shared<Night>,
    pub settings: Shared<Settings>,
    pub undoable: Undoable,
    pub is_practice: bool,
}

/// During practice it has nothing that could change the real night.
#[component]
pub fn Files(Props { files, night, settings, undoable, is_practice }: &Props) -> Html {
    let actions = use_actions();
    let (is_live, edits) = (!is_practice, settings.councils.clone());
    html! {
        <div class="two-columns">
            if is_live {
                <section class="stack">
                    <h2>{ "Files" }</h2>
                    <Slots files={files.clone()} kind={night.kind()} />
                    <div class="row">
                        <Button label="Choose files" icon={FOLDER} onpress={actions.pick.reform(|()| None)} />
                        <AddressButton label="From an address" />
                        <PasteButton />
                        for (&slot, file) in files.iter().filter(|(_, file)| file.has_columns()) {
                            <ColumnsButton key={slot.key()} {slot} file={file.copy.clone()} layouts={settings.layouts.clone()} />
                        }
                    </div>
                    if !files.contains_key(&Slot::Map) {
                        <PublicMaps {night} />
                    }
                    if *undoable != Undoable::default() {
                        <UndoButtons undoable={undoable.clone()} />
                    }
                </section>
            }
            <div class="sections">
                <section class="stack">
                    <h2>{ "This election" }</h2>
                    <div class="row settings">
                        <Select label="Kind of election" options={ElectionKind::ALL.map(|it| it.title().to_owned()).to_vec()}
                            chosen={ElectionKind::ALL.iter().position(|it| *it == night.kind()).unwrap_or(0)}
                            onchoose={actions.send.reform(|chosen: usize| Event::Set(Setting::Kind(ElectionKind::ALL[chosen])))} />
                        if night.kind().has_house() {
                            <HouseSize set={settings.house} in_use={night.house()} />
                        }
                    </div>
                    if night.kind() == ElectionKind::Councils {
                        <Switch label="Every seat is up, where members are not given" on={settings.councils.all_out}
                            onswitch={actions.send.reform(move |all_out| Event::Set(Setting::Councils(CouncilEdits { all_out, ..edits.clone() })))} />
                    }
                    <div class="row">
                        <PartiesButton night={night.clone()} edits={settings.parties.clone()} />
                        if is_live {
                            <ConfirmButton label="Reset the desk" question={RESET} yes="Yes, reset"
                                onconfirm={actions.sends(Event::Reset)} />
                        }
                    </div>
                </section>
                <section class="stack">
                    <h2>{ "Practice" }</h2>
                    <p class="muted">{ "These nights are made up, and leave your own as it is." }</p>
                    <div class="row">
                        <PracticeButton practice={Practice::Sample} />
                        <PracticeButton practice={Practice::Demonstration} />
                    </div>
                </section>
            </div>
        </div>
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
            placeholder={in_use.map_or("Not known".into(), |seats| seats.to_string())} error={error.map(AttrValue::from)} />
    }
}

fn purpose(slot: Slot) -> &'static str {
    match slot {
        Slot::Results => "Tonight's feed, or a table of results.",
        Slot::Override => "Figures to use in place of the feed's.",
        Slot::Previous => "For change, swing and predictions.",
        Slot::Members => "A row for each councillor, with Council, Party and Next election.",
        Slot::Lists => "Each region's list votes and seats, where those top up the constituencies.",
        Slot::Map => "A HexJSON file, to put the seats on a map.",
    }
}

#[derive(Properties, PartialEq)]
struct SlotsProps {
    pub files: BTreeMap<Slot, LoadedFile>,
    pub kind: ElectionKind,
}

#[component]
fn Slots(SlotsProps { files, kind }: &SlotsProps) -> Html {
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
                        if let Some(sheet) = file.returns().and_then(|returns| returns.sheet.as_deref()) {
                            { ", sheet " }<bdi>{ sheet }</bdi>
                        }
                    }
                    <p class="muted">{ file.map_or(purpose(slot).into(), file_status) }</p>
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
    let slots = Slot::ALL.into_iter().filter(|slot| slot.serves(*kind) || files.contains_key(slot));
    html! { <ul class="slots">{ for slots.map(view) }</ul> }
}
