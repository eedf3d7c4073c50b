//! The bar that runs across a House, a council or a by-election's votes: where each party's seats lie, and the
//! scores beneath it.

use std::fmt;

use super::councils::Controlled;
use super::entry::Entry;
use super::party_table::{PartyRow, PartyTable};
use super::report::{Projection, Report};
use super::shade::{Fill, Shade};
use super::words::{number, signed};
use crate::election::model::Colour;
use crate::election::results::{Candidate, Council, Seat, Status, Strength};
use crate::figures::{change, counted, share};

/// Smaller parties than these would be too thin to see.
const MOST_PARTIES: usize = 40;
/// A party with this percentage of the vote always has a score, however few seats it has.
const LARGE_SHARE: f64 = 10.0;

/// Every length is a fraction of the bar's.
pub(crate) struct SeatBar {
    /// "seats by party".
    pub meaning: &'static str,
    pub stretches: Vec<Stretch>,
    /// The label of a mark at half way: "326 for a majority".
    pub winning_post: Option<String>,
    /// Where the part that is still empty starts and ends.
    ends: (f64, f64),
}

/// Some seats side by side: a party's wins, its leads or its further expected seats, or the held.
pub(crate) struct Stretch {
    pub shade: Shade,
    /// "Labour Party: 12 declared".
    pub title: String,
    pub start: f64,
    pub length: f64,
}

/// A party in the bar's key, or all the smaller ones together.
pub(crate) struct Score {
    pub label: String,
    pub colour: Colour,
    /// Its seats, or in a by-election its share.
    pub figure: String,
    /// "declared", or "won" beside leads, unless even those seats are a what-if's.
    pub status: &'static str,
    /// "30 leading", "411 forecast" and "range 390–430", as far as they add anything. At the end,
    /// "net +48".
    pub notes: Vec<String>,
}

impl SeatBar {
    pub fn new(report: &Report) -> Self {
        match (report.sole_council(), report.sole_by_election()) {
            (Some(council), _) => Self::of_council(council),
            (_, Some(entry)) => Self::of_votes(entry),
            _ => Self::of_seats(report),
        }
    }

    fn empty(meaning: &'static str, winning_post: Option<String>) -> Self {
        Self { meaning, stretches: Vec::new(), winning_post, ends: (0.0, 1.0) }
    }

    /// The leader grows from the left and the runner-up from the right, with the rest between.
    fn add(&mut self, rank: usize, shade: Shade, length: f64, title: String) {
        let (left, right) = &mut self.ends;
        let start = if rank == 1 { *right - length } else { *left };
        if rank == 1 {
            *right -= length;
        } else {
            *left += length;
        }
        self.stretches.extend((length > 0.0).then_some(Stretch { shade, title, start, length }));
    }

    fn of_seats(report: &Report) -> Self {
        let counts = report.counts();
        let span = report.night.house().unwrap_or(0).max(counts.all()).max(1);
        let parties = &report.projections()[..report.projections().len().min(MOST_PARTIES)];
        let further = |it: &Projection| it.expected().saturating_sub(it.leading);
        // A leading or held seat is also expected to go to someone, and must not be drawn twice.
        let room = span.saturating_sub(counts.declared + counts.leading + counts.held);
        let squeeze =
            (room as f64 / parties.iter().map(further).sum::<usize>().max(1) as f64).min(1.0);

        let post = report.house().map(|house| format!("{} for a majority", number(house / 2 + 1)));
        let mut bar = Self::empty("seats by party", post);
        for (rank, projection) in parties.iter().enumerate() {
            let kinds = [
                (Fill::Solid, projection.declared, 1.0, "declared"),
                (Fill::Leading, projection.leading, 1.0, "leading"),
                (Fill::Hollow, further(projection), squeeze, report.method.word()),
            ];
            for (fill, seats, scale, status) in kinds {
                let shade = Shade::new(projection.party.colour(), fill);
                let title = format!("{}: {} {status}", projection.party.name(), number(seats));
                bar.add(rank, shade, seats as f64 * scale / span as f64, title);
            }
        }
        let title = format!("{} held for checking", number(counts.held));
        bar.add(0, Shade::HELD, counts.held as f64 / span as f64, title);
        bar
    }

    fn of_council(council: &Council) -> Self {
        let filled: usize = council.parties.iter().map(Strength::seats).sum();
        let span = (filled + council.seats_up - council.declared).max(1) as f64;
        let post = council.size.map(|size| format!("{} for control", number(size / 2 + 1)));
        let mut bar = Self::empty("seats by party", post);
        for (rank, it) in council.parties.iter().enumerate() {
            let title = format!("{}: {}", it.party.name(), counted(it.seats(), "seat"));
            bar.add(rank, Shade::solid(it.party.colour()), it.seats() as f64 / span, title);
        }
        bar
    }

    fn of_votes(entry: Entry) -> Self {
        let mut bar = Self::empty("shares of the vote", None);
        let fill = if entry.result().is_some() { Fill::Solid } else { Fill::Leading };
        for it in sound_candidates(entry)
            .filter(|_| entry.seat().is_some_and(|it| it.now.has_one_vote_each()))
        {
            let title = format!("{}: {}", it.party().name(), share(it.share()));
            bar.add(0, Shade::new(it.party().colour(), fill), it.share() / 100.0, title);
        }
        bar
    }
}

/// The candidates whose figures may be published, which a held seat's may not.
fn sound_candidates(entry: Entry<'_>) -> impl Iterator<Item = Candidate<'_>> {
    let seat = entry.seat().filter(|seat| !matches!(seat.status(), Status::Held));
    seat.into_iter().flat_map(Seat::candidates).filter(|it| it.has_count())
}

impl Score {
    /// The `most` largest parties, any other with a large share of the vote, and then the rest.
    pub fn all(report: &Report, most: usize) -> Vec<Self> {
        if let Some(council) = report.sole_council() {
            return Self::in_council(council, most);
        }
        if let Some(entry) = report.sole_by_election() {
            return sound_candidates(entry)
                .take(most + 1)
                .map(|it| Self::of_candidate(entry, it))
                .collect();
        }
        let has_seats = |row: &PartyRow| row.projection.total + row.projection.leading > 0;
        let is_large = |row: &PartyRow| row.standing.share() >= LARGE_SHARE;
        let table = PartyTable::choosing(report, |rank, row| rank < most || is_large(row));
        let own = table.rows.iter().filter(|row| has_seats(row) || is_large(row)).map(|row| {
            let (party, range) = (&row.projection.party, row.projection.range_in_brief());
            Self::new(report, &party.label(), party.colour(), std::slice::from_ref(row), range)
        });
        let others = (table.others.iter().any(has_seats))
            .then(|| Self::new(report, "Others", Colour::GREY, &table.others, None));
        own.chain(others).collect()
    }

    fn in_council(council: &Council, most: usize) -> Vec<Self> {
        let score = |label: &str, colour, parties: &[&Strength]| {
            let sum = |of: fn(&Strength) -> usize| parties.iter().map(|it| of(it)).sum::<usize>();
            let net: i64 = parties.iter().filter_map(|it| council.change(it)).sum();
            let has_continuing = council.parties.iter().any(|it| it.continuing > 0);
            let notes = [
                has_continuing.then(|| format!("{} won tonight", number(sum(|it| it.won)))),
                (net != 0).then(|| format!("net {}", signed(net))),
            ];
            let (figure, notes) =
                (number(sum(Strength::seats)), notes.into_iter().flatten().collect());
            let status = match council.is_finished() {
                _ if !has_continuing => "won",
                true => "in all",
                false => "so far",
            };
            Self { label: label.into(), colour, figure, status, notes }
        };
        let parties: Vec<&Strength> = council.parties_with_seats().collect();
        let (own, others) =
            parties.split_at(if parties.len() > most + 1 { most } else { parties.len() });
        let own = own.iter().map(|it| score(&it.party.label(), it.party.colour(), &[it]));
        own.chain((!others.is_empty()).then(|| score("Others", Colour::GREY, others))).collect()
    }

    fn of_candidate(entry: Entry, candidate: Candidate) -> Self {
        let moved = candidate.change().map(|points| format!("{} points", change(points)));
        let notes = [
            Some(counted(candidate.votes() as usize, "vote")),
            moved.or(candidate.is_new().then(|| "new".into())),
        ];
        Self {
            label: candidate.party().label().into(),
            colour: candidate.party().colour(),
            figure: share(candidate.share()),
            status: if entry.result().is_some() { "of the vote" } else { "so far" },
            notes: notes.into_iter().flatten().collect(),
        }
    }

    fn new(
        report: &Report,
        label: &str,
        colour: Colour,
        rows: &[PartyRow],
        range: Option<String>,
    ) -> Self {
        let sum = |of: fn(&Projection) -> usize| rows.iter().map(|row| of(&row.projection)).sum();
        let [declared, leading, total]: [usize; 3] =
            [sum(|it| it.declared), sum(|it| it.leading), sum(|it| it.total)];
        let net: i64 = rows.iter().map(|row| row.standing.net()).sum();
        let controlled = Controlled {
            councils: rows.iter().map(|row| row.controlled.councils).sum(),
            net: rows.iter().map(|row| row.controlled.net).sum(),
        };
        let notes = [
            (leading > 0).then(|| format!("{} leading", number(leading))),
            (total != declared || range.is_some())
                .then(|| format!("{} {}", number(total), report.method.word())),
            range.map(|range| format!("range {range}")),
            (!report.has_outlook() && net != 0).then(|| format!("net {}", signed(net))),
            controlled.in_words(),
        ];
        let status = match report.counts().leading {
            _ if report.night.is_rerun() => "on this swing",
            0 => "declared",
            _ => "won",
        };
        Self {
            label: label.into(),
            colour,
            figure: number(declared),
            status,
            notes: notes.into_iter().flatten().collect(),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.label, self.figure, self.status)?;
        self.notes.iter().try_for_each(|part| write!(f, ", {part}"))
    }
}
