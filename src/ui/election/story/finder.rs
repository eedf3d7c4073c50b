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
    let opener = Opener { send, navigate, choices: choices.clone(), text: text.setter() };
    let input = use_node_ref();
    // Enter can come before the last letter has been drawn, so the box itself is read.
    let onsubmit = {
        let (shown, opener, input) = (shown.clone(), opener.clone(), input.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let typed = input.cast::<HtmlInputElement>().map(|it| it.value()).unwrap_or_default();
            for found in shown.report().whole().best_matches(&typed, 1) {
                opener.of(&found).emit(());
            }
        }
    };
    let oninput = {
        let text = text.setter();
        move |event: InputEvent| text.set(event.target_unchecked_into::<HtmlInputElement>().value())
    };
    html! {
        <form class="finder" role="search" {onsubmit}>
            <input ref={input} type="search" aria-label={LABEL} placeholder={LABEL} autocomplete="off"
                value={(*text).clone()} {oninput} />
            if !text.trim().is_empty() {
                <ul>
                    for found in &matches {
                        <li>
                            <button type="button" onclick={opener.of(found).reform(|_| ())}>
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

#[derive(Clone)]
struct Opener {
    send: Callback<Event>,
    navigate: Callback<Go>,
    choices: Choices,
    text: UseStateSetter<String>,
}

impl Opener {
    /// A callback that empties the box, and goes to the seat or makes the region the patch.
    fn of(&self, found: &Match) -> Callback<()> {
        let go = match found {
            Match::Region(region) => {
                let choices =
                    Choices { patch: Patch::Region((*region).into()), ..self.choices.clone() };
                self.send.reform(move |()| Event::Set(Setting::Choices(choices.clone())))
            }
            Match::Seat { entry, .. } => {
                let seat = AttrValue::from(entry.name().to_owned());
                self.navigate.reform(move |()| Go::Seat(seat.clone()))
            }
        };
        let text = self.text.clone();
        go.reform(move |()| text.set(String::new()))
    }
}
