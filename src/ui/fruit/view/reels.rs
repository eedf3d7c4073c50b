//! The four reels. Each is one strip that slides from the last result, through a blur, to the next.

use yew::prelude::*;

use super::symbol;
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
                { symbol::view(each) }
                if each == colour {
                    <span>{ colour.name() }</span>
                }
            </div>
        }
    }
}
