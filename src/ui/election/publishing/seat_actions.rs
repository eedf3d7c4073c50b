//! Starring a seat, linking to it, and making its card.

use yew::prelude::*;

use super::graphics::{CardButton, Subject};
use crate::election::desk::{Event, OnScreen, Setting, Shared};
use crate::election::publish::{Choices, HexMap};
use crate::ui::election::actions::use_actions;
use crate::ui::link::Link;
use crate::ui::route::Route;
use crate::ui::widgets::{Button, CopyButton, Icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    pub choices: Choices,
    pub map: Option<Shared<HexMap>>,
    pub seat: AttrValue,
}

#[component]
pub fn SeatActions(Props { shown, choices, map, seat }: &Props) -> Html {
    let send = use_actions().send;
    let report = shown.report().whole();
    let Some(entry) = report.find(seat) else { return html! { <div hidden=true /> } };
    let is_starred = choices.starred_places(&report.night).contains(&entry.place());
    let toggled = choices.with_star(entry, !is_starred);
    let link = Link::default().with("seat", entry.name());
    html! {
        <div class="row seat-actions">
            <Button label="Star" icon={Icon::Star} pressed={is_starred}
                onpress={send.reform(move |()| Event::Set(Setting::Choices(toggled.clone())))} />
            <CopyButton label="Copy link" text={move |()| link.url(Route::Election)} />
            <CardButton {shown} choices={choices.clone()} map={map.clone()} subject={Subject::Seat(seat.clone())} />
        </div>
    }
}
