//! The working half of the desk: one tool at a time, beside the seat in hand.

mod corrections;
mod form;
mod log;
mod names;
mod page;
mod row;
mod seat_view;
mod seats;

use yew::prelude::*;

use super::desk::Desk;
use super::parts::number;
use super::roll::Roll;
use super::view::{Action, TOOLS, Tool};
use crate::ui::widgets::aria;
pub use form::Draft;
pub use log::{LogPlace, Mending};
pub use names::NamesPlace;

const TITLES: [(Tool, &str); 4] = [
    (Tool::Seats, "Seats"),
    (Tool::Corrections, "Corrections"),
    (Tool::Log, "Error log"),
    (Tool::Names, "Names"),
];

pub fn view(desk: &Desk, roll: &Roll) -> Html {
    html! {
        <div key={desk.edition()} class="workbench">
            <div class="card tools">
                <div class="tabs" role="group" aria-label="Tools">
                    { for TITLES.map(|(tool, title)| tab(desk, tool, title)) }
                </div>
                { sections(desk, roll) }
            </div>
            { seat_view::view(desk) }
        </div>
    }
}

fn tab(desk: &Desk, tool: Tool, title: &'static str) -> Html {
    let open = tool == desk.view.tool;
    let (class, count) = match tool {
        Tool::Seats => ("", 0),
        Tool::Corrections => ("count", desk.notes.pad().lines().len()),
        Tool::Log => ("count bad", desk.live.errors()),
        Tool::Names => ("count", desk.live.unmatched().count()),
    };
    html! {
        <button type="button" id={open.then_some(TOOLS)} aria-pressed={aria(open)}
            onclick={desk.steer(Action::Open(tool)).reform(|_| ())}>
            { title }
            if count > 0 {
                { " " }<span {class}>{ number(count) }</span>
            }
        </button>
    }
}

fn sections(desk: &Desk, roll: &Roll) -> Html {
    let body = |tool| match tool {
        // The table stays mounted, so that its search survives a look at another tool.
        Tool::Seats => html! { <seats::Seats ..roll.clone() /> },
        _ if tool != desk.view.tool => Html::default(),
        Tool::Corrections => corrections::view(desk),
        Tool::Log => log::view(desk),
        Tool::Names => names::view(desk),
    };
    html! {
        for (tool, title) in TITLES {
            <section class="stack" aria-label={title} hidden={tool != desk.view.tool}>
                <h2 class="unseen">{ title }</h2>
                { body(tool) }
            </section>
        }
    }
}
