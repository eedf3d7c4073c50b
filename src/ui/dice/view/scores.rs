//! The scores: how each roll scores, how likely it is, a match's scoreboard and a lone player's rolls.

use yew::prelude::*;

use super::cube;
use crate::dice::{Distribution, Kind, Roll, Scoreboard};
use crate::figures::fixed;
use crate::ui::dice::state::{Action, Record};
use crate::ui::dice::wording::kind_name;
use crate::ui::widgets::{Button, ConfirmButton, Look};

const KINDS: [(Kind, [u8; 3], &str); 4] = [
    (Kind::Triple, [5, 5, 5], "the face"),
    (Kind::Straight, [3, 4, 5], "their sum"),
    (Kind::Pair, [2, 2, 6], "that face"),
    (Kind::Highest, [1, 4, 6], "The highest face"),
];

#[derive(Properties, PartialEq)]
pub struct ScoringProps {
    pub latest: Option<Roll>,
}

/// How each kind of roll scores, with the latest one lit.
#[component]
pub fn Scoring(&ScoringProps { latest }: &ScoringProps) -> Html {
    let rule = |kind: Kind, counted: &str| match kind.bonus() {
        0 => counted.to_owned(),
        bonus => format!("{bonus} + {counted}"),
    };
    html! {
        <ul class="dice-scoring" aria-label="Scoring">
            for (kind, example, counted) in KINDS {
                <li aria-current={(latest.map(Roll::kind) == Some(kind)).then_some("true")}>
                    { cube::row(example) }
                    <b>{ kind_name(kind) }</b>
                    <span class="muted">{ rule(kind, counted) }</span>
                </li>
            }
        </ul>
    }
}

#[derive(Properties, PartialEq)]
pub struct ChartProps {
    pub latest: Option<Roll>,
}

/// The exact distribution of scores, with the latest roll marked.
#[component]
pub fn Chart(&ChartProps { latest }: &ChartProps) -> Html {
    let distribution = Distribution::exact();
    let marked = latest.map(Roll::points);
    let bars: Vec<_> =
        distribution.scores().map(|points| (points, distribution.ways(points))).collect();
    let tallest = bars.iter().map(|&(_, ways)| ways).max().unwrap_or(1);
    let verdict = match marked.map(|points| (points, distribution.percent_below(points))) {
        None => "Roll the dice to see where your score falls.".into(),
        Some((points, 0)) => format!("{points} points is as low as a roll can go."),
        Some((points, below)) => {
            format!("{points} points is better than {below}% of single throws.")
        }
    };
    let class = |points| match marked {
        Some(marked) if points == marked => "marked",
        Some(marked) if points < marked => "beaten",
        _ => "unbeaten",
    };
    html! {
        <>
            <p><b>{ verdict }</b></p>
            <ol class="dice-chart" aria-label="Rolls that give each score" style={format!("--tallest:{tallest}")}>
                for (points, ways) in bars {
                    <li class={class(points)} style={format!("--ways:{ways}")}>
                        <b>{ points }<span class="unseen">{ " points:" }</span></b>
                        <i />
                        <small>{ ways }</small>
                    </li>
                }
            </ol>
            <p class="muted">
                { format!(
                    "Each bar is a score, and shows how many of the {} possible rolls give it. \
                     The mean is {} points.",
                    Roll::COUNT,
                    fixed(distribution.mean(), 2),
                ) }
            </p>
        </>
    }
}

/// In a longer match the earlier rounds share a row, so that what is on show still adds up.
const LATEST_ROUNDS: usize = 10;
/// About how many letters fit across the table, on a phone or beside the dice.
const LETTERS_ACROSS: usize = 36;

#[derive(Properties, PartialEq)]
pub struct ScoreTableProps {
    pub scoreboard: Scoreboard,
}

/// Every roll of a match, a round to a row.
#[component]
pub fn ScoreTable(ScoreTableProps { scoreboard }: &ScoreTableProps) -> Html {
    let shows_all = use_state(|| false);
    let lineup = scoreboard.lineup();
    let players = 0..lineup.players().len();
    let begun = scoreboard.next_turn().map_or(lineup.rounds(), |turn| turn.round() + 1);
    let is_long = begun > LATEST_ROUNDS + 1;
    let summed = if is_long && !*shows_all { begun - LATEST_ROUNDS } else { 0 };
    let words = lineup.players().iter().flat_map(|player| player.name().split(' '));
    let longest_word = words.map(|word| word.chars().count()).max().unwrap_or(0);
    let is_crowded = longest_word * (players.len() + 1) > LETTERS_ACROSS;
    let toggle = {
        let shows_all = shows_all.clone();
        move |()| shows_all.set(!*shows_all)
    };
    html! {
        <section class="card stack dice-scoreboard" aria-label="Scoreboard">
            <h2>{ "Scoreboard" }</h2>
            <table class="table">
                <thead class={is_crowded.then_some("upright")}>
                    <tr>
                        <th scope="col">{ "Round" }</th>
                        for player in players.clone() {
                            <th scope="col">{ lineup.distinct_name(player) }</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    if summed > 0 {
                        <tr>
                            <th scope="row">{ format!("1–{summed}") }</th>
                            for player in players.clone() {
                                <td>{ scoreboard.total_after(player, summed) }</td>
                            }
                        </tr>
                    }
                    for round in summed..begun {
                        <tr>
                            <th scope="row">{ round + 1 }</th>
                            for player in players.clone() {
                                { cell(scoreboard.rolls_of(player).nth(round)) }
                            }
                        </tr>
                    }
                </tbody>
                <tfoot>
                    <tr>
                        <th scope="row">{ "Total" }</th>
                        for player in players {
                            <td>{ scoreboard.total(player) }</td>
                        }
                    </tr>
                </tfoot>
            </table>
            if is_long {
                <Button label="Every round" look={Look::Quiet} pressed={*shows_all} onpress={toggle} />
            }
        </section>
    }
}

fn cell(roll: Option<Roll>) -> Html {
    html! {
        <td>
            if let Some(roll) = roll {
                { roll.points() }{ " " }<small>{ roll.to_string().replace(", ", "·") }</small>
            }
        </td>
    }
}

#[derive(Properties, PartialEq)]
pub struct RecentRollsProps {
    pub record: Record,
    pub dispatch: Callback<Action>,
}

/// A lone player's latest rolls, and their best.
#[component]
pub fn RecentRolls(RecentRollsProps { record, dispatch }: &RecentRollsProps) -> Html {
    html! {
        <section class="card stack dice-recent" aria-label="Your rolls">
            <div class="row">
                <h2>{ "Your rolls" }</h2>
                <p class="muted">{ "Best " }<b>{ record.best }</b></p>
                <ConfirmButton label="Clear" question="Forget these rolls and your best score?" yes="Yes, clear them"
                    onconfirm={dispatch.reform(|()| Action::ClearRecord)} />
            </div>
            <ol>
                for roll in record.recent() {
                    <li>
                        { cube::row(roll.faces()) }
                        <span class="unseen">{ format!("{roll}: ") }</span>
                        <b>{ roll.points() }</b>
                    </li>
                }
            </ol>
        </section>
    }
}
