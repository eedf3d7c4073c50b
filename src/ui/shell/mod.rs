//! What surrounds the panels.

mod header;
mod settings;

use yew::prelude::*;

use super::notices::{self, Notice, Notices};
use super::route::{Route, use_route};
use super::widgets::{later, text};
use super::{connect4, dice, election, fruit};
use header::Header;

/// What the shell tells a panel.
#[derive(Properties, PartialEq)]
pub struct PanelProps {
    /// Whether it is the one on show. A hidden panel takes no keys and makes no sound.
    pub active: bool,
}

#[component]
pub fn App() -> Html {
    let route = use_route();
    use_effect_with(route, |route| {
        gloo::utils::document().set_title(&format!("{} · Parlour", route.title()));
    });

    // A panel starts when it is first shown and then stays, so that switching loses nothing.
    let visited = use_mut_ref(|| [false; Route::ALL.len()]);
    visited.borrow_mut()[route as usize] = true;

    let notices = use_reducer_eq(Notices::default);
    let notify = use_callback(notices.dispatcher(), |notice, notices| {
        notices.dispatch(notices::Action::Show(notice));
    });

    html! {
        <ContextProvider<Callback<Notice>> context={notify}>
            <Header {route} />
            <main>
                { notices::view(&notices) }
                { later(&(route, *visited.borrow()), panels) }
            </main>
        </ContextProvider<Callback<Notice>>>
    }
}

/// A panel is slow to lay out, so its tab is marked first.
fn panels(&(route, visited): &(Route, [bool; Route::ALL.len()])) -> Html {
    html! {
        for each in Route::ALL {
            <div class="panel" id={each.slug()} hidden={each != route}>
                if visited[each as usize] {
                    { text("h1", "unseen", each.title()) }
                    { panel(each, each == route) }
                }
            </div>
        }
    }
}

fn panel(route: Route, active: bool) -> Html {
    match route {
        Route::Connect4 => html! { <connect4::Panel {active} /> },
        Route::Election => html! { <election::Panel {active} /> },
        Route::Fruit => html! { <fruit::Panel {active} /> },
        Route::Dice => html! { <dice::Panel {active} /> },
    }
}
