//! Getting the story off the desk: graphics, the printed sheet, the big screen and links to seats.

mod big_screen;
mod colouring_choice;
mod graphics;
mod png;
mod print;
mod screen_channel;
mod seat_actions;
mod sheet;

use std::rc::Rc;

use yew::prelude::*;

use crate::election::desk::{OnScreen, Shared};
use crate::election::publish::{Choices, Colouring, HexMap, Timeline};
use crate::ui::widgets::{Button, Icon};
pub use big_screen::BigScreen;
pub use colouring_choice::ColouringChoice;
use graphics::{Graphic, Graphics};
use print::PrintButton;
pub use screen_channel::followed_desk;
use screen_channel::{open_big_screen, use_big_screen_supply};
pub use seat_actions::{SeatActions, SeatLinkOpener};

const SCREEN: Icon = Icon("M3 5h18v11H3zM8 20h8M12 16v4");

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    pub choices: Choices,
    pub timeline: Rc<Timeline>,
    pub map: Option<Shared<HexMap>>,
    pub selected: Option<AttrValue>,
    pub colouring: Colouring,
}

/// The buttons for graphics, the big screen and printing.
#[component]
pub fn Publishing(Props { shown, choices, timeline, map, selected, colouring }: &Props) -> Html {
    let is_open = use_state_eq(|| false);
    use_big_screen_supply(shown.clone(), timeline.clone(), map.clone());
    let set_open = |open: bool| {
        let is_open = is_open.setter();
        move |()| is_open.set(open)
    };
    html! {
        <div class="row publishing">
            <Button label="Graphics" icon={graphics::ICON} onpress={set_open(true)} />
            <Button label="Big screen" icon={SCREEN} onpress={|()| open_big_screen()} />
            <PrintButton {shown} source={choices.source.clone()} />
            if *is_open {
                <Graphics {shown} choices={choices.clone()} map={map.clone()} seat={selected.clone()}
                    first={Graphic::SeatBar} colouring={*colouring} onclose={set_open(false)} />
            }
        </div>
    }
}
