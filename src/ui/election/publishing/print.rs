//! Printing the results sheet in place of the page.

use gloo::events::EventListener;
use gloo::utils::{body, window};
use yew::prelude::*;

use crate::election::desk::OnScreen;
use crate::election::publish::markup;
use crate::ui::browser::use_timeout;
use crate::ui::election::parts::shared;
use crate::ui::panel::PanelContext;

/// The sheet, and a way to print it. It is long, so it exists only while it is being printed, by that
/// callback or by the browser's own command.
#[hook]
pub fn use_printing(shown: &OnScreen, source: &str) -> (Html, Callback<()>) {
    let (has_sheet, is_asked) = (use_state_eq(|| false), use_state_eq(|| false));
    let is_active = use_context::<PanelContext>().is_none_or(|panel| panel.active);
    use_effect_with(has_sheet.setter(), |has_sheet| {
        let listeners =
            [("beforeprint", true), ("afterprint", false)].map(|(event, is_printing)| {
                let has_sheet = has_sheet.clone();
                EventListener::new(&window(), event, move |_| has_sheet.set(is_printing))
            });
        move || drop(listeners)
    });
    // Nothing can be drawn while `print` is running, so the button draws the sheet first.
    let print = Callback::from({
        let is_asked = is_asked.setter();
        move |()| {
            let _ = window().print();
            is_asked.set(false);
        }
    });
    use_timeout(is_asked.then_some((0, 0)), print);
    let onprint = use_callback(is_asked.setter(), |(), is_asked| is_asked.set(true));
    let portal = html! {
        <div hidden=true>
            if is_active && (*has_sheet || *is_asked) {
                { create_portal(shared(markup::print_sheet(shown.report(), source)), body().into()) }
            }
        </div>
    };
    (portal, onprint)
}
