//! A burst of paper for a person who has won.

use yew::prelude::*;

const PIECES: u32 = 36;

/// The pieces are scattered by multiples of two numbers that share no factor with their count.
#[component]
pub fn Confetti() -> Html {
    html! {
        <div class="c4-confetti" aria-hidden="true">
            for piece in 0..PIECES {
                <span style={format!("--across:{};--lag:{}", piece * 13 % PIECES, piece * 7 % PIECES)} />
            }
        </div>
    }
}
