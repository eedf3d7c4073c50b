//! The line that always says how fresh the figures are, and the trays that open beneath it.

use yew::prelude::*;

use super::actions::use_actions;
use super::entry::AddressButton;
use super::exports::ExportTray;
use super::files_tray::FilesTray;
use super::navigation::{Go, Tool, use_navigate};
use super::parts::{FOLDER, standing};
use crate::election::desk::{Contact, LoadedFile, PASTED, Screen, Slot, Trouble};
use crate::figures::counted;
use crate::ui::widgets::{Button, Icon};

const WARNING: Icon = Icon("M12 4l9 16H3zM12 10v4M12 17v.1");
const QUERY: Icon = Icon("M9 9a3 3 0 115 2.2c-1.2 1-2 1.5-2 3M12 18v.1");

#[derive(Clone, Copy, PartialEq)]
enum Tray {
    Files,
    Export,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub screen: Screen,
}

#[component]
pub fn StatusBar(Props { screen }: &Props) -> Html {
    let (actions, navigate, tray) = (use_actions(), use_navigate(), use_state(|| None));
    let toggle = |wanted| {
        let (tray, next) = (tray.setter(), (*tray != Some(wanted)).then_some(wanted));
        move |()| tray.set(next)
    };
    let is_live = screen.practice.is_none();
    let files = screen.files.iter().filter(|(slot, _)| is_live && **slot != Slot::Map);
    let to_resume = files.clone().find(|(slot, file)| match file.contact {
        Contact::SavedCopy => **slot != Slot::Previous && file.copy.name != PASTED,
        _ => file.contact == Contact::Lost(Trouble::Forbidden),
    });
    let (errors, doubts) = (screen.live.open_errors().count(), screen.live.doubted().count());
    // In one element, so that opening a tray does not make the browser restyle the whole story.
    html! {
        <div class="stack">
            <div class="status">
                <ul aria-label="Files">
                    for (slot, file) in files {
                        <li class={classes!(tone(file), slot.key())}>
                            { slot.title() }{ ": " }<b>{ &file.copy.name }</b>{ " " }{ standing(file) }
                        </li>
                    }
                    if !is_live {
                        <li class="idle">{ "Made-up figures. No file is on show." }</li>
                    } else if !screen.files.contains_key(&Slot::Results) {
                        <li class="idle">{ "No results file yet. Drop one anywhere on this page." }</li>
                    }
                </ul>
                <div class="row">
                    if let Some((&slot, file)) = to_resume {
                        if let Some(address) = file.copy.address.clone() {
                            <AddressButton label={resume_label(slot)} {address} {slot} />
                        } else {
                            <Button label={resume_label(slot)} onpress={actions.resume.reform(move |()| slot)} />
                        }
                    }
                    if errors > 0 {
                        <span class="errors">
                            <Button label={counted(errors, "error")} icon={WARNING}
                                onpress={navigate.reform(|()| Go::Tool(Tool::Log))} />
                        </span>
                    }
                    if doubts > 0 {
                        <span class="doubts">
                            <Button label={counted(doubts, "doubt")} icon={QUERY}
                                onpress={navigate.reform(|()| Go::Tool(Tool::Doubts))} />
                        </span>
                    }
                    <Button label="Files" icon={FOLDER} pressed={*tray == Some(Tray::Files)}
                        onpress={toggle(Tray::Files)} />
                    <Button label="Export" icon={Icon::Download} pressed={*tray == Some(Tray::Export)}
                        onpress={toggle(Tray::Export)} />
                </div>
            </div>
            if *tray == Some(Tray::Files) {
                <FilesTray screen={screen.clone()} />
            } else if *tray == Some(Tray::Export) {
                <ExportTray screen={screen.clone()} />
            }
        </div>
    }
}

fn resume_label(slot: Slot) -> String {
    match slot {
        Slot::Results => "Resume watching".into(),
        _ => format!("Resume watching the {} file", slot.key()),
    }
}

fn tone(file: &LoadedFile) -> &'static str {
    match file.contact {
        Contact::Watching | Contact::Waiting | Contact::OtherTab(None) => "watching",
        Contact::Unwatched | Contact::SavedCopy => "idle",
        Contact::Lost(_) | Contact::Spoilt | Contact::HeldBack(_) | Contact::OtherTab(_) => {
            "troubled"
        }
    }
}
