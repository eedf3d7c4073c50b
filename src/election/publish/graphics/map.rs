//! The map.

use super::drawing::Drawing;
use super::frame::Frame;
use super::lettering::{Align, Style};
use super::picture::{Area, Picture};
use crate::election::publish::map::{Colouring, HexMap, Shade, Tiling};
use crate::election::publish::report::Report;
use crate::figures::counted;

const TALLEST: f64 = 860.0;
/// A small region's hexagons are not blown up beyond this.
const LARGEST_SCALE: f64 = 1.4;
/// At this scale and above, a hexagon has room for its seat's name.
const NAMED_SCALE: f64 = 0.7;
/// The size of that name's type, and the width that it may take, before scaling.
const NAME_SIZE: f64 = 11.0;
const NAME_ROOM: f64 = 76.0;
const MOST_NAME_LINES: usize = 4;
const MOST_DESCRIBED: usize = 6;

impl Report<'_> {
    pub fn map_graphic(self, source: &str, map: Option<&HexMap>, colouring: Colouring) -> Picture {
        let (subject, colours) = match colouring {
            Colouring::Winner => ("Seats by winner", "its winner"),
            Colouring::Gains => ("Seats changing hands", "the party that gains it"),
            Colouring::Swing => (
                "The swing in each seat",
                "the swing between its winner and whoever lost the seat or came second",
            ),
        };
        let meaning = format!("Each hexagon is one contest, coloured by {colours}.");
        let title = self.titled(subject);
        let subtitle = format!("{}. {meaning}", self.progress());
        let mut frame = Frame::new(self, title, &subtitle);
        let tiling = self.tiling(map);
        for items in colouring.key(self, &tiling) {
            frame.key(&items);
        }
        frame.top += 12.0;

        let height = f64::from(tiling.bounds.height) * scale(&tiling, frame.below(TALLEST));
        let area = frame.take(height);
        self.draw_map(&mut frame.drawing, area, &tiling, colouring);

        let mut description = format!("{meaning} {}.", self.tally_in_words(colouring, &tiling));
        let is_of_local_gains = colouring == Colouring::Gains && self.night.part.is_some();
        if is_of_local_gains && let Some(gains) = self.gains() {
            frame.top =
                frame.drawing.paragraph(frame.below(300.0), &gains, frame.drawing.ink(18.0));
            description += &format!(" {gains}");
        }
        let mut basis = self.basis_for_readers();
        if tiling.missing > 0 {
            basis += &format!(" Not shown: {}.", counted(tiling.missing, "seat"));
        }
        frame.finish(source, &basis, &description)
    }

    fn tally_in_words(self, colouring: Colouring, tiling: &Tiling) -> String {
        let parts: Vec<String> = if colouring == Colouring::Winner {
            self.scores(MOST_DESCRIBED).iter().map(ToString::to_string).collect()
        } else {
            let tally = colouring.tally(self, tiling).into_iter().take(MOST_DESCRIBED);
            tally
                .map(|(party, seats)| format!("{} to {}", counted(seats, "seat"), party.label()))
                .collect()
        };
        match colouring {
            _ if parts.is_empty() => "None is coloured".into(),
            Colouring::Gains if self.night.has_outlook() => {
                format!("Declared or {}: {}", self.method.word(), parts.join("; "))
            }
            _ => parts.join("; "),
        }
    }

    /// Draws the map as large as fits, in the middle of `area`.
    pub(super) fn draw_map(
        self,
        drawing: &mut Drawing,
        area: Area,
        tiling: &Tiling,
        colouring: Colouring,
    ) {
        let (bounds, scale) = (tiling.bounds, scale(tiling, area));
        let middle = |start: i32, length: i32| (f64::from(start) + f64::from(length) / 2.0) * scale;
        let left = area.left + area.width / 2.0 - middle(bounds.left, bounds.width);
        let top = area.top + area.height / 2.0 - middle(bounds.top, bounds.height);
        for (shade, path) in colouring.layers(self, tiling) {
            drawing.path(path, (left, top), scale, shade, 8.0);
        }
        for tile in tiling.tiles.iter().filter(|_| scale >= NAMED_SCALE) {
            let Some(entry) = tile.place.and_then(|place| self.entry(place)) else { continue };
            let centre =
                (left + f64::from(tile.centre.0) * scale, top + f64::from(tile.centre.1) * scale);
            draw_name(drawing, centre, scale, entry.name(), colouring.shade(entry));
        }
        let style = drawing.ink((f64::from(tiling.label_size) * scale).min(20.0)).bold();
        for ((x, y), label) in &tiling.labels {
            let at = (left + f64::from(*x) * scale, top + f64::from(*y) * scale);
            drawing.text(at, &style.clipped(label, f64::from(tiling.label_room) * scale), style);
        }
    }
}

/// Writes a seat's name across the middle of its hexagon.
fn draw_name(drawing: &mut Drawing, (x, y): (f64, f64), scale: f64, name: &str, shade: Shade) {
    let style = Style::new(NAME_SIZE * scale, drawing.ink_on(shade)).aligned(Align::Centre);
    // A line may end at a hyphen, as it must in Berwick-upon-Tweed.
    let lines = style.wrapped(&name.replace('-', "- "), NAME_ROOM * scale, MOST_NAME_LINES);
    let spacing = style.size * 1.15;
    let first_baseline = y + style.size * 0.35 - spacing * (lines.len() as f64 - 1.0) / 2.0;
    for (row, line) in lines.iter().enumerate() {
        drawing.text((x, first_baseline + spacing * row as f64), &line.replace("- ", "-"), style);
    }
}

fn scale(tiling: &Tiling, area: Area) -> f64 {
    let across = area.width / f64::from(tiling.bounds.width.max(1));
    across.min(area.height / f64::from(tiling.bounds.height.max(1))).min(LARGEST_SCALE)
}
