//! Counting the night again after a change, and telling the journalist what is new.

use super::corrections::{Concern, Setting};
use super::editing::Target;
use super::event::Effect;
use super::news;
use super::state::Desk;
use super::workspace::{FileChanges, Workspace};
use crate::election::publish::Timeline;
use crate::election::results::Night;
use crate::figures::counted;

/// More news than this at once is summed up rather than read out.
const MOST_SPOKEN: usize = 3;

impl Desk {
    /// Brings both nights up to date, as far as a moment's work allows.
    pub(super) fn count(&mut self, journal_may_differ: bool) {
        if let Some(practice) = &mut self.practice {
            if journal_may_differ {
                practice.count_if_changed();
            }
            if let Some(earlier) = practice.keep_counting() {
                let news = gather_news(practice, &earlier);
                self.keep_timeline(Target::OnShow, &earlier);
                self.announce(news);
            }
        }
        let live = &mut self.live;
        if !self.is_restoring
            && self.reading == 0
            && (journal_may_differ || live.changes.need_counting)
        {
            live.count_if_changed();
        }
        if let Some(earlier) = live.keep_counting() {
            self.has_counted = true;
            let FileChanges { from_supplier, is_new_night, .. } = live.changes;
            let news = gather_news(live, &earlier);
            self.keep_timeline(Target::Live, &earlier);
            if from_supplier && !is_new_night {
                self.raise_alerts(&earlier);
            }
            if self.practice.is_none() {
                self.announce(news);
            }
        }
        if self.live.is_counting() || self.current().is_counting() {
            self.effects.push(Effect::CountLater);
        }
    }

    /// Notes the time of each new result and correction, for the live blog.
    fn keep_timeline(&mut self, target: Target, earlier: &Night) {
        let workspace = if target == Target::Live { &self.live } else { self.current() };
        let mut timeline = Timeline::clone(&workspace.settings.timeline);
        if timeline.record(&workspace.night, earlier, self.now) {
            self.set(target, Setting::Timeline(timeline));
        }
    }

    /// Reads out the news, or the headline if the whole night is new.
    fn announce(&mut self, news: Option<Vec<usize>>) {
        let live = self.on_screen(self.current().night.clone());
        // What is read out is news, and needs no time.
        let report = live.report().undated();
        let sentences = match news {
            None if report.night.seats().is_empty() => Vec::new(),
            None => vec![format!("{} {}.", report.basis(), report.headline())],
            Some(news) if news.len() > MOST_SPOKEN => {
                vec![format!("{}. {}", counted(news.len(), "new result"), report.basis())]
            }
            Some(news) => {
                news.iter().filter_map(|&place| Some(report.entry(place)?.sentence())).collect()
            }
        };
        self.effects.extend(sentences.into_iter().map(Effect::Announce));
    }

    fn raise_alerts(&mut self, earlier: &Night) {
        let night = self.live.night.clone();
        for concern in Concern::ALL {
            let mut alerts = concern.raised(earlier, &night);
            if alerts.is_empty() {
                continue;
            }
            let standing = self.live.settings.alerts.get(&concern).map_or(&[][..], Vec::as_slice);
            let mut standing = concern.still_true(standing, &night);
            standing.retain(|old| alerts.iter().all(|new| new.seat != old.seat));
            alerts.extend(standing);
            self.set(Target::Live, Setting::Alerts(concern, alerts));
        }
    }
}

/// The places of the seats that have declared or changed since `earlier`. `None` if it is another
/// night.
fn gather_news(workspace: &mut Workspace, earlier: &Night) -> Option<Vec<usize>> {
    let is_new_night = workspace.changes.is_new_night;
    if !workspace.changes.need_counting {
        workspace.changes = FileChanges::default();
    }
    (!is_new_night).then(|| news::results_since(earlier, &workspace.night))
}
