//! A list to choose from.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::span;

pub fn select(label: &str, options: &[&str], chosen: usize, onchoose: Callback<usize>) -> Html {
    let onchange = onchoose.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    html! {
        <label class="field">
            { span("label", label) }
            <select {onchange}>
                // Keyed by state, as a changed `selected` attribute does not move a list once touched.
                for (place, option) in options.iter().enumerate() {
                    <option key={2 * place + usize::from(place == chosen)} selected={place == chosen}>
                        { *option }
                    </option>
                }
            </select>
        </label>
    }
}
