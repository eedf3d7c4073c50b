//! The live blog: declarations and corrections in the order of their arrival.

mod marks;
mod round_up;
mod wording;

use std::collections::HashMap;

use super::entry::Entry;
use super::report::Report;
use super::timeline::{Figures, Moment, Timeline};
use crate::election::model::Party;
pub(crate) use marks::Mark;
use marks::NewsSense;

/// No real night has this many. Of a longer one, only the end is told, with no firsts or records.
const MOST_POSTS: usize = 20_000;
/// When more results than this arrive together, the file's order says little about the true one.
const MOST_AT_ONCE: usize = 10;

/// One entry in the live blog.
#[derive(Clone)]
pub(crate) struct Post<'a> {
    /// The seat as it now stands.
    pub entry: Entry<'a>,
    /// Its place among all the night's posts, from 1.
    pub number: usize,
    /// When it arrived, in milliseconds since 1970, unless it was in the file when that was loaded.
    pub at: Option<u64>,
    pub marks: Vec<Mark>,
    kind: Kind<'a>,
}

#[derive(Clone, Copy)]
enum Kind<'a> {
    Declaration { is_corrected_since: bool },
    Correction { was: &'a Figures, now: &'a Figures },
}

impl<'a> Report<'a> {
    /// The posts about this report's seats, newest first. What counts as news is judged over the
    /// whole night, so a region's first result is not a party's first seat.
    pub fn blog(self, timeline: &'a Timeline) -> Vec<Post<'a>> {
        let whole = self.whole();
        let mut first_seen: Vec<Option<usize>> = vec![None; whole.night.seats().len()];
        let mut last_figures: Vec<Option<&Figures>> = vec![None; first_seen.len()];
        let mut is_counted = vec![false; first_seen.len()];
        let mut sense = NewsSense::new(whole.night.overall_majority().unwrap_or(usize::MAX));
        let mut posts: Vec<Post> = Vec::new();
        let arrivals = whole.arrivals(timeline);
        let untold = arrivals.len().saturating_sub(MOST_POSTS);
        let mut arrived_at: HashMap<u64, usize> = HashMap::new();
        for at in arrivals.iter().filter_map(|&(_, moment)| moment?.at) {
            *arrived_at.entry(at).or_default() += 1;
        }
        for &(place, moment) in &arrivals[untold..] {
            let Some(entry) = whole.entry(place) else { continue };
            let figures = moment.map(|moment| &moment.figures);
            let was = std::mem::replace(&mut last_figures[place], figures);
            let (kind, mut marks) = match (first_seen[place], was.zip(figures)) {
                (None, _) => {
                    first_seen[place] = Some(posts.len());
                    (Kind::Declaration { is_corrected_since: false }, sense.marks(entry))
                }
                (Some(declaration), Some((was, now))) if was != now => {
                    posts[declaration].kind = Kind::Declaration { is_corrected_since: true };
                    (Kind::Correction { was, now }, vec![Mark::Correction])
                }
                // The seat came under two names, which have since been joined.
                (Some(_), _) => continue,
            };
            let at = moment.and_then(|moment| moment.at);
            // A seat that a correction gave to its winner counts for that party only from then.
            let winner = entry.winner().map(Party::code);
            let has_its_winner = figures.is_none_or(|it| it.winner.as_deref() == winner);
            if has_its_winner && !std::mem::replace(&mut is_counted[place], true) {
                sense.count_seats(entry, &mut marks);
            }
            // Nobody knows in what order a loaded file's results came, unless it is being replayed.
            let is_in_order = at
                .map_or(whole.night.sources.first.is_some(), |at| arrived_at[&at] <= MOST_AT_ONCE);
            if untold > 0 || !is_in_order {
                marks.retain(Mark::holds_in_any_order);
            }
            posts.push(Post { entry, number: untold + posts.len() + 1, at, marks, kind });
        }
        if let Some(part) = &self.night.part {
            posts.retain(|post| part.places.binary_search(&post.entry.place()).is_ok());
        }
        posts.reverse();
        posts
    }

    /// The timeline's moments, each with its seat's place, and then any seats that it lacks. A
    /// replay or a what-if never happened at any time, so it goes by the order of the file.
    fn arrivals(self, timeline: &'a Timeline) -> Vec<(usize, Option<&'a Moment>)> {
        let night = self.night;
        let mut arrivals = Vec::new();
        if night.sources.first.is_none() && !night.is_rerun() {
            arrivals.extend(timeline.placed(night).map(|(place, moment)| (place, Some(moment))));
        }
        let mut is_recorded = vec![false; night.seats().len()];
        arrivals.iter().for_each(|&(place, _)| is_recorded[place] = true);
        let unrecorded = (0..is_recorded.len()).filter(|&place| !is_recorded[place]);
        arrivals.extend(unrecorded.map(|place| (place, None)));
        arrivals
    }
}
