//! The swing between two parties, with a needle that can be dragged to ask "what if".

use std::f64::consts::FRAC_PI_2;

use web_sys::Element;
use yew::prelude::*;

use crate::election::desk::{Event, OnScreen, Shared};
use crate::election::publish::Report;
use crate::election::{Night, Party, Swing};
use crate::figures::decimal;
use crate::ui::election::actions::use_actions;
use crate::ui::election::parts::{colour, number};
use crate::ui::widgets::{Select, Slider};

/// The swing at each end of the dial, in points.
const REACH: f64 = 20.0;
/// The slider moves in tenths of a point.
const NOTCHES: f64 = 10.0;
const MOST_PARTIES: usize = 20;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    pub live: Shared<Night>,
}

#[component]
pub fn Swingometer(Props { shown, live }: &Props) -> Html {
    let (report, send, chosen) =
        (shown.report(), use_actions().send, use_state(|| None::<[Party; 2]>));
    let onpair = {
        let chosen = chosen.setter();
        send.reform(move |pair| {
            chosen.set(Some(pair));
            Event::WhatIf(None)
        })
    };
    let with_swing = live.standings().iter().filter(|row| row.average_swing().is_some());
    let parties: Vec<Party> =
        with_swing.take(MOST_PARTIES).map(|row| row.party().clone()).collect();
    let chosen = (*chosen).clone().filter(|pair| pair.iter().all(|party| parties.contains(party)));
    // The sides go by code, so that the dial does not flip whenever the lead changes hands.
    let top_two = parties
        .first_chunk()
        .cloned()
        .map(|[a, b]| if a.code() > b.code() { [a, b] } else { [b, a] });
    let body = match chosen.or(top_two) {
        Some(pair) => meter(report, parties, pair, &send, &onpair),
        None if report.night.has_previous() => {
            html! { <p class="muted">{ "The needle moves with the first seat that can be compared with last time." }</p> }
        }
        None => {
            html! { <p class="muted">{ "Drop the previous election's file to see the swing, and predictions for the seats still to declare." }</p> }
        }
    };
    html! { <section class="card swingometer"><h2>{ "Swing-o-meter" }</h2>{ body }</section> }
}

fn meter(
    report: Report,
    parties: Vec<Party>,
    pair: [Party; 2],
    send: &Callback<Event>,
    onpair: &Callback<[Party; 2]>,
) -> Html {
    let [left, right] = &pair;
    let swing =
        report.night.what_if.clone().unwrap_or_else(|| report.night.swing_between(left, right));
    let points = swing.towards(right).clamp(-REACH, REACH);
    let ask = {
        let [left, right] = pair.clone();
        send.reform(move |notch: usize| {
            Event::WhatIf(Some(Swing::new(
                left.clone(),
                right.clone(),
                notch as f64 / NOTCHES - REACH,
            )))
        })
    };
    let names: Vec<String> = parties.iter().map(|party| party.name().to_owned()).collect();
    let choose = |label: &'static str, side: usize| {
        let (options, before) = (parties.clone(), pair.clone());
        let onchoose = onpair.reform(move |place: usize| {
            let mut pair = before.clone();
            match options.get(place) {
                Some(party) if pair[1 - side] == *party => pair.reverse(),
                Some(party) => pair[side] = party.clone(),
                None => {}
            }
            pair
        });
        let chosen = parties.iter().position(|party| *party == pair[side]).unwrap_or(0);
        html! { <Select {label} options={names.clone()} {chosen} {onchoose} /> }
    };
    let total = |party: &Party| {
        number(
            report
                .projections()
                .into_iter()
                .find(|row| row.party == party)
                .map_or(0, |row| row.total),
        )
    };
    let reading = format!(
        "{} points, {} to {}.",
        decimal(swing.points()),
        swing.from().code(),
        swing.to().code()
    );
    let hint = match report.night.what_if {
        Some(_) => format!(
            "That would make it {} {}, {} {}.",
            left.code(),
            total(left),
            right.code(),
            total(right)
        ),
        None => "Drag the needle to try another swing.".into(),
    };
    html! {
        <>
            { dial(&pair, points, ask.clone()) }
            <Slider label="What if the swing were" max={notch(REACH)} value={notch(points)} value_text={swing.to_string()} onslide={ask} />
            <p class="muted"><b class="reading">{ &reading }</b>{ " " }{ hint }</p>
            <div class="pair">{ choose("Party on the left", 0) }{ choose("Party on the right", 1) }</div>
        </>
    }
}

fn notch(points: f64) -> usize {
    ((points + REACH) * NOTCHES + 0.5) as usize
}

fn dial([left, right]: &[Party; 2], points: f64, ask: Callback<usize>) -> Html {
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
        ask.emit(notch(js_sys::Math::atan2(across, up.max(0.0)) / FRAC_PI_2 * REACH));
    });
    let turn = |points: f64| format!("rotate({})", decimal(points / REACH * 90.0));
    let side = |party: &Party, arc: &'static str, x: &'static str| {
        html! {
            <g style={colour(Some(party))}>
                <path class="arc" d={arc} />
                <text class="side" {x} y="-4">{ format!("to {}", party.code()) }</text>
            </g>
        }
    };
    html! {
        <svg class="dial" viewBox="-100 -100 200 108" aria-hidden="true"
            onpointerdown={drag.clone()} onpointermove={drag}>
            { side(left, "M-76 0A76 76 0 0 1 0-76", "-42") }
            { side(right, "M0-76A76 76 0 0 1 76 0", "42") }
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
