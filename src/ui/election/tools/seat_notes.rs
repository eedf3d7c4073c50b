//! What needs doing about one seat, and the corrections that it already has.

use yew::prelude::*;

use super::correction_list::CorrectionList;
use crate::election::Night;
use crate::election::desk::{Change, Event, Journal, Listed, Shared};
use crate::election::model::Name;
use crate::election::publish::{Entry, Method, Report};
use crate::ui::browser::focus;
use crate::ui::election::actions::use_actions;
use crate::ui::election::navigation::SEAT_HEADING;
use crate::ui::widgets::{Button, Icon};

/// The rest are under Corrections.
const MOST_LISTED: usize = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: AttrValue,
    pub night: Shared<Night>,
    pub journal: Shared<Journal>,
    /// False in a replay or a what-if, whose figures are not the ones that would be changed.
    pub is_live: bool,
}

#[component]
pub fn SeatNotes(&Props { ref name, ref night, ref journal, is_live }: &Props) -> Html {
    let (actions, report) = (use_actions(), Report::new(night, Method::AverageSwing));
    let records = |change| actions.sends(Event::Correct(change)).reform(|()| focus(SEAT_HEADING));
    let place = report.place_of(&Name::new(name)).filter(|_| is_live);
    let entry = place.and_then(|place| report.entry(place));
    let (seat, cautions) =
        (entry.and_then(Entry::seat), entry.map(Entry::cautions).unwrap_or_default());
    let lots: Vec<Html> = (seat.into_iter())
        .flat_map(|seat| {
            seat.candidates()
                .enumerate()
                .map(move |(place, one)| (one, Change::won_by_lot(seat, place)))
        })
        .filter_map(|(one, lot)| {
            let label = format!("{} won the lot", one.name().unwrap_or(one.party().name()));
            Some(html! { <Button {label} onpress={records(lot?)} /> })
        })
        .collect();
    let corrections = place.into_iter().flat_map(|place| journal.about_seat(report, place)).rev();
    let items: Vec<Listed> =
        corrections.take(MOST_LISTED).map(|it| Listed::new(it, night)).collect();
    html! {
        <div class="stack seat-notes">
            if !cautions.is_empty() {
                <div class="callout bad">
                    <p>{ cautions.join(" ") }</p>
                    if let Some(seat) = seat {
                        <Button label="It is right" icon={Icon::Tick} onpress={records(Change::Confirm(seat.confirmation()))} />
                    }
                </div>
            }
            if !lots.is_empty() {
                <div class="callout warning">
                    <p>{ "A tie is settled by lot, and recorded as one more vote." }</p>
                    { for lots }
                </div>
            }
            if seat.is_some_and(|seat| seat.supplier_agrees()) {
                <p class="callout">{ "The supplier now agrees with the override, which can be removed." }</p>
            }
            if !items.is_empty() {
                <CorrectionList {items} then_focus={SEAT_HEADING} />
            }
        </div>
    }
}
