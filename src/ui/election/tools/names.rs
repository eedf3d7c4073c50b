//! Seats that the previous election does not have, and saying which they are.

use yew::prelude::*;

use super::page::Page;
use crate::election::Seat;
use crate::ui::browser::focus;
use crate::ui::election::desk::Desk;
use crate::ui::election::notes;
use crate::ui::election::view::{Action, TOOLS};
use crate::ui::widgets::{Button, Look, Select};

const PAGE: usize = 5;
const MOST_CHOICES: usize = 1000;

/// Where the journalist has got to in the list.
#[derive(Clone, Default)]
pub struct NamesPlace {
    page: usize,
    /// A seat, and the name chosen for it in place of the nearest.
    choice: Option<[String; 2]>,
}

pub fn view(desk: &Desk) -> Html {
    let total = desk.live.unmatched().count();
    let page = Page::of(total, PAGE, desk.view.names.page);
    let advice = match total {
        _ if !desk.live.has_previous() => {
            "Names are matched against the previous election, once its file is loaded."
        }
        0 => "Every declared seat has a match in the previous election.",
        _ => {
            "These seats have no match in the previous election. If one has only been \
             renamed or misspelt, say which it is, or it will count twice."
        }
    };
    let seats = desk.live.unmatched().skip(page.range().start).take(PAGE);
    html! {
        <>
            <p class="muted">{ advice }</p>
            <ul class="listing names">
                { for seats.map(|seat| unmatched(desk, seat)) }
                for [now, before] in &desk.notes.pad().same_seats {
                    <li>
                        <p>{ format!("{now} is the same seat as {before}.") }</p>
                        <Button label="Undo" look={Look::Quiet} onpress={decide(desk, now, None)} />
                    </li>
                }
            </ul>
            { page.turner(&desk.steer_by(|page| Action::Names(NamesPlace { page, choice: None }))) }
        </>
    }
}

fn decide(desk: &Desk, now: &str, before: Option<&str>) -> Callback<()> {
    desk.amend(notes::Action::SameSeat(now.into(), before.map(String::from)))
        .reform(|()| focus(TOOLS))
}

fn unmatched(desk: &Desk, seat: &Seat) -> Html {
    let names: Vec<&str> = desk.live.possible_matches(seat).take(MOST_CHOICES).collect();
    let choice = desk.view.names.choice.as_ref().filter(|[now, _]| now == seat.name());
    let chosen =
        choice.and_then(|[_, before]| names.iter().position(|name| name == before)).unwrap_or(0);
    let onchoose = {
        let (page, night, seat) = (desk.view.names.page, desk.live.clone(), seat.clone());
        desk.steer_by(move |place| {
            let choice = night
                .possible_matches(&seat)
                .nth(place)
                .map(|before| [seat.name().into(), before.into()]);
            Action::Names(NamesPlace { page, choice })
        })
    };
    html! {
        <li key={seat.name()}>
            <b>{ seat.name() }</b>
            if let Some(before) = names.get(chosen) {
                <Select label="Same seat as (nearest first)" options={names.iter().map(|&name| name.to_owned()).collect::<Vec<_>>()} {chosen} {onchoose} />
                <Button label="Match" onpress={decide(desk, seat.name(), Some(before))} />
            } else {
                <p class="muted">{ "Every seat from last time is already matched." }</p>
            }
        </li>
    }
}
