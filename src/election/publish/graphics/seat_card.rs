//! One seat's card.

use super::drawing::{Align, Area, Picture};
use super::frame::{Frame, Framing};
use crate::election::model::{Colour, Party};
use crate::election::publish::entry::Entry;
use crate::election::publish::report::Report;
use crate::election::publish::shade::{Fill, Shade};
use crate::election::publish::words::{capitalised, joined, what_if};
use crate::election::results::{Seat, Status};
use crate::figures::{chance, change, count, counted, share};

const MOST_ROWS: usize = 6;
/// A candidate with this percentage of the vote always has a row.
const SHARE_ALWAYS_SHOWN: f64 = 10.0;
const ROW_HEIGHT: f64 = 60.0;
/// How far each column of figures ends from the right margin.
const INSETS: [f64; 3] = [180.0, 90.0, 0.0];

/// A candidate, or several minor ones together.
struct Bar {
    name: String,
    colour: Colour,
    share: f64,
    figures: [String; 3],
}

/// A held seat's card has no figures, since they may name the wrong winner.
pub(crate) fn seat_card(report: &Report, entry: Entry, framing: &Framing) -> Picture {
    let (bars, fill) = match (entry.seat(), entry.status()) {
        (_, Some(Status::Held)) => (Vec::new(), Fill::Held),
        (Some(seat), Some(Status::Leading)) => (counted_bars(seat), Fill::Leading),
        (Some(seat), _) if !entry.night.is_rerun() => (counted_bars(seat), Fill::Solid),
        (Some(seat), _) => (counted_bars(seat), Fill::Hollow),
        (None, _) => (expected_bars(entry), Fill::Hollow),
    };
    let kind = if entry.night.what_if.is_some() { "what if" } else { entry.method.word() };
    let title = match fill {
        Fill::Hollow if !bars.is_empty() => format!("{}: {}", capitalised(kind), entry.title()),
        Fill::Solid if !entry.doubts().is_empty() => format!("In doubt: {}", entry.title()),
        _ => entry.title(),
    };
    let facts = facts(entry, fill == Fill::Solid);
    let mut frame = Frame::new(report, framing, title, &facts);
    if bars.is_empty() {
        return frame.finish(&basis(entry), &facts);
    }

    let header = frame.take(26.0);
    let has_transfers = entry.seat().is_some_and(|seat| seat.now.details.has_transfers);
    let headings = [if has_transfers { "First preferences" } else { "Votes" }, "Share", "Change"];
    for (column, (heading, inset)) in headings.into_iter().zip(INSETS).enumerate() {
        if bars.iter().any(|bar| !bar.figures[column].is_empty()) {
            let style = frame.drawing.muted(16.0).bold().aligned(Align::Right);
            frame.drawing.text((header.right() - inset, header.top + 16.0), heading, style);
        }
    }
    let largest = bars.iter().map(|bar| bar.share).fold(1.0, f64::max);
    for bar in &bars {
        let (area, style) = (frame.take(ROW_HEIGHT), frame.drawing.ink(20.0));
        let room = area.width - 290.0;
        // On a phone the name has a line of its own, above the figures.
        let (name_room, baseline) =
            if framing.is_for_phone { (area.width, 47.0) } else { (room, 36.0) };
        frame.drawing.text(
            (area.left, area.top + 22.0),
            &style.clipped(&bar.name, name_room),
            style,
        );
        let width = (room * bar.share / largest).max(2.0);
        let shape = Area::new(area.left, area.top + 31.0, width, 18.0);
        frame.drawing.shaded(shape, Shade::new(bar.colour, fill));
        for (figure, inset) in bar.figures.iter().zip(INSETS) {
            let at = (area.right() - inset, area.top + baseline);
            frame.drawing.text(at, figure, style.aligned(Align::Right));
        }
    }

    let shares: Vec<String> =
        bars.iter().map(|bar| format!("{} {}", bar.name, bar.figures[1])).collect();
    let votes = if has_transfers { "first preferences" } else { "the vote" };
    let description = format!("{facts} Bars show each share of {votes}: {}.", shares.join("; "));
    frame.finish(&basis(entry), description.trim_start())
}

fn facts(entry: Entry, is_result: bool) -> String {
    let (result, is_by_lot) = (entry.result(), entry.is_won_by_lot() && !entry.is_list());
    let leading = entry.seat().filter(|seat| matches!(seat.status(), Status::Leading));
    let majority = entry.majority().filter(|_| !is_by_lot);
    let facts = [
        (!is_result).then(|| "This is not a result".into()),
        leading.and_then(Seat::why_leading).map(|why| capitalised(&why)),
        entry
            .call()
            .filter(|_| entry.seat().is_none())
            .map(|call| format!("Chance: {}", chance(call.chance()))),
        is_by_lot.then(|| "Tied, and decided by lot, which counts as one more vote".into()),
        result
            .filter(|seat| seat.now.details.has_transfers)
            .map(|_| "Elected after transfers".into()),
        entry.last_seat().map(|sentence| sentence.trim_end_matches('.').into()),
        majority.map(|majority| format!("Majority: {}", count(majority.into()))),
        result.and_then(Seat::swing).map(|swing| format!("Swing: {}", swing.in_brief())),
        result
            .and_then(|it| it.now.turnout())
            .map(|turnout| format!("Turnout: {}", share(turnout))),
    ];
    joined(facts.map(|fact| Some(fact? + ".")))
}

fn basis(entry: Entry) -> String {
    let meaning = match (entry.seat(), entry.status()) {
        (_, Some(Status::Held)) => "Nobody has won yet.",
        (_, Some(Status::Leading)) => "Bars show shares of the votes counted so far.",
        (Some(seat), _) if seat.candidates().any(|it| it.change().is_some()) => {
            "Bars show shares, and change is in points since last time."
        }
        (Some(_), _) => "Bars show shares.",
        (None, _) if entry.call().is_some() => "Bars show the shares that the forecast expects.",
        (None, _) if entry.prediction().is_some() => {
            "Bars show last time's shares, moved by the swing."
        }
        (None, _) if entry.broken_line().is_none() => "It has not declared.",
        (None, _) => "It has no result that can be used.",
    };
    let sentences = [
        Some(format!("{}. {meaning}", capitalised(&entry.status_in_full()))),
        what_if(entry.night).filter(|_| entry.seat().is_none() || entry.night.is_rerun()),
        entry.seat().is_some_and(Seat::is_overridden).then(|| "It includes a correction.".into()),
        entry
            .seat()
            .is_some_and(Seat::is_incomplete)
            .then(|| "Some candidates seem to be missing.".into()),
        (entry.result().is_some() && !entry.doubts().is_empty()).then(|| "In doubt:".into()),
        Some(entry.cautions().join(" ")),
    ];
    joined(sentences)
}

fn expected_bars(entry: Entry) -> Vec<Bar> {
    let bar = |(party, percent): (&Party, f64)| Bar {
        name: party.name().into(),
        colour: party.colour(),
        share: percent,
        figures: [String::new(), share(percent), String::new()],
    };
    with_others(entry.expected_shares().into_iter().map(bar).collect(), MOST_ROWS, |_| {
        String::new()
    })
}

fn counted_bars(seat: &Seat) -> Vec<Bar> {
    let details = &seat.now.details;
    let bars = seat.candidates().map(|one| {
        let party = one.party();
        let moved = one.change().map_or(if one.is_new() { "new" } else { "" }.into(), change);
        let name =
            one.name().map_or(party.name().into(), |name| format!("{name} ({})", party.label()));
        let is_marked = one.is_elected() && (details.has_transfers || details.seats > 1);
        let figures = [count(one.votes().into()), share(one.share()), moved];
        Bar {
            name: match is_marked {
                true if seat.now.is_list() => {
                    format!("{name}, {}", counted(one.seats_won(), "seat"))
                }
                true => name + ", elected",
                false => name,
            },
            colour: party.colour(),
            share: one.share(),
            figures: if one.has_count() { figures } else { Default::default() },
        }
    });
    let last_winner = seat.candidates().enumerate().filter(|(_, it)| it.is_elected()).last();
    let last_winner = last_winner.map_or(0, |(rank, _)| rank + 1);
    let votes_after =
        |shown| count(seat.candidates().skip(shown).map(|it| u64::from(it.votes())).sum());
    with_others(
        bars.collect(),
        MOST_ROWS.max(if seat.now.is_list() { 0 } else { details.seats + 1 }).max(last_winner),
        votes_after,
    )
}

/// Adds the minor candidates together. `votes_after` gives their votes, from the number of bars kept.
fn with_others(mut bars: Vec<Bar>, most: usize, votes_after: impl Fn(usize) -> String) -> Vec<Bar> {
    let large =
        bars.iter().rposition(|bar| bar.share >= SHARE_ALWAYS_SHOWN).map_or(0, |last| last + 1);
    let kept = most.max(large);
    if bars.len() > kept + 1 {
        let minor = bars.split_off(kept);
        let percent = minor.iter().map(|bar| bar.share).sum();
        let figures = [votes_after(kept), share(percent), String::new()];
        bars.push(Bar {
            name: format!("{} others", minor.len()),
            colour: Colour::GREY,
            share: percent,
            figures,
        });
    }
    bars
}
