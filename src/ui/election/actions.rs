//! How any component reaches the desk.

use yew::prelude::*;

use super::adapters::SiteCommand;
use super::address_access::OpenAddress;
use super::exports::Export;
use crate::election::desk::{Event, Slot};
use crate::election::publish::site::Site;
use crate::ui::widgets::{Button, Icon};

/// These never change, so using them draws nothing again.
#[derive(Clone, Default, PartialEq)]
pub struct Actions {
    pub send: Callback<Event>,
    /// Lets the journalist choose a file for a slot, or several for any.
    pub pick: Callback<Option<Slot>>,
    /// Goes back to watching the file in a slot.
    pub resume: Callback<Slot>,
    /// Follows an address for a slot.
    pub follow: Callback<(OpenAddress, Slot)>,
    /// Uses what an address has given, and never asks it again.
    pub take: Callback<(OpenAddress, Slot)>,
    /// Uses some text as the file in a slot.
    pub paste: Callback<(String, Slot)>,
    /// Saves the night on show as a file.
    pub export: Callback<Export>,
    pub publish: Callback<SiteCommand>,
    /// Gives the readers' site as it would be now.
    pub site: Option<Callback<(), Site>>,
}

impl Actions {
    /// A callback that sends this event.
    pub fn sends(&self, event: Event) -> Callback<()> {
        self.send.reform(move |()| event.clone())
    }

    pub fn export_button(&self, label: &'static str, export: Export) -> Html {
        html! { <Button {label} icon={Icon::Download} onpress={self.export.reform(move |()| export)} /> }
    }
}

#[hook]
pub fn use_actions() -> Actions {
    use_context().unwrap_or_default()
}
