//! Saving the night on show as a file.

use yew::prelude::*;

use crate::election::Role;
use crate::election::desk::Screen;
use crate::election::publish::override_file;
use crate::ui::browser::download;
use crate::ui::widgets::{Button, Icon};

#[derive(Clone, Copy, PartialEq)]
pub enum Export {
    Csv,
    Json,
    Log,
    SupplierLog,
    Overrides,
    Desk,
}

impl Export {
    pub fn text(self, screen: &Screen) -> String {
        match self {
            Self::Csv => screen.shown.report().csv(),
            Self::Json => screen.shown.report().json(),
            Self::Log => screen.live_report().log(&screen.labels),
            Self::SupplierLog => {
                let results = screen.labels.iter().find(|file| file.role == Role::Results);
                screen.live_report().supplier_log(results)
            }
            Self::Overrides => override_file(&screen.live),
            Self::Desk => screen.saved_desk().to_json(),
        }
    }

    fn name_and_media_type(self) -> (&'static str, &'static str) {
        match self {
            Self::Csv => ("election.csv", "text/csv"),
            Self::Json => ("election.json", "application/json"),
            Self::Log => ("election-errors.txt", "text/plain"),
            Self::SupplierLog => ("errors-for-the-supplier.txt", "text/plain"),
            Self::Overrides => ("override.csv", "text/csv"),
            Self::Desk => ("election-desk.json", "application/json"),
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    pub label: AttrValue,
    pub export: Export,
    pub screen: Screen,
}

/// A made-up night says so in the file's name too.
#[component]
pub fn ExportButton(props: &ButtonProps) -> Html {
    let (export, screen) = (props.export, props.screen.clone());
    let onpress = move |()| {
        let (name, media_type) = export.name_and_media_type();
        let prefix = if screen.live.is_fictional() { "fictional-" } else { "" };
        download(&format!("{prefix}{name}"), media_type, &export.text(&screen));
    };
    html! { <Button label={props.label.clone()} icon={Icon::Download} {onpress} /> }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub screen: Screen,
}

#[component]
pub fn ExportTray(Props { screen }: &Props) -> Html {
    let exports = [
        ("Results as CSV", Export::Csv),
        ("Results as JSON", Export::Json),
        ("Error log", Export::Log),
        ("Overrides", Export::Overrides),
        ("Save the desk", Export::Desk),
    ];
    html! {
        <section class="card stack" aria-label="Export">
            <div class="row">
                for (label, export) in exports {
                    <ExportButton {label} {export} screen={screen.clone()} />
                }
            </div>
            <p class="muted">
                { screen.shown.report().basis() }
                { " A saved desk holds the files and every correction: drop it in another browser for the same night." }
            </p>
        </section>
    }
}
