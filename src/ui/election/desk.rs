//! What every part of the panel is given.

use yew::prelude::*;

use super::notes::{self, Notes};
use super::pad::Edit;
use super::shared::Shared;
use super::view::{self, View};
use crate::election::Night;
use crate::election::desk::{Correction, Method};
use crate::ui::store::Store;

/// The forecast cannot be worked out in slices, so beyond this many seats it would stall the page.
pub const MOST_FORECAST: usize = 10_000;

/// What undeclared seats are called.
pub fn guess_word(method: Method) -> &'static str {
    if method == Method::Forecast { "forecast" } else { "predicted" }
}

#[derive(Clone)]
pub struct Desk {
    /// The night on show, which may be a replay or a what-if.
    pub night: Shared<Night>,
    /// The night as it stands, which corrections are checked against.
    pub live: Shared<Night>,
    pub method: Method,
    pub notes: Store<Notes>,
    pub view: UseReducerHandle<View>,
}

impl Desk {
    pub fn new(
        night: Shared<Night>,
        live: Shared<Night>,
        notes: Store<Notes>,
        view: UseReducerHandle<View>,
    ) -> Self {
        let mut desk = Self { night, live, method: Method::AverageSwing, notes, view };
        if desk.notes.forecast && desk.can_forecast() {
            desk.method = Method::Forecast;
        }
        desk
    }

    /// Tells the sample, the demonstration and the user's own night apart. As a key, it has the desk
    /// built afresh for each, so that no part of one is ever on screen with another.
    pub fn edition(&self) -> usize {
        if self.live.is_fictional() { self.live.house() } else { 0 }
    }

    pub fn can_forecast(&self) -> bool {
        self.view.what_if.is_none()
            && self.night.has_previous()
            && self.night.size() <= MOST_FORECAST
    }

    /// A callback that changes what is on view.
    pub fn steer(&self, action: view::Action) -> Callback<()> {
        let view = self.view.dispatcher();
        Callback::from(move |()| view.dispatch(action.clone()))
    }

    /// The same, for an action made from the callback's argument.
    pub fn steer_by<T>(&self, action: impl Fn(T) -> view::Action + 'static) -> Callback<T> {
        let view = self.view.dispatcher();
        Callback::from(move |input| view.dispatch(action(input)))
    }

    /// A callback that changes the saved notes.
    pub fn note(&self, action: notes::Action) -> Callback<()> {
        self.notes.callback(move |()| action.clone())
    }

    /// A callback that moves to the sample, the demonstration or the user's own files.
    pub fn show(&self, showing: notes::Showing) -> Callback<()> {
        let (focus, show) = (
            self.steer(view::Action::Focus(view::HEADLINE)),
            self.note(notes::Action::Show(showing)),
        );
        Callback::from(move |()| {
            focus.emit(());
            show.emit(());
        })
    }

    /// A callback that changes the typed corrections. The figures on screen outlast a change of
    /// night by a moment, so it says which night they belong to.
    pub fn amend(&self, action: notes::Action) -> Callback<()> {
        self.note(notes::Action::On {
            fictional: self.live.is_fictional(),
            action: Box::new(action),
        })
    }

    pub fn correct(&self, correction: &Correction) {
        self.amend(notes::Action::Edit(Edit::Add(correction.to_string()))).emit(());
    }
}
