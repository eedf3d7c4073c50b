//! Showing a refusal or an alarm where the user is looking.

use yew::prelude::*;

use crate::ui::panel::PanelContext;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub children: Html,
}

/// Puts its children at the top of their panel, where they stay in view however far it is scrolled.
#[component]
pub fn Pinned(props: &Props) -> Html {
    let children = props.children.clone();
    match use_context::<PanelContext>() {
        // Yew can lose the place of a component that draws nothing, and a portal draws nothing here.
        Some(panel) => {
            html! { <div hidden=true>{ create_portal(children, panel.message_area) }</div> }
        }
        None => children,
    }
}
