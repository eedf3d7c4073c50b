//! A contest that has votes, its candidates, its swing, and whether anyone has won it.

use std::rc::Rc;
use std::{fmt, ptr};

use super::decisions::Confirmation;
use super::doubt::Doubt;
use super::overrides::Override;
use super::register::SeatId;
use crate::election::model::{Name, Party, Pending, SeatVotes, Vote};
use crate::figures::{count, decimal};

/// A contest that has votes, after overrides. Its [`Status`] says whether anyone has won.
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Seat {
    pub(super) id: SeatId,
    pub(crate) now: Rc<SeatVotes>,
    /// Last time's result, with any party that has a successor under the successor's name.
    pub(crate) before: Option<Rc<SeatVotes>>,
    pub(super) supplied: Option<Rc<SeatVotes>>,
    pub(super) overridden: Option<Rc<Override>>,
    pub(super) broken_resend: Option<usize>,
    pub(super) incomplete: bool,
    /// Why nobody has won yet, unless someone at the desk has called the seat.
    pub(super) pending: Option<Pending>,
    pub(super) doubts: Vec<Doubt>,
}

/// Whether a [`Seat`] has been won. Only a [`Declaration`] names a winner.
///
/// ```
/// use parlour::election::{Returns, Role, Sources, Status};
///
/// let table = "Constituency,Party,Votes,Stage\nGower,Lab,35,preliminary\nGower,Con,25,preliminary";
/// let night = Sources::new().with(Returns::read(Role::Results, table)?).night();
///
/// let gower = &night.seats()[0];
/// assert!(matches!(gower.status(), Status::Leading));
/// assert_eq!(gower.leader().map(|party| party.code()), Some("L"));
/// assert_eq!(gower.winner(), None);
/// # Ok::<(), parlour::election::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub enum Status<'a> {
    /// It has a result. A tie is declared, and has no winner.
    Declared(Declaration<'a>),
    /// Someone is ahead, and nobody has won yet.
    Leading,
    /// The figures may name the wrong winner, until they change or someone confirms them.
    Held,
}

impl Status<'_> {
    /// "declared", "leading" or "held".
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Declared(_) => "declared",
            Self::Leading => "leading",
            Self::Held => "held",
        }
    }
}

/// The result of a declared [`Seat`].
#[derive(Clone, Copy, Debug)]
pub struct Declaration<'a>(&'a SeatVotes);

impl<'a> Declaration<'a> {
    /// The winner, or `None` in a tie. Where several are elected, it is the best placed.
    pub fn winner(self) -> Option<&'a Party> {
        self.0.leader()
    }

    /// Each person elected.
    pub(crate) fn winners(self) -> impl Iterator<Item = &'a Vote> {
        self.0.ahead()
    }
}

impl Seat {
    /// The name as the feed first gave it.
    pub fn name(&self) -> &str {
        self.now.name.written()
    }

    /// All the votes cast.
    pub fn votes(&self) -> u64 {
        self.now.total()
    }

    /// The candidates, by falling votes.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = Candidate<'_>> {
        (0..self.now.votes().len()).map(|place| Candidate { seat: self, place })
    }

    /// Whether anyone has won.
    pub fn status(&self) -> Status<'_> {
        if self.doubts.iter().any(|doubt| doubt.holds_seat) {
            Status::Held
        } else if self.pending.is_some() {
            Status::Leading
        } else {
            Status::Declared(Declaration(&self.now))
        }
    }

    pub(crate) fn declaration(&self) -> Option<Declaration<'_>> {
        if let Status::Declared(declaration) = self.status() { Some(declaration) } else { None }
    }

    pub(crate) fn is_declared(&self) -> bool {
        self.declaration().is_some()
    }

    /// The winner, if the seat is declared and is not a tie.
    pub fn winner(&self) -> Option<&Party> {
        self.declaration()?.winner()
    }

    /// Each person elected, if the seat is declared.
    pub(crate) fn winners(&self) -> impl Iterator<Item = &Vote> {
        self.declaration().into_iter().flat_map(Declaration::winners)
    }

    /// Their parties.
    pub(crate) fn elected(&self) -> impl Iterator<Item = &Party> {
        self.winners().map(|vote| &vote.party)
    }

    /// Who is ahead on these figures, whether or not they have won.
    pub fn leader(&self) -> Option<&Party> {
        self.now.leader()
    }

    /// Why nobody has won yet, as in "2 of 140 reporting".
    pub(crate) fn why_leading(&self) -> Option<String> {
        Some(match self.pending? {
            Pending::Parts { reporting, total } => {
                format!("{} of {} reporting", count(reporting.into()), count(total.into()))
            }
            Pending::Percentage(counted) => format!("{}% counted", decimal(counted)),
            Pending::Preliminary => "preliminary count".into(),
            Pending::NobodyElected => "nobody elected yet".into(),
            Pending::Constituencies => "waiting for the region's constituencies".into(),
        })
    }

    /// First minus second, which is only a lead until the seat is declared.
    pub fn majority(&self) -> u32 {
        self.now.majority()
    }

    /// The region, from tonight's file or else from the previous one.
    pub(crate) fn region(&self) -> Option<&str> {
        self.region_name().map(Name::written)
    }

    pub(super) fn region_name(&self) -> Option<&Name> {
        self.now.details.region.as_ref().or_else(|| self.before.as_ref()?.details.region.as_ref())
    }

    /// Whether the previous file has this seat.
    pub fn is_matched(&self) -> bool {
        self.before.is_some()
    }

    /// Who won last time, if that is known and both contests had a single seat.
    pub fn previous_winner(&self) -> Option<&Party> {
        let before = self.before.as_ref()?;
        before.holder().filter(|_| before.details.seats == 1 && self.now.details.seats == 1)
    }

    /// Whether the seat has changed hands.
    pub fn is_gain(&self) -> bool {
        matches!((self.winner(), self.previous_winner()), (Some(now), Some(before)) if now != before)
    }

    /// Last time's result, if tonight's can be measured against it.
    pub(super) fn comparable_before(&self) -> Option<&SeatVotes> {
        let comparable = |before: &&SeatVotes| {
            before.is_comparable()
                && self.now.is_comparable()
                && before.is_list() == self.now.is_list()
        };
        self.before.as_deref().filter(comparable).filter(|_| !self.incomplete)
    }

    /// The two-party swing between the winner and whoever lost the seat, or else came second.
    /// There is none to or from the Speaker, against whom the main parties do not stand.
    pub fn swing(&self) -> Option<Swing> {
        let before = self.comparable_before()?;
        let runner_up = || self.now.runner_up().map(|vote| &vote.party);
        let rival = self.previous_winner().filter(|_| self.is_gain()).or_else(runner_up)?;
        let winner = self.winner().filter(|winner| *winner != rival)?;
        let change = |party| self.now.share_of(party) - before.share_of(party);
        let points = (change(winner) - change(rival)) / 2.0;
        (!winner.is_speaker() && !rival.is_speaker())
            .then(|| Swing::new(rival.clone(), winner.clone(), points))
    }

    /// The supplier's own figures, unless the seat comes wholly from overrides.
    pub(crate) fn supplied(&self) -> Option<&SeatVotes> {
        self.supplied.as_deref()
    }

    pub(crate) fn is_supplied(&self) -> bool {
        self.supplied.is_some()
    }

    /// Whether any figure comes from an override.
    pub fn is_overridden(&self) -> bool {
        self.overridden.is_some()
    }

    /// The supplier's candidates whose figures an override hides.
    pub(crate) fn hidden_votes(&self) -> impl Iterator<Item = &Vote> {
        let both = self.supplied().zip(self.overridden.as_ref());
        both.into_iter().flat_map(|(supplied, overridden)| {
            supplied.votes().iter().filter(move |vote| overridden.sets(supplied, vote))
        })
    }

    /// Whether the supplier now gives the same figures as the override, which is no longer needed.
    pub(crate) fn supplier_agrees(&self) -> bool {
        self.is_overridden() && self.supplied().is_some_and(|it| it.same_figures(&self.now))
    }

    /// The party that the supplier's figures put ahead, if an override puts another there.
    pub(crate) fn suppliers_leader(&self) -> Option<&Party> {
        let supplied = self.supplied().filter(|_| self.is_overridden())?;
        let mut unplaced: Vec<&Party> = self.now.ahead().map(|vote| &vote.party).collect();
        supplied.ahead().map(|vote| &vote.party).find(|party| {
            let place = unplaced.iter().position(|ours| ours == party);
            place.map(|place| unplaced.swap_remove(place)).is_none()
        })
    }

    /// Whether the seat comes wholly from overrides, and seems to lack candidates.
    pub fn is_incomplete(&self) -> bool {
        self.incomplete
    }

    /// The line on which the supplier sent this seat again, broken, so that these may be old figures.
    pub fn broken_resend(&self) -> Option<usize> {
        self.broken_resend
    }

    /// The reasons to check this seat that nobody has confirmed.
    pub(crate) fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }

    /// Whether the forecast may learn from this seat.
    pub(crate) fn is_evidence(&self) -> bool {
        self.is_declared() && !self.incomplete && self.doubts.is_empty() && self.now.is_comparable()
    }

    /// Declares the seat: the figures are right as they stand, and whoever is ahead has won.
    pub(crate) fn confirmation(&self) -> Confirmation {
        let call = self.pending.map(|_| self.call());
        let doubts = self.doubts.iter().map(Doubt::key).chain(call).collect();
        Confirmation { seat: self.name().into(), figures: self.figures(), doubts }
    }

    /// Says that its part count is final, if it has one, and leaves any doubt as it is.
    pub(crate) fn final_count(&self) -> Option<Confirmation> {
        let call = || Confirmation { doubts: vec![self.call()], ..self.confirmation() };
        self.pending.is_some_and(Pending::is_uncounted).then(call)
    }

    /// What a confirmation of a leading seat holds. It lasts while the same parties are ahead.
    pub(super) fn call(&self) -> String {
        // Who is ahead for top-up seats depends on calls in other seats.
        if self.now.is_top_up() {
            return format!("called on {}", self.figures());
        }
        let mut codes: Vec<&str> = self.now.ahead().map(|vote| vote.party.code()).collect();
        codes.sort_unstable();
        format!("called for {}", codes.join(" and "))
    }

    /// "L 17803 C 11014".
    pub(super) fn figures(&self) -> String {
        let figure = |vote: &Vote| format!("{} {}", vote.party.code(), vote.count);
        self.now.votes().iter().map(figure).collect::<Vec<_>>().join(" ")
    }
}

/// One candidate in a [`Seat`].
#[derive(Clone, Copy, Debug)]
pub struct Candidate<'a> {
    seat: &'a Seat,
    place: usize,
}

impl<'a> Candidate<'a> {
    fn vote(self) -> &'a Vote {
        &self.seat.now.votes()[self.place]
    }

    /// The candidate's party.
    pub fn party(self) -> &'a Party {
        &self.vote().party
    }

    /// The candidate's own name, if the file gives it.
    pub(crate) fn name(self) -> Option<&'a str> {
        self.vote().name.as_deref()
    }

    /// The candidate's votes.
    pub fn votes(self) -> u32 {
        self.vote().count
    }

    /// False for a winner whose votes the file does not give, such as one who was unopposed.
    pub(crate) fn has_count(self) -> bool {
        self.vote().count_given
    }

    /// Whether the candidate has won a seat, which nobody has until the contest is declared.
    pub(crate) fn is_elected(self) -> bool {
        self.seats_won() > 0
    }

    /// One at most, unless this is a party's list.
    pub(crate) fn seats_won(self) -> usize {
        self.seat.winners().filter(|winner| ptr::eq(*winner, self.vote())).count()
    }

    /// The same, if this is a list that has won any.
    pub(crate) fn list_seats(self) -> Option<usize> {
        self.seat.now.is_list().then(|| self.seats_won()).filter(|&seats| seats > 0)
    }

    /// Whether these figures would elect the candidate.
    pub(crate) fn is_ahead(self) -> bool {
        self.seat.now.ahead().any(|leader| ptr::eq(leader, self.vote()))
    }

    /// The percentage of all votes in the seat.
    pub fn share(self) -> f64 {
        self.seat.now.share(self.votes())
    }

    /// Share now minus share before, in points. `None` if the seat is unmatched, the party is new
    /// here, or it did not have exactly one candidate both times.
    pub fn change(self) -> Option<f64> {
        let before = self.seat.before.as_ref()?;
        let once = |seat: &SeatVotes| {
            seat.candidates_of(self.party()).map(|vote| vote.count_given).eq([true])
        };
        (once(before) && once(&self.seat.now)).then(|| self.share() - before.share_of(self.party()))
    }

    /// Whether the seat has a match last time that this candidate cannot be found in, and in which
    /// they cannot have been among the "Others".
    pub(crate) fn is_new(self) -> bool {
        let is_new = |before: &SeatVotes| {
            let has_others = before.votes().iter().any(|vote| vote.party.is_others());
            !has_others && (self.party().is_independent() || !before.has(self.party()))
        };
        self.change().is_none() && self.seat.before.as_deref().is_some_and(is_new)
    }

    /// Whether the figure comes from an override.
    pub fn is_overridden(self) -> bool {
        self.seat.overridden.as_ref().is_some_and(|it| it.sets(&self.seat.now, self.vote()))
    }

    /// The supplier's figure, if it sent one. A party's candidates are paired off by name where
    /// they have one, and otherwise by rank.
    pub fn supplied_votes(self) -> Option<u32> {
        let supplied =
            || self.seat.supplied().into_iter().flat_map(|it| it.candidates_of(self.party()));
        let ahead = &self.seat.now.votes()[..self.place];
        let rank = ahead.iter().filter(|vote| vote.party == *self.party()).count();
        let by_name = supplied().find(|vote| vote.name.is_some() && vote.name == self.vote().name);
        by_name.or_else(|| supplied().nth(rank)).map(|vote| vote.count)
    }
}

/// A two-party (Butler) swing: the mean of one party's gain and the other's loss.
#[derive(Clone, Debug, PartialEq)]
pub struct Swing {
    from: Party,
    to: Party,
    points: f64,
}

impl Swing {
    /// A swing of so many points. A negative one is turned round, and none is more than 100.
    pub(crate) fn new(from: Party, to: Party, points: f64) -> Self {
        let (from, to) = if points < 0.0 { (to, from) } else { (from, to) };
        Self { from, to, points: points.abs().min(100.0) }
    }

    /// The party that lost ground.
    pub fn from(&self) -> &Party {
        &self.from
    }

    /// The party that gained it.
    pub fn to(&self) -> &Party {
        &self.to
    }

    /// Its size, which is never negative.
    pub fn points(&self) -> f64 {
        self.points
    }

    /// The points that moved to `party`: negative if it lost them, and 0 if it is neither of the two.
    pub(crate) fn towards(&self, party: &Party) -> f64 {
        self.points * (f64::from(*party == self.to) - f64::from(*party == self.from))
    }
}

impl fmt::Display for Swing {
    /// "4.5 points from the Labour Party to Plaid Cymru".
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} points from {} to {}",
            decimal(self.points()),
            self.from().in_sentence(),
            self.to().in_sentence()
        )
    }
}
