//! A refusal or an alarm, and showing it where the user is looking.

use yew::prelude::*;

use crate::ui::panel::PanelContext;

#[derive(Properties, PartialEq)]
pub struct AlertProps {
    pub text: AttrValue,
    /// The buttons that answer it.
    #[prop_or_default]
    pub children: Html,
}

/// A warning that is read out as it appears.
#[component]
pub fn Alert(props: &AlertProps) -> Html {
    html! {
        <div class="callout warning" role="alert">
            <p>{ &props.text }</p>
            { props.children.clone() }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct PinnedProps {
    pub children: Html,
}

/// Puts its children in the band of notices, which is in view however far the panel is scrolled
/// and covers nothing.
#[component]
pub fn Pinned(props: &PinnedProps) -> Html {
    let children = props.children.clone();
    match use_context::<PanelContext>() {
        // Yew can lose the place of a component that draws nothing, and a portal draws nothing here.
        Some(panel) => {
            html! { <div hidden=true>{ create_portal(children, panel.message_area) }</div> }
        }
        None => children,
    }
}
