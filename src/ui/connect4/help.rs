//! The panel's "How it works".

use yew::prelude::*;

#[component]
pub fn Help() -> Html {
    html! {
        <>
            <p>{ "Take turns to drop a disc into a column. The first to make four in a line, across, up or diagonally, wins. Red starts." }</p>
            <h3>{ "Who plays" }</h3>
            <p>{ "Two people share the board, or the computer takes either side. At Best it plays the classic game perfectly." }</p>
            <h3>{ "Other rules" }</h3>
            <ul>
                <li><b>{ "Five in a row" }</b>{ " needs a line of five, on nine columns." }</li>
                <li><b>{ "Pop Out" }</b>{ " lets you take a disc out of the bottom row instead of dropping one." }</li>
                <li><b>{ "Power Up" }</b>{ " gives each player special discs to play once, such as the Anvil, which crushes a column." }</li>
            </ul>
            <h3>{ "Getting better" }</h3>
            <p>{ "Hint shows a best move, Analysis judges every column, and Review finds where a finished game was won and lost." }</p>
        </>
    }
}
