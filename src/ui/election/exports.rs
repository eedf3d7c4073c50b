//! Saving the night on show as a file.

use yew::prelude::*;

use super::desk::Desk;
use crate::election::desk::override_file;
use crate::election::{Night, export};
use crate::ui::browser::download;
use crate::ui::widgets::{Button, Icon};

/// A button that saves the night on show. A made-up one says so in the file's name too.
pub fn exporter(
    desk: &Desk,
    label: &str,
    file: &'static str,
    media_type: &'static str,
    write: fn(&Night) -> String,
) -> Html {
    let night = desk.night.clone();
    let name = format!("{}{file}", if night.is_fictional() { "fictional-" } else { "" });
    html! { <Button label={label.to_owned()} icon={Icon::Download} onpress={Callback::from(move |()| download(&name, media_type, &write(&night)))} /> }
}

pub fn tray(desk: &Desk) -> Html {
    html! {
        <section class="card stack" aria-label="Export">
            <div class="row">
                { exporter(desk, "Results as CSV", "election.csv", "text/csv", export::csv) }
                { exporter(desk, "Results as JSON", "election.json", "application/json", export::json) }
                { exporter(desk, "Error log", "election-errors.txt", "text/plain", export::log) }
                { exporter(desk, "Overrides", "override.csv", "text/csv", override_file) }
            </div>
            <p class="muted">{ format!("{} Every row says which it is.", desk.night.basis()) }</p>
        </section>
    }
}
