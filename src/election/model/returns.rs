//! A file, once read, and how to find another file's contest in it.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::kind::ElectionKind;
use super::likeness::Spelling;
use super::name::{Name, NameIndex, is_letter};
use super::problem::Problem;
use super::role::Role;
use super::seat_votes::{SeatVotes, System};

/// The good lines of one file, and the problems with the rest.
///
/// ```
/// use parlour::election::{Returns, Role};
///
/// let returns = Returns::read(Role::Results, "Gower, 5, C, 4, L\nLeigh, 9, C, 17O3, L\n")?;
/// assert_eq!(returns.len(), 1);
/// assert_eq!(returns.problems()[0].line(), 2);
/// # Ok::<(), parlour::election::Refusal>(())
/// ```
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Returns {
    pub(crate) role: Role,
    /// One for each seat, except that overrides keep every line, to be applied in turn.
    pub(crate) seats: Vec<Rc<SeatVotes>>,
    #[rkyv(with = rkyv::with::AsVec)]
    pub(crate) index: NameIndex,
    /// The contests that a table lists with no votes yet, each with whoever it says is standing.
    pub(crate) awaited: Vec<Rc<SeatVotes>>,
    /// Seats whose latest line was broken, with its number.
    #[rkyv(with = rkyv::with::AsVec)]
    pub(crate) broken: NameIndex,
    /// Each contest withheld from a table, without its votes, and its rows as one line for mending.
    pub(crate) drafts: Vec<(Rc<SeatVotes>, String)>,
    pub(crate) problems: Vec<Problem>,
    /// Each comment's line number, and its text after the `#`.
    pub(crate) comments: Vec<(usize, String)>,
    /// Whether this is a table whose status column marks it as fictional, as our exports do.
    pub(crate) fictional: bool,
    /// If this is a table, the seats in all the contests that it lists, declared or not.
    pub(crate) listed_seats: Option<usize>,
    /// What its headings, titles or rows say that it is.
    pub(crate) suggested_kind: Option<ElectionKind>,
    /// The sheet that was read, if this is a workbook.
    pub(crate) sheet: Option<String>,
    /// The headings of columns that are counted as parties' votes, though they may not be.
    pub(crate) unconfirmed_parties: Vec<String>,
    #[rkyv(with = rkyv::with::Skip)]
    pub(super) lookup: OnceCell<Lookup>,
}

impl Returns {
    /// A file with nothing in it yet.
    pub(crate) fn empty(role: Role) -> Self {
        Self {
            role,
            seats: Vec::new(),
            index: NameIndex::new(),
            awaited: Vec::new(),
            broken: NameIndex::new(),
            drafts: Vec::new(),
            problems: Vec::new(),
            comments: Vec::new(),
            fictional: false,
            listed_seats: None,
            suggested_kind: None,
            sheet: None,
            unconfirmed_parties: Vec::new(),
            lookup: OnceCell::new(),
        }
    }

    /// Contests that never were text, numbered from 1 in place of their lines.
    pub(crate) fn of(role: Role, contests: impl IntoIterator<Item = SeatVotes>) -> Self {
        let mut returns = Self::empty(role);
        for (place, mut contest) in contests.into_iter().enumerate() {
            contest.line = place + 1;
            returns.index.entry(contest.name.clone()).or_insert(place);
            returns.seats.push(Rc::new(contest));
        }
        returns
    }

    /// The same file with each contest changed, apart from its name.
    fn map(&self, change: impl Fn(&SeatVotes) -> SeatVotes) -> Self {
        let all =
            |contests: &[Rc<SeatVotes>]| contests.iter().map(|it| Rc::new(change(it))).collect();
        let drafts =
            self.drafts.iter().map(|(it, line)| (Rc::new(change(it)), line.clone())).collect();
        Self { seats: all(&self.seats), awaited: all(&self.awaited), drafts, ..self.clone() }
    }

    /// The same file, with party lists in every contest.
    pub(crate) fn as_lists(&self) -> Self {
        self.map(|contest| contest.as_lists(System::Lists))
    }

    /// These constituencies, and then each region in `lists` as one more contest.
    pub(crate) fn with_top_ups(&self, lists: &Self) -> Self {
        let distinct = |name: &Name| match self.contests().any(|it| it.name == *name) {
            true => Name::new(&format!("{name} (list)")),
            false => name.clone(),
        };
        let lists = lists.map(|region| {
            let mut contest = region.as_lists(System::TopUp(Vec::new()));
            (contest.name, contest.details.region) =
                (distinct(&region.name), Some(region.name.clone()));
            contest
        });
        let mut all = Self { lookup: OnceCell::new(), ..self.clone() };
        all.index.extend(lists.seats.iter().map(|it| it.name.clone()).zip(self.seats.len()..));
        all.broken.extend(lists.broken.iter().map(|(name, &line)| (distinct(name), line)));
        all.listed_seats = self.listed_seats.map(|seats| seats + lists.listed_seats.unwrap_or(0));
        all.seats.extend(lists.seats);
        all.awaited.extend(lists.awaited);
        all.drafts.extend(lists.drafts);
        all
    }

    /// Every contest that it lists: with figures, with none yet, or withheld.
    pub(crate) fn contests(&self) -> impl Iterator<Item = &Rc<SeatVotes>> {
        self.seats.iter().chain(&self.awaited).chain(self.drafts.iter().map(|(contest, _)| contest))
    }

    /// How many seats have figures.
    pub fn len(&self) -> usize {
        self.index.len()
    }

    /// Whether no seat has figures.
    pub fn is_empty(&self) -> bool {
        self.index.is_empty()
    }

    /// Its figures, a line for each seat.
    pub(crate) fn to_feed(&self) -> String {
        self.seats.iter().map(|seat| seat.to_line() + "\n").collect()
    }

    /// What was wrong with the file, by line.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// Where this file has a contest from another file.
    pub(crate) fn find(&self, wanted: &SeatVotes) -> Found {
        self.lookup.get_or_init(|| Lookup::new(&self.seats)).find(wanted, &self.seats, &self.index)
    }

    /// How many people the contests with figures elect.
    pub(crate) fn seats_to_fill(&self) -> usize {
        self.seats.iter().map(|seat| seat.details.seats).sum()
    }

    /// If this is a table, the seats in all the contests that it lists, declared or not.
    pub(crate) fn listed_seats(&self) -> Option<usize> {
        self.listed_seats
    }

    pub(crate) fn is_table(&self) -> bool {
        self.listed_seats.is_some()
    }

    pub(crate) fn seat(&self, name: &Name) -> Option<&Rc<SeatVotes>> {
        self.index.get(name).map(|&place| &self.seats[place])
    }
}

/// Where a contest is in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Found {
    At(usize),
    /// Several contests have its name, and nothing says which is meant.
    Ambiguous,
    Nowhere,
}

/// The ways to find a table's contests, other than by their own names.
#[derive(Clone, Debug, Default)]
pub(super) struct Lookup {
    by_id: HashMap<Name, Found>,
    by_name_and_region: HashMap<Name, Found>,
    /// How many contests have each name that is shared.
    shared_names: NameIndex,
}

impl Lookup {
    fn new(seats: &[Rc<SeatVotes>]) -> Self {
        let mut lookup = Self::default();
        for (place, seat) in seats.iter().enumerate() {
            let list = |index: &mut HashMap<Name, Found>, key: Option<Name>| {
                if let Some(key) = key {
                    let ambiguous = |found: &mut Found| *found = Found::Ambiguous;
                    index.entry(key).and_modify(ambiguous).or_insert(Found::At(place));
                }
            };
            list(&mut lookup.by_id, seat.details.id.clone());
            list(&mut lookup.by_name_and_region, name_and_region(seat));
            if let Some(name) = &seat.details.shared_name {
                *lookup.shared_names.entry(name.clone()).or_default() += 1;
            }
        }
        lookup
    }

    /// Looks by code, then by name, then by name and region. Codes are used again after a
    /// boundary review, so one counts only where the names are alike too.
    fn find(&self, wanted: &SeatVotes, seats: &[Rc<SeatVotes>], names: &NameIndex) -> Found {
        let place_in = |index: &HashMap<Name, Found>, key: &Name| match index.get(key) {
            Some(&Found::At(place)) => Some(place),
            _ => None,
        };
        let with_code = wanted.details.id.as_ref().and_then(|id| place_in(&self.by_id, id));
        // Contests that are merely numbered may be numbered afresh in each region.
        let is_bare_number =
            wanted.details.id.as_ref().is_some_and(|id| !id.key().contains(is_letter));
        let with_code =
            with_code.filter(|&place| !(is_bare_number && regions_differ(wanted, &seats[place])));
        let by_code = with_code.filter(|&place| plain_name(wanted) == plain_name(&seats[place]));
        let by_name = || names.get(&wanted.name).copied();
        let by_region = || {
            let with_region = name_and_region(wanted).unwrap_or_else(|| wanted.name.clone());
            place_in(&self.by_name_and_region, &with_region).or(names.get(&with_region).copied())
        };
        let is_alike = |&place: &usize| {
            let [ours, theirs] = [wanted, &seats[place]].map(|it| Spelling::of(plain_name(it)));
            ours.is_very_like(&theirs)
        };
        // A code and a like name outweigh a namesake in another region.
        let renamed = || with_code.filter(is_alike);
        let by_name = || {
            let is_elsewhere = |&place: &usize| regions_differ(wanted, &seats[place]);
            by_name().filter(|place| !is_elsewhere(place) || renamed().is_none())
        };
        match by_code.or_else(by_name).or_else(by_region).or_else(renamed) {
            Some(place) => Found::At(place),
            None if self.shared_names.contains_key(plain_name(wanted)) => Found::Ambiguous,
            None => Found::Nowhere,
        }
    }
}

fn regions_differ(one: &SeatVotes, other: &SeatVotes) -> bool {
    matches!((&one.details.region, &other.details.region), (Some(one), Some(other)) if one != other)
}

fn plain_name(seat: &SeatVotes) -> &Name {
    seat.details.shared_name.as_ref().unwrap_or(&seat.name)
}

fn name_and_region(seat: &SeatVotes) -> Option<Name> {
    Some(Name::new(&format!("{} {}", plain_name(seat), seat.details.region.as_ref()?)))
}
