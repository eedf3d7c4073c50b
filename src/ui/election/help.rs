//! The panel's "How it works".

use yew::prelude::*;

#[component]
pub fn Help() -> Html {
    html! {
        <>
            <ol>
                <li><b>{ "Drop tonight's results" }</b>{ " anywhere on the page. Each line is a seat, then its votes and parties: " }<code>{ "Gower, 15862, C, 15835, L" }</code>{ ". A table or a workbook will do too, or an address to follow." }</li>
                <li><b>{ "Drop last time's" }</b>{ " too, for gains, swing, and predictions of the seats still to declare." }</li>
                <li><b>{ "Check the error log and the doubts." }</b>{ " A bad line costs only its own seat, and comes with a sentence to read to the supplier. A result that looks wrong is counted, but marked until you confirm it." }</li>
                <li><b>{ "Correct a figure" }</b>{ " by typing it, or drop an override file. The supplier's figure stays visible. Save the desk, under Export, hands the whole night to a colleague." }</li>
            </ol>
            <h3>{ "Results and predictions" }</h3>
            <p>{ "The desk leads with a forecast, which learns from the kinds of seat that have declared, and gives a range. The simpler prediction, last time's shares moved by each party's average swing, is on the swing-o-meter and in each undeclared seat. Both are always labelled." }</p>
            <h3>{ "Publishing" }</h3>
            <ul>
                <li><b>{ "The live blog" }</b>{ " writes itself. Copy an entry, or a round-up of the night so far." }</li>
                <li><b>{ "My patch" }</b>{ " narrows the figures and exports to a region, or to the seats that you have starred." }</li>
                <li><b>{ "What happens next" }</b>{ " lists targets and defences, and adds up coalitions." }</li>
                <li><b>{ "Graphics" }</b>{ " are saved as PNG or SVG. You can also print a results sheet, or open a big screen that follows the desk." }</li>
            </ul>
            <p class="muted">{ "Your files stay in this browser. Nothing is sent anywhere." }</p>
        </>
    }
}
