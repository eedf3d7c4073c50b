//! The swing-o-meter: the swing between two parties, what it predicts, and a way to ask "what if".

use std::f64::consts::FRAC_PI_2;

use web_sys::Element;
use yew::prelude::*;

use crate::election::desk::{Event, OnScreen};
use crate::election::publish::Method;
use crate::election::{Party, Swing};
use crate::figures::{decimal, isolated};
use crate::ui::election::actions::use_actions;
use crate::ui::election::parts::{number, paint};
use crate::ui::widgets::{Button, Icon, Look, Select, Slider};

/// The swing at each end of the dial, in points.
const REACH: f64 = 20.0;
/// The needle moves in tenths of a point.
const NOTCHES: f64 = 10.0;
const MOST_PARTIES: usize = 20;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
}

/// Predictions everywhere rest on the whole night's swing, so this shows that even in a patch.
#[component]
pub fn Swingometer(Props { shown }: &Props) -> Html {
    let send = use_actions().send;
    let chosen = use_state_eq(|| None::<[Party; 2]>);
    let night = shown.night.whole();
    let with_swing = night.standings().iter().filter(|row| row.average_swing().is_some());
    let parties: Vec<Party> =
        with_swing.take(MOST_PARTIES).map(|row| row.party().clone()).collect();
    // The sides go by code, so that the dial does not flip whenever the lead changes hands.
    let by_code = |[a, b]: [Party; 2]| if a.code() > b.code() { [a, b] } else { [b, a] };
    let asked = night.what_if.as_ref().map(|swing| [swing.from().clone(), swing.to().clone()]);
    let pair = (*chosen).clone().filter(|pair| pair.iter().all(|party| parties.contains(party)));
    let pair = pair.or_else(|| asked.or(parties.first_chunk().cloned()).map(by_code));

    let body = match pair {
        Some(pair) => {
            let (setter, reset) = (chosen.setter(), send.clone());
            let onpair = Callback::from(move |pair| {
                setter.set(Some(pair));
                reset.emit(Event::WhatIf(None));
            });
            html! { <>{ meter(shown, &pair, &send) }{ choosers(&parties, &pair, &onpair) }</> }
        }
        None => {
            html! { <p class="muted">{ "The needle moves with the first seat that can be compared with last time." }</p> }
        }
    };
    html! {
        <section class="stack swingometer">
            // It must keep to one line, or the needle would move away from the pointer.
            <div class="section-heading">
                <h2>{ "Swing-o-meter" }</h2>
                if shown.night.part.is_some() {
                    <span class="tag">{ "Every seat" }</span>
                }
                if night.what_if.is_some() {
                    <Button label="Reset" look={Look::Quiet} icon={Icon::Restart}
                        onpress={send.reform(|()| Event::WhatIf(None))} />
                }
            </div>
            { body }
        </section>
    }
}

fn meter(shown: &OnScreen, pair: &[Party; 2], send: &Callback<Event>) -> Html {
    let ([left, right], night) = (pair, shown.night.whole());
    let swing = night.what_if.clone().unwrap_or_else(|| night.swing_between(left, right));
    let points = swing.towards(right).clamp(-REACH, REACH);
    let ask = send.reform({
        let [left, right] = pair.clone();
        move |notch: usize| {
            Event::WhatIf(Some(Swing::new(
                left.clone(),
                right.clone(),
                notch as f64 / NOTCHES - REACH,
            )))
        }
    });
    let report = &shown.report().whole().by(Method::AverageSwing);
    let projections = report.projections();
    let totals = pair.each_ref().map(|party| {
        let total = projections.iter().find(|row| row.party == *party).map_or(0, |row| row.total);
        format!("{} {}", isolated(&party.label()), number(total))
    });
    let consequence = match (&night.what_if, !night.has_outlook()) {
        (Some(_), _) => {
            format!("What if? That would make it {}. This is not a result.", totals.join(", "))
        }
        (None, false) => format!("On average swing: {}.", totals.join(", ")),
        (None, true) => "Drag the needle to try another swing.".into(),
    };
    html! {
        <>
            { dial(pair, points, ask.reform(notch)) }
            <Slider label="What if the swing were" max={notch(REACH)} value={notch(points)}
                value_text={swing.to_string()} onslide={ask} />
            <p class="muted"><b class="reading">{ swing.in_brief() }{ "." }</b>{ " " }{ consequence }</p>
        </>
    }
}

fn choosers(parties: &[Party], pair: &[Party; 2], onpair: &Callback<[Party; 2]>) -> Html {
    let options: Vec<String> = parties.iter().map(|party| party.label().into()).collect();
    let chooser = |label: &'static str, side: usize| {
        let chosen = parties.iter().position(|party| *party == pair[side]).unwrap_or(0);
        let (parties, before) = (parties.to_vec(), pair.clone());
        let onchoose = onpair.reform(move |place: usize| {
            let mut pair = before.clone();
            match parties.get(place) {
                Some(party) if pair[1 - side] == *party => pair.reverse(),
                Some(party) => pair[side] = party.clone(),
                None => {}
            }
            pair
        });
        html! { <Select {label} options={options.clone()} {chosen} {onchoose} /> }
    };
    html! { <div class="pair">{ chooser("Party on the left", 0) }{ chooser("Party on the right", 1) }</div> }
}

fn notch(points: f64) -> usize {
    ((points + REACH) * NOTCHES).round() as usize
}

/// `points` is the swing towards the party on the right, and so is what `ondrag` is given.
fn dial([left, right]: &[Party; 2], points: f64, ondrag: Callback<f64>) -> Html {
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
                    <path class="notch" d="M0-67v-18" />
                    <text y="-90">{ i32::abs(mark) }</text>
                </g>
            }
            <path class="needle" transform={turn(points)} d="M-4 0L0-84 4 0a4 4 0 0 1-8 0z" />
        </svg>
    }
}
