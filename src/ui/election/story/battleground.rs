//! One party's targets and defences, and how many more seats it needs.

use yew::prelude::*;

use super::card_heading::caveats;
use crate::election::Party;
use crate::election::desk::OnScreen;
use crate::election::publish::{Battle, Fate};
use crate::figures::{counted, fixed};
use crate::ui::election::navigation::{Go, use_navigate};
use crate::ui::election::parts::{number, seat_link};
use crate::ui::widgets::{Button, Choice, Look, Select};

const MOST_PARTIES: usize = 12;
const AT_FIRST: usize = 10;
const MORE: usize = 40;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
}

#[component]
pub fn Battleground(Props { shown }: &Props) -> Html {
    let navigate = use_navigate();
    let (chosen, is_defending) = (use_state_eq(|| None::<Party>), use_state_eq(|| false));
    let length = use_state_eq(|| AT_FIRST);
    let report = shown.report();
    let parties = report.contenders(MOST_PARTIES);
    let place = parties.iter().position(|party| chosen.as_ref() == Some(party)).unwrap_or(0);
    let Some(party) = parties.get(place) else {
        return html! { <p class="muted">{ "Targets and defences appear here once there are results." }</p> };
    };
    let battles = if *is_defending { report.defences(party) } else { report.targets(party) };

    let onparty = {
        let (parties, chosen) = (parties.clone(), chosen.setter());
        move |place: usize| chosen.set(parties.get(place).cloned())
    };
    let onside = {
        let is_defending = is_defending.setter();
        move |side: usize| is_defending.set(side == 1)
    };
    let more = {
        let length = length.clone();
        move |()| length.set(*length + MORE)
    };
    let options: Vec<String> = parties.iter().map(|party| party.name().into()).collect();
    let list = counted(battles.len(), if *is_defending { "defence" } else { "target" });
    let count = |fate| number(battles.iter().filter(|battle| battle.fate == fate).count());
    html! {
        <section class="stack battleground" aria-label="Targets and defences">
            <h3>{ "Targets and defences " }{ caveats(report) }</h3>
            <div class="row">
                <Select label="Party" {options} chosen={place} onchoose={onparty} />
                <Choice label="List" name="battleground" options={&["Targets", "Defences"][..]}
                    hide_label=true chosen={usize::from(*is_defending)} onchoose={onside} />
            </div>
            <p><b>{ report.coalition(std::slice::from_ref(party), &[]).need() }</b></p>
            if !report.night.has_previous() {
                <p class="muted">{ "Drop the previous election's file to list targets and defences." }</p>
            } else if battles.is_empty() {
                <p class="muted">{ "It has none among these seats." }</p>
            } else {
                <p class="muted">{ format!("Of its {list}: {} won, {} lost, {} to come.", count(Fate::Won), count(Fate::Lost), count(Fate::ToCome)) }</p>
                <table class="table">
                    <thead><tr>
                        <th>{ "Seat" }</th>
                        <th>{ if *is_defending { "Challenger" } else { "Held by" } }</th>
                        <th class="number">{ if *is_defending { "Swing to lose" } else { "Swing needed" } }</th>
                        <th>{ "Tonight" }</th>
                    </tr></thead>
                    <tbody>{ for battles.iter().take(*length).map(|battle| row(battle, &navigate)) }</tbody>
                </table>
            }
            if battles.len() > *length {
                <div><Button label="Show more seats" look={Look::Quiet} repeats=true onpress={more} /></div>
            }
        </section>
    }
}

fn row(battle: &Battle, navigate: &Callback<Go>) -> Html {
    let entry = battle.entry;
    let seat = AttrValue::from(entry.name().to_owned());
    let (class, fate) = match battle.fate {
        Fate::Won => ("tag won", "Won"),
        Fate::Lost => ("tag lost", "Lost"),
        Fate::ToCome => ("tag", "To come"),
    };
    html! {
        <tr>
            <th scope="row">{ seat_link(entry.name(), None, navigate.reform(move |()| Go::Seat(seat.clone()))) }</th>
            <td>{ battle.rival.label().into_owned() }</td>
            <td class="number">{ fixed(battle.swing_needed, 2) }</td>
            <td><span {class}>{ fate }</span>{ " " }<small>{ entry.qualified_outcome() }</small></td>
        </tr>
    }
}
