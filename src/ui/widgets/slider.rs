//! A slider over the whole numbers from 0.

use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub max: usize,
    pub value: usize,
    /// The value in words, for screen readers.
    pub value_text: AttrValue,
    pub onslide: Callback<usize>,
}

#[component]
pub fn Slider(props: &Props) -> Html {
    let oninput = props.onslide.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    // Keyed, because the browser clamps a value that is set before its new limit.
    html! {
        <input key={props.max} type="range" aria-label={props.label.clone()} {oninput}
            max={props.max.to_string()} value={props.value.to_string()}
            aria-valuetext={props.value_text.clone()} />
    }
}
