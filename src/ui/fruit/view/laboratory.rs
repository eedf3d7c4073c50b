//! The machine's experiments.

use yew::prelude::*;

use crate::experiment::{Experiment, Possibility};
use crate::figures::{counted, share};
use crate::fruit::{Outcome, Reels, Settings, Slots, holds};
use crate::ui::fruit::state::Game;
use crate::ui::fruit::wording;
use crate::ui::laboratory::{Laboratory, Report, Run};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Game,
    pub settings: Settings,
}

#[component]
pub fn FruitLaboratory(&Props { game, settings }: &Props) -> Html {
    let description = match game {
        Game::Classic => format!(
            "Each play is made on a machine that holds its float of {}, so that all are alike.",
            settings.float()
        ),
        Game::Holds => "Each play is made with the best holds.".into(),
    };
    // Keyed, so that a run's figures go when the rules that they were made by do.
    let key = format!("{game:?} {} {} {}", settings.stake(), settings.float(), settings.prize());
    html! { <Laboratory {key} {description} trial="play" onrun={move |run| report(game, settings, run)} /> }
}

fn report(game: Game, settings: Settings, run: Run) -> Report {
    let outcome_name = |outcome| match game {
        Game::Classic => wording::classic::outcome_name(outcome),
        Game::Holds => wording::holds::outcome_name(outcome),
    };
    let possibility = |slots: Slots| {
        let (outcome, chance, value) = match game {
            Game::Classic => {
                (slots.outcome(), 1.0 / f64::from(Slots::COUNT), settings.opening_prize(slots))
            }
            Game::Holds => {
                let outcome = holds::outcome(slots);
                (outcome, holds::final_chances()[slots.index()], holds::prize(outcome) as f64)
            }
        };
        let label = slots.colours().map(|colour| colour.name()[..1].to_uppercase()).concat();
        Possibility {
            name: slots.to_string(),
            label,
            outcome: outcome_name(outcome),
            chance,
            value,
        }
    };
    let mut reels = Reels::new(run.seed);
    let play = if game == Game::Holds { holds::play_best } else { Reels::spin };
    let trials = (0..run.trials).map(|_| play(&mut reels).index()).collect();
    let experiment = Experiment::new(Slots::all().map(possibility).collect(), trials);
    let likelihood = match game {
        Game::Classic => "All are equally likely.",
        Game::Holds => "These are the final reels, so holding makes the winning ones likelier.",
    };
    Report {
        conclusion: conclusion(&experiment, settings),
        experiment,
        outcomes: Outcome::ALL.iter().copied().map(outcome_name).collect(),
        average_title: "Average prize so far, in stakes",
        // The classic game is so far above it that the line would flatten the chart.
        break_even: (game == Game::Holds).then_some(1.0),
        grid_title: "All 256 spins",
        grid_note: format!(
            "B, W, G and Y are the four colours, and the number is how often that spin came up. {likelihood}"
        ),
        file_name: format!("fruit-laboratory-{}.csv", run.seed),
        csv_headings: ["play", "slots", "outcome", "stakes_paid", "running_average"],
    }
}

fn conclusion(experiment: &Experiment, settings: Settings) -> String {
    let (stake, plays, won) = (settings.stake(), experiment.trial_count(), experiment.total());
    let leader = if won > plays as f64 { "player" } else { "house" };
    format!(
        "{} cost {} and paid {}, so the {leader} is {} up. In the long run a play pays back {} of its stake.",
        counted(plays, "play"),
        stake.times(plays as f64),
        stake.times(won),
        stake.times((won - plays as f64).abs()),
        share(100.0 * experiment.true_average()),
    )
}
