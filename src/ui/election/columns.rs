//! The questions about a file that has just been handed over, and choosing how a table is read.

use std::rc::Rc;
use std::slice::from_ref;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::actions::use_actions;
use super::worker::{self, WorkerError};
use crate::election::desk::{
    Answer, Event, FileCopy, FileToRead, Prompt, Reply, Request, Shared, Slot,
};
use crate::election::model::{
    ColumnRole, Columns, Filter, LayoutId, Layouts, Name, ReadOptions, SeatVotes, Selection, Vote,
};
use crate::election::reading::{Question, TablePreview, Unreadable};
use crate::election::{Returns, Role, Severity};
use crate::figures::{count, counted, listed};
use crate::ui::widgets::{Button, Dialog, Look, Select};

const SEATS_SHOWN: usize = 3;
const CANDIDATES_SHOWN: usize = 3;
const ROLES: [(ColumnRole, &str); 13] = [
    (ColumnRole::Unused, "Not used"),
    (ColumnRole::Seat, "Seat"),
    (ColumnRole::Party, "Party"),
    (ColumnRole::Votes, "Votes"),
    (ColumnRole::PartyVotes, "Party's votes"),
    (ColumnRole::Candidate, "Candidate"),
    (ColumnRole::Id, "Seat's code"),
    (ColumnRole::Region, "Region"),
    (ColumnRole::Electorate, "Electorate"),
    (ColumnRole::Seats, "Number of seats"),
    (ColumnRole::Elected, "Elected"),
    (ColumnRole::Stage, "Stage of count"),
    (ColumnRole::Part, "Part to add up"),
];

/// The columns of every table with this layout, unless it is a feed, and this file's sheet and rows.
pub type Chosen = (Option<(LayoutId, Columns)>, Selection);

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    pub slot: Slot,
    pub file: Shared<FileCopy>,
    pub layouts: Layouts,
}

/// Changes how a table that is already on the desk is read.
#[component]
pub fn ColumnsButton(&ButtonProps { slot, ref file, ref layouts }: &ButtonProps) -> Html {
    let (send, is_open) = (use_actions().send, use_state(|| false));
    let show = |wanted: bool| {
        let is_open = is_open.setter();
        Callback::from(move |()| is_open.set(wanted))
    };
    let close = show(false);
    let onchoose = move |(columns, selection): Chosen| {
        close.emit(());
        send.emit(Event::ChooseColumns { slot, columns, selection });
    };
    html! {
        <>
            <Button label={format!("Columns of the {} file", slot.key())} onpress={show(true)} />
            if *is_open {
                <ColumnChooser {slot} file={file.clone()} layouts={layouts.clone()} {onchoose} oncancel={show(false)} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct ColumnChooserProps {
    pub file: Shared<FileCopy>,
    pub slot: Slot,
    /// The choices made so far.
    pub layouts: Layouts,
    pub onchoose: Callback<Chosen>,
    pub oncancel: Callback<()>,
}

#[component]
pub fn ColumnChooser(props: &ColumnChooserProps) -> Html {
    // A watched file may change while it is being looked at, which must not undo the choices.
    let file = use_memo((), |()| props.file.clone());
    let selection = use_state(|| file.selection.clone());
    let preview = use_preview(props, file.clone(), (*selection).clone());

    let title = format!("Columns of {}", file.name);
    let (contents, chosen) = match &*preview {
        None => (html! { <p class="muted">{ "Reading…" }</p> }, None),
        Some((previewed, Ok(preview))) => {
            let is_current = *previewed == *selection;
            let choices = Choices { preview: preview.clone(), selection };
            (choices.view(), choices.chosen().filter(|_| is_current))
        }
        Some((_, Err(why))) => {
            (html! { <p class="callout warning" role="alert">{ why }</p> }, None)
        }
    };
    let (is_usable, onchoose) = (chosen.is_some(), props.onchoose.clone());
    let confirm = move |()| chosen.iter().for_each(|chosen| onchoose.emit(chosen.clone()));
    html! {
        <Dialog class="desk-dialog column-chooser" label={title.clone()} oncancel={props.oncancel.clone()}>
            <h2>{ title }</h2>
            { contents }
            <div class="row dialog-buttons">
                <Button label="Cancel" onpress={props.oncancel.clone()} />
                <Button label="Use these columns" look={Look::Primary} disabled={!is_usable} onpress={confirm} />
            </div>
        </Dialog>
    }
}

/// A selection and what it gives, or a sentence on why it gives nothing.
type Previewed = (Selection, Result<Shared<TablePreview>, String>);

/// The worker's latest preview, which may still be of an earlier selection.
#[hook]
fn use_preview(
    props: &ColumnChooserProps,
    file: Rc<Shared<FileCopy>>,
    selection: Selection,
) -> UseStateHandle<Option<Previewed>> {
    let previewed = use_state(|| None);
    let (role, layouts) = (props.slot.role().unwrap_or(Role::Results), props.layouts.clone());
    let setter = previewed.setter();
    use_effect_with(selection, move |selection| {
        let selection = selection.clone();
        let options = ReadOptions { selection: selection.clone(), layouts };
        let request = Request::Preview(FileToRead { role, bytes: file.bytes.to_vec(), options });
        spawn_local(async move {
            let preview = match worker::ask(request).await {
                Ok(Reply::Preview(preview)) => {
                    preview.map(Shared).map_err(|why| why.cause().into())
                }
                other => Err(other.err().unwrap_or(WorkerError::Crashed).to_string()),
            };
            setter.set(Some((selection, preview)));
        });
    });
    previewed
}

/// What has been chosen so far, and what that gives.
#[derive(Clone)]
struct Choices {
    preview: Shared<TablePreview>,
    selection: UseStateHandle<Selection>,
}

impl Choices {
    /// The whole choice, once nothing is left to answer and it gives some seats.
    fn chosen(&self) -> Option<Chosen> {
        let TablePreview { layout, columns, sheet, outcome, .. } = &*self.preview;
        let has_seats = |returns: &Returns| !returns.is_empty() || returns.listed_seats() > Some(0);
        let selection =
            Selection { sheet: sheet.clone(), only: self.selection.only.clone(), columns: None };
        (self.preview.question().is_none() && outcome.as_ref().is_ok_and(has_seats))
            .then(|| (columns.clone().map(|columns| (layout.clone(), columns)), selection))
    }

    fn view(&self) -> Html {
        let question = self.preview.question().filter(|it| *it != Question::Columns);
        let choices = self.clone();
        let assign = move |(number, role)| choices.assign(&[number], role);
        html! {
            <>
                if let Some(question) = &question {
                    <div class="callout column-question" role="alert">{ self.ask(question) }</div>
                } else {
                    <p class="muted">
                        { "Check what each column holds. Your choice is kept for every table laid out like this one." }
                    </p>
                }
                <div class="row column-choices">
                    if self.preview.sheets.len() > 1 && !matches!(question, Some(Question::Sheet(_))) {
                        { self.sheets() }
                    }
                    { for self.selection.only.iter().map(|filter| self.filter(filter)) }
                </div>
                if self.preview.columns.is_some() {
                    <ColumnGrid preview={self.preview.clone()} onassign={assign} />
                } else {
                    <p>{ "This sheet holds a feed, with a line for each seat, so it has no columns to choose." }</p>
                }
                if question.is_none() {
                    { trial(&self.preview.outcome) }
                }
            </>
        }
    }

    fn ask(&self, question: &Question) -> Html {
        let cause = self.preview.outcome.as_ref().err().map_or("", Unreadable::cause);
        let role_button = |label: &str, headings: &[String], role| {
            let numbers: Vec<usize> = headings.iter().filter_map(|it| self.number_of(it)).collect();
            let choices = self.clone();
            html! { <Button label={label.to_owned()} onpress={move |()| choices.assign(&numbers, role)} /> }
        };
        let elections = |label, heading: &String, values: &[String]| {
            let (choices, heading) = (self.clone(), heading.clone());
            one_of(label, values, move |value| choices.keep_only(&heading, Some(value)))
        };
        match question {
            Question::Columns => Html::default(),
            Question::Sheet(sheets) => {
                let choices = self.clone();
                let list = one_of("Which sheet?", sheets, move |sheet| choices.open(sheet));
                html! { <><p>{ cause }</p>{ list }</> }
            }
            Question::Election { heading, values } => {
                html! { <><p>{ cause }</p>{ elections("Which election?", heading, values) }</> }
            }
            Question::Repeats { heading, values } => html! {
                <>
                    <p>{ cause }</p>
                    <div class="row">
                        { role_button("Add them up", from_ref(heading), ColumnRole::Part) }
                        { role_button("They are different seats", from_ref(heading), ColumnRole::Region) }
                        { role_button("A later row replaces an earlier", from_ref(heading), ColumnRole::Unused) }
                    </div>
                    { elections("Or read only one", heading, values) }
                </>
            },
            Question::Parties(headings) => html! {
                <>
                    <p>{ format!("Is “{}” a party? It wins no seat until you say that it is.", headings[0]) }</p>
                    <div class="row">
                        { role_button("It is a party", &headings[..1], ColumnRole::PartyVotes) }
                        { role_button("It is not a party", &headings[..1], ColumnRole::Unused) }
                    </div>
                    if headings.len() > 2 {
                        <p class="muted">{ format!("Then: {}.", listed(&headings[1..])) }</p>
                        <div class="row">{ role_button("They are all parties", headings, ColumnRole::PartyVotes) }</div>
                    }
                </>
            },
        }
    }

    fn sheets(&self) -> Html {
        let TablePreview { sheets, sheet, .. } = &*self.preview;
        let label = |(name, is_hidden): &(String, bool)| {
            if *is_hidden { format!("{name} (hidden)") } else { name.clone() }
        };
        let chosen = sheets.iter().position(|(name, _)| Some(name) == sheet.as_ref()).unwrap_or(0);
        let choices = self.clone();
        let onchoose = move |place: usize| choices.open(choices.preview.sheets[place].0.clone());
        html! { <Select label="Sheet" options={sheets.iter().map(label).collect::<Vec<_>>()} {chosen} {onchoose} /> }
    }

    fn filter(&self, Filter { heading, value }: &Filter) -> Html {
        let (choices, column) = (self.clone(), heading.clone());
        html! {
            <p class="row">
                <span>{ format!("Only rows where {heading} is ") }<strong><bdi>{ value }</bdi></strong></span>
                <Button label={format!("Choose another {heading}")} onpress={move |()| choices.keep_only(&column, None)} />
            </p>
        }
    }

    fn number_of(&self, heading: &str) -> Option<usize> {
        self.preview.headings.iter().position(|name| name == heading).map(|place| place + 1)
    }

    /// Another sheet has its own rows and columns.
    fn open(&self, sheet: String) {
        self.selection.set(Selection { sheet: Some(sheet), ..Selection::default() });
    }

    fn keep_only(&self, heading: &str, value: Option<String>) {
        let mut selection = (*self.selection).clone();
        selection.only.retain(|filter| Name::new(&filter.heading) != Name::new(heading));
        selection.only.extend(value.map(|value| Filter { heading: heading.into(), value }));
        self.selection.set(selection);
    }

    /// Columns are numbered from 1.
    fn assign(&self, numbers: &[usize], role: ColumnRole) {
        let chosen =
            self.selection.columns.clone().or(self.preview.columns.clone()).unwrap_or_default();
        let columns =
            numbers.iter().fold(chosen, |columns, &number| columns.with_role(number, role));
        let sheet = self.preview.sheet.clone();
        self.selection.set(Selection {
            sheet,
            columns: Some(columns),
            ..(*self.selection).clone()
        });
    }
}

/// A list in which nothing is chosen yet.
fn one_of(label: &'static str, choices: &[String], onchoose: impl Fn(String) + 'static) -> Html {
    let options = [&["Choose…".to_owned()], choices].concat();
    let choices = choices.to_vec();
    let onchoose = move |place: usize| {
        if let Some(choice) = place.checked_sub(1).and_then(|place| choices.get(place)) {
            onchoose(choice.clone());
        }
    };
    html! { <Select {label} {options} chosen=0 {onchoose} /> }
}

#[derive(Properties, PartialEq)]
struct GridProps {
    preview: Shared<TablePreview>,
    /// A column's number, from 1, and its new role.
    onassign: Callback<(usize, ColumnRole)>,
}

/// A table's first rows, with a list of roles above each column.
#[component]
fn ColumnGrid(props: &GridProps) -> Html {
    let TablePreview { headings, roles, rows, .. } = &*props.preview;
    let class = |column: usize| (roles[column] != ColumnRole::Unused).then_some("used");
    let heading = |(column, heading): (usize, &String)| {
        let label = heading.clone();
        let chosen = ROLES.iter().position(|(role, _)| *role == roles[column]).unwrap_or(0);
        let onchoose = props.onassign.reform(move |place: usize| (column + 1, ROLES[place].0));
        html! {
            <th scope="col" class={class(column)}>
                <Select {label} options={ROLES.map(|(_, name)| name.to_owned()).to_vec()} {chosen} {onchoose} />
            </th>
        }
    };
    html! {
        <div class="column-grid">
            <table class="table" aria-label="The file's first rows">
                <thead><tr>{ for headings.iter().enumerate().map(heading) }</tr></thead>
                <tbody>
                    for row in rows {
                        <tr>
                            for (column, cell) in row.iter().enumerate() {
                                <td class={class(column)}>{ cell }</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

/// The first seats, as they would be read.
fn trial(outcome: &Result<Returns, Unreadable>) -> Html {
    let contents = match outcome {
        Err(why) => html! { <p class="callout warning">{ why.cause() }</p> },
        Ok(returns) => {
            let errors: Vec<_> =
                returns.problems().iter().filter(|it| it.severity() == Severity::Error).collect();
            let in_errors =
                if errors.is_empty() { "no errors".into() } else { counted(errors.len(), "error") };
            html! {
                <>
                    <h3>{ format!("This gives {} and {in_errors}", counted(returns.len(), "result")) }</h3>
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

#[derive(Properties, PartialEq)]
pub struct FileQuestionProps {
    pub prompt: Prompt,
    pub layouts: Layouts,
}

#[component]
pub fn FileQuestion(FileQuestionProps { prompt, layouts }: &FileQuestionProps) -> Html {
    let actions = use_actions();
    let give = |answer| actions.sends(Event::Answer(answer));
    if let Some(job) = &prompt.table {
        let slot = job.slot;
        let onchoose = actions.send.reform(move |(columns, selection)| Event::ChooseColumns {
            slot,
            columns,
            selection,
        });
        // The key starts afresh for the next table, when several were dropped together.
        return html! {
            <ColumnChooser key={slot.key()} {slot} file={Shared::new(job.copy.clone())} layouts={layouts.clone()}
                {onchoose} oncancel={give(Answer::LeaveOut)} />
        };
    }
    html! {
        <Dialog role="alertdialog" class="question file-question" label={prompt.title.clone()}
            oncancel={give(Answer::LeaveOut)}>
            <h2>{ &prompt.title }</h2>
            <p>{ &prompt.text }</p>
            <div class="answers">
                for (label, answer) in &prompt.answers {
                    <Button label={label.clone()} onpress={give(*answer)} />
                }
                <Button label="Leave it out" look={Look::Quiet} onpress={give(Answer::LeaveOut)} />
            </div>
        </Dialog>
    }
}
