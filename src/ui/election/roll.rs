//! What the chart and the table of seats are given. They are the slowest parts to draw, so they get
//! only what they show, and sit out any click that changes none of it.

use yew::prelude::*;

use super::desk::Desk;
use super::shared::Shared;
use super::view::{Action, View};
use crate::election::Night;
use crate::election::desk::{Entry, HexMap, Method};

#[derive(Clone, PartialEq, Properties)]
pub struct Roll {
    pub night: Shared<Night>,
    pub method: Method,
    pub map: Option<Shared<HexMap>>,
    selected: Option<AttrValue>,
    view: UseReducerDispatcher<View>,
}

impl Roll {
    pub fn new(desk: &Desk, map: Option<Shared<HexMap>>) -> Self {
        Self {
            night: desk.night.clone(),
            method: desk.method,
            map: map.filter(|_| !desk.night.is_fictional()),
            selected: desk.view.selected.clone(),
            view: desk.view.dispatcher(),
        }
    }

    /// The seat at `place` among all of them, declared ones first.
    pub fn entry(&self, place: usize) -> Option<Entry<'_>> {
        self.night.entry(place, self.method)
    }

    pub fn is_selected(&self, entry: Entry) -> bool {
        self.selected.as_deref() == Some(entry.name())
    }

    /// A callback that opens a seat's view.
    pub fn select(&self, entry: Entry) -> Callback<()> {
        let (view, seat) = (self.view.clone(), AttrValue::from(entry.name().to_owned()));
        Callback::from(move |()| view.dispatch(Action::Select(seat.clone())))
    }
}
