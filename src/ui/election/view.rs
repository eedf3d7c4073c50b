//! What the journalist is looking at. None of it is saved.

use std::rc::Rc;

use yew::prelude::*;

use super::tools::{Draft, LogPlace, Mending, NamesPlace};
use crate::election::{Party, Swing};

pub const HEADLINE: &str = "election-headline";
pub const SEAT_HEADING: &str = "election-seat";
pub const TOOLS: &str = "election-tools";
pub const FIRST_VOTES: &str = "election-votes-0";
pub const MENDED: &str = "election-mended";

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

#[derive(Clone, Default)]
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
    pub all_parties: bool,
    /// What is in the box for the House's size, while it is no size.
    pub refused_house: Option<String>,
    pub draft: Draft,
    pub log: LogPlace,
    pub mending: Option<Mending>,
    pub names: NamesPlace,
    /// The element that was last given the focus, numbered so that it can be given it again.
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
    AllParties(bool),
    RefuseHouse(Option<String>),
    /// Goes to the correction form, with this in it.
    Correct(Draft),
    Draft(Draft),
    Log(LogPlace),
    Mend(Option<Mending>),
    Names(NamesPlace),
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
            Action::AllParties(all) => view.all_parties = all,
            Action::RefuseHouse(typed) => view.refused_house = typed,
            Action::Correct(draft) => {
                (view.tool, view.draft) = (Tool::Corrections, draft);
                view.focus(FIRST_VOTES);
            }
            Action::Draft(draft) => view.draft = draft,
            Action::Log(place) => (view.log, view.mending) = (place, None),
            Action::Mend(mending) => {
                view.focus(if mending.is_some() { MENDED } else { TOOLS });
                view.mending = mending;
            }
            Action::Names(place) => view.names = place,
            Action::Toggle(tray) => view.tray = (view.tray != Some(tray)).then_some(tray),
            Action::Focus(id) => view.focus(id),
        }
        self
    }
}
