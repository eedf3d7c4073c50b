//! The foot of a seeded game's form.

use yew::prelude::*;

use super::{CopyButton, Icon, Look, ResetButton, button};

/// Replay, Copy link and Reset, which first asks `question`.
pub fn replay_row(
    onreplay: Callback<()>,
    link: Callback<(), String>,
    question: &'static str,
    onreset: Callback<()>,
) -> Html {
    html! {
        <div class="row replay-row">
            { button("Replay", Look::Quiet, Some(Icon::Restart), onreplay) }
            <CopyButton label="Copy link" look={Look::Quiet} text={link} />
            <ResetButton label="Reset" {question} {onreset} />
        </div>
    }
}
