//! Every seat as a hexagon: in blocks by party, or on a map.

use yew::prelude::*;

use super::tiling::{Tile, Tiling};
use crate::election::Party;
use crate::election::desk::{OnScreen, Shared};
use crate::election::publish::{Entry, HexMap};
use crate::figures::counted;
use crate::ui::election::navigation::{Go, use_navigate};
use crate::ui::election::parts::{chip, colour};
use crate::ui::widgets::aria;

const IN_KEY: usize = 8;

#[derive(Clone, Default, PartialEq)]
struct Attention {
    picked_out: Option<Party>,
    /// The tile under the pointer.
    hovered: Option<usize>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    pub map: Option<Shared<HexMap>>,
    pub selected: Option<AttrValue>,
}

#[component]
pub fn Chart(Props { shown, map, selected }: &Props) -> Html {
    let (report, navigate) = (shown.report(), use_navigate());
    let attention = use_state_eq(Attention::default);
    let (night, picked_out) = (report.night, &attention.picked_out);
    let leaders: Vec<&Party> =
        report.projections().into_iter().take(IN_KEY).map(|row| row.party).collect();
    let Tiling { tiles, labels, frame, outline } = map
        .as_ref()
        .map_or_else(|| Tiling::in_blocks(report, &leaders), |map| Tiling::on_map(report, map));
    let point = {
        let centres: Vec<(i32, i32)> = tiles.iter().map(|tile| tile.centre).collect();
        let places: Vec<Option<usize>> = tiles.iter().map(|tile| tile.place).collect();
        let (shown, attention) = (shown.clone(), attention.clone());
        Callback::from(move |event: MouseEvent| {
            let hovered = frame.nearest(&event, &centres).filter(|_| event.type_() != "mouseleave");
            attention.set(Attention { hovered, ..(*attention).clone() });
            let entry = hovered.and_then(|tile| shown.report().entry(places[tile]?));
            if let Some(entry) = entry.filter(|_| event.type_() == "click") {
                navigate.emit(Go::Seat(entry.name().to_owned().into()));
            }
        })
    };
    let hovered = attention.hovered.and_then(|tile| tiles.get(tile));
    let selected = tiles
        .iter()
        .find(|tile| tile.entry.is_some_and(|entry| selected.as_deref() == Some(entry.name())));
    let ringed: String =
        hovered.into_iter().chain(selected).map(|tile| tile.path(outline)).collect();
    let caption = match hovered {
        Some(tile) => describe(tile, report.method.word()),
        None if night.predictions().is_empty() => "Choose a seat to see its result.".into(),
        None => format!("Hollow seats are {}.", report.method.word()),
    };
    let key = |party: &&Party| {
        let on = picked_out.as_ref() == Some(party);
        let (attention, party) = (attention.setter(), (*party).clone());
        let (label, mark) = (format!("Pick out {}", party.name()), chip(Some(&party)));
        html! {
            <button key={label.clone()} type="button" title={label.clone()} aria-label={label}
                aria-pressed={aria(on)}
                onclick={move |_| attention.set(Attention { picked_out: (!on).then(|| party.clone()), hovered: None })}>{ mark }</button>
        }
    };
    let omitted = if map.is_some() { "not on this map" } else { "left out for lack of room" };
    let missing =
        report.entries().count() - tiles.iter().filter(|tile| tile.entry.is_some()).count();
    html! {
        <section class="card chart">
            <h2>{ if map.is_some() { "Map" } else { "All seats" } }</h2>
            if tiles.is_empty() {
                <p class="muted">{ "Each seat appears here in its winner's colour." }</p>
            } else {
                <svg viewBox={frame.view_box()} role="img"
                    aria-label="Every seat in its winner's colour. The table of seats lists the same."
                    onclick={point.clone()} onmousemove={point.clone()} onmouseleave={point}>
                    { shapes(&tiles, outline, picked_out.as_ref()) }
                    <path class="ringed" d={ringed} />
                    for (y, label) in labels {
                        <text x="-90" y={(y + 35).to_string()}>{ label }</text>
                    }
                </svg>
                <div class="row picks">{ for leaders.iter().map(key) }</div>
                <p class="muted">{ &caption }</p>
                if missing > 0 {
                    <p class="muted">{ format!("{} {omitted}.", counted(missing, "seat")) }</p>
                }
            }
        </section>
    }
}

/// One path for all the tiles that look alike. An element for each seat costs 50 ms to style.
fn shapes(tiles: &[Tile], outline: &str, picked_out: Option<&Party>) -> Html {
    let mut looks: Vec<((String, &str), String)> = Vec::new();
    for tile in tiles {
        let winner = tile.entry.and_then(Entry::winner);
        let class = match tile.entry.map(Entry::seat) {
            _ if picked_out.is_some() && picked_out != winner => "dim",
            Some(None) => "guessed",
            Some(Some(_)) => "declared",
            None => "unknown",
        };
        let look = (colour(winner), class);
        match looks.iter_mut().find(|(other, _)| *other == look) {
            Some((_, path)) => *path += &tile.path(outline),
            None => looks.push((look, tile.path(outline))),
        }
    }
    looks
        .into_iter()
        .map(|((party, class), d)| html! { <path {d} {class} style={party} /> })
        .collect()
}

fn describe(tile: &Tile, guess_word: &str) -> String {
    let Some(entry) = tile.entry else { return format!("{}: not declared", tile.name) };
    let status = if entry.seat().is_some() { "declared" } else { guess_word };
    format!("{}: {}, {status}", tile.name, entry.winner().map_or("tie", Party::code))
}
