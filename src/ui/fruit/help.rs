//! The panel's "How it works".

use yew::prelude::*;

#[component]
pub fn Help() -> Html {
    html! {
        <>
            <p>{ "Press Spin. Your stake goes into the machine, and each of the four slots shows black, white, green or yellow, all equally likely." }</p>
            <h3>{ "Prizes" }</h3>
            <ul>
                <li><b>{ "All the same" }</b>{ " wins all the money in the machine." }</li>
                <li><b>{ "All different" }</b>{ " wins half of it." }</li>
                <li><b>{ "Two neighbours the same" }</b>{ " wins five stakes. If the machine cannot pay, you get the rest as free plays." }</li>
            </ul>
            <h3>{ "Who comes out ahead" }</h3>
            <p>{ "You do: these rules soon empty the machine. Odds has the figures, and the Ledger lists every play. The same seed always gives the same spins." }</p>
        </>
    }
}
