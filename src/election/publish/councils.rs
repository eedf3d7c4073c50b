//! Councils in words: each one's story, and what they add up to.

use std::cmp::Reverse;

use super::report::Report;
use super::words::{isolate_names, joined, number, signed};
use crate::election::model::Party;
use crate::election::results::{Control, Council, Standing, Strength};
use crate::figures::{counted, listed};

/// How many parties a sentence gives figures for.
const MOST_NAMED: usize = 6;

impl Control {
    /// "Lab", or "No overall control".
    pub fn label(&self) -> String {
        self.party().map_or("No overall control".into(), |party| party.label().into())
    }
}

impl Council {
    /// "Lab gain from Con", "No overall control" or "Lab needs three more".
    pub fn outcome(&self) -> String {
        let Some(control) = &self.control else {
            let nearest = self.contenders().min_by_key(|(_, needed)| *needed);
            return match nearest {
                Some((party, needed)) => needs(&party.label(), needed),
                None if self.doubt.is_some() => "Control is being checked".into(),
                None if self.size.is_none() => "Control not known".into(),
                None => "Not decided".into(),
            };
        };
        match (&self.before, control) {
            (None, Control::Party(party)) => format!("{} control", party.label()),
            (Some(Control::NoOverall), Control::NoOverall) => "Still no overall control".into(),
            (None, Control::NoOverall) => control.label(),
            (Some(before), _) => deed(before, control, ""),
        }
    }

    /// The outcome with the council's name: "Lab lose Oldham to no overall control".
    pub fn title(&self) -> String {
        let name = &self.name;
        isolate_names(&match (&self.before, &self.control) {
            (None, Some(Control::Party(party))) => {
                format!("{} win control of {name}", party.label())
            }
            (None | Some(Control::NoOverall), Some(Control::NoOverall)) => {
                format!("{} in {name}", self.outcome())
            }
            (Some(before), Some(control)) => deed(before, control, &format!(" {name}")),
            (_, None) if self.size.is_none() && self.declared > 0 => {
                format!("{name}: {}", self.seats_by_party(3))
            }
            (_, None) => format!("{name}: {}", self.outcome()),
        })
    }

    /// The parties that have a seat, or have lost their last.
    pub fn parties_with_seats(&self) -> impl Iterator<Item = &Strength> {
        self.parties.iter().filter(|it| it.seats() > 0 || self.change(it).is_some_and(|it| it != 0))
    }

    /// "Lab 27 (-5), Lib Dem 9 and others 3".
    pub(super) fn seats_by_party(&self, most: usize) -> String {
        let mut parties = self.parties_with_seats();
        let figures = |it: &Strength| {
            format!(
                "{} {}{}",
                it.party.label(),
                number(it.seats()),
                net(self.change(it).unwrap_or(0))
            )
        };
        let mut named: Vec<String> = parties.by_ref().take(most).map(figures).collect();
        let others: usize = parties.map(Strength::seats).sum();
        named.extend((others > 0).then(|| format!("others {}", number(others))));
        listed(&named)
    }

    /// Its seats, who still needs how many, and any doubt, as sentences.
    pub fn in_words(&self) -> String {
        let seats = self.parties_with_seats().next().map(|_| self.seats_by_party(MOST_NAMED));
        let seats = match self.size {
            Some(size) => {
                let so_far = if self.is_finished() { "" } else { " so far" };
                let figures = seats.map(|seats| format!("Seats{so_far}: {seats}."));
                let needed = format!("Control takes {} of {}.", number(size / 2 + 1), number(size));
                let extra =
                    self.parties.iter().map(Strength::seats).sum::<usize>().saturating_sub(size);
                let departed = (extra > 0).then(|| {
                    format!("Those figures include {} no longer sitting.", counted(extra, "member"))
                });
                joined([figures, departed, Some(needed)])
            }
            None => joined([
                seats.map(|seats| format!("Won tonight: {seats}.")),
                Some("Control cannot be told without the sitting members.".into()),
            ]),
        };
        let mut contenders: Vec<_> = self.contenders().collect();
        contenders.sort_by_key(|(_, needed)| *needed);
        let needs = contenders.iter().take(2).map(|(party, needed)| needs(party.name(), *needed));
        let to_come = (!self.is_finished()).then(|| {
            format!("{} still to declare.", counted(self.seats_up - self.declared, "seat"))
        });
        let needs = Some(needs.collect::<Vec<_>>().join("; ")).filter(|it| !it.is_empty());
        isolate_names(&joined([Some(seats), needs.map(|it| it + "."), to_come, self.doubt.clone()]))
    }
}

/// "Lab gain Dudley from Con", if `place` is " Dudley".
fn deed(before: &Control, now: &Control, place: &str) -> String {
    match (before.party(), now.party()) {
        (_, Some(party)) if before == now => format!("{} hold{place}", party.label()),
        (Some(loser), Some(party)) => {
            format!("{} gain{place} from {}", party.label(), loser.label())
        }
        (None, Some(party)) => format!("{} gain{place} from no overall control", party.label()),
        (_, None) => format!("{} lose{place} to no overall control", before.label()),
    }
}

/// "Labour Party needs three more".
fn needs(party: &str, seats: usize) -> String {
    const WORDS: [&str; 9] =
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let seats = WORDS.get(seats.wrapping_sub(1)).map_or_else(|| number(seats), |it| (*it).into());
    format!("{party} {} {seats} more", if party.ends_with('s') { "need" } else { "needs" })
}

/// " (+3)", or nothing if there is no change.
pub(super) fn net(change: i64) -> String {
    if change == 0 { String::new() } else { format!(" ({})", signed(change)) }
}

/// How many councils are under one party's control, or nobody's.
#[derive(Clone, Copy, Default)]
pub(crate) struct Controlled {
    pub councils: usize,
    /// Gains less losses, among those whose control is known both before and now.
    pub net: i64,
}

impl Controlled {
    pub fn of(report: &Report, control: &Control) -> Self {
        let councils = || report.night.councils().iter();
        let is = |side: &Option<Control>| i64::from(side.as_ref() == Some(control));
        Self {
            councils: councils().filter(|it| it.control.as_ref() == Some(control)).count(),
            net: councils()
                .filter(|it| it.has_changed_hands())
                .map(|it| is(&it.control) - is(&it.before))
                .sum(),
        }
    }

    pub fn by(report: &Report, party: &Party) -> Self {
        Self::of(report, &Control::Party(party.clone()))
    }

    /// "12 councils (+2)", unless there are none and were none.
    pub fn in_words(self) -> Option<String> {
        (self.councils > 0 || self.net != 0)
            .then(|| counted(self.councils, "council") + &net(self.net))
    }
}

/// The title and the standfirst for several councils. There are none until a party has won a seat.
pub(super) fn headline(report: &Report) -> Option<(String, String)> {
    let standings = report.night.standings().iter();
    let mut parties: Vec<(&Standing, Controlled)> = standings
        .filter(|it| it.party().is_a_party() && (it.seats() > 0 || it.net() != 0))
        .map(|it| (it, Controlled::by(report, it.party())))
        .collect();
    parties.sort_by_key(|(standing, controlled)| Reverse((controlled.councils, standing.seats())));
    let score = |(standing, controlled): &(&Standing, Controlled)| {
        let councillors = counted(standing.seats(), "councillor") + &net(standing.net());
        listed(&controlled.in_words().into_iter().chain([councillors]).collect::<Vec<_>>())
    };
    let (leader, others) = parties.split_first()?;
    let others =
        others.iter().take(3).map(|it| Some(format!("{}: {}.", it.0.party().label(), score(it))));
    let hung = Controlled::of(report, &Control::NoOverall).in_words();
    let unknown = report.night.councils().iter().filter(|it| it.size.is_none()).count();
    let notes = [
        hung.map(|councils| format!("No overall control: {councils}.")),
        (unknown > 0).then(|| {
            format!(
                "Control of {} cannot be told without the sitting members.",
                counted(unknown, "council")
            )
        }),
    ];
    Some((format!("{}: {}", leader.0.party().name(), score(leader)), joined(others.chain(notes))))
}

/// A sentence for each council that has changed hands.
pub(super) fn changes_of_control(report: &Report) -> String {
    let changed = report.night.councils().iter().filter(|council| council.has_changed_hands());
    joined(changed.map(|council| Some(council.title() + ".")))
}
