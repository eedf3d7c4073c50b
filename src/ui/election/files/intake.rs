//! The ways in: dropping, picking and resuming.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::follower::Follower;
use super::shelf::Slot;
use super::source::{self, Offer};
use super::{Files, archive};
use crate::ui::election::notes::{Action, Showing};

const PICKER: &str = "election-picker";

impl Files {
    /// Listens on the whole window, since a drop that misses would replace the page with the file.
    pub(super) fn listen(&self) -> [EventListener; 4] {
        ["dragenter", "dragover", "dragleave", "drop"].map(|kind| {
            let files = self.clone();
            EventListener::new_with_options(
                &window(),
                kind,
                EventListenerOptions::enable_prevent_default(),
                move |event| files.drag(kind, event.unchecked_ref()),
            )
        })
    }

    fn drag(&self, kind: &str, event: &DragEvent) {
        let Some(transfer) =
            event.data_transfer().filter(|transfer| transfer.types().includes(&"Files".into(), 0))
        else {
            return;
        };
        event.prevent_default();
        let hovering = kind != "drop" && (kind != "dragleave" || event.related_target().is_some());
        if kind == "drop" {
            let target = event
                .target_dyn_into::<Element>()
                .and_then(|target| target.closest("[data-slot]").ok()?);
            let key = target.and_then(|target| target.get_attribute("data-slot"));
            let slot = Slot::ALL.into_iter().find(|slot| Some(slot.key()) == key.as_deref());
            let (files, offers) = (self.clone(), source::dropped(&transfer));
            spawn_local(async move { files.receive(offers.await, slot) });
        }
        if hovering != self.shelf().hovering {
            self.change(&mut |shelf| shelf.hovering = hovering);
        }
    }

    /// Lets the journalist choose a file for `slot`, or several for any.
    pub fn pick(&self, slot: Option<Slot>) {
        let files = self.clone();
        spawn_local(async move {
            if let Some(offers) = source::picked(slot.is_none()).await {
                return files.receive(offers, slot);
            }
            files.0.picking.set(slot);
            if let Some(input) = document().get_element_by_id(PICKER) {
                input.unchecked_into::<HtmlElement>().click();
            }
        });
    }

    /// Goes back to the file behind a saved copy, or failing that asks for it.
    pub fn resume(&self, slot: Slot) {
        let files = self.clone();
        spawn_local(async move {
            match source::reopened(archive::handle(slot).await.unwrap_or_default()).await {
                Some(offer) => files.receive(vec![offer], Some(slot)),
                None => files.pick(Some(slot)),
            }
        });
    }

    fn receive(&self, offers: Vec<Offer>, aimed_at: Option<Slot>) {
        if offers.is_empty() {
            return;
        }
        let is_map = |offer: &Offer| offer.file.name().to_ascii_lowercase().ends_with("json");
        let aimed_at = aimed_at.filter(|_| offers.len() == 1);
        let (maps, mut others): (Vec<Offer>, Vec<Offer>) = offers.into_iter().partition(|offer| {
            is_map(offer) && (aimed_at.is_none() || offer.file.name().ends_with("hexjson"))
        });
        let names: Vec<String> = others.iter().map(|offer| offer.file.name()).collect();
        let slots = aimed_at
            .map(|slot| vec![slot])
            .or_else(|| self.shelf().guess(&names.iter().map(String::as_str).collect::<Vec<_>>()));
        let mut placed: Vec<(Slot, Offer)> = maps.into_iter().map(|map| (Slot::Map, map)).collect();
        if let Some(slots) = slots {
            placed.extend(slots.into_iter().zip(others.drain(..)));
        }
        self.change(&mut |shelf| (shelf.unplaced, shelf.refusals) = (others.clone(), Vec::new()));
        self.load(placed);
    }

    /// Answers the question of what an unplaced file is. `None` leaves it out.
    pub fn place(&self, unplaced: usize, slot: Option<Slot>) {
        let Some(offer) = self.shelf().unplaced.get(unplaced).cloned() else { return };
        self.change(&mut |shelf| drop(shelf.unplaced.remove(unplaced)));
        self.load(slot.map(|slot| (slot, offer)).into_iter().collect());
    }

    fn load(&self, placed: Vec<(Slot, Offer)>) {
        if placed.is_empty() {
            return;
        }
        self.change(&mut |shelf| shelf.arriving += placed.len());
        self.0.note.emit(Action::Show(Showing::Live));
        // Side by side, since most of the time goes in waiting for the browser.
        for (slot, offer) in placed {
            let (files, mut follower) = (self.clone(), Follower::new(self, slot, offer));
            spawn_local(async move {
                let watchable = follower.begin().await;
                files.change(&mut |shelf| shelf.arriving -= 1);
                if watchable {
                    follower.watch().await;
                }
            });
        }
    }
}

/// The plain file input, for browsers with no better picker.
pub fn picker(files: &Files) -> Html {
    let files = files.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(list) = input.files() else { return };
        let offers = (0..list.length())
            .filter_map(|place| list.get(place))
            .map(|file| Offer { file, handle: None })
            .collect();
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
        files.receive(offers, files.0.picking.take());
    };
    html! { <input type="file" id={PICKER} multiple=true hidden=true {onchange} /> }
}
