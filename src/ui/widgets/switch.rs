//! A setting that is on or off.

use yew::prelude::*;

use super::aria::aria;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub on: bool,
    pub onswitch: Callback<bool>,
}

#[component]
pub fn Switch(&Props { ref label, on, ref onswitch }: &Props) -> Html {
    html! {
        <button type="button" role="switch" class="switch"
            aria-checked={aria(on)} onclick={onswitch.reform(move |_| !on)}>
            { label }
        </button>
    }
}
