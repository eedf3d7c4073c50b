//! The swing-o-meter's dial, whose needle can be dragged.

use std::f64::consts::FRAC_PI_2;

use web_sys::Element;
use yew::prelude::*;

use crate::election::Party;
use crate::figures::decimal;
use crate::ui::election::parts::paint;

/// The swing at each end of the dial, in points.
pub const REACH: f64 = 20.0;

/// `points` is the swing towards the party on the right, and so is what `ondrag` is given.
pub fn dial([left, right]: &[Party; 2], points: f64, ondrag: Callback<f64>) -> Html {
    let drag = Callback::from(move |event: PointerEvent| {
        let dial: Element = event.target_unchecked_into();
        if event.type_() == "pointerdown" {
            let _ = dial.set_pointer_capture(event.pointer_id());
        } else if !dial.has_pointer_capture(event.pointer_id()) {
            return;
        }
        // The pivot is half the dial's width from the top.
        let frame = dial.get_bounding_client_rect();
        let across = f64::from(event.client_x()) - frame.left() - frame.width() / 2.0;
        let up = frame.top() + frame.width() / 2.0 - f64::from(event.client_y());
        ondrag.emit(across.atan2(up.max(0.0)) / FRAC_PI_2 * REACH);
    });
    let turn = |points: f64| format!("rotate({})", decimal(points / REACH * 90.0));
    let side = |party: &Party, arc: &'static str, x: &'static str| {
        html! {
            <g style={paint(party.colour())}>
                <path class="arc" d={arc} />
                <text class="side" {x} y="-4">{ format!("to {}", party.label()) }</text>
            </g>
        }
    };
    html! {
        <svg class="dial" viewBox="-100 -100 200 108" aria-hidden="true"
            onpointerdown={drag.clone()} onpointermove={drag}>
            { side(left, "M-76 0A76 76 0 0 1 0-76", "-36") }
            { side(right, "M0-76A76 76 0 0 1 76 0", "36") }
            for mark in [-15, -10, -5, 0, 5, 10, 15] {
                <g transform={turn(f64::from(mark))}>
                    <path class="tick" d="M0-67v-18" />
                    <text y="-90">{ i32::abs(mark) }</text>
                </g>
            }
            <path class="needle" transform={turn(points)} d="M-4 0L0-84 4 0a4 4 0 0 1-8 0z" />
        </svg>
    }
}
