//! The page: a shell, a folder per panel, shared widgets and the glue to the browser.
//!
//! It is built as two programs, the games and the election desk, so that a visit to one does not
//! wait for the other to download. Each has the shell, and draws it while its own panel is on show.

mod browser;
mod connect4;
mod dice;
mod election;
mod fruit;
#[cfg(fuzzing)]
pub mod fuzz;
mod game_form;
mod laboratory;
mod link;
mod notices;
mod panel;
mod route;
mod shell;
mod store;
mod widgets;

use yew::html;

use panel::PanelEntry;
use route::Route;

const GAMES: &[PanelEntry] = &[
    PanelEntry {
        route: Route::Connect4,
        view: |props| html! { <connect4::Panel ..props /> },
        help: || html! { <connect4::Help /> },
    },
    PanelEntry {
        route: Route::Fruit,
        view: |props| html! { <fruit::Panel ..props /> },
        help: || html! { <fruit::Help /> },
    },
    PanelEntry {
        route: Route::Dice,
        view: |props| html! { <dice::Panel ..props /> },
        help: || html! { <dice::Help /> },
    },
];

const DESK: &[PanelEntry] = &[PanelEntry {
    route: Route::Election,
    view: |props| html! { <election::Panel ..props /> },
    help: || html! { <election::Help /> },
}];

/// Starts the three games.
pub fn run() {
    start("games-root", GAMES);
}

/// Starts the election desk.
pub fn run_desk() {
    start("desk-root", DESK);
}

fn start(root_id: &str, panels: &'static [PanelEntry]) {
    if let Some(root) = gloo::utils::document().get_element_by_id(root_id) {
        yew::Renderer::<shell::App>::with_root_and_props(root, shell::AppProps { panels }).render();
    }
}
