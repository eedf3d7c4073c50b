//! The panel's layout, with its settings and its laboratory.

mod cabinet;
mod chart;
mod reels;
mod tables;

use yew::prelude::*;

use super::state::{Action, Draft, Game, Input, Setup, Store, write_link};
use super::wording;
use crate::experiment::{Experiment, Possibility};
use crate::figures::{counted, share};
use crate::fruit::{Outcome, Reels, Settings, Slots, holds};
use crate::ui::browser::new_seed;
use crate::ui::game_form::GameForm;
use crate::ui::laboratory::{Laboratory, Report, Run};
use crate::ui::route::Route;
use crate::ui::widgets::{Choice, Field, Fold};
pub use cabinet::{CABINET_ID, SPIN_ID, spin};
use chart::{ClassicChart, HoldsChart};
pub use reels::{SPIN_MILLIS, STOP_MILLIS};
use tables::{ClassicLedger, ClassicOdds, HoldsLedger, HoldsOdds};

pub fn panel(state: &Store, ondownload: &Callback<()>) -> Html {
    let (history, sitting, setup) = (&state.classic.history, state.holds.shown(), state.setup());
    let (chart, odds, ledger) = match state.game {
        Game::Classic => (
            html! { <ClassicChart {history} /> },
            html! { <ClassicOdds {history} /> },
            html! { <ClassicLedger {history} {ondownload} /> },
        ),
        Game::Holds => (
            html! { <HoldsChart {sitting} /> },
            html! { <HoldsOdds {sitting} /> },
            html! { <HoldsLedger {sitting} {ondownload} /> },
        ),
    };
    html! {
        <div class="stage-and-side">
            { cabinet::view(state) }
            <div class="stack fruit-side">
                { chart }
                <Form {setup} draft={state.draft.clone()} dispatch={state.dispatcher()} />
            </div>
            <div class="fruit-sheets">
                <Fold title="Odds">{ odds }</Fold>
                <Fold title="Ledger">{ ledger }</Fold>
                <Fold title="Laboratory"><FruitLaboratory game={setup.game} settings={setup.settings} /></Fold>
            </div>
        </div>
    }
}

const PLAYERS: &[&str] = &["1", "2", "3", "4"];
const ADVANCED: [Input; 3] = [Input::Float, Input::Prize, Input::Seed];

#[derive(Properties, PartialEq)]
pub struct FormProps {
    pub setup: Setup,
    pub draft: Draft,
    pub dispatch: Callback<Action>,
}

#[component]
fn Form(form: &FormProps) -> Html {
    let &FormProps { setup, ref draft, ref dispatch } = form;
    let (typed, is_classic) = (draft.applied_to(setup), setup.game == Game::Classic);
    let advanced = html! {
        <>
            if is_classic {
                <div class="fruit-fields">
                    { field(form, Input::Float, "Float") }
                    { field(form, Input::Prize, "Neighbours prize") }
                </div>
                <p class="muted">{ tables::prize_effect(typed.settings) }</p>
            }
            { field(form, Input::Seed, "Seed") }
        </>
    };
    html! {
        <GameForm title="Settings" seed={setup.seed.to_string()} is_changed={typed != setup} {advanced}
            has_advanced_error={ADVANCED.iter().any(|&input| draft.error(input).is_some())}
            refusal_count={draft.refusal_count}
            is_valid={draft.is_valid(setup)} link={move |()| write_link(typed).url(Route::Fruit)}
            onstart={dispatch.reform(|()| Action::StartAgain { random_seed: new_seed() })}
            ondefaults={dispatch.reform(|()| Action::UseDefaults)}>
            <div class="fruit-fields">
                { field(form, Input::Stake, "Stake") }
                { field(form, Input::Purse, "Purse") }
            </div>
            if is_classic {
                <Choice label="Players" name="fruit-players" options={PLAYERS} chosen={typed.settings.players() - 1}
                    onchoose={dispatch.reform(|index: usize| edit(Input::Players, PLAYERS[index].into()))} />
            }
        </GameForm>
    }
}

fn field(FormProps { draft, dispatch, .. }: &FormProps, input: Input, label: &'static str) -> Html {
    let inputmode = if matches!(input, Input::Prize | Input::Seed) { "numeric" } else { "decimal" };
    html! {
        <Field id={format!("fruit-{}", input.name())} {label} {inputmode}
            value={draft.text(input).to_owned()}
            error={draft.error(input).map(|error| AttrValue::from(error.to_owned()))}
            placeholder={(input == Input::Seed).then_some(AttrValue::Static("Any"))}
            oninput={dispatch.reform(move |text| edit(input, text))} />
    }
}

fn edit(input: Input, text: String) -> Action {
    Action::Edit { input, text, random_seed: new_seed() }
}

#[derive(Properties, PartialEq)]
pub struct FruitLaboratoryProps {
    pub game: Game,
    pub settings: Settings,
}

#[component]
fn FruitLaboratory(&FruitLaboratoryProps { game, settings }: &FruitLaboratoryProps) -> Html {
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
        Game::Classic => wording::classic_outcome(outcome),
        Game::Holds => wording::holds_outcome(outcome),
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
