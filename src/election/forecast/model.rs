//! Who is expected to stand in each undeclared seat, and how well they are expected to do.

use super::ground::{Evidence, Survey};
use super::simulation::{Runner, Simulation};
use super::tide::Tide;
use super::trend::{Trend, support};
use super::{Candidate, Kind, Seat};

/// A party that takes this share where it did not stand before may do so elsewhere.
const BREAKTHROUGH: f64 = 0.1;

/// The standard deviation of an independent's or small party's change, as a part of their support.
const LONER_NOISE: f64 = 0.25;

/// All that the declarations have taught.
pub(super) struct Model {
    survey: Survey,
    tide: Tide,
    trends: Vec<Trend>,
}

impl Model {
    pub(super) fn fit(seats: &[Seat], simulation: &mut Simulation) -> Self {
        let survey = Survey::new(seats);
        let evidence = survey.evidence(seats);
        let tide = Tide::new(&evidence);
        let mut trends = Vec::new();
        for slot in 0..survey.profiler.parties().len() {
            trends.push(Trend::learn(slot, true, &evidence, &tide, simulation));
            let broke_through =
                |seat: &Evidence| !seat.ground.stood(slot) && seat.now[slot] >= BREAKTHROUGH;
            if evidence.iter().any(broke_through) {
                trends.push(Trend::learn(slot, false, &evidence, &tide, simulation));
            }
        }
        Self { survey, tide, trends }
    }

    /// Everyone who may stand in an undeclared seat.
    pub(super) fn runners(&self, seat: &Seat, speaker_stands: bool) -> Vec<Runner<'_>> {
        let profiler = &self.survey.profiler;
        let retired = |one: &Candidate| one.kind == Kind::Speaker && !speaker_stands;
        // The main parties stand aside for a Speaker, so that result is no guide once they go.
        let ground = if seat.before.is_empty() || seat.before.iter().any(retired) {
            self.survey.usual_ground()
        } else {
            self.survey.ground(seat)
        };
        let mut runners = Vec::new();
        for trend in &self.trends {
            runners.extend(trend.runner(&ground, &self.tide, profiler.parties()));
        }
        for loner in &seat.before {
            if profiler.slot(loner).is_none() && !retired(loner) {
                let support = support(loner.share / 100.0);
                let noise = LONER_NOISE * support;
                runners.push(Runner { party: loner.party, support, noise, trend: None });
            }
        }
        runners
    }
}
