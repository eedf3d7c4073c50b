//! The page: a shell, a folder per panel, shared widgets and the glue to the browser.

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
mod restart;
mod route;
mod shell;
mod store;
mod widgets;

/// Starts the page, in place of the loading message.
pub fn run() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<shell::App>::with_root(root).render();
    }
}
