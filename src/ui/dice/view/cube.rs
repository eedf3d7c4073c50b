//! The dice themselves: cubes that are thrown in, and come to rest with the rolled face on top.

use yew::prelude::*;

use crate::dice::three_throws::Keep;
use crate::dice::{AnyGame, Roll};

/// How long the slowest die takes to come to rest.
pub const TUMBLE_MILLIS: u32 = 1150;

/// What the dice show before the first roll.
const AT_REST: [u8; 3] = [6, 1, 3];
/// For each top face, the faces to the front and right. Opposite faces add up to seven.
const SIDES: [(u8, u8); 6] = [(2, 3), (3, 1), (1, 2), (6, 2), (4, 1), (5, 3)];
/// Angles at which a die may lie, in degrees, so that one throw does not look like the last.
const ANGLES: [i32; 7] = [-21, 13, -9, 24, -15, 8, 18];

/// The dice as they fall in `game`. Those that are kept lie still while the rest tumble.
pub fn view(game: &AnyGame, kept: Keep, is_tumbling: bool) -> Html {
    let roll = game.on_table();
    // The same throughout a turn, so that a kept die does not move.
    let turn = game.scoreboard().rolls().len() + usize::from(game.hand().is_some());
    let label = match roll {
        _ if is_tumbling => "The dice are rolling".into(),
        Some(roll) => format!("The dice show {roll}"),
        None => "Three dice, ready to roll".into(),
    };
    let faces = roll.map_or(AT_REST, Roll::faces);
    html! {
        <div class={classes!("dice-tray", is_tumbling.then_some("tumbling"))} role="img" aria-label={label}>
            <div class="dice-plane">
                for (place, top) in faces.into_iter().enumerate() {
                    { die(place, top, ANGLES[(turn + 3 * place + usize::from(top)) % ANGLES.len()], kept.0[place]) }
                }
            </div>
        </div>
    }
}

fn die(place: usize, top: u8, angle: i32, is_kept: bool) -> Html {
    html! {
        <div class={classes!("die", is_kept.then_some("kept"))} style={format!("--place:{place};--lie:{angle};--millis:{TUMBLE_MILLIS}")}>
            <div class="die-hop">
                <div class="die-cube">{ faces(top) }</div>
            </div>
        </div>
    }
}

fn faces(top: u8) -> Html {
    let (front, right) = SIDES[usize::from(top - 1)];
    [top, front, right, 7 - right, 7 - front, 7 - top].into_iter().map(face).collect()
}

fn face(pips: u8) -> Html {
    html! { <i class="die-face" data-pips={pips.to_string()} /> }
}

/// Three small flat faces in a row.
pub fn row(faces: [u8; 3]) -> Html {
    html! { <span class="dice-row" aria-hidden="true">{ for faces.map(face) }</span> }
}
