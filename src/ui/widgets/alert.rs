//! A warning that is read out as it appears.

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: AttrValue,
    /// The buttons that answer it.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Alert(props: &Props) -> Html {
    html! {
        <div class="callout warning" role="alert">
            <p>{ &props.text }</p>
            { props.children.clone() }
        </div>
    }
}
