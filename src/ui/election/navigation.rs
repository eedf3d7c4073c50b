//! Where in the desk the journalist is looking. None of it is saved.

use std::rc::Rc;

use yew::prelude::*;

pub const HEADLINE: &str = "election-headline";
pub const SEAT_HEADING: &str = "election-seat";
pub const TOOLS: &str = "election-tools";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Seats,
    Corrections,
    Doubts,
    Log,
    Names,
}

/// A request to fill in the correction form, numbered so that it can be made twice.
pub type SeatToCorrect = (u32, AttrValue);

#[derive(Clone, Default, PartialEq)]
pub struct Navigation {
    pub seat: Option<AttrValue>,
    pub tool: Tool,
    pub correcting: Option<SeatToCorrect>,
    /// The element to be given the focus once it is drawn, numbered in the same way.
    pub focus: (u32, &'static str),
}

#[derive(Clone)]
pub enum Go {
    Seat(AttrValue),
    /// From the seat's view back to the table.
    NoSeat,
    /// To a tool, whose tab takes the focus.
    Tool(Tool),
    /// The same by its tab, which has the focus already.
    Tab(Tool),
    /// To the correction form, with this seat in it.
    Correct(AttrValue),
}

impl Reducible for Navigation {
    type Action = Go;

    fn reduce(mut self: Rc<Self>, go: Go) -> Rc<Self> {
        let to = Rc::make_mut(&mut self);
        let number = to.focus.0.wrapping_add(1);
        to.focus = (number, "");
        match go {
            Go::Seat(name) => (to.seat, to.focus.1) = (Some(name), SEAT_HEADING),
            Go::NoSeat => to.seat = None,
            Go::Tab(tool) => to.tool = tool,
            Go::Tool(tool) => (to.tool, to.focus.1) = (tool, TOOLS),
            Go::Correct(name) => {
                (to.tool, to.correcting) = (Tool::Corrections, Some((number, name)))
            }
        }
        self
    }
}

#[hook]
pub fn use_navigate() -> Callback<Go> {
    use_context().unwrap_or_default()
}
