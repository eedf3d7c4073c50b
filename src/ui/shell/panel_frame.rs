//! One panel, under the messages that stay in view above it.

use gloo::utils::document;
use wasm_bindgen::UnwrapThrowExt;
use yew::prelude::*;

use crate::ui::notices::use_room_for_notices;
use crate::ui::panel::{PanelContext, PanelEntry, PanelProps};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub panel: &'static PanelEntry,
    pub active: bool,
    /// Messages about the whole page, which go above the panel's own.
    pub children: Html,
}

/// A panel starts when it is first shown and then stays, so that switching loses nothing.
#[component]
pub fn PanelFrame(&Props { panel, active, ref children }: &Props) -> Html {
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
