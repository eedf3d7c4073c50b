//! The ways to bring files in: the empty desk, and the tray under the status line.

use yew::prelude::*;

use super::desk::Desk;
use super::exports;
use super::files::{Files, Slot};
use super::notes::{Action, LARGEST_HOUSE, Showing};
use super::parts::number;
use super::status::{FOLDER, standing};
use super::view::{self, HEADLINE, Tray};
use crate::ui::widgets::{Button, ConfirmButton, Field, Icon, Look};

const PROMISE: &str = "The desk follows the file as it grows, explains every bad line, and works out \
    the swing. Nothing leaves this computer.";

const PURPOSES: [&str; 4] = [
    "Tonight's feed, or one row per candidate.",
    "Figures to use in place of the feed's.",
    "For change, swing and predictions.",
    "A HexJSON file, to put the seats on a map.",
];

pub fn welcome(desk: &Desk, files: &Files) -> Html {
    html! {
        <section class="card welcome">
            <h2 id={HEADLINE} tabindex="-1">{ "Drop tonight's results here" }</h2>
            <p>{ PROMISE }</p>
            <code>{ "Cardiff West, 11014, C, 17803, L, 4923, UKIP, 2069, LD" }</code>
            <div class="row">{ starters(desk, files, Look::Primary) }</div>
            { slots(files) }
        </section>
    }
}

pub fn open_tray(desk: &Desk, files: &Files) -> Html {
    // While files are dragged over the page, the slots come up to meet them.
    let targets =
        files.shelf().hovering.then(|| html! { <div class="card targets">{ slots(files) }</div> });
    let tray = match desk.view.tray {
        Some(Tray::Files) => files_tray(desk, files),
        Some(Tray::Export) => exports::tray(desk),
        None => Html::default(),
    };
    html! { <>{ tray }{ targets.filter(|_| desk.view.tray != Some(Tray::Files)).unwrap_or_default() }</> }
}

fn starters(desk: &Desk, files: &Files, look: Look) -> Html {
    html! {
        <>
            <Button label="Choose files" {look} icon={FOLDER} onpress={files.callback(|files| files.pick(None))} />
            <Button label="Load a small sample" onpress={desk.show(Showing::Sample)} />
            <Button label="Load the demonstration night" onpress={desk.show(Showing::Demonstration)} />
        </>
    }
}

fn slots(files: &Files) -> Html {
    let shelf = files.shelf();
    let slot = |slot: Slot| {
        let held = shelf.get(slot);
        let (verb, icon) =
            if held.is_some() { ("Replace", FOLDER) } else { ("Choose", Icon::Plus) };
        let pick = files.callback(move |files| files.pick(Some(slot)));
        let remove = files.callback(move |files| files.remove(slot));
        html! {
            <li data-slot={slot.key()} class={held.map(|_| "filled")}>
                <div>
                    <h3>{ slot.title() }</h3>
                    { held.map(|held| html! { <b>{ &held.name }</b> }) }
                    <p class="muted">{ held.map_or(PURPOSES[slot as usize].into(), standing) }</p>
                </div>
                <Button label={format!("{verb} the {} file", slot.key())} look={Look::Icon} {icon} onpress={pick} />
                if held.is_some() {
                    <Button label={format!("Remove the {} file", slot.key())} look={Look::Icon} icon={Icon::Bin} onpress={remove} />
                }
            </li>
        }
    };
    html! { <ul class="slots">{ for Slot::ALL.map(slot) }</ul> }
}

fn files_tray(desk: &Desk, files: &Files) -> Html {
    let (reset, leave) = (desk.note(Action::Reset), desk.steer(view::Action::Afresh));
    let onreset = files.callback(move |files| {
        Slot::ALL.into_iter().for_each(|slot| files.remove(slot));
        reset.emit(());
        leave.emit(());
    });
    html! {
        <section class="card stack" aria-label="Files">
            <h2 class="unseen">{ "Files" }</h2>
            { slots(files) }
            <div class="row settings">
                { house_size(desk) }
                { starters(desk, files, Look::Plain) }
                <ConfirmButton label="Reset the desk"
                    question="Remove every file and typed correction from the desk? The files on disk are not touched." yes="Yes, reset" onconfirm={onreset} />
            </div>
        </section>
    }
}

fn house_size(desk: &Desk) -> Html {
    let (refused, notes) = (&desk.view.refused_house, desk.notes.clone());
    let oninput = desk.steer_by(move |typed: String| {
        let seats = typed.trim().parse().ok().filter(|seats| (1..=LARGEST_HOUSE).contains(seats));
        seats.into_iter().for_each(|seats| notes.dispatch(Action::House(seats)));
        view::Action::RefuseHouse(seats.is_none().then_some(typed))
    });
    let value = refused.clone().unwrap_or_else(|| desk.notes.house.to_string());
    let error = refused.as_ref().map(|_| {
        AttrValue::from(format!("Give a whole number from 1 to {}.", number(LARGEST_HOUSE)))
    });
    html! { <Field id="election-house" label="Seats in the House" inputmode="numeric" {value} {error} {oninput} /> }
}
