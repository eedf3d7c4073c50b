//! The working half of the desk: one tool at a time, beside the seat in hand.

mod correction_list;
mod corrections;
mod doubts;
mod form;
mod log;
mod mender;
mod names;
mod page;
mod preview;
mod row;
mod seat_field;
mod seat_notes;
mod seat_view;
mod seats;

use yew::prelude::*;

use super::navigation::{Go, Navigation, TOOLS, Tool, use_navigate};
use super::parts::number;
use crate::election::desk::{LoadedFile, Screen, Slot, loose_seats};
use crate::ui::widgets::aria;
use corrections::Corrections;
use doubts::Doubts;
use form::CorrectionForm;
use log::Log;
use names::Names;
use seat_view::SeatView;
use seats::Seats;

const TITLES: [(Tool, &str); 5] = [
    (Tool::Seats, "Seats"),
    (Tool::Corrections, "Corrections"),
    (Tool::Doubts, "Doubts"),
    (Tool::Log, "Error log"),
    (Tool::Names, "Names"),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub screen: Screen,
    pub navigation: Navigation,
}

#[component]
pub fn Tools(Props { screen, navigation }: &Props) -> Html {
    let navigate = use_navigate();
    let (open, live, journal) = (navigation.tool, &screen.live, &screen.journal);
    let tab = |(tool, title): (Tool, &'static str)| {
        let (class, count) = match tool {
            Tool::Seats => ("count", 0),
            Tool::Corrections => ("count", journal.in_force().count()),
            Tool::Doubts => ("count bad", live.doubted().count()),
            Tool::Log => ("count bad", live.open_errors().count()),
            Tool::Names => ("count", loose_seats(live).count()),
        };
        html! {
            <button type="button" id={(tool == open).then_some(TOOLS)} aria-pressed={aria(tool == open)}
                onclick={navigate.reform(move |_| Go::Tab(tool))}>
                { title }
                if count > 0 {
                    { " " }<span {class}>{ number(count) }</span>
                }
            </button>
        }
    };
    // The table and the form stay mounted, so that what is typed in them outlasts a look elsewhere.
    let body = |tool| match tool {
        Tool::Seats => {
            html! { <Seats shown={screen.shown.clone()} selected={navigation.seat.clone()} /> }
        }
        Tool::Corrections => html! {
            <div class="corrections">
                <CorrectionForm night={live.clone()} request={navigation.correcting.clone()} />
                if tool == open {
                    <Corrections screen={screen.clone()} />
                }
            </div>
        },
        _ if tool != open => Html::default(),
        Tool::Doubts => html! { <Doubts night={live.clone()} /> },
        Tool::Log => html! { <Log screen={screen.clone()} /> },
        Tool::Names => html! { <Names night={live.clone()} journal={journal.clone()} /> },
    };
    html! {
        <div class="workbench">
            <div class="card tools">
                <div class="tabs" role="group" aria-label="Tools">{ for TITLES.map(tab) }</div>
                for (tool, title) in TITLES {
                    <section class="stack" aria-label={title} hidden={tool != open}>
                        <h2 class="unseen">{ title }</h2>
                        { body(tool) }
                    </section>
                }
            </div>
            <SeatView choices={screen.settings.choices.clone()} map={screen.files.get(&Slot::Map).and_then(LoadedFile::map).cloned()}
                shown={screen.shown.clone()} live={live.clone()} journal={journal.clone()}
                selected={navigation.seat.clone()} />
        </div>
    }
}
