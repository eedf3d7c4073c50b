//! Many trials of a game of chance, beside what the rules predict. Both laboratories use it.

use crate::figures::fixed;

/// One way that a trial can end, such as the roll 4, 5, 4.
#[derive(Clone, Debug, PartialEq)]
pub struct Possibility {
    /// As a CSV file gives it.
    pub name: String,
    /// Short enough for a cell of a grid.
    pub label: String,
    /// The row of the game's prize table that it falls in.
    pub outcome: &'static str,
    pub chance: f64,
    /// What it pays or scores.
    pub value: f64,
}

/// How often an outcome came up, and how often it should.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frequency {
    pub chance: f64,
    pub expected: f64,
    pub observed: usize,
    /// The fraction of trials in which it came up.
    pub observed_share: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    possibilities: Vec<Possibility>,
    /// How each trial ended, as an index into `possibilities`.
    trials: Vec<usize>,
}

impl Experiment {
    pub fn new(possibilities: Vec<Possibility>, trials: Vec<usize>) -> Self {
        Self { possibilities, trials }
    }

    pub fn trial_count(&self) -> usize {
        self.trials.len()
    }

    /// Each possibility, with the number of trials that ended in it.
    pub fn counts(&self) -> Vec<(&Possibility, usize)> {
        let mut counts: Vec<_> = self.possibilities.iter().map(|each| (each, 0)).collect();
        self.trials.iter().for_each(|&trial| counts[trial].1 += 1);
        counts
    }

    pub fn frequency(&self, outcome: &str) -> Frequency {
        let in_outcome = |possibility: &&Possibility| possibility.outcome == outcome;
        let chance: f64 = self.possibilities.iter().filter(in_outcome).map(|it| it.chance).sum();
        let observed = self.results().filter(in_outcome).count();
        let trials = self.trials.len() as f64;
        Frequency {
            chance,
            expected: chance * trials,
            observed,
            observed_share: observed as f64 / trials,
        }
    }

    /// The average value that the rules give, which a long run closes in on.
    pub fn true_average(&self) -> f64 {
        self.possibilities.iter().map(|each| each.chance * each.value).sum()
    }

    /// The values of all the trials, added up.
    pub fn total(&self) -> f64 {
        self.results().map(|result| result.value).sum()
    }

    /// The average value after each trial.
    pub fn running_averages(&self) -> Vec<f64> {
        let totals = self.results().scan(0.0, |total, result| {
            *total += result.value;
            Some(*total)
        });
        totals.zip(1..).map(|(total, count)| total / f64::from(count)).collect()
    }

    /// A row for each trial: its number, result, outcome and value, and the average so far.
    pub fn to_csv(&self, headings: [&str; 5]) -> Result<String, csv::Error> {
        let mut file = Vec::new();
        let mut writer = csv::Writer::from_writer(&mut file);
        writer.write_record(headings)?;
        for ((number, result), average) in (1..).zip(self.results()).zip(self.running_averages()) {
            let (value, average) = (result.value.to_string(), fixed(average, 4));
            writer.write_record([
                &number.to_string(),
                &result.name,
                result.outcome,
                &value,
                &average,
            ])?;
        }
        writer.flush()?;
        drop(writer);
        Ok(String::from_utf8_lossy(&file).into_owned())
    }

    fn results(&self) -> impl Iterator<Item = &Possibility> {
        self.trials.iter().map(|&trial| &self.possibilities[trial])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_run_is_counted_averaged_and_written_out() {
        let side = |name: &str, outcome, chance, value| Possibility {
            name: name.into(),
            label: name.into(),
            outcome,
            chance,
            value,
        };
        let coin = vec![side("heads", "Win", 0.25, 2.0), side("tails", "Lose", 0.75, 0.0)];
        let run = Experiment::new(coin, vec![0, 1, 1, 0]);
        assert_eq!((run.true_average(), run.total()), (0.5, 4.0));
        assert_eq!(
            run.frequency("Win"),
            Frequency { chance: 0.25, expected: 1.0, observed: 2, observed_share: 0.5 }
        );
        assert_eq!(
            run.to_csv(["toss", "side", "outcome", "won", "average"]).unwrap(),
            "toss,side,outcome,won,average\n1,heads,Win,2,2.0000\n2,tails,Lose,0,1.0000\n\
             3,tails,Lose,0,0.6667\n4,heads,Win,2,1.0000\n"
        );
    }
}
