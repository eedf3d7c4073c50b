//! What happens next: a party's targets and defences, and the coalitions that would have a majority.

use std::collections::BTreeSet;

use yew::prelude::*;

use crate::election::Party;
use crate::election::desk::{Event, OnScreen, Setting};
use crate::election::publish::{
    Battle, Choices, Coalition, Fate, Projection, capitalised, contenders,
};
use crate::figures::{counted, fixed};
use crate::ui::election::actions::use_actions;
use crate::ui::election::navigation::seat_link;
use crate::ui::election::parts::{number, paint};
use crate::ui::election::summary::section_heading;
use crate::ui::widgets::{Button, Choice, Look, Select};

const MOST_PARTIES: usize = 12;
const MOST_PARTNERS: usize = 40;
const AT_FIRST: usize = 10;
const MORE: usize = 40;

#[derive(Properties, PartialEq)]
pub struct BattlegroundProps {
    pub shown: OnScreen,
}

#[component]
pub fn Battleground(BattlegroundProps { shown }: &BattlegroundProps) -> Html {
    let (chosen, is_defending) = (use_state_eq(|| None::<Party>), use_state_eq(|| false));
    let length = use_state_eq(|| AT_FIRST);
    let report = shown.report();
    let parties = contenders(report, MOST_PARTIES);
    let place = parties.iter().position(|party| chosen.as_ref() == Some(party)).unwrap_or(0);
    let Some(party) = parties.get(place) else {
        return html! { <div hidden=true /> };
    };
    let battles = if *is_defending {
        Battle::defences(report, party)
    } else {
        Battle::targets(report, party)
    };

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
            { section_heading("Targets and defences", report, Html::default()) }
            <div class="row">
                <Select label="Party" {options} chosen={place} onchoose={onparty} />
                <Choice label="List" name="battleground" options={&["Targets", "Defences"][..]}
                    hide_label=true chosen={usize::from(*is_defending)} onchoose={onside} />
            </div>
            <p><b>{ Coalition::new(report, std::slice::from_ref(party), &[]).need() }</b></p>
            if battles.is_empty() {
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
                    <tbody>{ for battles.iter().take(*length).map(row) }</tbody>
                </table>
            }
            if battles.len() > *length {
                <div><Button label="Show more seats" look={Look::Quiet} repeats=true onpress={more} /></div>
            }
        </section>
    }
}

fn row(battle: &Battle) -> Html {
    let entry = battle.entry;
    let (class, fate) = match battle.fate {
        Fate::Won => ("tag won", "Won"),
        Fate::Lost => ("tag lost", "Lost"),
        Fate::ToCome => ("tag", "To come"),
    };
    html! {
        <tr>
            <th scope="row">{ seat_link(entry.name()) }</th>
            <td>{ battle.rival.label().into_owned() }</td>
            <td class="number">{ fixed(battle.swing_needed, 2) }</td>
            <td><span {class}>{ fate }</span>{ " " }<small>{ entry.qualified_outcome() }</small></td>
        </tr>
    }
}

#[derive(Properties, PartialEq)]
pub struct CoalitionProps {
    pub shown: OnScreen,
    pub choices: Choices,
}

#[component]
pub fn CoalitionBuilder(CoalitionProps { shown, choices }: &CoalitionProps) -> Html {
    let send = use_actions().send;
    let report = shown.report().whole();
    let mut parties = report.projections().to_vec();
    parties
        .retain(|row| row.total + row.leading > 0 || choices.coalition.contains(row.party.code()));
    parties.truncate(MOST_PARTNERS);
    let has_guesses = report.night.has_outlook();

    let tick = |row: &Projection,
                meaning: &str,
                list: fn(&mut Choices) -> &mut BTreeSet<String>| {
        let (mut toggled, code) = (choices.clone(), row.party.code());
        let checked = list(&mut toggled).remove(code);
        if !checked {
            list(&mut toggled).insert(code.into());
        }
        let onchange = send.reform(move |_| Event::Set(Setting::Choices(toggled.clone())));
        html! {
            <td class="check"><label>
                <input type="checkbox" aria-label={format!("{} {meaning}", row.party.name())} {checked} {onchange} />
            </label></td>
        }
    };
    let is_chosen = parties.iter().any(|row| choices.coalition.contains(row.party.code()));
    html! {
        <section class="stack coalition" aria-label="Coalition builder">
            { section_heading("Coalition builder", report, Html::default()) }
            <p class="sum" role="status">
                if is_chosen {
                    { Coalition::chosen(report, choices).in_words() }
                } else {
                    { "Tick parties to add up their seats in the whole House. Members who do not sit lower the majority." }
                }
            </p>
            <table class="table party-table">
                <thead><tr>
                    <th>{ "Party" }</th>
                    <th class="number">{ "Seats" }</th>
                    if has_guesses {
                        <th class="number">{ capitalised(report.method.word()) }</th>
                    }
                    <th class="check">{ "Joins" }</th>
                    <th class="check">{ "Does not sit" }</th>
                </tr></thead>
                <tbody>
                    for row in &parties {
                        <tr key={row.party.code()}>
                            <th scope="row" style={paint(row.party.colour())}>{ row.party.label().into_owned() }</th>
                            <td class="number strong">{ number(row.declared) }</td>
                            if has_guesses {
                                <td class="number guess">{ number(row.total) }</td>
                            }
                            { tick(row, "joins the coalition", |choices| &mut choices.coalition) }
                            { tick(row, "does not sit", |choices| &mut choices.not_sitting) }
                        </tr>
                    }
                </tbody>
            </table>
        </section>
    }
}
