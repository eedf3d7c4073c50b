//! The party table.

use super::frame::Frame;
use super::lettering::{Align, Style};
use super::picture::{Area, Picture};
use crate::election::model::Colour;
use crate::election::publish::party_table::PartyColumn;
use crate::election::publish::report::{Method, Report};

const MOST_ROWS: usize = 10;
const ROW_HEIGHT: f64 = 46.0;

impl Report<'_> {
    pub fn party_table_graphic(self, source: &str) -> Picture {
        use PartyColumn::{AverageSwing, Gains, Losses, Net, Seats, Share, Total};
        let table = self.party_table(MOST_ROWS).without_fringe();
        let mut columns = table.columns;
        columns.retain(|column| ![Gains, Losses, AverageSwing].contains(column));
        let mut frame = Frame::new(
            self,
            self.titled("Seats and votes by party"),
            &format!("{}.", self.progress()),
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
        for (name, label, colour, rows) in own.chain([others]).filter(|(.., rows)| !rows.is_empty())
        {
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
                    (Total(_), [row]) => {
                        row.projection.range_in_brief().map(|it| format!(" ({it})"))
                    }
                    _ => None,
                };
                let style = if column == Seats { style.bold() } else { style };
                (column.cell(rows) + &range.unwrap_or_default(), style)
            });
            described.push(format!("{label} {}, with {}", Seats.cell(rows), Share.cell(rows)));
        }

        let mut basis = self.basis_for_readers();
        if columns.contains(&Total(Method::Forecast)) {
            basis += " Ranges should hold nine times in ten.";
        }
        if columns.contains(&Net) {
            basis += " Change is in points of share, and Net is gains minus losses, against last time in the same seats.";
        }
        frame.finish(
            source,
            &basis,
            &format!("A table of seats and shares: {}.", described.join("; ")),
        )
    }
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
        PartyColumn::Total(_) => 160.0,
        PartyColumn::Votes => 140.0,
        PartyColumn::Seats | PartyColumn::Net => 76.0,
        _ => 94.0,
    }
}
