//! Showing a refusal or an alarm where the user is looking.

use yew::prelude::*;

use crate::ui::panel::PanelContext;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub children: Html,
}

/// Puts its children in the band of notices, which is in view however far the panel is scrolled
/// and covers nothing.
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
