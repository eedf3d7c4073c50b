//! The Checks view: the error log, the doubts, corrections and names, one at a time.

mod corrections;
mod form;
mod log;
mod names;

use yew::prelude::*;

use super::actions::use_actions;
use super::exports::Export;
use super::navigation::{Tab, Tabs, View, seat_link};
use super::parts::{Pager, use_page};
use super::seat_table::{Confirm, ConfirmSeat};
use crate::election::desk::{Journal, Shared, Undoable, loose_seats};
use crate::election::publish::{Entry, supplier_log};
use crate::election::{FileLabel, Night, Seat, Status};
use crate::ui::widgets::{Button, CopyButton, Look};
use corrections::Corrections;
pub use corrections::{CorrectionList, UndoButtons};
use form::CorrectionForm;
pub use form::{Draft, Edit, SeatField};
use log::Log;
use names::Names;

const DOUBTS_TO_A_PAGE: usize = 8;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub night: Shared<Night>,
    pub journal: Shared<Journal>,
    pub undoable: Undoable,
    pub labels: Vec<FileLabel>,
    pub view: View,
    pub draft: UseReducerHandle<Draft>,
    /// Opens the form with a seat in it.
    pub oncorrect: Callback<AttrValue>,
}

#[component]
pub fn Checks(props: &Props) -> Html {
    let Props { night, journal, undoable, labels, view: current, draft, oncorrect } = props;
    let actions = use_actions();
    let tab = |title, view: View, count, is_urgent| Tab {
        title,
        is_current: view == *current,
        view,
        count,
        is_urgent,
    };
    let tabs = vec![
        tab("Error log", View::Errors, night.open_errors().count(), true),
        tab("Doubts", View::Doubts, night.doubted().count(), true),
        tab("Corrections", View::Corrections, journal.in_force().count(), false),
        tab("Names", View::Names, loose_seats(night).count(), false),
    ];
    let title = tabs.iter().find(|tab| tab.is_current).map_or("", |tab| tab.title);
    let export = |label, export| actions.export_button(label, export);
    let (copied, labels) = (night.clone(), labels.clone());
    let contents = match current {
        View::Doubts => html! { <Doubts {night} {oncorrect} /> },
        View::Corrections => html! {
            <div class="two-columns corrections">
                <CorrectionForm {night} draft={draft.clone()} />
                <Corrections {night} {journal} undoable={undoable.clone()}>
                    { export("Save as an override file", Export::Overrides) }
                    if Entry::all(night).any(|entry| entry.seat().is_none()) {
                        { export("Sheet for reporters", Export::ReportersSheet) }
                    }
                </Corrections>
            </div>
        },
        View::Names => html! { <Names {night} {journal} /> },
        _ => html! {
            <Log {night}>
                <CopyButton label="Copy for the supplier" text={move |()| supplier_log(&copied, &labels)} />
                { export("Download for the supplier", Export::SupplierLog) }
                { export("Download the whole log", Export::Log) }
            </Log>
        },
    };
    html! {
        <div class="checks">
            <Tabs label="Checks" class="check-tabs" {tabs} />
            <section class="stack" aria-label={title}>
                <h2 class="unseen">{ title }</h2>
                { contents }
            </section>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct DoubtsProps {
    night: Shared<Night>,
    oncorrect: Callback<AttrValue>,
}

#[component]
fn Doubts(DoubtsProps { night, oncorrect }: &DoubtsProps) -> Html {
    let total = night.doubted().count();
    let (page, onturn) = use_page(total, DOUBTS_TO_A_PAGE);
    let view = |seat: &Seat| {
        let name = AttrValue::from(seat.name().to_owned());
        html! {
            <li key={seat.name()}>
                <div>
                    { seat_link(seat.name()) }{ " " }
                    if matches!(seat.status(), Status::Held) {
                        <span class="tag doubt">{ "Held" }</span>
                    }
                    for doubt in seat.doubts() {
                        <p>{ doubt.to_string() }</p>
                    }
                    <code>{ seat.now.to_line() }</code>
                </div>
                <div class="row">
                    <ConfirmSeat ..Confirm::of(seat) />
                    <Button label="Correct it" look={Look::Quiet} onpress={oncorrect.reform(move |()| name.clone())} />
                </div>
            </li>
        }
    };
    html! {
        <>
            if total == 0 {
                <p class="nothing">{ "No doubts. A result is listed here if it reads well but looks wrong, such as a line cut short." }</p>
            } else {
                <p class="muted">{ "These results read well but look wrong. Check each with the supplier. One that is held may name the wrong winner, and counts for nobody until it is confirmed or corrected." }</p>
            }
            <ul class="listing log">{ for page.items(night.doubted()).map(view) }</ul>
            <Pager {page} {onturn} />
        </>
    }
}
