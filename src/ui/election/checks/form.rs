//! The form for correcting a figure or entering a phoned-in result, and its preview of the seat.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use crate::election::Night;
use crate::election::desk::{Change, Event, Form, FormRow, Preview, Shared};
use crate::election::model::MOST_CANDIDATES;
use crate::election::publish::{Entry, Filter, Query};
use crate::figures::{count, share};
use crate::ui::browser::focus;
use crate::ui::election::actions::use_actions;
use crate::ui::election::parts::paint;
use crate::ui::widgets::{Button, Field, Icon, Look};

const SEAT: &str = "election-seat-name";
const MOST_COMPLETIONS: usize = 12;

fn votes_id(row: usize) -> String {
    format!("election-votes-{row}")
}

/// What has been typed in the form so far.
#[derive(Clone, Default, PartialEq)]
pub struct Draft {
    form: Form,
    not_saved: Option<NotSaved>,
    /// How often a seat has been settled on, so that its figures are next.
    seats_chosen: usize,
}

pub enum Edit {
    Fill(Form),
    Seat(String, Shared<Night>),
    /// Enter has been pressed after a seat's name, or the start of it.
    ChooseSeat(Shared<Night>),
    GivenBy(String),
    Party(usize, String),
    Votes(usize, String),
    ToggleRemoved(usize),
    AddRow,
    Refuse(NotSaved),
    Clear,
}

impl Reducible for Draft {
    type Action = Edit;

    fn reduce(mut self: Rc<Self>, edit: Edit) -> Rc<Self> {
        let Self { form, not_saved, seats_chosen } = Rc::make_mut(&mut self);
        *not_saved = None;
        match edit {
            Edit::Fill(filled) => *form = filled,
            Edit::Seat(name, night) => form.rename(name, &night),
            Edit::ChooseSeat(night) => {
                form.complete_name(&night);
                *seats_chosen += usize::from(Entry::find(&night, &form.seat).is_some());
            }
            Edit::GivenBy(typed) => form.given_by = typed,
            Edit::Party(row, typed) => form.rows[row].party = typed,
            Edit::Votes(row, typed) => form.rows[row].votes = typed,
            Edit::ToggleRemoved(row) => form.rows[row].removed ^= true,
            Edit::AddRow => form.add_row(),
            Edit::Refuse(why) => *not_saved = Some(why),
            Edit::Clear => *form = Form::default(),
        }
        self
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub night: Shared<Night>,
    pub draft: UseReducerHandle<Draft>,
}

#[component]
pub fn CorrectionForm(Props { night, draft }: &Props) -> Html {
    let send = use_actions().send;
    let edit = use_callback(draft.dispatcher(), |edit, draft| draft.dispatch(edit));
    // With a seat already chosen, its figures are what is left to type.
    let has_seat = !draft.form.seat.is_empty();
    use_effect_with(draft.seats_chosen, move |_| {
        if has_seat {
            focus(&votes_id(0));
        }
    });
    // Enter moves on until the last listed candidate has a figure, and only then saves.
    let onkeydown = {
        let (draft, night) = (draft.clone(), night.clone());
        move |event: KeyboardEvent| {
            if event.key() != "Enter" {
                return;
            }
            let (rows, id) = (&draft.form.rows, event.target_unchecked_into::<Element>().id());
            let mut later = (0..rows.len()).skip_while(|&row| votes_id(row) != id).skip(1);
            let next = later.find(|&row| rows[row].listed.is_some() && rows[row].votes.is_empty());
            if id == SEAT && has_seat && rows.iter().all(|row| row.votes.is_empty()) {
                event.prevent_default();
                draft.dispatch(Edit::ChooseSeat(night.clone()));
            } else if let Some(row) = next {
                event.prevent_default();
                focus(&votes_id(row));
            }
        }
    };
    let preview =
        use_memo((draft.form.clone(), night.clone()), |(form, night)| form.preview(night));
    let onsubmit = {
        let (draft, preview) = (draft.clone(), preview.clone());
        edit.reform(move |event: SubmitEvent| {
            event.prevent_default();
            let checked = NotSaved::check(&preview, draft.not_saved.as_ref());
            checked.map_or_else(Edit::Refuse, |change| {
                send.emit(Event::Correct(change));
                focus(SEAT);
                Edit::Clear
            })
        })
    };
    let (form, renamed_in) = (&draft.form, night.clone());
    html! {
        <form class="stack correction" {onsubmit} {onkeydown}>
            <h3>{ "Correct a figure, or enter a phoned-in result" }</h3>
            <SeatField id={SEAT} label="Seat" night={night.clone()} value={form.seat.clone()}
                oninput={edit.reform(move |name| Edit::Seat(name, renamed_in.clone()))} />
            <p class="muted">{ advice(&form.seat, night) }</p>
            for (place, row) in form.rows.iter().enumerate() {
                if let Some(candidate) = &row.listed {
                    <div class="candidate listed" style={paint(candidate.party.colour())}>
                        <Field id={votes_id(place)} label={FormRow::label(candidate)} value={row.votes.clone()}
                            inputmode="numeric" oninput={edit.reform(move |typed| Edit::Votes(place, typed))} />
                    </div>
                } else {
                    <div class={classes!("candidate", row.removed.then_some("removed"))}>
                        <Field id={format!("election-party-{place}")} label={format!("Party {}", place + 1)}
                            value={row.party.clone()} oninput={edit.reform(move |typed| Edit::Party(place, typed))} />
                        <Field id={votes_id(place)} label={format!("Votes {}", place + 1)}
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
            }
            <Field id="election-given-by" label="Given by (never published)" value={form.given_by.clone()}
                oninput={edit.reform(Edit::GivenBy)} />
            if let Ok(preview) = &*preview {
                { preview_view(preview) }
            }
            if let Some(not_saved) = &draft.not_saved {
                <p class="field-error" role="alert">{ not_saved.text() }</p>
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
    let entry = Entry::find(night, seat);
    let is_listed = entry.and_then(Entry::ballot_paper).is_some_and(|it| !it.votes().is_empty());
    match entry.map(Entry::seat) {
        _ if is_listed => "Type each figure and press Enter. The last one saves the result.",
        Some(Some(_)) => "Type only the figures that are wrong. The others stay the supplier's.",
        Some(None) => "Give every candidate's votes, and leave out any party that did not stand.",
        None if seat.trim().is_empty() => "Type the start of a name, and press Enter.",
        None => "No file has a seat of this name, so it would be added as a new one.",
    }
}

/// What is wrong with a correction that was submitted, to show until it is edited.
#[derive(Clone, PartialEq)]
pub enum NotSaved {
    Rejected(AttrValue),
    /// It has warnings, and will be saved if it is submitted again.
    Warned,
}

impl NotSaved {
    /// The change to save, or the reason not to yet.
    pub fn check(
        preview: &Result<Preview, impl ToString>,
        last: Option<&Self>,
    ) -> Result<Change, Self> {
        match preview {
            Err(why) => Err(Self::Rejected(why.to_string().into())),
            Ok(it) if !it.warnings.is_empty() && last != Some(&Self::Warned) => Err(Self::Warned),
            Ok(it) => Ok(it.change.clone()),
        }
    }

    pub fn text(&self) -> AttrValue {
        match self {
            Self::Rejected(why) => why.clone(),
            Self::Warned => {
                "Not saved yet. Check the warning above, and save again if all is right.".into()
            }
        }
    }
}

pub fn preview_view(preview: &Preview) -> Html {
    let seat = &preview.seat;
    let mut leaders: Vec<&str> = seat.ahead().map(|vote| vote.party.name()).collect();
    leaders.truncate(if seat.is_list() { 1 } else { leaders.len() });
    let outcome =
        if leaders.is_empty() { "a tie".into() } else { format!("{} ahead", leaders.join(", ")) };
    html! {
        <div class="preview" role="group" aria-label="After saving">
            <p>{ "After saving: " }<b><bdi>{ seat.name.written() }</bdi></b>{ ", " }{ outcome }</p>
            <ul>
                for vote in seat.votes() {
                    <li>
                        <span class="party" style={paint(vote.party.colour())} />
                        <span>{ vote.name.as_ref().map_or(vote.party.name(), Rc::as_ref) }</span>
                        <b>{ count(vote.count.into()) }</b>
                        <span class="muted">{ share(seat.share(vote.count)) }</span>
                    </li>
                }
            </ul>
            for warning in &preview.warnings {
                <p class="callout warning">{ warning }</p>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct SeatFieldProps {
    pub id: AttrValue,
    pub label: AttrValue,
    pub night: Shared<Night>,
    pub value: AttrValue,
    pub oninput: Callback<String>,
    #[prop_or_default]
    pub error: Option<AttrValue>,
}

#[component]
pub fn SeatField(
    SeatFieldProps { id, label, night, value, oninput, error }: &SeatFieldProps,
) -> Html {
    let (list, query) =
        (AttrValue::from(format!("{id}-names")), Query::new(value, Filter::All, None));
    let entries = Entry::all(night);
    let completions = entries.filter(|&entry| query.matches(entry));
    let wanted = if value.is_empty() { 0 } else { MOST_COMPLETIONS };
    html! {
        <>
            <Field id={id.clone()} label={label.clone()} list={list.clone()} value={value.clone()}
                oninput={oninput.clone()} error={error.clone()} />
            <datalist id={list}>
                for entry in completions.take(wanted) {
                    <option>{ entry.name() }</option>
                }
            </datalist>
        </>
    }
}
