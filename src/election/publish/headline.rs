//! The story in a line.

use super::projection::Projection;
use super::report::Report;
use crate::figures::{count, counted};

impl Report<'_> {
    /// "Labour Party majority of 12 predicted".
    pub fn headline(self) -> String {
        let night = self.night;
        if night.whole().seats().is_empty() && night.what_if.is_none() {
            return "Waiting for the first result".into();
        }
        let mut parties = self.projections().into_iter().filter(|row| !row.party.is_independent());
        let Some(leader) = parties.next() else { return "No party has won a seat yet".into() };
        let level = parties.next().filter(|second| second.total == leader.total);

        if night.part.is_some() {
            return self.titled(&self.lead_in_patch(leader, level));
        }

        let (name, verb) = (leader.party.name(), self.method.word());
        let (known, house) = (night.size(), night.house().unwrap_or(usize::MAX));
        let needed = house / 2 + 1;
        let [total, majority, short] = [
            leader.total,
            (2 * leader.total).saturating_sub(house),
            needed.saturating_sub(leader.total),
        ]
        .map(|seats| count(seats as u64));
        let is_predicted = night.has_outlook();
        // Unless every seat is known, and none twice, the House's final shape cannot be told.
        // A tied seat has no winner yet, and may go to the leader.
        let tied = known.saturating_sub(self.projections().iter().map(|row| row.total).sum());
        let hangs_on_ties = (leader.total + 1..=leader.total + tied).contains(&needed);
        let is_whole =
            !hangs_on_ties && known == house && (is_predicted || night.seats_unpredicted() == 0);
        match level.map(|second| second.party.name()) {
            Some(second) if is_predicted => format!("{name} and {second} {verb} to finish level"),
            Some(second) => format!("{name} and {second} level on {total}"),
            None if !is_whole && leader.declared >= needed && known <= house => {
                format!("{name} past the winning post")
            }
            None if !is_whole && is_predicted => format!("{name} {verb} to lead, on {total}"),
            None if !is_whole => format!("{name} ahead on {total}"),
            None if leader.total >= needed && is_predicted => {
                format!("{name} majority of {majority} {verb}")
            }
            None if leader.total >= needed => format!("{name} majority of {majority}"),
            None if is_predicted => format!("Hung parliament {verb}: {name} {short} short"),
            None => format!("Hung parliament: {name} {short} short"),
        }
    }

    /// A patch has no majority to win, so its story is who has most of its seats.
    fn lead_in_patch(self, leader: Projection, level: Option<Projection>) -> String {
        let (name, verb) = (leader.party.name(), self.method.word());
        let (total, seats) =
            (count(leader.total as u64), counted(self.night.house().unwrap_or(0), "seat"));
        let is_predicted = self.night.has_outlook();
        match level.map(|second| second.party.name()) {
            Some(second) if is_predicted => format!("{name} and {second} {verb} to finish level"),
            Some(second) => format!("{name} and {second} level on {total}"),
            None if is_predicted => format!("{name} {verb} to win {total} of {seats}"),
            None if self.knows_every_seat() => {
                format!("{total} of {seats} for {}", leader.party.in_sentence())
            }
            None => format!("{name} ahead on {total}"),
        }
    }
}
