//! The panel's "How it works".

use yew::prelude::*;

#[component]
pub fn Help() -> Html {
    html! {
        <>
            <p>{ "Take turns to drop a disc into a column. The first to make four in a line, across, up or diagonally, wins. Red starts." }</p>
            <h3>{ "Who plays" }</h3>
            <p>{ "Two people share the board, or you play the computer at one of four levels. At Best it plays the classic game perfectly. Your latest 200 games are kept in Past games, finished or not." }</p>
            <h3>{ "Other rules" }</h3>
            <p>{ "The keys on the table switch them on and off, in any combination. Classic switches them all off." }</p>
            <ul>
                <li><b>{ "Five in a row" }</b>{ " needs a line of five, on nine columns." }</li>
                <li><b>{ "Pop Out" }</b>{ " lets you take a disc out of the bottom row instead of dropping one." }</li>
                <li><b>{ "Power Up" }</b>{ " gives each player special discs to play once, such as the Anvil, which crushes a column." }</li>
            </ul>
            <h3>{ "Getting better" }</h3>
            <ul>
                <li><b>{ "Hint" }</b>{ " gives the idea first. Press it again for the move." }</li>
                <li><b>{ "Threats" }</b>{ " marks the cells that would complete a line, and Analysis judges every column." }</li>
                <li><b>{ "Help" }</b>{ " is set for each player, under Players and help. Warnings catch a slip before it is played." }</li>
                <li><b>{ "Review" }</b>{ " finds a game’s mistakes, shows what they led to, and lets you try again." }</li>
                <li><b>{ "Puzzles" }</b>{ " get harder or easier as you go, and there is a daily one." }</li>
            </ul>
        </>
    }
}
