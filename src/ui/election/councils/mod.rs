//! Council elections: the table of councils, and one council's own page.

mod members;
mod page;

use yew::prelude::*;

use super::actions::use_actions;
use super::navigation::{VIEW, View};
use super::parts::{number, paint};
use crate::election::desk::{Event, Setting};
use crate::election::model::{Colour, CouncilEdits, Party};
use crate::election::results::{Control, Council, Strength};
use crate::figures::counted;
use crate::ui::browser::focus;
use crate::ui::widgets::Button;
pub use page::CouncilPage;

/// The rest are added together.
const MOST_PARTIES: usize = 4;

pub fn council_link(name: &str) -> Html {
    html! { <a class="link" href={View::council(name).hash()}>{ name }</a> }
}

pub fn council_table<'a>(councils: impl Iterator<Item = &'a Council> + Clone) -> Html {
    let has_before = councils.clone().any(|council| council.before.is_some());
    let has_continuing = councils.clone().flat_map(|it| &it.parties).any(|it| it.continuing > 0);
    let row = |council: &Council| {
        let colour = |control: &Option<Control>| {
            control.as_ref().map(|it| paint(it.party().map_or(Colour::GREY, Party::colour)))
        };
        html! {
            <tr key={council.name.key()}>
                <th scope="row">{ council_link(council.name.written()) }<small>{ size(council) }</small></th>
                if has_before {
                    <td class="before">
                        <span class="swatch" style={colour(&council.before)}>{ council.before.as_ref().map(Control::label) }</span>
                    </td>
                }
                <td class="now">
                    <b class={classes!("swatch", council.has_changed_hands().then_some("changed"))} style={colour(&council.control)}>
                        { council.outcome() }
                    </b>
                    if council.doubt.is_some() {
                        { " " }<span class="tag caution" title={council.doubt.clone()}>{ "Check" }</span>
                    }
                </td>
                <td data-label="Won tonight">{ seats(council, |it| it.won) }</td>
                if has_continuing {
                    <td data-label="Seats in all">
                        if council.size.is_some() {
                            { seats(council, Strength::seats) }
                        }
                    </td>
                }
            </tr>
        }
    };
    html! {
        <table class="council-table" aria-label="Councils">
            <thead>
                <tr>
                    <th scope="col">{ "Council" }</th>
                    if has_before {
                        <th scope="col">{ "Before" }</th>
                    }
                    <th scope="col">{ "Control now" }</th>
                    <th scope="col">{ "Won tonight" }</th>
                    if has_continuing {
                        <th scope="col">{ "Seats in all" }</th>
                    }
                </tr>
            </thead>
            <tbody>{ for councils.clone().map(row) }</tbody>
        </table>
    }
}

/// "60 seats, 20 up", or "60 seats, 12 of 20 declared" while it is open.
fn size(council: &Council) -> String {
    let (declared, up) = (number(council.declared), number(council.seats_up));
    match (council.size.map(|size| counted(size, "seat")), council.is_finished()) {
        (Some(seats), true) if council.size == Some(council.seats_up) => format!("{seats}, all up"),
        (Some(seats), true) => format!("{seats}, {up} up"),
        (Some(seats), false) => format!("{seats}, {declared} of {up} declared"),
        (None, true) => format!("{} up", counted(council.seats_up, "seat")),
        (None, false) => format!("{declared} of {up} declared"),
    }
}

fn seats(council: &Council, of: fn(&Strength) -> usize) -> Html {
    let (largest, others) = council.largest(MOST_PARTIES, of);
    html! {
        <ul class="seats-by-party">
            for it in largest {
                <li style={paint(it.party.colour())}><bdi>{ it.party.label().into_owned() }</bdi>{ " " }<b>{ number(of(it)) }</b></li>
            }
            if others > 0 {
                <li style={paint(Colour::GREY)}>{ "Others " }<b>{ number(others) }</b></li>
            }
        </ul>
    }
}

#[derive(Properties, PartialEq)]
pub struct UnknownProps {
    /// How many councils have no size.
    pub councils: usize,
    pub edits: CouncilEdits,
}

#[component]
pub fn ControlUnknown(UnknownProps { councils, edits }: &UnknownProps) -> Html {
    let all_out = Setting::Councils(CouncilEdits { all_out: true, ..edits.clone() });
    let onpress = use_actions().sends(Event::Set(all_out)).reform(|()| focus(VIEW));
    html! {
        <div class="still-counting">
            <p>{ format!("Control of {} is not known without the sitting members.", counted(*councils, "council")) }</p>
            if !edits.all_out {
                <Button label="Every seat is up" {onpress} />
            }
        </div>
    }
}
