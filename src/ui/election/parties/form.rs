//! One party's name, label, colour and links.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::election::Party;
use crate::election::desk::{ListedParty, Shared};
use crate::election::model::PartyEdit;
use crate::ui::widgets::{Button, Field, Look, Select};

/// A list of other parties shows no more than this, which is more than India has.
const MOST_OPTIONS: usize = 1000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub party: ListedParty,
    pub edit: PartyEdit,
    pub parties: Shared<Vec<ListedParty>>,
    /// The edit to keep, or `None` to leave things as they were.
    pub ondone: Callback<Option<PartyEdit>>,
}

#[component]
pub fn PartyForm(props: &Props) -> Html {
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
