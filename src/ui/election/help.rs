//! The panel's "How it works".

use yew::prelude::*;

#[component]
pub fn Help() -> Html {
    html! {
        <>
            <ol>
                <li><b>{ "Drop tonight's results" }</b>{ " anywhere on the page. Each line is a seat, then its votes and parties: " }<code>{ "Gower, 15862, C, 15835, L" }</code></li>
                <li><b>{ "Drop last time's" }</b>{ " too, for gains, swing, and predictions of the seats still to declare." }</li>
                <li><b>{ "Check the error log and the doubts." }</b>{ " A bad line costs only its own seat, and comes with a sentence to read to the supplier. A result that looks wrong is counted, but marked until you confirm it." }</li>
                <li><b>{ "Correct a figure" }</b>{ " by typing it, or drop an override file. The supplier's figure stays visible. Save the desk, under Export, hands the whole night to a colleague." }</li>
            </ol>
            <h3>{ "Results and predictions" }</h3>
            <p>{ "A prediction is last time's shares, moved by each party's average swing so far. The forecast also learns from the kinds of seat that have declared, and gives a range. Both are always labelled." }</p>
            <p class="muted">{ "Your files stay in this browser. Nothing is sent anywhere." }</p>
        </>
    }
}
