//! One panel, under the messages that stay in view above it.

use gloo::utils::document;
use wasm_bindgen::UnwrapThrowExt;
use yew::prelude::*;

use crate::ui::panel::PanelContext;
use crate::ui::route::Route;
use crate::ui::{connect4, dice, election, fruit};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub route: Route,
    pub active: bool,
    /// Messages about the whole page, which go above the panel's own.
    pub children: Html,
}

/// A panel starts when it is first shown and then stays, so that switching loses nothing.
#[component]
pub fn PanelFrame(&Props { route, active, ref children }: &Props) -> Html {
    let was_shown = use_state_eq(|| active);
    use_effect_with(active, {
        let was_shown = was_shown.clone();
        move |&active| was_shown.set(*was_shown || active)
    });
    // Made by hand, because it must exist before the panel's first render can put anything in it.
    let message_area =
        use_memo((), |()| document().create_element("div").expect_throw("div is a valid name"));
    let context = PanelContext { active, message_area: (*message_area).clone() };
    html! {
        <div class="panel" id={route.slug()} hidden={!active}>
            if active || *was_shown {
                <h1 class="unseen">{ route.title() }</h1>
                <div class="notices">
                    { children.clone() }
                    { Html::VRef(context.message_area.clone().into()) }
                </div>
                <ContextProvider<PanelContext> {context}>
                    { match route {
                        Route::Connect4 => html! { <connect4::Panel {active} /> },
                        Route::Election => html! { <election::Panel {active} /> },
                        Route::Fruit => html! { <fruit::Panel {active} /> },
                        Route::Dice => html! { <dice::Panel {active} /> },
                    } }
                </ContextProvider<PanelContext>>
            }
        </div>
    }
}
