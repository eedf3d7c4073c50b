//! Ticking parties to see whether they would have a majority together.

use std::collections::BTreeSet;

use yew::prelude::*;

use super::card_heading::caveats;
use crate::election::desk::{Event, OnScreen, Setting};
use crate::election::publish::{Choices, Projection, capitalised};
use crate::ui::election::actions::use_actions;
use crate::ui::election::parts::{number, paint};

const MOST_PARTIES: usize = 40;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    pub choices: Choices,
}

#[component]
pub fn CoalitionBuilder(Props { shown, choices }: &Props) -> Html {
    let send = use_actions().send;
    let report = shown.report().whole();
    let mut parties = report.projections();
    parties.retain(|row| row.total > 0 || choices.coalition.contains(row.party.code()));
    parties.truncate(MOST_PARTIES);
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
            <td class="tick"><label>
                <input type="checkbox" aria-label={format!("{} {meaning}", row.party.name())} {checked} {onchange} />
            </label></td>
        }
    };
    let is_chosen = parties.iter().any(|row| choices.coalition.contains(row.party.code()));
    html! {
        <section class="stack coalition" aria-label="Coalition builder">
            <h3>{ "Coalition builder " }{ caveats(report) }</h3>
            <p class="verdict" role="status">
                if is_chosen {
                    { report.chosen_coalition(choices).in_words(report) }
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
                    <th class="tick">{ "Joins" }</th>
                    <th class="tick">{ "Does not sit" }</th>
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
