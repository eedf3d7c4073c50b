//! A table of figures, as the odds and the ledger both show.

use yew::prelude::*;

/// The table scrolls by itself if it is too long or too wide.
pub fn view(label: &'static str, headings: &[&'static str], rows: Html) -> Html {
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
                <tbody>{ rows }</tbody>
            </table>
        </div>
    }
}

/// The first cell heads the row.
pub fn row(cells: Vec<Html>) -> Html {
    html! {
        <tr>
            for (column, cell) in cells.into_iter().enumerate() {
                <@{if column == 0 { "th" } else { "td" }}>{ cell }</@>
            }
        </tr>
    }
}
