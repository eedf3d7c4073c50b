//! What surrounds the panels.

mod header;
mod repeats;
mod settings;

use gloo::utils::document;
use wasm_bindgen::UnwrapThrowExt;
use yew::prelude::*;

use super::browser::focus;
use super::notices::{self, NoticeList, Notices, use_room_for_notices};
use super::panel::{PanelContext, PanelEntry, PanelProps};
use super::route::use_route;
use header::Header;

#[derive(Properties, PartialEq)]
pub struct AppProps {
    /// The panels of this program. For any other route it shows nothing.
    pub panels: &'static [PanelEntry],
}

#[component]
pub fn App(&AppProps { panels }: &AppProps) -> Html {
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

#[derive(Properties, PartialEq)]
struct PanelFrameProps {
    pub panel: &'static PanelEntry,
    pub active: bool,
    /// Messages about the whole page, which go above the panel's own.
    pub children: Html,
}

/// A panel starts when it is first shown and then stays, so that switching loses nothing.
#[component]
fn PanelFrame(&PanelFrameProps { panel, active, ref children }: &PanelFrameProps) -> Html {
    let was_shown = use_state_eq(|| active);
    use_effect_with(active, {
        let was_shown = was_shown.clone();
        move |&active| was_shown.set(*was_shown || active)
    });
    // Made by hand, because it must exist before the panel's first render can put anything in it.
    let message_area =
        use_memo((), |()| document().create_element("div").expect_throw("div is a valid name"));
    let context = PanelContext { active, message_area: (*message_area).clone() };
    let band = use_room_for_notices(active);
    html! {
        <div class="panel" id={panel.route.slug()} hidden={!active}>
            if active || *was_shown {
                <h1 class="unseen">{ panel.route.title() }</h1>
                <div ref={band} class="notices">
                    { children.clone() }
                    { Html::VRef(context.message_area.clone().into()) }
                </div>
                <ContextProvider<PanelContext> {context}>
                    { (panel.view)(PanelProps { active }) }
                </ContextProvider<PanelContext>>
            }
        </div>
    }
}
