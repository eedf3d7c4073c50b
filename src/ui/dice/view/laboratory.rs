//! The dice's experiments.

use yew::prelude::*;

use crate::dice::{Dice, Kind, Roll, Rules, three_throws};
use crate::experiment::{Experiment, Possibility};
use crate::figures::{counted, fixed};
use crate::ui::dice::wording::kind_name;
use crate::ui::laboratory::{Laboratory, Report, Run};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
}

#[component]
pub fn DiceLaboratory(&Props { rules }: &Props) -> Html {
    let description = match rules {
        Rules::OneThrow => "Each roll is one throw of three dice.",
        Rules::ThreeThrows => {
            "Each roll is a whole turn of up to three throws, played for the best average."
        }
    };
    // Keyed, so that a run's figures go when the rules that they were made by do.
    html! { <Laboratory key={rules as usize} {description} trial="roll" onrun={move |run| report(rules, run)} /> }
}

fn report(rules: Rules, run: Run) -> Report {
    let (play, chances): (fn(&mut Dice) -> Roll, _) = match rules {
        Rules::OneThrow => (Dice::roll, [1.0 / f64::from(Roll::COUNT); Roll::COUNT as usize]),
        Rules::ThreeThrows => (three_throws::play_best, three_throws::final_chances()),
    };
    let possibility = |(roll, chance): (Roll, f64)| Possibility {
        name: roll.to_string().replace(',', ""),
        label: roll.to_string().replace(", ", ""),
        outcome: kind_name(roll.kind()),
        chance,
        value: roll.points().into(),
    };
    let mut dice = Dice::new(&run.seed.into());
    let trials = (0..run.trials).map(|_| play(&mut dice).index()).collect();
    let experiment = Experiment::new(Roll::all().zip(chances).map(possibility).collect(), trials);
    let likelihood = match rules {
        Rules::OneThrow => "All are equally likely.",
        Rules::ThreeThrows => {
            "These are the final dice, so keeping makes the high scores likelier."
        }
    };
    Report {
        conclusion: format!(
            "{} averaged {} points. In the long run the average is {}.",
            counted(run.trials, "roll"),
            fixed(experiment.total() / run.trials as f64, 2),
            fixed(experiment.true_average(), 2),
        ),
        experiment,
        outcomes: Kind::ALL.iter().copied().map(kind_name).collect(),
        average_title: "Average points so far",
        break_even: None,
        grid_title: "All 216 rolls",
        grid_note: format!("Under each three dice is how often they came up. {likelihood}"),
        file_name: format!("dice-laboratory-{}.csv", run.seed),
        csv_headings: ["roll", "dice", "kind", "points", "running_average"],
    }
}
