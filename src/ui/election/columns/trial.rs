//! The first seats of a table, as they would be read.

use yew::prelude::*;

use crate::election::desk::Shared;
use crate::election::model::{SeatVotes, Vote};
use crate::election::{Returns, Severity};
use crate::figures::{count, counted};

const SEATS_SHOWN: usize = 3;
const CANDIDATES_SHOWN: usize = 3;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// What was read, or why nothing was.
    pub outcome: Result<Shared<Returns>, String>,
    /// Whether the whole file was tried.
    pub is_whole: bool,
}

#[component]
pub fn Trial(props: &Props) -> Html {
    let contents = match &props.outcome {
        Err(why) => html! { <p class="callout warning">{ why }</p> },
        Ok(returns) => {
            let errors: Vec<_> =
                returns.problems().iter().filter(|it| it.severity() == Severity::Error).collect();
            let in_errors =
                if errors.is_empty() { "no errors".into() } else { counted(errors.len(), "error") };
            let extent = if props.is_whole { "This gives" } else { "The start of the file gives" };
            html! {
                <>
                    <h3>{ format!("{extent} {} and {in_errors}", counted(returns.len(), "result")) }</h3>
                    <ul>{ for returns.seats.iter().take(SEATS_SHOWN).map(|it| seat(it)) }</ul>
                    if let Some(error) = errors.first() {
                        <p class="callout warning">{ error.to_string() }</p>
                    }
                </>
            }
        }
    };
    html! { <div class="column-trial" role="status">{ contents }</div> }
}

fn seat(seat: &SeatVotes) -> Html {
    let mut candidates: Vec<String> =
        seat.votes().iter().take(CANDIDATES_SHOWN).map(candidate).collect();
    if seat.votes().len() > CANDIDATES_SHOWN {
        candidates.push(format!("and {} more", seat.votes().len() - CANDIDATES_SHOWN));
    }
    html! {
        <li>
            <strong>{ seat.name.written() }</strong>
            if let Some(region) = &seat.details.region {
                <span class="muted">{ format!(", {region}") }</span>
            }
            <p>{ candidates.join(" · ") }</p>
        </li>
    }
}

fn candidate(vote: &Vote) -> String {
    let votes = if vote.count_given { count(vote.count.into()) } else { "elected".into() };
    match &vote.name {
        Some(name) => format!("{name} ({}) {votes}", vote.party.label()),
        None => format!("{} {votes}", vote.party.label()),
    }
}
