//! The working half of the desk: one tool at a time, beside the seat in hand.

mod corrections;
mod form;
mod log;
mod names;
mod row;
mod seat_view;
mod seats;

use yew::prelude::*;

use super::desk::Desk;
use super::parts::{number, text};
use super::view::{Action, TOOLS, Tool};
use crate::election::Severity;

pub fn view(desk: &Desk) -> Html {
    let errors =
        desk.live.problems().filter(|problem| problem.severity() == Severity::Error).count();
    // Every tool stays mounted, so that a search or a half-typed result survives a look at another.
    let tools = [
        (Tool::Seats, "Seats", 0, html! { <seats::Seats ..desk.clone() /> }),
        (Tool::Corrections, "Corrections", desk.notes.pad().lines().len(), corrections::view(desk)),
        (Tool::Log, "Error log", errors, html! { <log::Log ..desk.clone() /> }),
        (
            Tool::Names,
            "Names",
            desk.live.unmatched().count(),
            html! { <names::Names ..desk.clone() /> },
        ),
    ];
    let tab = |&(tool, title, count, _): &(Tool, &str, usize, Html)| {
        let open = tool == desk.view.tool;
        html! {
            <button type="button" id={open.then_some(TOOLS)} aria-pressed={if open { "true" } else { "false" }}
                onclick={desk.steer(Action::Open(tool)).reform(|_| ())}>
                { title }
                if count > 0 {
                    { " " }{ text("span", if tool == Tool::Log { "count bad" } else { "count" }, &number(count)) }
                }
            </button>
        }
    };
    html! {
        <div class="workbench">
            <div class="card tools">
                <div class="tabs" role="group" aria-label="Tools">{ for tools.iter().map(tab) }</div>
                for (tool, title, _, body) in tools {
                    <section class="stack" aria-label={title} hidden={tool != desk.view.tool}>
                        { text("h2", "unseen", title) }
                        { body }
                    </section>
                }
            </div>
            { seat_view::view(desk) }
        </div>
    }
}
