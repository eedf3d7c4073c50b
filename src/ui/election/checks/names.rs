//! Joining two names that are one seat, and parting them again.

use yew::prelude::*;

use super::corrections::CorrectionList;
use super::form::SeatField;
use crate::election::Night;
use crate::election::desk::{
    Change, Event, Journal, Listed, Shared, join, likely_match, loose_seats,
    warning_against_joining,
};
use crate::ui::browser::focus;
use crate::ui::election::actions::use_actions;
use crate::ui::election::navigation::VIEW;
use crate::ui::election::parts::{Pager, use_page};

const PAGE: usize = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub night: Shared<Night>,
    pub journal: Shared<Journal>,
}

#[component]
pub fn Names(Props { night, journal }: &Props) -> Html {
    let total = loose_seats(night).count();
    let (page, onturn) = use_page(total, PAGE);
    let joins = journal
        .in_force()
        .rev()
        .filter(|record| matches!(record.change, Change::Join(_) | Change::Match(_)));
    let joins: Vec<Listed> = joins.map(|record| Listed::new(record, night)).collect();
    let advice = match total {
        0 if night.has_previous() => "Every declared seat has a match in the previous election.",
        0 => "Names are matched against the previous election, once its file is loaded.",
        _ => {
            "These seats have no match. If one has only been renamed or misspelt, say which it is, to get its swing and gain."
        }
    };
    html! {
        <>
            <p class="muted">{ advice }</p>
            <ul class="listing">
                for seat in page.items(loose_seats(night)) {
                    <li key={seat.name()}>
                        <JoinForm id={format!("election-join-{}", seat.now.name.key())} night={night.clone()}
                            seat={seat.name().to_owned()} likely={likely_match(night, seat).unwrap_or_default().to_owned()} />
                    </li>
                }
            </ul>
            <Pager {page} {onturn} />
            <h3>{ "Join any two names" }</h3>
            <JoinForm id="election-any-names" night={night.clone()} />
            if !joins.is_empty() {
                <h3>{ "Joined so far" }</h3>
                <CorrectionList items={joins} then_focus={VIEW} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct JoinProps {
    id: AttrValue,
    night: Shared<Night>,
    /// Without it, both names are typed.
    #[prop_or_default]
    seat: Option<AttrValue>,
    /// The other name, until one is typed.
    #[prop_or_default]
    likely: AttrValue,
}

#[derive(Clone, Default)]
struct Typed {
    names: [Option<String>; 2],
    error: Option<AttrValue>,
}

#[component]
fn JoinForm(JoinProps { id, night, seat, likely }: &JoinProps) -> Html {
    let (send, typed) = (use_actions().send, use_state(Typed::default));
    let [one, other] = typed.names.clone();
    let one = one.or(seat.as_deref().map(String::from)).unwrap_or_default();
    let other = other.unwrap_or_else(|| likely.to_string());
    let oninput = |place: usize| {
        let typed = typed.clone();
        move |name| {
            let mut names = typed.names.clone();
            names[place] = Some(name);
            typed.set(Typed { names, error: None });
        }
    };
    let onsubmit = {
        let (typed, checked) = (typed.clone(), join(night, &one, &other));
        let warning = warning_against_joining(night, &one, &other)
            .map(|why| AttrValue::from(format!("{why} Press again to join them anyway.")));
        move |event: SubmitEvent| {
            event.prevent_default();
            match checked.clone() {
                Ok(_) if warning.is_some() && typed.error != warning => {
                    typed.set(Typed { error: warning.clone(), ..(*typed).clone() });
                }
                Ok(change) => {
                    focus(VIEW);
                    typed.set(Typed::default());
                    send.emit(Event::Correct(change));
                }
                Err(why) => typed.set(Typed { error: Some(why.into()), ..(*typed).clone() }),
            }
        }
    };
    html! {
        <form class="join" {onsubmit}>
            if let Some(seat) = seat {
                <b>{ seat }</b>
            } else {
                <SeatField id={format!("{id}-one")} label="One name" night={night.clone()} value={one} oninput={oninput(0)} />
            }
            <SeatField id={format!("{id}-other")} label={if seat.is_some() { "Same seat as" } else { "The other name" }}
                night={night.clone()} value={other} oninput={oninput(1)} error={typed.error.clone()} />
            <button class="button">{ if seat.is_some() { "Match" } else { "Join" } }</button>
        </form>
    }
}
