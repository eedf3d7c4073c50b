//! Getting the story off the desk: the Publish view, the readers' site, graphics, the printed sheet and the big screen.

mod big_screen;
mod graphics;
mod print;
mod seat_actions;
mod site;

use yew::prelude::*;

use super::actions::use_actions;
use super::adapters::Publishing;
use super::exports::Export;
use super::patch::{ListButton, PatchPicker};
use crate::election::desk::{OnScreen, Settings, Shared};
use crate::election::publish::{HexMap, WriteUp};
use crate::ui::widgets::{Button, CopyButton, Icon};
use big_screen::open_big_screen;
pub use big_screen::{BigScreen, followed_desk, use_big_screen_supply};
use graphics::Graphics;
pub use graphics::{CardButton, ColouringChoice, Subject};
pub use print::use_printing;
pub use seat_actions::SeatActions;
pub use site::SiteAlarm;
use site::SiteSection;

const SCREEN: Icon = Icon("M3 5h18v11H3zM8 20h8M12 16v4");
const PRINTER: Icon = Icon("M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z");

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    pub settings: Shared<Settings>,
    pub map: Option<Shared<HexMap>>,
    pub publishing: Option<Publishing>,
    pub is_practice: bool,
    pub onprint: Callback<()>,
}

#[component]
pub fn PublishView(
    Props { shown, settings, map, publishing, is_practice, onprint }: &Props,
) -> Html {
    let (actions, choices) = (use_actions(), &settings.choices);
    let export = |label, export| actions.export_button(label, export);
    let write_up = |form: fn(&WriteUp) -> String| {
        let shown = shown.clone();
        move |()| form(&WriteUp::new(shown.report()))
    };
    html! {
        <div class="sections publishing">
            <SiteSection {shown} {settings} publishing={publishing.clone()} {is_practice} />
            <div class="row patch">
                <PatchPicker {shown} choices={choices.clone()} />
                <ListButton {shown} choices={choices.clone()} />
            </div>
            <div class="three-columns">
                <section class="stack">
                    <h2>{ "The morning after" }</h2>
                    <p class="muted">{ "Who gained, who lost, the records and every result, to paste into a story." }</p>
                    <div class="row">
                        <CopyButton label="Copy as text" text={write_up(WriteUp::text)} />
                        <CopyButton label="Copy as HTML" text={write_up(WriteUp::html)} />
                    </div>
                </section>
                <section class="stack">
                    <h2>{ "Figures" }</h2>
                    <p class="muted">{ shown.report().basis_for_readers() }</p>
                    <div class="row">
                        { export("Results as CSV", Export::Csv) }
                        { export("Results as JSON", Export::Json) }
                        { export("CSV for charts", Export::Contests) }
                    </div>
                </section>
                <section class="stack">
                    <h2>{ "In the newsroom" }</h2>
                    <p class="muted">{ "A sheet of every seat, a window that follows the desk, or the whole night for another desk." }</p>
                    <div class="row">
                        <Button label="Print" icon={PRINTER} onpress={onprint} />
                        <Button label="Big screen" icon={SCREEN} onpress={|()| open_big_screen()} />
                        { export("Save the desk", Export::Desk) }
                    </div>
                </section>
            </div>
            <section class="stack">
                <h2>{ "Graphics" }</h2>
                <Graphics {shown} choices={choices.clone()} map={map.clone()} />
            </section>
        </div>
    }
}
