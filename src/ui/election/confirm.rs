//! The one click that declares a leading or held seat, or all of the part counts at once.

use yew::prelude::*;

use super::actions::use_actions;
use super::navigation::{VIEW, View, focus_link_to};
use crate::election::Seat;
use crate::election::desk::{Change, Event};
use crate::figures::counted;
use crate::ui::browser::focus;
use crate::ui::widgets::{Button, Icon};

#[derive(Clone, Properties, PartialEq)]
pub struct Confirm {
    seat: AttrValue,
    label: &'static str,
    change: Change,
}

impl Confirm {
    pub fn of(seat: &Seat) -> Self {
        // A confirmation also calls the seat, so the button must say so even where it is held.
        let is_uncalled = seat.why_leading().is_some();
        Self {
            seat: seat.name().to_owned().into(),
            label: if is_uncalled { "Call it" } else { "It is right" },
            change: Change::Confirm(seat.confirmation()),
        }
    }
}

#[component]
pub fn ConfirmSeat(Confirm { seat, label, change }: &Confirm) -> Html {
    let seat = seat.clone();
    // The button is about to go.
    let onpress = use_actions()
        .sends(Event::Correct(change.clone()))
        .reform(move |()| focus_link_to(&View::Seat(seat.clone())));
    html! { <Button label={*label} icon={Icon::Tick} {onpress} /> }
}

#[derive(Properties, PartialEq)]
pub struct CountingProps {
    /// How many seats are leading only because their file has a part count.
    pub seats: usize,
}

#[component]
pub fn StillCounting(&CountingProps { seats }: &CountingProps) -> Html {
    let onpress = use_actions().sends(Event::Complete).reform(|()| focus(VIEW));
    html! {
        <div class="still-counting">
            <p>{ format!("Still counting in {}.", counted(seats, "seat")) }</p>
            <Button label="The counts are complete" {onpress} />
        </div>
    }
}
