//! What surrounds the panels.

mod header;
mod panel_frame;
mod repeats;
mod settings;

use gloo::utils::document;
use yew::prelude::*;

use super::browser::focus;
use super::notices::{self, NoticeList, Notices};
use super::panel::PanelEntry;
use super::route::use_route;
use header::Header;
use panel_frame::PanelFrame;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The panels of this program. For any other route it shows nothing.
    pub panels: &'static [PanelEntry],
}

#[component]
pub fn App(&Props { panels }: &Props) -> Html {
    let route = use_route();
    use_effect_with(route, |route| {
        document().set_title(&format!("{} · Parlour", route.title()));
    });
    use_effect_with((), |()| {
        let listeners = (repeats::ignore_second_clicks(), repeats::ignore_held_enter());
        move || drop(listeners)
    });

    let shown = panels.iter().find(|panel| panel.route == route);
    use_focus_on_arrival(shown.is_some());

    let notices = use_reducer_eq(Notices::default);
    html! {
        <ContextProvider<notices::Dispatcher> context={notices.dispatcher()}>
            if let Some(panel) = shown {
                <Header {panel} />
            }
            <main hidden={shown.is_none()}>
                for panel in panels {
                    <PanelFrame {panel} active={panel.route == route}>
                        if panel.route == route {
                            <NoticeList notices={notices.clone()} />
                        }
                    </PanelFrame>
                }
            </main>
        </ContextProvider<notices::Dispatcher>>
    }
}

/// On coming from the other program, the tab that had the focus has gone with that one's header.
#[hook]
fn use_focus_on_arrival(is_shown: bool) {
    let was_shown = use_mut_ref(|| is_shown);
    use_effect_with(is_shown, move |&is_shown| {
        if !was_shown.replace(is_shown) && is_shown {
            let focused = document().active_element();
            let is_in_a_panel =
                focused.and_then(|it| it.closest(".panel:not([hidden])").ok()?).is_some();
            if !is_in_a_panel {
                focus(header::CURRENT_TAB_ID);
            }
        }
    });
}
