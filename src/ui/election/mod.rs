//! The election panel.

use yew::prelude::*;

use super::shell::PanelProps;

#[component]
pub fn Panel(_: &PanelProps) -> Html {
    html! {}
}
