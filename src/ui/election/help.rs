//! The panel's "How it works".

use yew::prelude::*;

#[component]
pub fn Help() -> Html {
    html! {
        <>
            <ol>
                <li><b>{ "Drop tonight's results" }</b>{ " anywhere on the page. Each line is a seat, then its votes and parties: " }<code>{ "Gower, 15862, C, 15835, L" }</code>{ ". A table or a workbook will do too, or an address to follow." }</li>
                <li><b>{ "Look in the error log." }</b>{ " A bad line costs only its own seat, and comes with a sentence to read to the supplier." }</li>
                <li><b>{ "Drop an override file," }</b>{ " or type a correction, to use your figures in place of the supplier's. Theirs stay visible." }</li>
                <li><b>{ "Drop the previous election" }</b>{ " for each party's change, the swing, and predictions of the seats still to declare." }</li>
            </ol>
            <h3>{ "Who has won" }</h3>
            <p>{ "Only a declared seat has a winner. A seat is leading while its votes are still being counted, and held if its figures may name the wrong winner. One click declares either." }</p>
            <h3>{ "The other views" }</h3>
            <ul>
                <li><b>{ "Story" }</b>{ " has the headline, the forecast, a live blog, the map and the parties." }</li>
                <li><b>{ "Swing" }</b>{ " has the swing-o-meter, the prediction by average swing, targets and coalitions." }</li>
                <li><b>{ "Checks" }</b>{ " has the error log, results that look wrong, corrections and names." }</li>
                <li><b>{ "Publish" }</b>{ " saves figures and graphics, prints, and opens a big screen." }</li>
                <li><b>{ "Files" }</b>{ " replaces or removes a file, edits parties, and has nights to practise on." }</li>
            </ul>
            <p class="muted">{ "Your files stay in this browser. Nothing is sent anywhere." }</p>
        </>
    }
}
