//! A table of figures, as the odds and the ledger both show.

use yew::prelude::*;

use super::state::Fruit;
use crate::ui::store::Store;

/// The sheets are components, so that a spin spends no time on one that is folded away.
#[derive(Properties, PartialEq)]
pub struct Props {
    pub fruit: Store<Fruit>,
}

/// A key that stays with the row as others come and go, and its cells.
pub type Row = (usize, Vec<Html>);

/// The first column heads its row. The table scrolls by itself if it is too long or too wide.
pub fn view(label: &'static str, headings: &[&'static str], rows: Vec<Row>) -> Html {
    html! {
        <div class="fruit-sheet" role="region" aria-label={label} tabindex="0">
            <table class="table">
                <thead>
                    <tr>
                        for heading in headings {
                            <th scope="col">{ *heading }</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for (key, cells) in rows {
                        <tr {key}>
                            for (column, cell) in cells.into_iter().enumerate() {
                                <@{if column == 0 { "th" } else { "td" }}>{ cell }</@>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
