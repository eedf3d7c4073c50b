//! The panel's "How it works".

use yew::prelude::*;

#[component]
pub fn Help() -> Html {
    html! {
        <>
            <p>{ "Press Roll to throw three dice. To throw the same again another time, type a seed first." }</p>
            <h3>{ "Points" }</h3>
            <ul>
                <li><b>{ "Three the same" }</b>{ " score 36, plus the face." }</li>
                <li><b>{ "A straight" }</b>{ ", such as 3, 4, 5, scores 12, plus their sum." }</li>
                <li><b>{ "A pair" }</b>{ " scores 6, plus that face." }</li>
                <li><b>{ "Anything else" }</b>{ " scores the highest face." }</li>
            </ul>
            <h3>{ "Three throws" }</h3>
            <p>{ "Tap dice to keep them and throw the rest, twice at most, or stop. Best choice tells you what to keep, and at the end you learn how much was luck." }</p>
            <h3>{ "Matches and seeds" }</h3>
            <p>{ "Add players or rounds to make a match, which the highest total wins. A seed fixes every roll of a match, and gives the same dice as it does in Python. “Roll again” takes a new seed." }</p>
        </>
    }
}
