//! The form for correcting a figure or entering a phoned-in result.

use std::rc::Rc;

use yew::prelude::*;

use super::preview::{self, Objection};
use super::seat_field::SeatField;
use crate::election::Night;
use crate::election::desk::{Event, Form, Shared};
use crate::election::model::MOST_CANDIDATES;
use crate::election::publish::{Entry, Method, Report};
use crate::figures::count;
use crate::ui::browser::focus;
use crate::ui::election::actions::use_actions;
use crate::ui::election::navigation::SeatToCorrect;
use crate::ui::widgets::{Button, Field, Icon, Look};

const SEAT: &str = "election-seat-name";
const FIRST_VOTES: &str = "election-votes-0";

#[derive(Clone, Default)]
struct State {
    form: Form,
    objection: Option<Objection>,
    /// The number of the last request that filled the form in.
    filled_for: Option<u32>,
}

enum Edit {
    Fill(u32, Form),
    Seat(String, Shared<Night>),
    Party(usize, String),
    Votes(usize, String),
    ToggleRemoved(usize),
    AddRow,
    Object(Objection),
    Clear,
}

impl Reducible for State {
    type Action = Edit;

    fn reduce(mut self: Rc<Self>, edit: Edit) -> Rc<Self> {
        let Self { form, objection, filled_for } = Rc::make_mut(&mut self);
        *objection = None;
        match edit {
            Edit::Fill(request, filled) => (*filled_for, *form) = (Some(request), filled),
            Edit::Seat(name, night) => form.rename(name, &night),
            Edit::Party(row, typed) => form.rows[row].party = typed,
            Edit::Votes(row, typed) => form.rows[row].votes = typed,
            Edit::ToggleRemoved(row) => form.rows[row].removed ^= true,
            Edit::AddRow => form.add_row(),
            Edit::Object(why) => *objection = Some(why),
            Edit::Clear => *form = Form::default(),
        }
        self
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub night: Shared<Night>,
    pub request: Option<SeatToCorrect>,
}

#[component]
pub fn CorrectionForm(Props { night, request }: &Props) -> Html {
    let (send, state) = (use_actions().send, use_reducer(State::default));
    let edit = use_callback(state.dispatcher(), |edit, state| state.dispatch(edit));
    use_effect_with(request.clone(), {
        let (edit, night) = (edit.clone(), night.clone());
        move |request| {
            if let Some((number, seat)) = request {
                edit.emit(Edit::Fill(*number, Form::for_seat(seat.to_string(), &night)));
            }
        }
    });
    use_effect_with(state.filled_for, |request| request.iter().for_each(|_| focus(FIRST_VOTES)));
    let onsubmit = {
        let (state, night) = (state.clone(), night.clone());
        edit.reform(move |event: SubmitEvent| {
            event.prevent_default();
            let checked = Objection::check(&state.form.preview(&night), state.objection.as_ref());
            checked.map_or_else(Edit::Object, |change| {
                send.emit(Event::Correct(change));
                focus(SEAT);
                Edit::Clear
            })
        })
    };
    let (form, renamed_in) = (&state.form, night.clone());
    html! {
        <form class="stack correction" {onsubmit}>
            <h3>{ "Correct a figure, or enter a phoned-in result" }</h3>
            <SeatField id={SEAT} label="Seat" night={night.clone()} value={form.seat.clone()}
                oninput={edit.reform(move |name| Edit::Seat(name, renamed_in.clone()))} />
            <p class="muted">{ advice(&form.seat, night) }</p>
            for (place, row) in form.rows.iter().enumerate() {
                <div class={classes!("candidate", row.removed.then_some("removed"))}>
                    <Field id={format!("election-party-{place}")} label={format!("Party {}", place + 1)}
                        value={row.party.clone()} oninput={edit.reform(move |typed| Edit::Party(place, typed))} />
                    <Field id={format!("election-votes-{place}")} label={format!("Votes {}", place + 1)}
                        value={row.votes.clone()} inputmode="numeric"
                        placeholder={row.standing.as_ref().map(|vote| AttrValue::from(count(vote.count.into())))}
                        oninput={edit.reform(move |typed| Edit::Votes(place, typed))} />
                    <Button label={format!("Remove candidate {}", place + 1)} look={Look::Icon} icon={Icon::Bin}
                        pressed={row.removed} onpress={edit.reform(move |()| Edit::ToggleRemoved(place))} />
                    if let Some(name) = row.standing.as_ref().and_then(|vote| vote.name.as_deref()) {
                        <small class="muted">{ name }</small>
                    }
                </div>
            }
            if let Ok(preview) = form.preview(night) {
                { preview::view(&preview) }
            }
            if let Some(objection) = &state.objection {
                <p class="field-error" role="alert">{ objection.text() }</p>
            }
            <div class="row">
                <button class="button primary">{ "Save correction" }</button>
                if form.rows.len() < MOST_CANDIDATES {
                    <Button label="Add a candidate" look={Look::Quiet} icon={Icon::Plus}
                        onpress={edit.reform(|()| Edit::AddRow)} />
                }
            </div>
        </form>
    }
}

fn advice(seat: &str, night: &Night) -> &'static str {
    match Report::new(night, Method::AverageSwing).find(seat).map(Entry::seat) {
        Some(Some(_)) => "Type only the figures that are wrong. The others stay the supplier's.",
        Some(None) => "Give every candidate's votes, and leave out any party that did not stand.",
        None if seat.trim().is_empty() => "Start typing a name to complete it.",
        None => "No file has a seat of this name, so it would be added as a new one.",
    }
}
