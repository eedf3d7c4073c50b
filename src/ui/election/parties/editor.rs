//! The dialog that lists the parties, and opens one for editing.

use yew::prelude::*;

use super::form::PartyForm;
use crate::election::Party;
use crate::election::desk::{ListedParty, Shared};
use crate::election::model::{PartyEdit, PartyEdits};
use crate::figures::counted;
use crate::ui::browser::focus;
use crate::ui::widgets::{Button, Dialog, Field};

const MOST_LISTED: usize = 30;
const SEARCH: &str = "party-search";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub parties: Shared<Vec<ListedParty>>,
    pub edits: PartyEdits,
    pub onchange: Callback<PartyEdits>,
    pub onclose: Callback<()>,
}

#[component]
pub fn PartyEditor(props: &Props) -> Html {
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
