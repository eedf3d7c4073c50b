//! What surrounds the panels.

mod double_clicks;
mod header;
mod held_keys;
mod how_it_works;
mod panel_frame;
mod settings;
mod theme;

use yew::prelude::*;

use super::notices::{self, NoticeList, Notices};
use super::route::{Route, use_route};
use header::Header;
use panel_frame::PanelFrame;

#[component]
pub fn App() -> Html {
    let route = use_route();
    use_effect_with(route, |route| {
        gloo::utils::document().set_title(&format!("{} · Parlour", route.title()));
    });
    use_effect_with((), |()| {
        let listeners = (double_clicks::ignore_second_clicks(), held_keys::ignore_held_enter());
        move || drop(listeners)
    });

    let notices = use_reducer_eq(Notices::default);
    html! {
        <ContextProvider<notices::Dispatcher> context={notices.dispatcher()}>
            <Header {route} />
            <main>
                for each in Route::ALL {
                    <PanelFrame route={each} active={each == route}>
                        if each == route {
                            <NoticeList notices={notices.clone()} />
                        }
                    </PanelFrame>
                }
            </main>
        </ContextProvider<notices::Dispatcher>>
    }
}
