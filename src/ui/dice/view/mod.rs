//! The panel's layout, with its laboratory.

mod cube;
mod form;
mod scores;
mod table;

use yew::prelude::*;

use super::state::Store;
use super::wording::kind_name;
use crate::dice::{Dice, Kind, Roll, Rules, three_throws};
use crate::experiment::{Experiment, Possibility};
use crate::figures::{counted, fixed};
use crate::ui::laboratory::{Laboratory, Report, Run};
use crate::ui::widgets::Fold;
pub use cube::TUMBLE_MILLIS;
use form::Form;
use scores::{Chart, RecentRolls, ScoreTable, Scoring};
pub use table::{ROLL_ID, TABLE_ID};

pub fn panel(state: &Store) -> Html {
    let (game, records) = (&state.shown().game, &state.shown().records);
    let (rules, latest) = (game.rules(), game.on_table());
    let record = records.get(rules);
    html! {
        <div class="stage-and-side">
            <div class="stack">
                { table::view(state) }
                <Scoring latest={latest.filter(|_| !state.is_tumbling())} />
            </div>
            <div class="stack dice-side">
                if game.is_match() {
                    <ScoreTable scoreboard={game.scoreboard().clone()} />
                } else if record.best > 0 {
                    <RecentRolls record={record.clone()} dispatch={state.dispatcher()} />
                }
                <Form {rules} lineup={game.lineup().clone()} seed={game.seed().clone()}
                    draft={state.draft.clone()} dispatch={state.dispatcher()} />
            </div>
            <div class="stack">
                <Fold title="How good is that roll?"><Chart {latest} /></Fold>
                <Fold title="Laboratory"><DiceLaboratory {rules} /></Fold>
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct DiceLaboratoryProps {
    pub rules: Rules,
}

#[component]
fn DiceLaboratory(&DiceLaboratoryProps { rules }: &DiceLaboratoryProps) -> Html {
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
