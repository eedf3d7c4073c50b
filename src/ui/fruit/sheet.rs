//! A table of figures, as the odds and the ledger both show.

use yew::prelude::*;

/// The first column heads its row. The table scrolls by itself if it is too long or too wide.
pub fn view(label: &'static str, headings: &[&'static str], rows: Vec<Vec<Html>>) -> Html {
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
                    for cells in rows {
                        <tr>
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
