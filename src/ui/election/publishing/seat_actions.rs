//! Starring a seat, linking to it, and making its card.

use yew::prelude::*;

use super::graphics::{self, Graphics};
use crate::election::desk::{Event, OnScreen, Setting, Shared};
use crate::election::publish::{Choices, HexMap};
use crate::ui::election::actions::use_actions;
use crate::ui::link::Link;
use crate::ui::route::Route;
use crate::ui::widgets::{Button, CloseButton, CopyButton, Dialog, Icon};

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
    let has_card = use_state_eq(|| false);
    let report = shown.report().whole();
    let Some(entry) = report.find(seat) else { return html! { <div hidden=true /> } };
    let is_starred = choices.starred_places(&report.night).contains(&entry.place());
    let toggled = choices.with_star(entry, !is_starred);
    let link = Link::default().with("seat", entry.name());
    let show_card = |show: bool| {
        let has_card = has_card.setter();
        move |()| has_card.set(show)
    };
    html! {
        <div class="row seat-actions">
            <Button label="Star" icon={Icon::Star} pressed={is_starred}
                onpress={send.reform(move |()| Event::Set(Setting::Choices(toggled.clone())))} />
            <CopyButton label="Copy link" text={move |()| link.url(Route::Election)} />
            <Button label="Card" icon={graphics::ICON} onpress={show_card(true)} />
            if *has_card {
                <Dialog label="Graphics" class="seat-card" oncancel={show_card(false)}>
                    <div class="section-heading">
                        <h2>{ "Graphics" }</h2>
                        <CloseButton label="Close the graphics" onpress={show_card(false)} />
                    </div>
                    <Graphics {shown} choices={choices.clone()} map={map.clone()} seat={seat.clone()} />
                </Dialog>
            }
        </div>
    }
}
