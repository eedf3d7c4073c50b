//! Seats that the previous election does not have, and saying which they are.

use yew::prelude::*;

use crate::election::Seat;
use crate::ui::browser::focus;
use crate::ui::election::desk::Desk;
use crate::ui::election::notes::Action;
use crate::ui::election::parts::{Page, button, muted, plain_button, select, text};
use crate::ui::election::view::{TOOLS, Tool};
use crate::ui::widgets::Look;

const PAGE: usize = 5;
const MOST_CHOICES: usize = 1000;

#[derive(Clone, Default)]
struct State {
    page: usize,
    /// A seat, and the name chosen for it in place of the nearest.
    choice: Option<[String; 2]>,
}

#[component]
pub fn Names(desk: &Desk) -> Html {
    let state = use_state(State::default);
    // Searching for near names is too slow to do unseen at every update.
    if desk.view.tool != Tool::Names {
        return Html::default();
    }
    let total = desk.live.unmatched().count();
    let page = Page::of(total, PAGE, state.page);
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
    let turned = state.setter();
    html! {
        <>
            { muted(advice) }
            <ul class="listing names">
                { for seats.map(|seat| unmatched(desk, &state, seat)) }
                for [now, before] in &desk.notes.pad().same_seats {
                    <li>
                        { text("p", "", &format!("{now} is the same seat as {before}.")) }
                        { button("Undo", Look::Quiet, None, decide(desk, now, None)) }
                    </li>
                }
            </ul>
            { page.turner(&Callback::from(move |page| turned.set(State { page, choice: None }))) }
        </>
    }
}

fn decide(desk: &Desk, now: &str, before: Option<&str>) -> Callback<()> {
    desk.note(Action::SameSeat(now.into(), before.map(String::from))).reform(|()| focus(TOOLS))
}

fn unmatched(desk: &Desk, state: &UseStateHandle<State>, seat: &Seat) -> Html {
    let names: Vec<&str> = desk.live.possible_matches(seat).take(MOST_CHOICES).collect();
    let choice = state.choice.as_ref().filter(|[now, _]| now == seat.name());
    let chosen =
        choice.and_then(|[_, before]| names.iter().position(|name| name == before)).unwrap_or(0);
    let onchoose = {
        let (state, night, seat) = (state.clone(), desk.live.clone(), seat.clone());
        Callback::from(move |place| {
            let choice = night
                .possible_matches(&seat)
                .nth(place)
                .map(|before| [seat.name().into(), before.into()]);
            state.set(State { page: state.page, choice });
        })
    };
    html! {
        <li key={seat.name()}>
            { text("b", "", seat.name()) }
            if let Some(before) = names.get(chosen) {
                { select("Same seat as (nearest first)", &names, chosen, onchoose) }
                { plain_button("Match", decide(desk, seat.name(), Some(before))) }
            } else {
                { muted("Every seat from last time is already matched.") }
            }
        </li>
    }
}
