//! What the journalist is looking at. None of it is saved.

use std::rc::Rc;

use yew::prelude::*;

use crate::election::{Party, Swing};

pub const HEADLINE: &str = "election-headline";
pub const SEAT_HEADING: &str = "election-seat";
pub const TOOLS: &str = "election-tools";
pub const FIRST_VOTES: &str = "election-votes-0";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Seats,
    Corrections,
    Log,
    Names,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tray {
    Files,
    Export,
}

#[derive(Clone, Default, PartialEq)]
pub struct View {
    /// How many declarations a replay has reached.
    pub replay: Option<usize>,
    pub playing: bool,
    pub what_if: Option<Swing>,
    /// The swing-o-meter's parties, once chosen.
    pub pair: Option<[Party; 2]>,
    pub selected: Option<AttrValue>,
    pub tool: Tool,
    pub tray: Option<Tray>,
    /// The seat that the correction form was last sent to, numbered so that it can be sent again.
    pub correcting: (u32, AttrValue),
    /// The element that was last given the focus, numbered likewise.
    pub focus: (u32, AttrValue),
}

#[derive(Clone)]
pub enum Action {
    Replay {
        to: Option<usize>,
        playing: bool,
    },
    WhatIf(Swing),
    Pair([Party; 2]),
    BackToLive,
    /// Another night is on show.
    Afresh,
    Select(AttrValue),
    /// Returns from the seat view to the table.
    Deselect,
    Open(Tool),
    GoTo(Tool),
    Correct(AttrValue),
    Toggle(Tray),
    Focus(&'static str),
}

impl View {
    fn focus(&mut self, id: &'static str) {
        self.focus = (self.focus.0.wrapping_add(1), id.into());
    }
}

impl Reducible for View {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let view = Rc::make_mut(&mut self);
        match action {
            Action::Replay { to, playing } => (view.replay, view.playing) = (to, playing),
            Action::WhatIf(swing) => view.what_if = Some(swing),
            Action::Pair(pair) => (view.pair, view.what_if) = (Some(pair), None),
            Action::BackToLive => {
                (view.replay, view.playing, view.what_if) = (None, false, None);
                view.focus(HEADLINE);
            }
            Action::Afresh => *view = Self { focus: view.focus.clone(), ..Self::default() },
            Action::Select(seat) => {
                view.selected = Some(seat);
                view.focus(SEAT_HEADING);
            }
            Action::Deselect => view.selected = None,
            Action::Open(tool) => view.tool = tool,
            Action::GoTo(tool) => {
                view.tool = tool;
                view.focus(TOOLS);
            }
            Action::Correct(seat) => {
                view.tool = Tool::Corrections;
                view.correcting = (view.correcting.0.wrapping_add(1), seat);
            }
            Action::Toggle(tray) => view.tray = (view.tray != Some(tray)).then_some(tray),
            Action::Focus(id) => view.focus(id),
        }
        self
    }
}
