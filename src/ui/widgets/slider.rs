//! A slider.

use web_sys::HtmlInputElement;
use yew::prelude::*;

/// A slider over the whole numbers from 0 to `most`.
pub fn slider(
    label: &'static str,
    most: usize,
    value: usize,
    spoken: String,
    onslide: Callback<usize>,
) -> Html {
    let oninput = onslide.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    // Keyed, because the browser clamps a value that is set before its new limit.
    html! {
        <input key={most} type="range" aria-label={label} aria-valuetext={spoken}
            max={most.to_string()} value={value.to_string()} {oninput} />
    }
}
