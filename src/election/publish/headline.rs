//! The night, or a patch of it, in words: a headline, and a round-up of a few paragraphs.

use std::cmp::Reverse;

use super::basis::{Freshness, Method};
use super::blog::{record_swing, result_in_brief};
use super::entry::Entry;
use super::party_table::{PartyRow, PartyTable};
use super::report::{Counts, Projection, Report};
use super::words::{isolate_names, joined, number, odds, signed};
use super::{councils, lists};
use crate::election::model::ElectionKind;
use crate::election::results::Seat;
use crate::figures::{change, counted, listed, share};

/// It claims no more than is known.
pub(crate) struct Headline {
    /// "Labour Party majority of 12 predicted".
    pub title: String,
    /// What comes next in importance, such as the largest party's range and chances. It may be empty.
    pub standfirst: String,
    /// What the method in use is, in a line. There is none once every seat has declared.
    pub method: Option<&'static str>,
}

impl Headline {
    pub fn new(report: &Report) -> Self {
        let is_calling =
            report.has_outlook() && report.night.has_previous() && report.night.what_if.is_none();
        let method = is_calling.then_some(match report.method {
            Method::Forecast => {
                "The forecast learns from seats like those still to declare. Its totals are averages, not counts of each seat's favourite, and its ranges should hold nine times in ten."
            }
            Method::AverageSwing => {
                "The prediction is last time's shares, moved by each party's average swing so far."
            }
        });
        let story = match (report.night.kind(), report.sole_council()) {
            (_, Some(council)) => Some((council.title(), council.in_words())),
            (ElectionKind::Councils, None) => {
                councils::headline(report).map(|(title, rest)| (report.titled(&title), rest))
            }
            (ElectionKind::ByElection, _) => by_elections(report),
            _ => Race::new(report).filter(|_| has_begun(report)).map(|race| {
                let standfirst = race.standfirst().or_else(|| lists::nearest_miss(report));
                (report.titled(&race.title()), standfirst.unwrap_or_default())
            }),
        };
        let (title, standfirst) = match story {
            Some(story) => story,
            None if has_begun(report) => ("No party has won a seat yet".into(), String::new()),
            None => (before_any_result(report), String::new()),
        };
        Self { title: isolate_names(&title), standfirst: isolate_names(&standfirst), method }
    }
}

/// The title and the standfirst for one by-election, or for several once one has been won.
fn by_elections(report: &Report) -> Option<(String, String)> {
    if let Some(entry) = report.sole_by_election() {
        let story = entry.result().map(|seat| result_in_brief(entry, seat));
        return Some((entry.qualified_title(), story.unwrap_or_default()));
    }
    let winners = lists::seats_in_brief(report.night.declared().flat_map(Seat::elected));
    let contests = counted(report.night.declared().count(), "by-election");
    (!winners.is_empty())
        .then(|| (report.titled(&format!("{winners} in {contests}")), gains(report)))
}

/// Why the forecast's headline is not the one that average swing gives, if they differ.
pub(crate) fn why_methods_differ(report: &Report) -> Option<String> {
    let race = Race::new(report).filter(|race| race.is_forecast() && has_begun(report))?;
    let (party, forecast) = (&race.leader.party, race.leader.total);
    let standing = report.night.standings().iter().find(|it| it.party() == party);
    let predicted = standing.map_or(0, |it| it.seats() + it.predicted());
    (predicted != forecast).then(|| {
        isolate_names(&format!(
            "Average swing gives {} {} and the forecast gives {}. Average swing moves every seat by \
             the same amount. The forecast moves each as similar seats have moved, and allows for \
             close ones going either way.",
            party.label(),
            counted(predicted, "seat"),
            number(forecast)
        ))
    })
}

/// Says which figures are which, if the forecast's totals and its calls tell different stories.
pub(super) fn totals_against_calls(report: &Report) -> Option<String> {
    Race::new(report)
        .filter(|race| race.is_disputed() || race.is_majority_disputed())?
        .both_counts()
}

/// Until a seat declares, a prediction is only last time's result.
fn has_begun(report: &Report) -> bool {
    report.whole().counts().declared > 0 || report.night.what_if.is_some()
}

fn before_any_result(report: &Report) -> String {
    let parties = || report.projections().iter().filter(|it| !it.party.is_independent());
    let most = parties().map(|it| it.leading).max().unwrap_or(0);
    let leaders: Vec<&Projection> = parties().filter(|it| it.leading == most).collect();
    let seats = counted(most, "seat");
    report.titled(&match leaders.as_slice() {
        _ if most == 0 => return "Waiting for the first result".into(),
        [leader] => format!("{} leading in {seats}, with none declared", leader.party.name()),
        _ => format!("No seat declared yet, and no party leading in more than {}", number(most)),
    })
}

/// The largest parties. Independents are separate people, and so are not among them.
struct Race<'a> {
    report: &'a Report,
    leader: &'a Projection,
    second: Option<&'a Projection>,
    /// Of all but the leader, the party with most seats when each goes to its favourite.
    challenger: Option<&'a Projection>,
}

impl<'a> Race<'a> {
    fn new(report: &'a Report) -> Option<Self> {
        let mut parties = report.projections().iter().filter(|it| !it.party.is_independent());
        let leader = parties.next()?;
        let challenger = parties.clone().min_by_key(|it| Reverse(it.called));
        Some(Self { report, leader, second: parties.next(), challenger })
    }

    fn is_forecast(&self) -> bool {
        self.report.method == Method::Forecast && self.report.has_outlook()
    }

    fn level_with_leader(&self) -> Option<&'a Projection> {
        self.second.filter(|it| self.report.strength(it) == self.report.strength(self.leader))
    }

    /// Whether the totals and the calls disagree on who is ahead.
    fn is_disputed(&self) -> bool {
        let by_calls = self.challenger.map(|rival| self.leader.called.cmp(&rival.called));
        let is_level = self.level_with_leader().is_some();
        self.is_forecast()
            && by_calls.is_some_and(|it| if is_level { it.is_ne() } else { it.is_le() })
    }

    /// Whether they disagree on a majority.
    fn is_majority_disputed(&self) -> bool {
        let Projection { total, called, .. } = self.leader;
        self.report.house().is_some_and(|house| (2 * total > house) != (2 * called > house))
    }

    fn title(&self) -> String {
        let (report, leader) = (self.report, self.leader);
        let (name, verb, total) = (leader.party.name(), report.method.word(), number(leader.total));
        let is_predicted = report.has_outlook();
        if let Some(rival) = self.challenger.filter(|_| self.is_disputed()) {
            return format!("Too close to forecast between {name} and {}", rival.party.name());
        }
        if let Some(second) = self.level_with_leader().map(|it| it.party.name()) {
            let seats = number(report.strength(leader));
            return match report.counts().leading {
                _ if is_predicted => format!("{name} and {second} {verb} to finish level"),
                0 => format!("{name} and {second} level on {seats}"),
                _ => format!("{name} and {second} level on {seats} won or leading"),
            };
        }
        let verdict = match report.night.part {
            Some(_) => self.share_of_patch(),
            None => report.house().and_then(|house| self.shape_of_house(house)),
        };
        verdict.unwrap_or_else(|| match report.counts().leading {
            _ if is_predicted => format!("{name} {verb} to lead, on {total}"),
            0 => format!("{name} ahead on {total}"),
            _ => format!("{name} ahead: {total} won, {} leading", number(leader.leading)),
        })
    }

    /// A patch has no majority to win, so its story is who has most of its seats.
    fn share_of_patch(&self) -> Option<String> {
        let (report, party) = (self.report, &self.leader.party);
        let (total, seats) = (number(self.leader.total), counted(report.size()?, "seat"));
        if report.has_outlook() {
            return Some(format!(
                "{} {} to win {total} of {seats}",
                party.name(),
                report.method.word()
            ));
        }
        report.is_all_declared().then(|| format!("{total} of {seats} for {}", party.in_sentence()))
    }

    /// Who has a majority, or that nobody has, if that can be told.
    fn shape_of_house(&self, house: usize) -> Option<String> {
        let (report, leader, needed) = (self.report, self.leader, house / 2 + 1);
        let (name, verb) = (leader.party.name(), report.method.word());
        let Counts { declared, expected, .. } = report.counts();
        // A tied seat has no winner yet, and may go to the leader.
        let tied = house.saturating_sub(report.projections().iter().map(|it| it.total).sum());
        let hangs_on_ties = (leader.total + 1..=leader.total + tied).contains(&needed);
        if declared + expected < house || hangs_on_ties {
            return (leader.declared >= needed).then(|| format!("{name} past the winning post"));
        }
        if self.is_majority_disputed() {
            return Some(format!("{name} {verb} to lead, with a majority in the balance"));
        }
        let status = if report.has_outlook() { format!(" {verb}") } else { String::new() };
        Some(match needed.saturating_sub(leader.total) {
            0 => format!("{name} majority of {}{status}", number(2 * leader.total - house)),
            short if report.night.has_lists() => {
                format!("No majority{status}: {name} largest, {} short", number(short))
            }
            short => format!("Hung parliament{status}: {name} {} short", number(short)),
        })
    }

    fn standfirst(&self) -> Option<String> {
        let (report, leader) = (self.report, self.leader);
        let forecast = report.forecast().filter(|_| self.is_forecast())?;
        if self.is_disputed() {
            return self.both_counts();
        }
        let range = leader.range.filter(|(low, high)| low != high);
        let range =
            range.map(|(low, high)| format!(", in a range of {} to {}", number(low), number(high)));
        let (label, seats) = (leader.party.label(), counted(leader.total, "seat"));
        let is_worth_saying = report.night.part.is_some() || self.is_majority_disputed();
        let called = (is_worth_saying && leader.called != leader.total).then(|| {
            format!(
                "That is an average; seat by seat, it has won or is favourite in {}.",
                number(leader.called)
            )
        });
        let total = forecast.totals().iter().find(|it| *it.party() == leader.party);
        let chances = report.house().and(total).map(|total| match total.chance_of_majority() {
            1.0.. => "Its majority is already won.".into(),
            majority @ 0.9.. => format!("Chance of a majority: {}.", odds(majority)),
            majority => {
                let (majority, largest) = (odds(majority), odds(total.chance_of_largest()));
                format!("Chance of a majority: {majority}; of most seats: {largest}.")
            }
        });
        let course = format!("{label} on course for {seats}{}.", range.unwrap_or_default());
        Some(joined([Some(course), called, chances]))
    }

    fn both_counts(&self) -> Option<String> {
        let pair = [self.leader, self.challenger?];
        let figures = |seats: fn(&Projection) -> usize| {
            listed(&pair.map(|it| format!("{} {}", it.party.label(), number(seats(it)))))
        };
        Some(format!(
            "The forecast's average totals are {}. Giving each seat to its favourite makes it {}.",
            figures(|it| it.total),
            figures(|it| it.called)
        ))
    }
}

const MOST_PARTIES: usize = 6;
/// A party with no seat is mentioned if it has this percentage of the vote.
const NOTABLE_SHARE: f64 = 5.0;
/// Gains from one party by another are counted, and not named, beyond this many. A patch's
/// readers want them all.
const MOST_NAMED: usize = 20;
const MOST_NAMED_IN_A_PATCH: usize = 60;
const MOST_KINDS_OF_GAIN: usize = 30;

/// The headline, the parties' seats and shares, the gains and the records, ready to paste.
pub(crate) fn round_up(report: &Report) -> String {
    let caveats: String = report.caveats().iter().map(|caveat| format!("[{caveat}] ")).collect();
    let Headline { title, standfirst, .. } = Headline::new(report);
    let time = report.freshness.as_ref().map(Freshness::sentence);
    let mut paragraphs =
        vec![caveats + &title, joined([Some(report.progress() + "."), Some(standfirst)])];
    paragraphs.extend(match (report.night.kind(), report.sole_by_election()) {
        (_, Some(entry)) => vec![shares(entry)],
        (ElectionKind::ByElection, None) => vec![records(report)],
        (ElectionKind::Councils, _) if report.sole_council().is_none() => {
            vec![councils::changes_of_control(report), seats_and_shares(report)]
        }
        _ => {
            let scores = joined([Some(seats_and_shares(report)), own_swing(report)]);
            vec![scores, gains(report), records(report)]
        }
    });
    paragraphs.push(joined([Some(report.basis_around(None)), time]));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    isolate_names(&paragraphs.join("\n\n"))
}

/// A patch's own swing between the two parties with most votes there, as a sentence.
pub(crate) fn own_swing(report: &Report) -> Option<String> {
    let (night, place) = (&report.night, report.night.part.as_ref()?.name());
    let mut parties: Vec<_> =
        night.standings().iter().filter(|it| it.average_swing().is_some()).collect();
    parties.sort_by_key(|it| Reverse(it.votes()));
    let swing = night.swing_between(parties.first()?.party(), parties.get(1)?.party());
    Some(isolate_names(&format!("The average swing in {place} is {}.", swing.in_brief())))
}

/// "Con 51.9% (+23.0); Lab 28.7% (-9.0).", for one contest's result.
fn shares(entry: Entry) -> String {
    let candidates = entry.result().into_iter().flat_map(Seat::candidates).take(MOST_PARTIES);
    let figures = candidates.filter(|it| it.has_count()).map(|it| {
        let moved = it.change().map(|points| format!("({})", change(points)));
        joined([Some(it.party().label().into()), Some(share(it.share())), moved])
    });
    figures.reduce(|all, next| all + "; " + &next).map_or(String::new(), |all| all + ".")
}

pub(super) fn seats_and_shares(report: &Report) -> String {
    let is_notable = |PartyRow { standing, .. }: &PartyRow| {
        standing.seats() + standing.leads() > 0 || standing.share() >= NOTABLE_SHARE
    };
    let votes = if report.has_transfers() { "first preferences" } else { "the vote" };
    let score = |PartyRow { standing, .. }: PartyRow| {
        let (seats, leads) = (standing.seats(), standing.leads());
        joined([
            Some(standing.party().label().into()),
            Some(if report.counts().leading > 0 {
                format!("{} won", number(seats))
            } else {
                counted(seats, "seat")
            }),
            (standing.net() != 0).then(|| format!("({})", signed(standing.net()))),
            (standing.votes() > 0).then(|| format!("on {} of {votes}", share(standing.share()))),
        ]) + &if leads > 0 { format!(", {} leading", number(leads)) } else { String::new() }
    };
    let rows = PartyTable::new(report, MOST_PARTIES).rows.into_iter();
    let scores: Vec<String> = rows.filter(is_notable).map(score).collect();
    match scores.as_slice() {
        [] => String::new(),
        _ => format!("{}{}.", if report.is_over() { "" } else { "So far: " }, scores.join("; ")),
    }
}

/// "Lab gain Ash and Cedar from Con.", with a sentence for each pair of parties.
pub(super) fn gains(report: &Report) -> String {
    let mut kinds: Vec<(_, Vec<String>)> = Vec::new();
    for seat in report.night.declared().filter(|seat| seat.is_gain()) {
        let Some(parties) = seat.winner().zip(seat.previous_winner()) else { continue };
        let doubt = if seat.doubts().is_empty() { "" } else { " (in doubt)" };
        let name = format!("{}{doubt}", seat.name());
        match kinds.iter_mut().find(|(others, _)| *others == parties) {
            Some((_, names)) => names.push(name),
            None => kinds.push((parties, vec![name])),
        }
    }
    kinds.sort_by_key(|(_, names)| Reverse(names.len()));
    let unlisted = kinds.split_off(kinds.len().min(MOST_KINDS_OF_GAIN));
    let unlisted: usize = unlisted.iter().map(|(_, names)| names.len()).sum();
    let most_named = if report.night.part.is_some() { MOST_NAMED_IN_A_PATCH } else { MOST_NAMED };
    let sentences = kinds.iter().map(|((winner, loser), names)| {
        let (winner, loser) = (winner.label(), loser.label());
        let seats = counted(names.len(), "seat");
        // Seats' own names have commas and "and" in them.
        let is_plain = names.iter().all(|it| !it.contains(',') && !it.contains(" and "));
        Some(match names.len() {
            few if few == 1 || (few == 2 && is_plain) => {
                format!("{winner} gain {} from {loser}.", listed(names))
            }
            many if many <= most_named => {
                format!("{winner} gain {seats} from {loser}: {}.", names.join("; "))
            }
            _ => format!("{winner} gain {seats} from {loser}."),
        })
    });
    joined(sentences.chain([(unlisted > 0).then(|| format!("Other gains: {}.", number(unlisted)))]))
}

fn records(report: &Report) -> String {
    let sound = || report.entries().filter(|entry| entry.seat().is_some_and(Seat::is_evidence));
    let swings = sound().filter_map(|entry| Some((entry.name(), record_swing(entry.seat()?)?)));
    let biggest = swings.max_by(|a, b| a.1.points().total_cmp(&b.1.points()));
    let closest = sound().filter_map(|entry: Entry| Some((entry.majority()?, entry)));
    let closest =
        closest.min_by_key(|(majority, entry)| (*majority, !entry.is_won_by_lot(), entry.name()));
    joined([
        biggest.map(|(seat, swing)| {
            format!("Biggest swing between parties: {seat}, {}.", swing.in_brief())
        }),
        closest.map(|(majority, entry)| {
            let margin = if entry.is_won_by_lot() {
                "lot".into()
            } else {
                counted(majority as usize, "vote")
            };
            format!("Closest result: {}, by {margin}.", entry.name())
        }),
    ])
}
