//! The morning after: the night or a patch of it at length, to be pasted into a story.

use maud::html;

use super::basis::Freshness;
use super::blog::{Defeat, defeated, record_swing, result_in_brief, who};
use super::entry::Entry;
use super::headline::{Headline, own_swing, seats_and_shares};
use super::report::Report;
use super::words::{isolate_names, joined};
use crate::election::model::{Vote, fold};
use crate::election::results::{Candidate, Seat};
use crate::figures::{change, count, counted, share};

/// How many of the closest results and of the biggest swings are given.
const MOST_RECORDS: usize = 5;

pub(crate) struct WriteUp {
    title: String,
    opening: Vec<String>,
    /// Each heading, and the items under it.
    sections: Vec<(&'static str, Vec<String>)>,
    ending: String,
}

impl WriteUp {
    pub fn new(on_show: &Report) -> Self {
        let report = &Report::new(on_show.night.for_readers(true), on_show.method);
        let mut results: Vec<(Entry, &Seat)> =
            report.entries().filter_map(|entry| Some((entry, entry.result()?))).collect();
        results.sort_by(|one, other| one.0.known_as().key().cmp(other.0.known_as().key()));
        let each = |items: &dyn Fn(Entry, &Seat) -> Vec<String>| {
            results.iter().flat_map(|&(entry, seat)| items(entry, seat)).collect()
        };
        let has_sitting_marks =
            results.iter().flat_map(|it| it.1.now.votes()).any(|it| it.is_sitting);
        let councils = |has_changed: bool| {
            let councils = report.night.councils().iter();
            let wanted = councils.filter(|it| it.has_changed_hands() == has_changed);
            wanted.map(|it| format!("{}. {}", it.title(), it.in_words())).collect()
        };
        let awaited = report.entries().filter(|it| it.is_in_house() && it.result().is_none());
        let awaited = awaited.map(Entry::name).collect::<Vec<_>>().join("; ");

        let mut sections = vec![
            ("Councils that changed hands", councils(true)),
            ("Seats that changed hands", each(&gain)),
            ("Who lost their seat", each(&losses)),
            (
                if has_sitting_marks {
                    "New members"
                } else {
                    "Winners who did not win there last time"
                },
                each(&|entry, seat| new_members(entry, seat, has_sitting_marks)),
            ),
            ("The closest results", closest(&results)),
            ("The biggest swings", biggest_swings(&results)),
            (
                if councils(true).is_empty() { "The councils" } else { "The other councils" },
                councils(false),
            ),
            ("Every result", each(&|entry, seat| vec![full_result(entry, seat)])),
            ("Still to declare", Vec::from_iter((!awaited.is_empty()).then_some(awaited))),
        ];
        sections.retain(|(_, items)| !items.is_empty());
        sections.iter_mut().flat_map(|(_, items)| items).for_each(|it| *it = isolate_names(it));

        let Headline { title, standfirst, .. } = Headline::new(report);
        let caveats = report.caveats().into_iter().map(|caveat| Some(format!("[{caveat}]")));
        let opening = [
            joined([Some(report.progress() + "."), Some(standfirst)]),
            joined([Some(seats_and_shares(report)), own_swing(report)]),
        ];
        let time = on_show.freshness.as_ref().map(Freshness::sentence);
        Self {
            title: joined(caveats.chain([Some(title)])),
            opening: opening
                .iter()
                .filter(|it| !it.is_empty())
                .map(|it| isolate_names(it))
                .collect(),
            sections,
            ending: isolate_names(&joined([Some(report.basis_for_readers()), time])),
        }
    }

    pub fn text(&self) -> String {
        let section = |(heading, items): &(&str, Vec<String>)| {
            format!("{}\n\n{}", heading.to_uppercase(), items.join("\n"))
        };
        let mut parts = vec![self.title.clone()];
        parts.extend(self.opening.iter().cloned().chain(self.sections.iter().map(section)));
        format!("{}\n\n{}\n", parts.join("\n\n"), self.ending)
    }

    /// It has no styles, so that it takes on those of the page that it is pasted into.
    pub fn html(&self) -> String {
        let html = html! {
            h2 { (self.title) } "\n"
            @for paragraph in &self.opening { p { (paragraph) } "\n" }
            @for (heading, items) in &self.sections {
                h3 { (heading) } "\n"
                ul { "\n" @for item in items { li { (item) } "\n" } } "\n"
            }
            p { (self.ending) } "\n"
        };
        html.into_string()
    }
}

/// "Gower", or "Mill, in Fenton".
fn place(entry: Entry) -> String {
    format!("{}{}", entry.name(), entry.in_council())
}

fn gain(entry: Entry, seat: &Seat) -> Vec<String> {
    let story = || {
        format!(
            "{}{}. {}",
            entry.qualified_title(),
            entry.in_council(),
            result_in_brief(entry, seat)
        )
    };
    Vec::from_iter(seat.is_gain().then(story))
}

fn losses(entry: Entry, seat: &Seat) -> Vec<String> {
    let loss = |(loser, defeat)| match defeat {
        Defeat::LosesSeat => format!("{}, {}", who(loser), place(entry)),
        Defeat::SatElsewhere => format!("{}, a sitting member, in {}", who(loser), place(entry)),
    };
    defeated(seat).map(loss).collect()
}

/// Without the file's marks, they are known only by their names. One name has many spellings, so
/// a winner is new only if their surname is not in that of last time's.
fn new_members(entry: Entry, seat: &Seat, has_sitting_marks: bool) -> Vec<String> {
    let words = |vote: &Vote| -> Vec<String> {
        let name = vote.name.as_deref().unwrap_or_default();
        name.split([' ', '-', ',']).map(fold).filter(|word| word.len() > 1).collect()
    };
    let earlier: Vec<String> =
        seat.before.iter().flat_map(|it| it.ahead()).flat_map(words).collect();
    // It comes last, or else before a comma.
    let surname = |vote: &Vote| {
        Some(fold(vote.name.as_deref()?.split(',').next()?.split([' ', '-']).next_back()?))
    };
    let is_new = |winner: &&Vote| match has_sitting_marks {
        true => !winner.is_sitting,
        false => !earlier.is_empty() && surname(winner).is_some_and(|it| !earlier.contains(&it)),
    };
    let winners = seat.winners().filter(|it| it.name.is_some()).filter(is_new);
    winners.map(|winner| format!("{}, {}", who(winner), place(entry))).collect()
}

fn closest(results: &[(Entry, &Seat)]) -> Vec<String> {
    let sound = results.iter().filter(|(_, seat)| seat.doubts().is_empty());
    let margin = |&(entry, seat): &(Entry, &Seat)| {
        let how = match entry.last_seat() {
            Some(sentence) => format!(". {sentence}"),
            None if entry.is_won_by_lot() => ", by lot.".into(),
            None if entry.majority() == Some(0) => ", after a tie.".into(),
            None => format!(", by {}.", counted(entry.majority()? as usize, "vote")),
        };
        Some((seat.majority(), format!("{}{}{how}", entry.title(), entry.in_council())))
    };
    let mut margins: Vec<(u32, String)> = sound.filter_map(margin).collect();
    margins.sort_by_key(|(votes, _)| *votes);
    records(margins)
}

fn biggest_swings(results: &[(Entry, &Seat)]) -> Vec<String> {
    let swing = |&(entry, seat): &(Entry, &Seat)| {
        let swing = record_swing(seat)?;
        Some((swing.points(), format!("{}: {}.", place(entry), swing.in_brief())))
    };
    let mut swings: Vec<(f64, String)> = results.iter().filter_map(swing).collect();
    swings.sort_by(|one, other| other.0.total_cmp(&one.0));
    records(swings)
}

/// One result sets no record.
fn records<T>(ranked: Vec<(T, String)>) -> Vec<String> {
    let most = if ranked.len() > 1 { MOST_RECORDS } else { 0 };
    ranked.into_iter().take(most).map(|(_, words)| words).collect()
}

/// "Gower: Lab hold. Ann Example (Lab) 5,200 (52.0%, +3.0); … Majority 400. Turnout 62.5%."
fn full_result(entry: Entry, seat: &Seat) -> String {
    let is_marked =
        seat.now.details.seats > 1 && !seat.now.is_list() || seat.now.details.has_transfers;
    let candidate = |(it, vote): (Candidate, &Vote)| {
        let moved = it.change().map(|points| format!(", {}", change(points))).unwrap_or_default();
        let figures = || format!("{} ({}{moved})", count(it.votes().into()), share(it.share()));
        let mark = (is_marked && it.is_elected()).then(|| "elected".into());
        joined([Some(who(vote)), it.has_count().then(figures), mark])
    };
    let candidates: Vec<String> = seat.candidates().zip(seat.now.votes()).map(candidate).collect();
    joined([
        Some(format!(
            "{}: {}. {}.",
            place(entry),
            entry.qualified_outcome(),
            candidates.join("; ")
        )),
        entry.majority().map(|votes| format!("Majority {}.", count(votes.into()))),
        seat.now.turnout().map(|turnout| format!("Turnout {}.", share(turnout))),
    ])
}
