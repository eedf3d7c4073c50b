//! What the shell and a panel know of each other.

use web_sys::Element;
use yew::prelude::*;

use super::route::Route;

/// A panel, as the shell is given it.
pub struct PanelEntry {
    pub route: Route,
    pub view: fn(PanelProps) -> Html,
    /// Its "How it works".
    pub help: fn() -> Html,
}

impl PartialEq for PanelEntry {
    fn eq(&self, other: &Self) -> bool {
        self.route == other.route
    }
}

/// What the shell tells a panel.
#[derive(Properties, PartialEq)]
pub struct PanelProps {
    /// Whether it is the one on show. A hidden panel takes no keys and makes no sound.
    pub active: bool,
}

/// The panel that a widget is in.
#[derive(Clone, PartialEq)]
pub struct PanelContext {
    /// Whether it is the one on show.
    pub active: bool,
    /// The element that holds its messages, which stays in view however far the page is scrolled.
    pub message_area: Element,
}
