//! A table's first rows, with a list of roles above each column.

use yew::prelude::*;

use crate::election::desk::Shared;
use crate::election::model::{ColumnRole, Columns};
use crate::election::reading::TablePreview;
use crate::ui::widgets::Select;

const ROLES: [(ColumnRole, &str); 12] = [
    (ColumnRole::Unused, "Not used"),
    (ColumnRole::Seat, "Seat"),
    (ColumnRole::Party, "Party"),
    (ColumnRole::Votes, "Votes"),
    (ColumnRole::PartyVotes, "Party's votes"),
    (ColumnRole::Candidate, "Candidate"),
    (ColumnRole::Id, "Seat's code"),
    (ColumnRole::Region, "Region"),
    (ColumnRole::Electorate, "Electorate"),
    (ColumnRole::Seats, "Number of seats"),
    (ColumnRole::Elected, "Elected"),
    (ColumnRole::Stage, "Stage of count"),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub preview: Shared<TablePreview>,
    pub columns: Columns,
    /// A column's number, from 1, and its new role.
    pub onassign: Callback<(usize, ColumnRole)>,
}

#[component]
pub fn ColumnGrid(props: &Props) -> Html {
    let TablePreview { headings, rows, .. } = &*props.preview;
    let roles: Vec<ColumnRole> =
        (1..=headings.len()).map(|number| props.columns.role_of(number)).collect();
    let class = |column: usize| (roles[column] != ColumnRole::Unused).then_some("used");
    let heading = |(column, heading): (usize, &String)| {
        let label =
            if heading.is_empty() { format!("Column {}", column + 1) } else { heading.clone() };
        let chosen = ROLES.iter().position(|(role, _)| *role == roles[column]).unwrap_or(0);
        let onchoose = props.onassign.reform(move |place: usize| (column + 1, ROLES[place].0));
        html! {
            <th scope="col" class={class(column)}>
                <Select {label} options={ROLES.map(|(_, name)| name.to_owned()).to_vec()} {chosen} {onchoose} />
            </th>
        }
    };
    html! {
        <div class="column-grid">
            <table class="table" aria-label="The file's first rows">
                <thead><tr>{ for headings.iter().enumerate().map(heading) }</tr></thead>
                <tbody>
                    for row in rows {
                        <tr>
                            for (column, cell) in row.iter().enumerate() {
                                <td class={class(column)}>{ cell }</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
