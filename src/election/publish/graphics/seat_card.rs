//! One seat's card.

use super::frame::Frame;
use super::lettering::Align;
use super::picture::{Area, Picture};
use crate::election::model::{Colour, Party};
use crate::election::publish::entry::Entry;
use crate::election::publish::labels::capitalised;
use crate::election::publish::map::Shade;
use crate::election::results::Seat;
use crate::figures::{chance, change, count, share};

const MOST_ROWS: usize = 6;
/// A candidate with this percentage of the vote always has a row.
const SHARE_ALWAYS_SHOWN: f64 = 10.0;
const ROW_HEIGHT: f64 = 60.0;
/// The headings of the columns of figures, and how far each ends from the right margin.
const COLUMNS: [(&str, f64); 3] = [("Votes", 200.0), ("Share", 100.0), ("Change", 0.0)];

/// A candidate, or several minor ones together.
struct Row {
    name: String,
    colour: Colour,
    share: f64,
    figures: [String; 3],
}

impl Entry<'_> {
    pub fn card_graphic(self, source: &str) -> Picture {
        let is_declared = self.seat().is_some() && !self.report.night.is_rerun();
        let kind =
            if self.report.night.what_if.is_some() { "what if" } else { self.report.method.word() };
        let is_left_out = self.seat().is_none() && self.prediction().is_none();
        let title = if is_declared || is_left_out {
            self.title()
        } else {
            format!("{}: {}", capitalised(kind), self.title())
        };
        let facts = self.facts(is_declared);
        let mut frame = Frame::new(self.report, title, &facts);
        let rows = self.seat().map_or_else(|| self.expected_rows(), declared_rows);
        let shade = if is_declared { Shade::solid } else { Shade::hollow };

        let header = frame.take(26.0);
        for (column, (heading, inset)) in COLUMNS.into_iter().enumerate() {
            if rows.iter().any(|row| !row.figures[column].is_empty()) {
                let style = frame.drawing.muted(16.0).bold().aligned(Align::Right);
                frame.drawing.text((header.right() - inset, header.top + 16.0), heading, style);
            }
        }
        let largest = rows.iter().map(|row| row.share).fold(1.0, f64::max);
        for row in &rows {
            let (area, style) = (frame.take(ROW_HEIGHT), frame.drawing.ink(20.0));
            let room = area.width - 320.0;
            frame.drawing.text(
                (area.left, area.top + 22.0),
                &style.clipped(&row.name, room),
                style,
            );
            let bar =
                Area::new(area.left, area.top + 31.0, (room * row.share / largest).max(2.0), 18.0);
            frame.drawing.shaded(bar, shade(row.colour));
            for (figure, (_, inset)) in row.figures.iter().zip(COLUMNS) {
                frame.drawing.text(
                    (area.right() - inset, area.top + 36.0),
                    figure,
                    style.aligned(Align::Right),
                );
            }
        }

        let shares: Vec<String> =
            rows.iter().map(|row| format!("{} {}", row.name, row.figures[1])).collect();
        let description =
            format!("{facts} Bars show each share of the vote: {}.", shares.join("; "));
        frame.finish(source, &self.basis(), &description)
    }

    fn facts(self, is_declared: bool) -> String {
        let seat = self.seat();
        let facts = [
            (!is_declared).then(|| "This is not a result".into()),
            self.call().map(|call| format!("Chance: {}", chance(call.chance()))),
            self.majority().map(|majority| format!("Majority: {}", count(majority.into()))),
            seat.and_then(Seat::swing).map(|swing| format!("Swing: {}", swing.in_brief())),
            seat.and_then(|it| it.now.turnout())
                .map(|turnout| format!("Turnout: {}", share(turnout))),
        ];
        facts.into_iter().flatten().map(|fact| fact + ".").collect::<Vec<_>>().join(" ")
    }

    fn basis(self) -> String {
        if self.seat().is_none() && self.prediction().is_none() {
            return self.sentence();
        }
        let report = self.report;
        let meaning = match self.seat() {
            Some(seat) if seat.is_matched() => {
                "Bars show shares, and change is in points since last time."
            }
            Some(_) => "Bars show shares.",
            None if self.call().is_some() => "Bars show the shares that the forecast expects.",
            None => "Bars show last time's shares, moved by the swing.",
        };
        let sentences = [
            Some(format!("{}. {meaning}", capitalised(&report.status(self.seat().is_some())))),
            report.what_if().filter(|_| self.seat().is_none() || report.night.is_rerun()),
            self.seat()
                .is_some_and(Seat::is_overridden)
                .then(|| "It includes a correction.".into()),
            self.seat()
                .is_some_and(Seat::is_incomplete)
                .then(|| "Some candidates seem to be missing.".into()),
        ];
        let doubts = self.cautions().into_iter().map(|caution| format!("In doubt: {caution}"));
        sentences.into_iter().flatten().chain(doubts).collect::<Vec<_>>().join(" ")
    }

    fn expected_rows(self) -> Vec<Row> {
        let row = |(party, percent): (&Party, f64)| Row {
            name: party.name().into(),
            colour: party.colour(),
            share: percent,
            figures: [String::new(), share(percent), String::new()],
        };
        with_others(self.expected_shares().into_iter().map(row).collect(), MOST_ROWS, |_| {
            String::new()
        })
    }
}

fn declared_rows(seat: &Seat) -> Vec<Row> {
    let rows = seat.candidates().map(|one| {
        let party = one.party();
        let moved = one.change().map_or(if one.is_new() { "new" } else { "" }.into(), change);
        let figures = [count(one.votes().into()), share(one.share()), moved];
        Row {
            name: one
                .name()
                .map_or(party.name().into(), |name| format!("{name} ({})", party.label())),
            colour: party.colour(),
            share: one.share(),
            figures: if one.has_count() { figures } else { Default::default() },
        }
    });
    let votes_after =
        |shown| count(seat.candidates().skip(shown).map(|it| u64::from(it.votes())).sum());
    with_others(rows.collect(), MOST_ROWS.max(seat.now.details.seats + 1), votes_after)
}

/// Adds the minor candidates together. `votes_after` gives their votes, from the number of rows kept.
fn with_others(mut rows: Vec<Row>, most: usize, votes_after: impl Fn(usize) -> String) -> Vec<Row> {
    let large =
        rows.iter().rposition(|row| row.share >= SHARE_ALWAYS_SHOWN).map_or(0, |last| last + 1);
    let kept = most.max(large);
    if rows.len() > kept + 1 {
        let minor = rows.split_off(kept);
        let percent = minor.iter().map(|row| row.share).sum();
        let figures = [votes_after(kept), share(percent), String::new()];
        rows.push(Row {
            name: format!("{} others", minor.len()),
            colour: Colour::GREY,
            share: percent,
            figures,
        });
    }
    rows
}
