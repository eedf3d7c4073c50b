//! A search box at the top of the desk, which goes straight to a seat or a region.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::election::desk::{Event, OnScreen, Setting};
use crate::election::publish::{Choices, Match, Patch};
use crate::ui::election::actions::use_actions;
use crate::ui::election::navigation::{Go, use_navigate};

const MOST_MATCHES: usize = 8;
const LABEL: &str = "Find a seat, candidate or region";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    pub choices: Choices,
}

#[component]
pub fn Finder(Props { shown, choices }: &Props) -> Html {
    let (send, navigate) = (use_actions().send, use_navigate());
    let text = use_state_eq(String::new);
    let matches = shown.report().whole().best_matches(&text, MOST_MATCHES);
    let open = |found: &Match| {
        let go = match found {
            Match::Region(region) => {
                let choices = Choices { patch: Patch::Region((*region).into()), ..choices.clone() };
                send.reform(move |()| Event::Set(Setting::Choices(choices.clone())))
            }
            Match::Seat { entry, .. } => {
                let seat = AttrValue::from(entry.name().to_owned());
                navigate.reform(move |()| Go::Seat(seat.clone()))
            }
        };
        let text = text.setter();
        go.reform(move |()| text.set(String::new()))
    };
    let first = matches.first().map(open);
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        first.iter().for_each(|open| open.emit(()));
    };
    let oninput = {
        let text = text.setter();
        move |event: InputEvent| text.set(event.target_unchecked_into::<HtmlInputElement>().value())
    };
    html! {
        <form class="finder" role="search" {onsubmit}>
            <input type="search" aria-label={LABEL} placeholder={LABEL} autocomplete="off"
                value={(*text).clone()} {oninput} />
            if !text.trim().is_empty() {
                <ul>
                    for found in &matches {
                        <li>
                            <button type="button" onclick={open(found).reform(|_| ())}>
                                <b>{ found.name() }</b>{ " " }<small>{ found.detail() }</small>
                            </button>
                        </li>
                    }
                    if matches.is_empty() {
                        <li class="muted">{ "No seat, candidate or region has that name." }</li>
                    }
                </ul>
            }
        </form>
    }
}
