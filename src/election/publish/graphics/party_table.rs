//! The party table.

use super::drawing::{Align, Area, Picture, Style};
use super::frame::{Frame, Framing};
use crate::election::model::Colour;
use crate::election::publish::basis::Method;
use crate::election::publish::party_table::{PartyColumn, PartyTable};
use crate::election::publish::report::Report;

const MOST_ROWS: usize = 10;
const ROW_HEIGHT: f64 = 46.0;
/// On a phone, there are as many columns as fit in this width.
const PHONE_COLUMNS: f64 = 345.0;

pub(crate) fn party_table(report: &Report, framing: &Framing) -> Picture {
    use PartyColumn::{
        AverageSwing, Councillors, Gains, Leading, Losses, Net, Seats, Share, Total,
    };
    let table = PartyTable::new(report, MOST_ROWS).without_fringe();
    let mut columns = table.columns;
    columns.retain(|column| ![Gains, Losses, AverageSwing].contains(column));
    let mut room = if framing.is_for_phone { PHONE_COLUMNS } else { f64::INFINITY };
    columns.retain(|column| {
        room -= width(*column);
        room >= 0.0
    });
    let mut frame = Frame::new(
        report,
        framing,
        report.titled(if columns.contains(&Councillors) {
            "Councillors and votes by party"
        } else {
            "Seats and votes by party"
        }),
        &format!("{}.", report.progress()),
    );

    let header = frame.take(30.0);
    let heading = frame.drawing.muted(16.0).bold();
    frame.drawing.text((header.left, header.top + 18.0), "Party", heading);
    draw_cells(&mut frame, header.top + 18.0, &columns, |column| {
        (column.heading().into(), heading)
    });

    let own = table.rows.iter().map(|row| {
        let party = row.standing.party();
        (party.name(), party.label(), party.colour(), std::slice::from_ref(row))
    });
    let others = ("Others", "Others".into(), Colour::GREY, table.others.as_slice());
    let mut described = Vec::new();
    for (name, label, colour, rows) in own.chain([others]).filter(|(.., rows)| !rows.is_empty()) {
        let (area, style) = (frame.take(ROW_HEIGHT), frame.drawing.ink(20.0));
        let room = area.width - columns.iter().map(|it| width(*it)).sum::<f64>() - 20.0;
        let name = if style.bold().width(name) <= room { name } else { &label };
        frame.drawing.rule(area.left, area.top, area.width);
        frame.drawing.block(Area::new(area.left, area.top + 9.0, 9.0, 29.0), colour);
        frame.drawing.text(
            (area.left + 20.0, area.top + 30.0),
            &style.bold().clipped(name, room),
            style.bold(),
        );
        draw_cells(&mut frame, area.top + 30.0, &columns, |column| {
            let range = match (column, rows) {
                (Total(_), [row]) => row.projection.range_in_brief().map(|it| format!(" ({it})")),
                _ => None,
            };
            let style = if matches!(column, Seats | Councillors) { style.bold() } else { style };
            (column.cell(rows) + &range.unwrap_or_default(), style)
        });
        let leads =
            columns.contains(&Leading).then(|| format!(" won, {} leading", Leading.cell(rows)));
        let share = columns.contains(&Share).then(|| format!(", with {}", Share.cell(rows)));
        let (leads, share) = (leads.unwrap_or_default(), share.unwrap_or_default());
        described.push(format!("{label} {}{leads}{share}", Seats.cell(rows)));
    }

    let mut basis = report.basis_for_readers();
    if columns.contains(&Total(Method::Forecast)) {
        basis += " Forecast totals are averages, and their ranges should hold nine times in ten.";
    }
    if columns.contains(&Share) && report.counts().leading + report.counts().held > 0 {
        basis += " Votes and shares are of declared seats only.";
    }
    if columns.contains(&Net) && report.night.councils().iter().any(|it| it.before.is_some()) {
        basis += " Net is against the sitting members, in the councils that have finished and whose seats add up.";
    } else if columns.contains(&Net) {
        basis += " Change is in points of share, and Net is gains minus losses, against last time in the same seats.";
    }
    frame.finish(&basis, &format!("A table of seats and shares: {}.", described.join("; ")))
}

/// Draws a row's figures, with the last against the right margin.
fn draw_cells(
    frame: &mut Frame,
    baseline: f64,
    columns: &[PartyColumn],
    cell: impl Fn(PartyColumn) -> (String, Style),
) {
    let mut right = frame.below(0.0).right();
    for &column in columns.iter().rev() {
        let (text, style) = cell(column);
        frame.drawing.text((right, baseline), &text, style.aligned(Align::Right));
        right -= width(column);
    }
}

fn width(column: PartyColumn) -> f64 {
    match column {
        PartyColumn::Total(_) | PartyColumn::FirstPreferences => 160.0,
        PartyColumn::Votes => 140.0,
        PartyColumn::Councillors | PartyColumn::Councils => 116.0,
        PartyColumn::Seats | PartyColumn::Net => 76.0,
        _ => 94.0,
    }
}
