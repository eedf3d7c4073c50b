//! The board as a table, for screen readers.

use yew::prelude::*;

use crate::connect4::{Disc, Game, Size};
use crate::ui::connect4::wording;

pub fn view(game: &Game) -> Html {
    let (size, discs) = (game.rules().size(), game.discs());
    let in_row = |row| discs.iter().copied().filter(|disc| disc.row() == row).collect::<Vec<_>>();
    html! {
        <div class="unseen">
            <table aria-label="The board, top row first">
                <tr>
                    <th scope="col">{ "Row" }</th>
                    for column in size.columns() {
                        <th scope="col">{ format!("Column {column}") }</th>
                    }
                </tr>
                for row in (1..=size.height()).rev() {
                    <Row {size} {row} discs={in_row(row)} />
                }
            </table>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    size: Size,
    row: u8,
    discs: Vec<Disc>,
}

#[component]
fn Row(RowProps { size, row, discs }: &RowProps) -> Html {
    let cell = |column| discs.iter().find(|disc| disc.column() == column);
    html! {
        <tr>
            <th scope="row">{ format!("Row {row}") }</th>
            for column in size.columns() {
                <td>{ cell(column).map_or("empty".to_owned(), describe) }</td>
            }
        </tr>
    }
}

fn describe(disc: &Disc) -> String {
    let mut words = wording::colour(disc.side()).to_owned();
    if let Some(power) = disc.power() {
        words = format!("{words} {power}");
    }
    if disc.is_winning() {
        words += ", in the winning line";
    }
    words
}
