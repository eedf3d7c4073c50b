//! A question that stands between the user and a loss.

use yew::prelude::*;

use super::Button;
use crate::ui::browser::focus;

/// The question, with the labels for yes and no. Either answer takes its buttons away.
pub fn question(text: &str, [yes, no]: [&'static str; 2], onanswer: Callback<bool>) -> Html {
    html! {
        <div class="callout warning" role="alert">
            <p>{ text }</p>
            for (label, answer) in [(yes, true), (no, false)] {
                <Button {label} onpress={onanswer.reform(move |()| answer)} />
            }
        </div>
    }
}

/// Asks whether a link may replace what is in play, and then hands the focus to `focus_id`.
pub fn link_question(
    text: &str,
    keep: &'static str,
    focus_id: &'static str,
    onanswer: Callback<bool>,
) -> Html {
    let onanswer = onanswer.reform(move |yes| {
        focus(focus_id);
        yes
    });
    question(text, ["Open the link", keep], onanswer)
}
