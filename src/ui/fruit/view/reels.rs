//! The four reels and their symbols: a blackberry, a diamond, an apple and a bell. Each reel is one
//! strip that slides from the last result, through a blur, to the next.

use yew::prelude::*;

use crate::fruit::holds::Holds;
use crate::fruit::{Colour, Slots};

/// When each reel comes to rest.
pub const STOP_MILLIS: [u32; 4] = [850, 1150, 1450, 1800];
/// When the result is shown: a moment after the last reel has stopped.
pub const SPIN_MILLIS: u32 = STOP_MILLIS[3] + 80;
/// Before the first play the reels show a line that would win nothing.
const AT_REST: Slots = Slots::new([Colour::Yellow, Colour::Green, Colour::Black, Colour::Yellow]);

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Where the reels last stopped, if they have been spun.
    pub from: Option<Slots>,
    /// Where they are heading, which is the same unless they are spinning.
    pub to: Option<Slots>,
    pub is_spinning: bool,
    pub held: Holds,
    /// The reels that earned a prize.
    pub won: [bool; 4],
}

#[component]
pub fn Reels(&Props { from, to, is_spinning, held, won }: &Props) -> Html {
    let label = match from {
        _ if is_spinning => "The reels are spinning".into(),
        Some(slots) => format!("The reels show {slots}"),
        None => "Four reels, ready to spin".into(),
    };
    let [from, to] = [from, to].map(|slots| slots.unwrap_or(AT_REST));
    html! {
        <div class="fruit-reels" role="img" aria-label={label}>
            for (slot, millis) in STOP_MILLIS.into_iter().enumerate() {
                <div class={classes!("fruit-reel", won[slot].then_some("won"), held.0[slot].then_some("held"))}
                    style={format!("--millis:{millis}")}>
                    <div class="fruit-strip">
                        <DrumSection colour={to.colours()[slot]} />
                        <div class="fruit-blur" />
                        <DrumSection colour={from.colours()[slot]} />
                    </div>
                </div>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct DrumSectionProps {
    colour: Colour,
}

/// A colour and its name, between its two neighbours on the drum.
#[component]
fn DrumSection(&DrumSectionProps { colour }: &DrumSectionProps) -> Html {
    let along = |steps| Colour::ALL[(colour as usize + steps) % Colour::ALL.len()];
    html! {
        for each in [along(3), colour, along(1)] {
            <div class="fruit-cell">
                { symbol(each) }
                if each == colour {
                    <span>{ colour.name() }</span>
                }
            </div>
        }
    }
}

/// Path data on a 48 by 48 grid, from the back to the front: trim, body, shade and shine.
fn layers(colour: Colour) -> [&'static str; 4] {
    match colour {
        Colour::Black => [
            "M24 13C18 14 13 11 12 6c5-1 9 0 11 3l1-6h2l-1 6c3-3 7-4 11-3-1 5-6 8-12 7z",
            "M24 13a7 7 0 0112 5 7 7 0 011 12 7 7 0 01-6 9 7 7 0 01-14 0 7 7 0 01-6-9 7 7 0 011-12 7 7 0 0112-5z",
            "M18 20a6 6 0 1012 0 6 6 0 10-12 0zM12 30a6 6 0 1012 0 6 6 0 10-12 0zM24 30a6 6 0 1012 0 6 6 0 10-12 0z",
            "M15 17l2-2M21 19l2-2M30 15h2M15 29l2-2M27 29l2-2M21 40v-1M11 24l1-1",
        ],
        Colour::White => [
            "M41 2l1 4 4 1-4 1-1 4-1-4-4-1 4-1z",
            "M13 10h22l10 11-21 23L3 21z",
            "M13 10l2 11 9-11 9 11 2-11 10 11H3zM15 21l9 23 9-23z",
            "M21 19l3-4M21 25l2 7",
        ],
        Colour::Green => [
            "M23 16c0-4-1-7-4-10l2-1c2 2 3 4 4 7 1-6 6-9 12-8-1 6-6 9-12 9v3z",
            "M24 16c7-5 18-2 18 10 0 9-6 19-12 19-3 0-4-1-6-1s-3 1-6 1C12 45 6 35 6 26c0-12 11-15 18-10z",
            "M38 17c6 7 3 27-8 27-3 0-4-1-6-1s-8 3-12-4c15 3 28-7 26-22z",
            "M11 26c0-4 2-7 6-8",
        ],
        Colour::Yellow => [
            "M19 40a5 5 0 0010 0zM20 8a4 4 0 118 0z",
            "M24 7c9 0 13 7 13 15 0 7 2 10 6 13 2 2 1 5-2 5H7c-3 0-4-3-2-5 4-3 6-6 6-13 0-8 4-15 13-15z",
            "M29 9c7 3 7 9 7 14s2 9 6 13l-1 3H7l-1-4h26c-2-8 2-17-3-26z",
            "M16 22c0-5 1-8 5-10M15 28v-1",
        ],
    }
}

fn symbol(colour: Colour) -> Html {
    html! {
        <svg class={classes!("fruit-symbol", colour.name())} viewBox="0 0 48 48" aria-hidden="true">
            for layer in layers(colour) {
                <path d={layer} />
            }
        </svg>
    }
}

/// Four small symbols in a row.
pub fn symbol_row(slots: Slots) -> Html {
    html! {
        <span class="fruit-row" role="img" aria-label={slots.to_string()}>
            { for slots.colours().map(symbol) }
        </span>
    }
}
