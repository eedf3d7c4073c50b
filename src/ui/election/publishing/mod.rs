//! Getting the story off the desk: the Publish view, graphics, the printed sheet and the big screen.

mod big_screen;
mod graphics;
mod print;
mod seat_actions;

use yew::prelude::*;

use super::actions::use_actions;
use super::exports::Export;
use super::summary::PatchPicker;
use crate::election::desk::{OnScreen, Shared};
use crate::election::publish::{Choices, HexMap};
use crate::ui::widgets::{Button, Icon};
use big_screen::open_big_screen;
pub use big_screen::{BigScreen, followed_desk, use_big_screen_supply};
use graphics::Graphics;
pub use graphics::{CardButton, ColouringChoice, Subject};
pub use print::use_printing;
pub use seat_actions::SeatActions;

const SCREEN: Icon = Icon("M3 5h18v11H3zM8 20h8M12 16v4");
const PRINTER: Icon = Icon("M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z");

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    pub choices: Choices,
    pub map: Option<Shared<HexMap>>,
    pub onprint: Callback<()>,
}

#[component]
pub fn PublishView(Props { shown, choices, map, onprint }: &Props) -> Html {
    let actions = use_actions();
    let export = |label, export| actions.export_button(label, export);
    html! {
        <div class="sections">
            <PatchPicker {shown} choices={choices.clone()} />
            <div class="three-columns">
                <section class="stack">
                    <h2>{ "Figures" }</h2>
                    <p class="muted">{ shown.report().basis_for_readers() }</p>
                    <div class="row">
                        { export("Results as CSV", Export::Csv) }
                        { export("Results as JSON", Export::Json) }
                    </div>
                </section>
                <section class="stack">
                    <h2>{ "In the newsroom" }</h2>
                    <p class="muted">{ "A sheet of every seat, or a window that follows the desk." }</p>
                    <div class="row">
                        <Button label="Print" icon={PRINTER} onpress={onprint} />
                        <Button label="Big screen" icon={SCREEN} onpress={|()| open_big_screen()} />
                    </div>
                </section>
                <section class="stack">
                    <h2>{ "For a colleague" }</h2>
                    <p class="muted">{ "One file with the whole night, to drop on another desk." }</p>
                    <div class="row">{ export("Save the desk", Export::Desk) }</div>
                </section>
            </div>
            <section class="stack">
                <h2>{ "Graphics" }</h2>
                <Graphics {shown} choices={choices.clone()} map={map.clone()} />
            </section>
        </div>
    }
}
