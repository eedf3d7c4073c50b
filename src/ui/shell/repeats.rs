//! Making a double click, a double tap or a held key do a thing once. The repeat is stopped here,
//! before any component sees it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlTextAreaElement, KeyboardEvent, MouseEvent, PointerEvent};
use yew::TargetCast;

/// The usual limit between the two clicks of a double click.
const DOUBLE_CLICK_MILLIS: f64 = 500.0;
const DOUBLE_TAP_MILLIS: f64 = 300.0;
/// How far a finger may move between the two taps.
const SAME_SPOT_PIXELS: i32 = 16;
const CONTROLS: &str = "button, a, label, input, select, textarea";

/// The first click often changes the page, so the second would land on whatever has slid under the
/// pointer.
pub fn ignore_second_clicks() -> [EventListener; 3] {
    let guard = Rc::new(RefCell::new(Guard::default()));
    let listen = |kind: &'static str, handle: fn(&mut Guard, &Event)| {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let guard = guard.clone();
        EventListener::new_with_options(&window(), kind, options, move |event| {
            handle(&mut guard.borrow_mut(), event);
        })
    };
    [
        listen("pointerdown", Guard::on_pointer_down),
        listen("mousedown", Guard::on_mouse_down),
        listen("click", Guard::on_click),
    ]
}

/// Where and when the pointer went down.
struct Press {
    control: Element,
    x: i32,
    y: i32,
    millis: f64,
}

impl Press {
    fn of(event: &MouseEvent) -> Option<Self> {
        let target: Element = event.target_dyn_into()?;
        let control = target.closest(CONTROLS).ok()?.unwrap_or(target);
        Some(Self { control, x: event.screen_x(), y: event.screen_y(), millis: event.time_stamp() })
    }

    /// Whether it came at the same spot as `earlier`, within this long.
    fn follows(&self, earlier: &Self, millis: f64) -> bool {
        let distance = (self.x - earlier.x).abs().max((self.y - earlier.y).abs());
        distance <= SAME_SPOT_PIXELS && self.millis - earlier.millis < millis
    }
}

#[derive(Default)]
struct Guard {
    /// The last press that was allowed to click.
    accepted: Option<Press>,
    is_touch: bool,
    /// Whether the press in progress must not click.
    is_ignoring: bool,
}

impl Guard {
    /// Keeps a second press from starting a drag on something new.
    fn on_pointer_down(&mut self, event: &Event) {
        let Some(pointer) = event.dyn_ref::<PointerEvent>() else { return };
        self.is_touch = pointer.pointer_type() == "touch";
        self.is_ignoring = false;
        if let (Some(press), Some(first)) = (Press::of(pointer), &self.accepted)
            && press.follows(first, DOUBLE_CLICK_MILLIS)
            && press.control != first.control
        {
            event.stop_propagation();
        }
    }

    /// Decides about a press. A tap sends this event too, just before its click.
    fn on_mouse_down(&mut self, event: &Event) {
        let Some(mouse) = event.dyn_ref::<MouseEvent>() else { return };
        let Some(press) = Press::of(mouse) else { return };
        let Some(first) = &self.accepted else {
            self.accepted = Some(press);
            return;
        };
        let is_same_control = press.control == first.control;
        let is_second = match mouse.detail() {
            // Safari does not count taps.
            ..=1 => self.is_touch && press.follows(first, DOUBLE_TAP_MILLIS),
            2 => true,
            // Someone who keeps on clicking one button should not find it dead.
            3.. => !is_same_control || press.follows(first, DOUBLE_CLICK_MILLIS),
        };
        let repeats = is_same_control && press.control.has_attribute("data-repeats");
        self.is_ignoring = is_second && !repeats;
        if !self.is_ignoring {
            self.accepted = Some(press);
        } else if !is_same_control {
            // Lists and sliders act on the press itself. On the same control it may select a word.
            event.prevent_default();
        }
    }

    fn on_click(&mut self, event: &Event) {
        // A click made by the keyboard has a count of 0.
        let is_by_pointer = event.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 0);
        if self.is_ignoring && is_by_pointer {
            self.is_ignoring = false;
            event.prevent_default();
            event.stop_propagation();
        }
    }
}

/// A browser clicks the focused button, or submits its form, at every repeat of Enter. Space needs
/// no such care, since it clicks when it is released.
pub fn ignore_held_enter() -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "keydown", options, |event| {
        let is_held_enter =
            event.dyn_ref().is_some_and(|key: &KeyboardEvent| key.repeat() && key.key() == "Enter");
        if is_held_enter && event.target_dyn_into::<HtmlTextAreaElement>().is_none() {
            event.prevent_default();
            event.stop_propagation();
        }
    })
}
