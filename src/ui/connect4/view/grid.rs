//! The board as a table, for screen readers.

use yew::prelude::*;

use crate::connect4::Disc;
use crate::ui::connect4::{Store, wording};
use crate::ui::widgets::text;

pub fn view(store: &Store) -> Html {
    let (size, discs) = (store.game().rules().size(), store.game().discs());
    let cell = |column, row| {
        let disc = discs.iter().find(|disc| (disc.column(), disc.row()) == (column, row));
        disc.map_or_else(|| "empty".to_owned(), |&disc| describe(disc))
    };
    html! {
        <div class="unseen">
            <table aria-label="The board, top row first">
                <tr>
                    { heading("col", "Row".to_owned()) }
                    for column in size.columns() {
                        { heading("col", format!("Column {column}")) }
                    }
                </tr>
                for row in (1..=size.height()).rev() {
                    <tr>
                        { heading("row", format!("Row {row}")) }
                        for column in size.columns() {
                            { text("td", "", &cell(column, row)) }
                        }
                    </tr>
                }
            </table>
        </div>
    }
}

fn heading(scope: &'static str, text: String) -> Html {
    html! { <th {scope}>{ text }</th> }
}

fn describe(disc: Disc) -> String {
    let mut words = wording::colour(disc.side()).to_owned();
    if let Some(power) = disc.power() {
        words = format!("{words} {power}");
    }
    if disc.is_winning() {
        words += ", in the winning line";
    }
    words
}
