//! The form for correcting a figure or entering a phoned-in result.

use yew::prelude::*;

use crate::election::Night;
use crate::election::desk::{Entry, Filter, Method, Query};
use crate::figures::count;
use crate::ui::browser::focus;
use crate::ui::election::desk::Desk;
use crate::ui::election::view::Action;
use crate::ui::widgets::{Button, Field, Icon, Look};

const SEAT: &str = "election-seat-name";
const COMPLETIONS: &str = "election-seat-names";
const MOST_COMPLETIONS: usize = 12;
const FEWEST_ROWS: usize = 2;
const MOST_ROWS: usize = 200;

#[derive(Clone, Default)]
struct Row {
    party: String,
    votes: String,
    /// The figure that stands if none is typed.
    now: String,
}

/// What is in the form.
#[derive(Clone)]
pub struct Draft {
    seat: String,
    rows: Vec<Row>,
    error: Option<String>,
}

impl Default for Draft {
    fn default() -> Self {
        Self { seat: String::new(), rows: vec![Row::default(); FEWEST_ROWS], error: None }
    }
}

impl Draft {
    /// An empty form, with the seat's parties filled in if it is known.
    pub(super) fn for_seat(seat: String, night: &Night) -> Self {
        let entry = night.find(&seat, Method::AverageSwing);
        let row = |party: &str, now: String| Row { party: party.into(), votes: String::new(), now };
        let standing = entry.and_then(Entry::seat).into_iter().flat_map(|seat| seat.candidates());
        let expected = entry
            .and_then(Entry::prediction)
            .into_iter()
            .flat_map(|prediction| prediction.shares());
        let mut rows: Vec<Row> =
            standing.map(|one| row(one.party().name(), count(one.votes().into()))).collect();
        rows.extend(expected.map(|(party, _)| row(party.name(), String::new())));
        rows.resize(rows.len().max(FEWEST_ROWS), Row::default());
        Self { seat, rows, error: None }
    }
}

pub fn view(desk: &Desk) -> Html {
    let draft = &desk.view.draft;
    let edit = |place: usize, change: fn(&mut Draft, usize, String, &Night)| {
        let (view, night) = (desk.view.clone(), desk.live.clone());
        desk.steer_by(move |typed: String| {
            let mut next = Draft { error: None, ..view.draft.clone() };
            change(&mut next, place, typed, &night);
            Action::Draft(next)
        })
    };
    let add_row =
        edit(0, |draft, _, _, _| draft.rows.push(Row::default())).reform(|()| String::new());
    let submitted = desk.clone();
    let onsubmit = desk.steer_by(move |event: SubmitEvent| {
        event.prevent_default();
        Action::Draft(submit(&submitted.view.draft, &submitted))
    });
    let query = Query::new(&draft.seat, Filter::All, None);
    let completions = desk
        .live
        .entries(Method::AverageSwing)
        .filter(|&entry| query.matches(entry))
        .take(MOST_COMPLETIONS);
    html! {
        <form class="stack correction" {onsubmit}>
            <h3>{ "Correct a figure, or enter a phoned-in result" }</h3>
            <Field id={SEAT} label="Seat" list={COMPLETIONS} value={draft.seat.clone()} oninput={edit(0, rename)} />
            <datalist id={COMPLETIONS}>{ for completions.map(|entry| html! { <option>{ entry.name() }</option> }) }</datalist>
            <p class="muted">{ advice(&draft.seat, &desk.live) }</p>
            for (place, row) in draft.rows.iter().enumerate() {
                <div key={place} class="pair">
                    <Field id={format!("election-party-{place}")} label={format!("Party {}", place + 1)}
                        value={row.party.clone()}
                        oninput={edit(place, |draft, place, typed, _| draft.rows[place].party = typed)} />
                    <Field id={format!("election-votes-{place}")} label={format!("Votes {}", place + 1)}
                        value={row.votes.clone()} placeholder={row.now.clone()}
                        inputmode="numeric"
                            oninput={edit(place, |draft, place, typed, _| draft.rows[place].votes = typed)} />
                </div>
            }
            if let Some(error) = &draft.error {
                <p class="field-error" role="alert">{ error }</p>
            }
            <div class="row">
                <button class="button primary">{ "Save correction" }</button>
                if draft.rows.len() < MOST_ROWS {
                    <Button label="Add a candidate" look={Look::Quiet} icon={Icon::Plus} onpress={add_row} />
                }
            </div>
        </form>
    }
}

/// The rows follow the seat, until a figure has been typed in them.
fn rename(draft: &mut Draft, _: usize, seat: String, night: &Night) {
    if draft.rows.iter().all(|row| row.votes.is_empty()) {
        *draft = Draft::for_seat(seat, night);
    } else {
        draft.seat = seat;
    }
}

fn advice(seat: &str, night: &Night) -> &'static str {
    match night.find(seat, Method::AverageSwing).map(Entry::seat) {
        Some(Some(_)) => "Type only the figures that are wrong. The others stay the supplier's.",
        Some(None) => {
            "These parties stood last time. Give every candidate's votes, and leave out any party that did not stand."
        }
        None if seat.trim().is_empty() => "Start typing a name to complete it.",
        None => "No file has a seat of this name, so it would be added as a new one.",
    }
}

fn submit(draft: &Draft, desk: &Desk) -> Draft {
    let rows: Vec<(&str, &str)> =
        draft.rows.iter().map(|row| (row.party.as_str(), row.votes.as_str())).collect();
    let seat =
        desk.live.find(&draft.seat, Method::AverageSwing).map_or(draft.seat.as_str(), Entry::name);
    match desk.live.correct_figures(seat, &rows) {
        Ok(correction) => {
            desk.correct(&correction);
            focus(SEAT);
            Draft::default()
        }
        Err(rejection) => Draft { error: Some(rejection.to_string()), ..draft.clone() },
    }
}
