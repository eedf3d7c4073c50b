//! The board as a table, for screen readers.

use yew::prelude::*;

use crate::connect4::{Disc, Game};
use crate::ui::connect4::wording;

pub fn view(game: &Game) -> Html {
    let (size, discs) = (game.rules().size(), game.discs());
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
                            <td>{ cell(column, row) }</td>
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
