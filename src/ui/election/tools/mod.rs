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
use crate::election::Severity;
use crate::ui::widgets::{aria, text};
pub use form::Draft;
pub use log::{LogPlace, Mending};
pub use names::NamesPlace;

pub fn view(desk: &Desk, roll: &Roll) -> Html {
    let errors =
        desk.live.problems().filter(|problem| problem.severity() == Severity::Error).count();
    let tools = [
        (Tool::Seats, "Seats", 0),
        (Tool::Corrections, "Corrections", desk.notes.pad().lines().len()),
        (Tool::Log, "Error log", errors),
        (Tool::Names, "Names", desk.live.unmatched().count()),
    ];
    let body = |tool| match tool {
        // The table stays mounted, so that its search survives a look at another tool.
        Tool::Seats => html! { <seats::Seats ..roll.clone() /> },
        _ if tool != desk.view.tool => Html::default(),
        Tool::Corrections => corrections::view(desk),
        Tool::Log => log::view(desk),
        Tool::Names => names::view(desk),
    };
    let tab = |&(tool, title, count): &(Tool, &str, usize)| {
        let open = tool == desk.view.tool;
        html! {
            <button type="button" id={open.then_some(TOOLS)} aria-pressed={aria(open)}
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
                for (tool, title, _) in tools {
                    <section class="stack" aria-label={title} hidden={tool != desk.view.tool}>
                        { text("h2", "unseen", title) }
                        { body(tool) }
                    </section>
                }
            </div>
            { seat_view::view(desk) }
        </div>
    }
}
