//! The table of parties, on the desk and on the printed sheet.

use yew::prelude::*;

use super::parts::paint;
use crate::election::model::Colour;
use crate::election::publish::{PartyColumn, PartyRow, PartyTable};
use crate::figures::counted;

pub fn party_table(table: &PartyTable) -> Html {
    let row = |name: &str, label: &str, colour: Colour, rows: &[PartyRow]| {
        html! {
            <tr>
                <th scope="row" style={paint(colour)} title={name.to_owned()}>
                    <span class="full-name" data-label={label.to_owned()}><span>{ name }</span></span>
                </th>
                for column in &table.columns {
                    <td class={class(*column)}>
                        { column.cell(rows) }
                        if let (PartyColumn::Total(_), [only]) = (column, rows) {
                            { only.projection.range_in_brief().map(|range| html! { <small>{ format!(" ({range})") }</small> }) }
                        }
                    </td>
                }
            </tr>
        }
    };
    let own_row = |own: &PartyRow| {
        let party = own.standing.party();
        row(party.name(), &party.label(), party.colour(), std::slice::from_ref(own))
    };
    html! {
        <table class="table party-table">
            <thead>
                <tr>
                    <th>{ "Party" }</th>
                    for column in &table.columns {
                        <th class={class(*column)}>{ column.heading() }</th>
                    }
                </tr>
            </thead>
            <tbody>
                { for table.rows.iter().map(own_row) }
                if !table.others.is_empty() {
                    { row(&counted(table.others.len(), "other"), "Others", Colour::GREY, &table.others) }
                }
            </tbody>
        </table>
    }
}

fn class(column: PartyColumn) -> &'static str {
    match column {
        PartyColumn::Seats => "number strong",
        PartyColumn::Total(_) => "number guess",
        _ => "number",
    }
}
