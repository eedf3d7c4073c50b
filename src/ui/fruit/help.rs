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
            <p>{ "These rules favour you, so the aim is to break the bank: empty the machine in as few plays as you can." }</p>
            <h3>{ "Hold & Spin" }</h3>
            <p>{ "Here the house has the edge. After a spin, hold any reels and spin the rest once more. Four the same pay five stakes, all different two, and three neighbours one. Best holds tells you what to hold." }</p>
            <h3>{ "The figures" }</h3>
            <p>{ "Odds has the exact chances, the Ledger lists every play, and the Laboratory makes thousands at once. The same seed always gives the same spins." }</p>
        </>
    }
}
