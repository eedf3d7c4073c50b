//! The posts so far, and what each new count adds to them. Posts are only ever appended.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::post::{CouncilNews, Figures, Milestone, Post, Story, record_swing};
use crate::election::model::{ElectionKind, Name, Party};
use crate::election::publish::entry::Entry;
use crate::election::publish::report::Report;
use crate::election::results::{Night, Seat};

/// No record is kept of a night with more contests than this, so that it always fits in a save.
const MOST_SEATS: usize = 5000;
/// When more results than this arrive together, the file's order says little about the true one.
const MOST_AT_ONCE: usize = 10;

/// The posts, oldest first. Version 2 stored this list whole, without their words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(from = "Vec<Story>", into = "Vec<Story>")]
pub(crate) struct Timeline {
    stories: Vec<Rc<Story>>,
}

/// The posts that one count gave. It is stored as it is, and never changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bulletin {
    /// Whether the blog begins again with these.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_first: bool,
    posts: Timeline,
}

impl From<Vec<Story>> for Timeline {
    fn from(stories: Vec<Story>) -> Self {
        Self { stories: stories.into_iter().map(Rc::new).collect() }
    }
}

impl From<Timeline> for Vec<Story> {
    fn from(timeline: Timeline) -> Self {
        timeline.stories.into_iter().map(Rc::unwrap_or_clone).collect()
    }
}

impl Timeline {
    /// Appends the posts, apart from any that another tab has already made.
    pub fn add(&mut self, bulletin: &Bulletin) {
        if bulletin.is_first {
            self.clone_from(&bulletin.posts);
            return;
        }
        // Two tabs see a change at about the same time, so any twin is among the latest posts.
        let new = &bulletin.posts.stories;
        let recent = &self.stories[self.stories.len().saturating_sub(new.len() + MOST_AT_ONCE)..];
        let last: HashMap<_, &Story> =
            recent.iter().map(|it| ((&it.seat, it.council.is_some()), &**it)).collect();
        let is_new = |story: &&Rc<Story>| {
            let last = last.get(&(&story.seat, story.council.is_some()));
            last.is_none_or(|last| {
                (&last.figures, &last.council) != (&story.figures, &story.council)
            })
        };
        let new: Vec<Rc<Story>> = new.iter().filter(is_new).cloned().collect();
        self.stories.extend(new);
    }

    /// The posts that the night calls for, as having arrived `now`, if there are any.
    ///
    /// A published result is corrected or retracted only if it has changed since `earlier`. Any
    /// other difference means that another tab, which shares the record, has read a newer file.
    pub fn news(&self, night: &Night, earlier: &Night, now: u64) -> Option<Bulletin> {
        // A file that is taken off the desk withdraws nothing, and may be put back.
        let is_removed =
            night.sources.results.is_empty() && earlier.seats().iter().any(Seat::is_supplied);
        let is_blank = night.seats().is_empty() && earlier.seats().is_empty();
        if night.seats().len() > MOST_SEATS || is_removed || is_blank {
            return None;
        }
        let (is_first, posts) = if !self.stories.iter().all(|story| story.has_words()) {
            let worded = self.worded(night);
            let changes = worded.changes(night, None, Some(now));
            (true, [worded.stories, changes].concat())
        } else if self.was_being_set_up(night, earlier) {
            (true, Self::afresh(night).stories)
        } else {
            let is_under_way = !self.stories.is_empty() || !earlier.seats().is_empty();
            let at = (is_under_way || night.seats().len() == 1).then_some(now);
            // A file that takes the place of none may lack a seat that was published before.
            let is_first_file =
                earlier.sources.results.is_empty() && !night.sources.results.is_empty();
            (false, self.changes(night, Some(earlier).filter(|_| !is_first_file), at))
        };
        (!posts.is_empty()).then_some(Bulletin { is_first, posts: Self { stories: posts } })
    }

    /// The posts about the report's seats, newest first. A replay or a what-if of the results never
    /// happened at any time, so it goes by the order of the file, as does a night with no record.
    pub fn posts<'a>(&'a self, report: &'a Report) -> Box<dyn Iterator<Item = Post> + 'a> {
        let (night, whole) = (&*report.night, report.night.whole());
        let is_recorded = self.stories.first().is_some_and(|story| story.has_words());
        if !is_recorded
            || whole.sources.first.is_some()
            || whole.is_rerun()
            || whole.seats().len() > MOST_SEATS
        {
            return Box::new(in_file_order(night));
        }
        // Whether the last post about each seat is a retraction.
        let mut is_retracted: HashMap<Name, bool> = HashMap::new();
        let mut is_council_retracted: HashMap<Name, bool> = HashMap::new();
        Box::new(self.stories.iter().enumerate().rev().filter_map(move |(index, story)| {
            let name = Name::new(&story.seat);
            let post = |stands| Post { number: index + 1, stands, story: story.clone() };
            if let Some(news) = &story.council {
                let stands = !is_council_retracted.contains_key(&name);
                let is_retracted =
                    *is_council_retracted.entry(name).or_insert(news.is_retraction());
                let council = night.council(&story.seat)?;
                return (is_retracted || council.control.is_some()).then(|| post(stands));
            }
            let is_in_patch = night.part.is_none() || night.place_of(&name).is_some();
            let seat = whole.seat_index(&name).map(|index| &whole.seats()[index]);
            let name = seat.map_or(name, |seat| seat.now.name.clone());
            let stands = !is_retracted.contains_key(&name);
            let is_retracted = *is_retracted.entry(name).or_insert(story.figures.is_none());
            // Any other post is from a file that is not on this desk.
            let is_true = is_retracted || seat.is_some_and(Seat::is_declared);
            (is_in_patch && is_true).then(|| post(stands))
        }))
    }

    /// The last post about each of the night's seats, and about each seat that it no longer has.
    fn last_posts(&self, night: &Night) -> (Vec<Option<&Story>>, Vec<&Story>) {
        let of_seats = self.stories.iter().enumerate().filter(|(_, story)| story.council.is_none());
        let latest: HashMap<&str, usize> =
            of_seats.map(|(at, story)| (story.seat.as_str(), at)).collect();
        let mut latest: Vec<usize> = latest.into_values().collect();
        latest.sort_unstable();
        let (mut present, mut absent) = (vec![None; night.seats().len()], Vec::new());
        for story in latest.into_iter().map(|at| &*self.stories[at]) {
            match night.seat_index(&Name::new(&story.seat)) {
                Some(index) => present[index] = Some(story),
                None => absent.push(story),
            }
        }
        (present, absent)
    }

    fn changes(&self, night: &Night, earlier: Option<&Night>, at: Option<u64>) -> Vec<Rc<Story>> {
        let (last_posts, absent) = self.last_posts(night);
        let result_in = |night: &Night, name: &str| {
            night.seat(name).filter(|seat| seat.is_declared()).map(|seat| Figures::of(night, seat))
        };
        let has_changed =
            |name: &str| earlier.is_none_or(|it| result_in(it, name) != result_in(night, name));

        let mut retractions: Vec<_> = absent.into_iter().map(|story| (story, None)).collect();
        let (mut results, mut scores) = (Vec::new(), Scores::new(night));
        for ((entry, seat), last) in Entry::all(night).zip(night.seats()).zip(last_posts) {
            let was = last.and_then(|story| story.figures.as_ref());
            if !seat.is_declared() {
                retractions.extend(last.map(|story| (story, Some(seat))));
            } else if last.is_none()
                || (was.is_none_or(|was| was.is_changed_in(night, seat))
                    && has_changed(seat.name()))
            {
                // A seat that a correction gives to its winner counts for that party only from then.
                let is_counted =
                    was.is_some_and(|was| was.has_same_winners(&Figures::of(night, seat), night));
                if is_counted {
                    scores.add(seat);
                }
                results.push((entry, seat, was, is_counted));
            } else {
                scores.add(seat);
            }
        }
        retractions.retain(|(story, _)| story.figures.is_some() && has_changed(&story.seat));

        let is_in_order = at.is_some() && results.len() <= MOST_AT_ONCE;
        let results = results.into_iter().map(|(entry, seat, was, is_counted)| {
            let milestones = if is_in_order && !is_counted { scores.add(seat) } else { Vec::new() };
            Story::of_result(entry, seat, was, at).reaching(&milestones)
        });
        let retractions =
            retractions.into_iter().map(|(story, seat)| Story::of_retraction(story, seat, at));
        retractions
            .chain(results)
            .chain(self.council_news(night, earlier, at))
            .map(Rc::new)
            .collect()
    }

    /// A post for each council whose control has been settled, or has become less so. Changes of
    /// control come last, so that they are on top.
    fn council_news(&self, night: &Night, earlier: Option<&Night>, at: Option<u64>) -> Vec<Story> {
        let posts =
            self.stories.iter().filter_map(|it| Some((Name::new(&it.seat), it.council.as_ref()?)));
        let last: HashMap<Name, &CouncilNews> = posts.collect();
        let mut councils: Vec<_> =
            night.councils().iter().map(|it| (it, last.get(&it.name).copied())).collect();
        councils.retain(|(council, was)| {
            let now = CouncilNews::of(council);
            let before =
                earlier.and_then(|it| it.council(council.name.written())).map(CouncilNews::of);
            was.map_or(!now.is_retraction(), |was| !was.is_same(&now, night) && before != Some(now))
        });
        councils.sort_by_key(|(council, _)| council.has_changed_hands());
        councils.into_iter().map(|(council, was)| Story::of_council(council, was, at)).collect()
    }

    /// A new blog for a night that was chosen afresh, such as another sheet, if many results have
    /// been published and it has others in place of them all.
    pub fn begin_again(&self, night: &Night) -> Option<Bulletin> {
        let stands = |story: &Rc<Story>| {
            night.seat(&story.seat).is_some_and(|seat| {
                !seat.is_declared()
                    || story.figures.as_ref().is_none_or(|was| !was.is_changed_in(night, seat))
            })
        };
        let seats = || self.stories.iter().map(|story| &story.seat).collect::<HashSet<_>>().len();
        let is_another = night.declared().next().is_some()
            && night.seats().len() <= MOST_SEATS
            && !self.stories.iter().any(stands)
            && seats() > MOST_AT_ONCE;
        is_another.then(|| Bulletin { is_first: true, posts: Self::afresh(night) })
    }

    /// A post for each result, as if they had all been in the files when those were loaded.
    fn afresh(night: &Night) -> Self {
        Self { stories: Self::default().changes(night, None, None) }
    }

    /// Whether nothing has happened since the results were loaded, except that last time's or the
    /// sitting members have been too, or the kind has been chosen. All of those are then taken to have
    /// come together.
    fn was_being_set_up(&self, night: &Night, earlier: &Night) -> bool {
        let has_members =
            |night: &Night| night.sources.members.is_some() || night.decisions.councils.all_out;
        let has_just_come = night.has_previous() && !earlier.has_previous()
            || has_members(night) && !has_members(earlier)
            || night.kind() != earlier.kind();
        // A by-election's one result has a time, however it came.
        let is_untouched = self.stories.iter().all(|it| it.at.is_none())
            || self.stories.len() == 1 && night.kind() == ElectionKind::ByElection;
        has_just_come && !earlier.seats().is_empty() && !self.stories.is_empty() && is_untouched
    }

    /// The same posts from version 2, each with its words.
    fn worded(&self, night: &Night) -> Self {
        let mut at_once: HashMap<Option<u64>, usize> = HashMap::new();
        self.stories.iter().for_each(|story| *at_once.entry(story.at).or_default() += 1);
        let (mut published, mut scores) = (HashMap::new(), Scores::new(night));
        let mut uncounted: Vec<Option<&Seat>> = night.seats().iter().map(Some).collect();
        let worded = self.stories.iter().map(|story| {
            let was = published.insert(&story.seat, story.figures.as_ref()).flatten();
            let has_its_winner = |seat: &mut &Seat| {
                story
                    .figures
                    .as_ref()
                    .is_some_and(|it| it.has_same_winners(&Figures::of(night, seat), night))
            };
            let index = night.seat_index(&Name::new(&story.seat));
            let seat = index.and_then(|index| uncounted[index].take_if(has_its_winner));
            let mut milestones = seat.map(|seat| scores.add(seat)).unwrap_or_default();
            milestones.retain(|_| story.at.is_some() && at_once[&story.at] <= MOST_AT_ONCE);
            if story.has_words() {
                return story.clone();
            }
            Rc::new(story.worded(Entry::find(night, &story.seat), was, night).reaching(&milestones))
        });
        Self { stories: worded.collect() }
    }
}

/// A post for each of the night's results, the last first. Each is put into words only when it is
/// asked for. Nobody knows in what order a file's results came, unless it is being replayed.
fn in_file_order(night: &Night) -> impl Iterator<Item = Post> {
    let whole = night.whole();
    let (mut scores, is_replay) = (Scores::new(whole), whole.sources.first.is_some());
    let results = Entry::all(whole).map_while(|entry| Some((entry, entry.seat()?)));
    let results = results.filter(|(_, seat)| seat.is_declared());
    let results: Vec<_> = results
        .map(|(entry, seat)| (entry, seat, if is_replay { scores.add(seat) } else { Vec::new() }))
        .collect();
    let councils =
        Timeline::default().council_news(night, None, None).into_iter().zip(results.len() + 1..);
    let councils: Vec<Post> = councils
        .map(|(story, number)| Post { number, stands: true, story: Rc::new(story) })
        .collect();
    let in_patch = results.into_iter().enumerate().rev();
    let in_patch = in_patch.filter(|(_, (_, seat, _))| night.seat_index(&seat.now.name).is_some());
    councils.into_iter().rev().chain(in_patch.map(|(index, (entry, seat, milestones))| {
        let story = Story::of_result(entry, seat, None, None).reaching(&milestones);
        Post { number: index + 1, stands: true, story: Rc::new(story) }
    }))
}

/// Remembers enough of the results so far to tell whether the next is a milestone. That is judged
/// over the whole night, so a region's first result is not a party's first seat.
struct Scores<'a> {
    /// Wards and by-elections reach none.
    has_house: bool,
    overall_majority: Option<usize>,
    seats: HashMap<&'a Party, usize>,
    biggest_swing: Option<f64>,
}

impl<'a> Scores<'a> {
    fn new(night: &Night) -> Self {
        let overall_majority = night.overall_majority().filter(|_| !night.is_overfull());
        Self {
            has_house: night.kind().has_house(),
            overall_majority,
            seats: HashMap::new(),
            biggest_swing: None,
        }
    }

    fn add(&mut self, seat: &'a Seat) -> Vec<Milestone<'a>> {
        let mut milestones = Vec::new();
        if !self.has_house {
            return milestones;
        }
        if let Some(points) = record_swing(seat).map(|swing| swing.points()) {
            if self.biggest_swing.is_some_and(|biggest| points > biggest) {
                milestones.push(Milestone::BiggestSwing);
            }
            self.biggest_swing = Some(points.max(self.biggest_swing.unwrap_or(0.0)));
        }
        for party in seat.elected().filter(|party| !party.is_independent() && !party.is_speaker()) {
            let seats = self.seats.entry(party).or_default();
            *seats += 1;
            if Some(*seats) == self.overall_majority {
                milestones.push(Milestone::Majority(party, *seats));
            } else if *seats == 1 {
                milestones.push(Milestone::FirstSeat(party));
            }
        }
        milestones
    }
}
