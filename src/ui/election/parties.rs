//! The dialog that lists the parties, and edits one's name, label, colour and links.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::actions::use_actions;
use crate::election::desk::{Event, ListedParty, Setting, Shared, list_parties};
use crate::election::model::{PartyEdit, PartyEdits};
use crate::election::{Night, Party};
use crate::figures::counted;
use crate::ui::browser::focus;
use crate::ui::widgets::{Button, Dialog, Field, Look, Select};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub night: Shared<Night>,
    pub edits: PartyEdits,
}

#[component]
pub fn PartiesButton(Props { night, edits }: &Props) -> Html {
    let (send, is_open) = (use_actions().send, use_state(|| false));
    let show = |wanted: bool| {
        let is_open = is_open.setter();
        Callback::from(move |()| is_open.set(wanted))
    };
    html! {
        <>
            <Button label="Parties" onpress={show(true)} />
            if *is_open {
                <PartyEditor parties={Shared::new(list_parties(night, edits))} edits={edits.clone()}
                    onchange={send.reform(|edits| Event::Set(Setting::Parties(edits)))} onclose={show(false)} />
            }
        </>
    }
}

const MOST_LISTED: usize = 30;
const SEARCH: &str = "party-search";

#[derive(Properties, PartialEq)]
struct EditorProps {
    pub parties: Shared<Vec<ListedParty>>,
    pub edits: PartyEdits,
    pub onchange: Callback<PartyEdits>,
    pub onclose: Callback<()>,
}

#[component]
fn PartyEditor(props: &EditorProps) -> Html {
    let search = use_state(String::new);
    let open: UseStateHandle<Option<Party>> = use_state(|| None);
    use_effect_with(open.is_some(), |&is_open| focus(if is_open { "party-name" } else { SEARCH }));

    let being_edited = props.parties.iter().find(|it| Some(&it.written) == open.as_ref());
    let contents = if let Some(party) = being_edited {
        let ondone = {
            let (open, onchange) = (open.clone(), props.onchange.clone());
            let (edits, party) = (props.edits.clone(), party.written.clone());
            move |edit: Option<PartyEdit>| {
                if let Some(edit) = edit.filter(|edit| *edit != edits.get(&party)) {
                    let mut edits = edits.clone();
                    edits.set(&party, edit);
                    onchange.emit(edits);
                }
                open.set(None);
            }
        };
        let edit = props.edits.get(&party.written);
        html! { <PartyForm party={party.clone()} {edit} parties={props.parties.clone()} {ondone} /> }
    } else {
        let found: Vec<&ListedParty> =
            props.parties.iter().filter(|it| it.matches(&search)).collect();
        let oninput = {
            let search = search.clone();
            move |text| search.set(text)
        };
        html! {
            <>
                <h2>{ "Parties" }</h2>
                <Field id={SEARCH} label="Find a party" value={(*search).clone()} {oninput} />
                <ul class="party-list">
                    for party in found.iter().take(MOST_LISTED) {
                        <li>{ row(party, open.setter()) }</li>
                    }
                </ul>
                if found.is_empty() {
                    <p class="muted">{ "No party in your files has that name." }</p>
                } else if found.len() > MOST_LISTED {
                    <p class="muted">{ format!("Search to find the other {}.", found.len() - MOST_LISTED) }</p>
                }
                <div class="row dialog-buttons"><Button label="Done" onpress={props.onclose.clone()} /></div>
            </>
        }
    };
    html! {
        <Dialog class="desk-dialog" label="Parties" oncancel={props.onclose.clone()}>{ contents }</Dialog>
    }
}

fn row(party: &ListedParty, open: UseStateSetter<Option<Party>>) -> Html {
    let ListedParty { written, shown, seats, .. } = party;
    let note = match seats {
        _ if written != shown => format!("same as {}", shown.name()),
        (0, 0) => String::new(),
        (0, before) => format!("{} last time", counted(*before, "seat")),
        (tonight, _) => counted(*tonight, "seat"),
    };
    let name = if written == shown { shown.name() } else { written.name() };
    let party = written.clone();
    html! {
        <button type="button" onclick={move |_| open.set(Some(party.clone()))}>
            <span class="party-swatch" style={format!("background:{}", shown.colour())} />
            <span>{ name }</span>
            <span class="muted">{ note }</span>
        </button>
    }
}

/// A list of other parties shows no more than this, which is more than India has.
const MOST_OPTIONS: usize = 1000;

#[derive(Properties, PartialEq)]
struct FormProps {
    pub party: ListedParty,
    pub edit: PartyEdit,
    pub parties: Shared<Vec<ListedParty>>,
    /// The edit to keep, or `None` to leave things as they were.
    pub ondone: Callback<Option<PartyEdit>>,
}

#[component]
fn PartyForm(props: &FormProps) -> Html {
    let draft = use_state(|| props.edit.clone());
    let ListedParty { written, shown, .. } = &props.party;
    let change = |set: fn(&mut PartyEdit, Option<String>)| {
        let draft = draft.clone();
        Callback::from(move |text: String| {
            let mut edit = (*draft).clone();
            set(&mut edit, Some(text).filter(|text| !text.is_empty()));
            draft.set(edit);
        })
    };
    let others =
        props.parties.iter().map(|it| &it.written).filter(|it| *it != written && it.can_win());
    let others: Vec<Party> = others.take(MOST_OPTIONS).cloned().collect();
    let link = |label: &'static str,
                none: String,
                code: &Option<String>,
                onchange: Callback<String>| {
        let names = others.iter().map(|party| party.name().to_owned());
        let linked = code.as_deref().map(Party::new);
        let chosen =
            others.iter().position(|party| Some(party) == linked.as_ref()).map_or(0, |at| at + 1);
        let codes: Vec<String> =
            [""].into_iter().chain(others.iter().map(Party::code)).map(String::from).collect();
        let onchoose = onchange.reform(move |place: usize| codes[place].clone());
        html! { <Select {label} options={[none].into_iter().chain(names).collect::<Vec<_>>()} {chosen} {onchoose} /> }
    };
    let usual_predecessor = written
        .predecessor()
        .map_or("No other party".into(), |it| format!("{} (as usual)", it.name()));
    let colour = draft.colour.unwrap_or(shown.colour()).to_string();
    let oncolour = change(|edit, colour| edit.colour = colour.and_then(|it| it.parse().ok()))
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let onsubmit = {
        let draft = draft.clone();
        props.ondone.reform(move |event: SubmitEvent| {
            event.prevent_default();
            Some(draft.tidied())
        })
    };
    html! {
        <form class="stack" {onsubmit}>
            <h2>{ written.name() }</h2>
            if draft.same_as.is_none() {
                <Field id="party-name" label="Name" value={draft.name.clone().unwrap_or_default()}
                    placeholder={written.name().to_owned()} oninput={change(|edit, name| edit.name = name)} />
                <div class="party-look">
                    <Field id="party-label" label="Short label" value={draft.label.clone().unwrap_or_default()}
                        placeholder={written.label().into_owned()} oninput={change(|edit, label| edit.label = label)} />
                    <label class="field">
                        <span class="label">{ "Colour" }</span>
                        <input type="color" value={colour} oninput={oncolour} />
                    </label>
                </div>
                { link("Successor of", usual_predecessor, &draft.successor_of, change(|edit, code| edit.successor_of = code)) }
                <p class="muted">{ "Its change is measured against that party's result last time." }</p>
            }
            { link("Same as", "No other party".into(), &draft.same_as, change(|edit, code| edit.same_as = code)) }
            <p class="muted">{ "Its votes and seats count as that party's, in every file." }</p>
            <div class="row dialog-buttons">
                if props.edit != PartyEdit::default() {
                    <Button label="Remove my changes" look={Look::Quiet}
                        onpress={props.ondone.reform(|()| Some(PartyEdit::default()))} />
                }
                <Button label="Cancel" onpress={props.ondone.reform(|()| None)} />
                <button type="submit" class="button primary">{ "Save" }</button>
            </div>
        </form>
    }
}
