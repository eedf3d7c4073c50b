//! A question that stands between the user and a loss.

use yew::prelude::*;

use super::{alert, plain_button};
use crate::ui::browser::focus;

/// The question, with the labels for yes and no. Either answer takes its buttons away.
pub fn question(text: &str, [yes, no]: [&'static str; 2], onanswer: Callback<bool>) -> Html {
    let answer = |label, is_yes| plain_button(label, onanswer.reform(move |()| is_yes));
    alert(text, Html::from_iter([answer(yes, true), answer(no, false)]))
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
