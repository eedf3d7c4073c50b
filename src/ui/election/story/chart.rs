//! Every seat as a hexagon: in blocks by party, or on a map.

use web_sys::Element;
use yew::prelude::*;

use crate::election::figures::counted;
use crate::election::{Entry, Hex, HexMap, Party};
use crate::ui::election::desk::{Desk, Shared};
use crate::ui::election::parts::{chip, colour, muted, text};
use crate::ui::election::view::Action;

const MOST_DRAWN: usize = 2000;
/// Parties after this many share a block.
const OWN_BLOCKS: usize = 4;
const IN_KEY: usize = 8;
/// Neighbouring centres are this far apart, so that whole numbers are precise enough.
const UNIT: i32 = 100;
const ROW: i32 = 87;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub map: Option<Shared<HexMap>>,
}

struct Tile<'a> {
    centre: (i32, i32),
    name: &'a str,
    entry: Option<Entry<'a>>,
}

#[component]
pub fn Chart(Props { desk, map }: &Props) -> Html {
    let picked_out = use_state(|| None::<Party>);
    let leaders: Vec<&Party> =
        desk.night.projections(desk.method).take(IN_KEY).map(|row| row.party()).collect();
    let (tiles, labels) = map
        .as_ref()
        .map_or_else(|| in_blocks(desk, &leaders), |map| (on_map(desk, map), Vec::new()));
    let pointed = map.as_ref().is_none_or(|map| map.is_pointed());
    let view = desk.view.dispatcher();
    let onclick = move |event: MouseEvent| {
        if let Some(seat) = event.target_unchecked_into::<Element>().get_attribute("data-seat") {
            view.dispatch(Action::Select(seat.into()));
        }
    };
    let key = |party: &&Party| {
        let on = picked_out.as_ref() == Some(party);
        let (picked_out, party) = (picked_out.setter(), (*party).clone());
        let (label, mark) = (format!("Pick out {}", party.name()), chip(Some(&party)));
        html! {
            <button key={label.clone()} type="button" title={label.clone()} aria-label={label}
                aria-pressed={if on { "true" } else { "false" }}
                onclick={move |_| picked_out.set((!on).then(|| party.clone()))}>{ mark }</button>
        }
    };
    let omitted = if map.is_some() { "not on this map" } else { "left out for lack of room" };
    let missing = desk.seats() - tiles.iter().filter(|tile| tile.entry.is_some()).count();
    html! {
        <section class="card chart">
            { text("h2", "", if map.is_some() { "Map" } else { "All seats" }) }
            if tiles.is_empty() {
                { muted("Each seat appears here in its winner's colour.") }
            } else {
                <svg viewBox={view_box(&tiles, !labels.is_empty())} role="img"
                    aria-label="Every seat in its winner's colour. The table of seats lists the same." {onclick}>
                    { for tiles.iter().map(|tile| hexagon(desk, tile, pointed, picked_out.as_ref())) }
                    for (y, label) in labels {
                        <text x="-90" y={(y + 35).to_string()}>{ label }</text>
                    }
                </svg>
                <div class="row picks">{ for leaders.iter().map(key) }</div>
                if !desk.night.predictions().is_empty() {
                    { muted(&format!("Hollow seats are {}.", desk.guess_word())) }
                }
                if missing > 0 {
                    { muted(&format!("{} {omitted}.", counted(missing, "seat"))) }
                }
            }
        </section>
    }
}

fn on_map<'a>(desk: &'a Desk, map: &'a HexMap) -> Vec<Tile<'a>> {
    let scaled = |length: f64| (length * f64::from(UNIT)) as i32;
    let tile = |(hex, place): (&'a Hex, Option<usize>)| {
        let (x, y) = hex.centre();
        Tile {
            centre: (scaled(x), scaled(y)),
            name: hex.name(),
            entry: place.and_then(|place| desk.night.entry(place, desk.method)),
        }
    };
    map.hexes().iter().zip(map.places(&desk.night)).map(tile).collect()
}

/// The tiles, and each block's label with its height.
fn in_blocks<'a>(desk: &'a Desk, leaders: &[&Party]) -> (Vec<Tile<'a>>, Vec<(i32, String)>) {
    let entries: Vec<Entry> = desk.night.entries(desk.method).take(MOST_DRAWN).collect();
    let columns = (entries.len().isqrt() + 1).max(20) as i32;
    let rank = |entry: &Entry| {
        leaders.iter().position(|party| entry.winner() == Some(party)).unwrap_or(leaders.len())
    };
    let (mut tiles, mut labels, mut top) = (Vec::new(), Vec::new(), 0);
    for block in 0..=OWN_BLOCKS {
        let ranks = if block < OWN_BLOCKS { block..=block } else { block..=IN_KEY };
        let members =
            ranks.flat_map(|wanted| entries.iter().filter(move |entry| rank(entry) == wanted));
        let mut bottom = None;
        for (place, &entry) in (0..).zip(members) {
            let (row, column) = (place / columns, place % columns);
            let centre = (column * UNIT + row % 2 * UNIT / 2, top + row * ROW);
            bottom = Some(centre.1);
            tiles.push(Tile { centre, name: entry.name(), entry: Some(entry) });
        }
        if let Some(bottom) = bottom {
            let code = leaders
                .get(block)
                .filter(|_| block < OWN_BLOCKS)
                .map_or("Rest", |party| party.code());
            labels.push((top, code.chars().take(4).collect()));
            top = bottom + UNIT * 3 / 2;
        }
    }
    (tiles, labels)
}

fn view_box(tiles: &[Tile], labelled: bool) -> String {
    let (mut left, mut top, mut right, mut bottom) = (i32::MAX, i32::MAX, i32::MIN, i32::MIN);
    for &Tile { centre: (x, y), .. } in tiles {
        (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), bottom.max(y));
    }
    let margin = if labelled { 4 * UNIT } else { UNIT };
    format!(
        "{} {} {} {}",
        left - margin,
        top - UNIT,
        (right - left + margin + UNIT).max(22 * UNIT),
        bottom - top + 2 * UNIT
    )
}

fn hexagon(desk: &Desk, tile: &Tile, pointed: bool, picked_out: Option<&Party>) -> Html {
    let Tile { centre: (x, y), name, entry } = *tile;
    let outline = if pointed {
        "m0-46 40 23v46l-40 23-40-23v-46z"
    } else {
        "m-46 0 23 40h46l23-40-23-40h-46z"
    };
    let winner = entry.and_then(Entry::winner);
    let guessed = entry.is_some_and(|entry| entry.seat().is_none());
    let selected = entry.is_some_and(|entry| desk.view.selected.as_deref() == Some(entry.name()));
    let class = classes!(
        guessed.then_some("guessed"),
        selected.then_some("selected"),
        (picked_out.is_some() && picked_out != winner).then_some("dim")
    );
    let state = if entry.is_none() { "not declared" } else { winner.map_or("tie", Party::name) };
    let title = format!("{name}: {state}{}", if guessed { ", not declared" } else { "" });
    html! {
        <path d={format!("M{x} {y}{outline}")} {class} data-party={colour(winner)}
            data-seat={entry.map(|entry| entry.name().to_owned())}>
            <title>{ title }</title>
        </path>
    }
}
