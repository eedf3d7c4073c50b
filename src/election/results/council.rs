//! A council: its seats by party, and who controls it.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::rc::Rc;

use super::seat::{Seat, Status};
use crate::election::model::{
    CouncilEdits, Members, Membership, Name, Parties, Party, SeatVotes, TypedGroup,
};
use crate::figures::{count, counted};

/// What a council is called where the file's wards name none.
const UNNAMED: &str = "The council";

/// Who has more than half of a council's seats.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) enum Control {
    Party(Party),
    NoOverall,
}

impl Control {
    pub fn party(&self) -> Option<&Party> {
        if let Self::Party(party) = self { Some(party) } else { None }
    }

    /// The party's code, or "none".
    pub fn code(&self) -> &str {
        self.party().map_or("none", Party::code)
    }
}

/// A council that is voting tonight.
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Council {
    pub name: Name,
    /// Unknown until its members are given, or every seat is said to be up.
    pub size: Option<usize>,
    /// The seats that are filled tonight, and how many of them have been.
    pub seats_up: usize,
    pub declared: usize,
    /// The largest first.
    pub parties: Vec<Strength>,
    pub before: Option<Control>,
    /// `None` until it is certain.
    pub control: Option<Control>,
    /// Why its seats may not be as they seem, as a sentence.
    pub doubt: Option<String>,
    /// The sitting members that it was worked out from.
    pub membership: Option<Membership>,
}

/// One party's seats on a council.
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Strength {
    pub party: Party,
    /// Its members before tonight, and those of them who are not up.
    pub sitting: usize,
    pub continuing: usize,
    pub won: usize,
    /// The most that it could still win.
    within_reach: usize,
    has_candidates: bool,
}

impl Strength {
    pub fn seats(&self) -> usize {
        self.continuing + self.won
    }
}

/// A contest in a council, with its figures if it has any.
type Ward<'a> = (&'a SeatVotes, Option<&'a Seat>);

/// Every council, from A to Z. `open` are the wards that have no figures that can be used.
pub(super) fn councils(
    seats: &[Seat],
    open: &[Rc<SeatVotes>],
    (file, edits): (Option<&Members>, &CouncilEdits),
    parties: &Parties,
) -> Vec<Council> {
    let counted = seats.iter().map(|seat| (seat.region().map(Name::new), (&*seat.now, Some(seat))));
    let open = open.iter().map(|ward| (ward.details.region.clone(), (&**ward, None)));
    let mut by_council: HashMap<Option<Name>, Vec<Ward>> = HashMap::new();
    counted.chain(open).for_each(|(name, ward)| by_council.entry(name).or_default().push(ward));
    if by_council.len() > 1 {
        by_council.remove(&None);
    }
    let councils = by_council.into_iter().map(|(name, wards)| {
        let only = file.filter(|it| name.is_none() && it.0.len() == 1).map(|it| &it.0[0]);
        let name = name.unwrap_or_else(|| Name::new(only.map_or(UNNAMED, |it| &it.council)));
        let membership = edits.typed.of(&name).or_else(|| file?.of(&name));
        Council::new(name, &wards, membership, edits.all_out, parties)
    });
    let mut councils: Vec<Council> = councils.collect();
    councils.sort_by(|one, other| one.name.key().cmp(other.name.key()));
    councils
}

impl Council {
    fn new(
        name: Name,
        wards: &[Ward],
        membership: Option<&Membership>,
        all_out: bool,
        parties: &Parties,
    ) -> Self {
        let mut council = Self {
            name,
            size: None,
            seats_up: 0,
            declared: 0,
            parties: Vec::new(),
            before: None,
            control: None,
            doubt: None,
            membership: membership.cloned(),
        };
        let mut open_to_anyone = wards.iter().map(|ward| council.add_ward(*ward)).sum();
        let mut departed = 0;
        if let Some(line) = membership.and_then(|it| it.broken_line) {
            council.doubt = Some(format!(
                "Line {line} of the sitting members cannot be read. Each row needs a council, a party and the date of the next election."
            ));
        } else if let Some(membership) = membership.filter(|it| !it.groups.is_empty()) {
            let listed = council.seats_up;
            departed = council.add_members(membership, parties);
            open_to_anyone += council.seats_up - listed;
        } else if membership.map_or(all_out, |it| it.is_all_out) {
            council.size = Some(council.seats_up);
        }
        council.parties.iter_mut().for_each(|it| it.within_reach += open_to_anyone);
        council.parties.sort_by_key(|it| Reverse((it.seats(), it.sitting)));
        council.control = council.certain_control(open_to_anyone, departed);
        council.doubt_local_parties();
        council
    }

    fn strength(&mut self, party: &Party) -> &mut Strength {
        let place = self.parties.iter().position(|it| it.party == *party).unwrap_or_else(|| {
            let (sitting, continuing, won, within_reach, has_candidates) = Default::default();
            let party = party.clone();
            self.parties.push(Strength {
                party,
                sitting,
                continuing,
                won,
                within_reach,
                has_candidates,
            });
            self.parties.len() - 1
        });
        &mut self.parties[place]
    }

    /// Gives how many of its seats any party could yet win, since its candidates are not known.
    fn add_ward(&mut self, (ward, seat): Ward) -> usize {
        let elected: Vec<&Party> = seat.into_iter().flat_map(Seat::elected).collect();
        elected.iter().for_each(|party| self.strength(party).won += 1);
        self.seats_up += ward.details.seats;
        self.declared += elected.len();
        let unfilled = ward.details.seats - elected.len();
        // A held ward's candidates may have been cut short, and "Others" could be anyone.
        let is_vague = ward.votes().is_empty()
            || seat.is_some_and(|seat| matches!(seat.status(), Status::Held))
            || ward.votes().iter().any(|vote| vote.party.is_others());
        let mut candidates: Vec<&Party> = ward.votes().iter().map(|vote| &vote.party).collect();
        while let Some(&party) = candidates.first() {
            let standing = candidates.extract_if(.., |other| *other == party).count();
            let strength = self.strength(party);
            strength.has_candidates = true;
            strength.within_reach += if is_vague { 0 } else { standing.min(unfilled) };
        }
        if is_vague { unfilled } else { 0 }
    }

    /// Gives how many of the members who are not up must have gone, to leave tonight's seats.
    fn add_members(&mut self, membership: &Membership, parties: &Parties) -> usize {
        let size: usize = membership.groups.iter().map(|group| group.sitting).sum();
        let listed = self.seats_up;
        let is_all_out = membership.is_all_out || listed >= size;
        let due = membership.groups.iter().map(|group| group.up.min(group.sitting));
        let up = if is_all_out { size } else { due.sum() };
        for group in &membership.groups {
            let strength = self.strength(&parties.shown(&Party::new(&group.party)));
            strength.sitting += group.sitting;
            strength.continuing +=
                if is_all_out { 0 } else { group.sitting.saturating_sub(group.up) };
        }
        let controller =
            self.parties.iter().find(|it| it.party.is_a_party() && 2 * it.sitting > size);
        self.before =
            Some(controller.map_or(Control::NoOverall, |it| Control::Party(it.party.clone())));
        if listed >= size {
            self.size = Some(listed);
            return 0;
        }
        (self.size, self.seats_up) = (Some(size), listed.max(up));
        self.doubt = (listed != up).then(|| {
            format!(
                "The results have {}, but {} of its {} members are up.",
                counted(listed, "seat"),
                count(up as u64),
                count(size as u64)
            )
        });
        listed.saturating_sub(up)
    }

    /// Who has control however the open seats go, and whichever continuing members have `departed`.
    fn certain_control(&self, open_to_anyone: usize, departed: usize) -> Option<Control> {
        let remaining = self.parties.iter().map(|it| it.continuing).sum::<usize>() - departed;
        let control = self.control_of(self.size?, open_to_anyone, |it| {
            (it.continuing.saturating_sub(departed), it.continuing.min(remaining))
        })?;
        // With so many more seats than are due, the whole council may be up on new boundaries.
        let may_be_all_out = departed > 0 && 4 * self.seats_up > 3 * self.size?;
        let if_all_out = || self.control_of(self.seats_up, open_to_anyone, |_| (0, 0));
        (!may_be_all_out || if_all_out().as_ref() == Some(&control)).then_some(control)
    }

    /// `continuing` gives the fewest and the most members that a party has besides tonight's.
    fn control_of(
        &self,
        size: usize,
        open_to_anyone: usize,
        continuing: impl Fn(&Strength) -> (usize, usize),
    ) -> Option<Control> {
        let mut parties = self.parties.iter().filter(|it| it.party.is_a_party());
        if let Some(winner) = parties.clone().find(|it| 2 * (continuing(it).0 + it.won) > size) {
            return Some(Control::Party(winner.party.clone()));
        }
        let may_win = parties.any(|it| 2 * (continuing(it).1 + it.won + it.within_reach) > size);
        (!may_win && 2 * open_to_anyone <= size).then_some(Control::NoOverall)
    }

    /// A local party may go by one name among the members and by another tonight. Nobody is said to
    /// have control, or to lack it, where those two together would have a majority.
    fn doubt_local_parties(&mut self) {
        let local = || self.parties.iter().filter(|it| !it.party.is_known());
        let old = local().find(|it| it.continuing > 0 && !it.has_candidates);
        let new = local().find(|it| it.sitting == 0 && it.won + it.within_reach > 0);
        if let (Some(old), Some(new), Some(size)) = (old, new, self.size)
            && self.control == Some(Control::NoOverall)
            && 2 * (old.continuing + new.won + new.within_reach) > size
        {
            self.doubt = Some(format!(
                "{} may be the sitting members' {}. If so, say that they are the same under Parties.",
                new.party.name(),
                old.party.name()
            ));
            self.control = None;
        }
    }

    /// The `most` parties that have most of these seats, and how many the others have. One party alone
    /// is never among the others.
    pub fn largest(&self, most: usize, seats: fn(&Strength) -> usize) -> (Vec<&Strength>, usize) {
        let mut parties: Vec<&Strength> = self.parties.iter().filter(|it| seats(it) > 0).collect();
        parties.sort_by_key(|it| Reverse(seats(it)));
        let others = if parties.len() > most + 1 { parties.split_off(most) } else { Vec::new() };
        (parties, others.into_iter().map(seats).sum())
    }

    /// Its sitting members as rows of a form, or else an empty row for each of tonight's main parties.
    pub fn groups_to_edit(&self) -> Vec<TypedGroup> {
        let given = self.membership.iter().flat_map(|it| &it.groups).map(|group| TypedGroup {
            party: Party::new(&group.party).name().into(),
            sitting: group.sitting.to_string(),
            up: group.up.to_string(),
        });
        let main = self
            .parties
            .iter()
            .filter(|it| self.before.is_none() && (it.won > 0 || it.party.is_known()));
        given
            .chain(
                main.map(|it| TypedGroup {
                    party: it.party.name().into(),
                    ..TypedGroup::default()
                }),
            )
            .collect()
    }

    pub fn is_finished(&self) -> bool {
        self.declared == self.seats_up
    }

    /// Whether control is certain, and is known to differ from before.
    pub fn has_changed_hands(&self) -> bool {
        self.before.as_ref().zip(self.control.as_ref()).is_some_and(|(before, now)| before != now)
    }

    /// A party's seats now less those before, once they have all been filled and add up.
    pub fn change(&self, strength: &Strength) -> Option<i64> {
        let is_known = self.before.is_some() && self.is_finished() && self.doubt.is_none();
        is_known.then(|| strength.seats() as i64 - strength.sitting as i64)
    }

    /// While control is open, each party that could still have it and how many more seats it needs.
    pub fn contenders(&self) -> impl Iterator<Item = (&Party, usize)> {
        let majority = self.size.filter(|_| self.control.is_none()).map(|size| size / 2 + 1);
        self.parties.iter().filter(|it| it.party.is_a_party()).filter_map(move |it| {
            let needed = majority?.saturating_sub(it.seats());
            (1..=it.within_reach).contains(&needed).then_some((&it.party, needed))
        })
    }
}
