//! Choosing which election is on the desk, and putting back a file that was replaced.

use yew::prelude::*;

use super::actions::use_actions;
use super::parts::clock;
use crate::election::desk::{
    ElectionId, ElectionInfo, Event, FileCopy, RecordId, Screen, Shared, Slot,
};
use crate::ui::widgets::{Button, Dialog, Field, Icon, Look};

const TITLE: &str = "Elections";
const BALLOT_BOX: Icon = Icon("M4 12h16v8H4zM8 12V4h8v8M10 8l1.5 1.5L14 6.5");

/// What the dialog lists.
#[derive(Clone, PartialEq)]
pub struct Elections {
    pub name: String,
    others: Vec<(ElectionId, ElectionInfo)>,
    replaced: Vec<(RecordId, Slot, Shared<FileCopy>)>,
    /// Whether the one on the desk has any files or records.
    has_work: bool,
}

impl Elections {
    pub fn of(screen: &Screen) -> Self {
        let others = screen.elections.iter().filter(|(id, _)| *id != screen.election);
        Self {
            name: screen.info().map(|info| info.name.clone()).unwrap_or_default(),
            others: others.cloned().collect(),
            replaced: screen.replaced.clone(),
            has_work: !screen.files.is_empty() || screen.journal.records().next().is_some(),
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub elections: Elections,
    pub look: Look,
}

#[component]
pub fn ElectionButton(Props { elections, look }: &Props) -> Html {
    let is_open = use_state(|| false);
    let show = |wanted: bool| {
        let is_open = is_open.setter();
        Callback::from(move |()| is_open.set(wanted))
    };
    html! {
        <>
            <Button label={TITLE} icon={BALLOT_BOX} look={*look} onpress={show(true)} />
            if *is_open {
                <ElectionList elections={elections.clone()} onclose={show(false)} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ListProps {
    elections: Elections,
    onclose: Callback<()>,
}

#[component]
fn ElectionList(ListProps { elections, onclose }: &ListProps) -> Html {
    let Elections { name, others, replaced, has_work } = elections;
    let send = use_actions().send;
    let name = use_state(|| name.clone());
    let rename = {
        let name = name.setter();
        send.reform(move |typed: String| {
            name.set(typed.clone());
            Event::RenameElection(typed)
        })
    };
    let close_and = |event: Event| {
        let onclose = onclose.clone();
        send.reform(move |()| {
            onclose.emit(());
            event.clone()
        })
    };
    html! {
        <Dialog class="desk-dialog elections" label={TITLE} oncancel={onclose.clone()}>
            <h2>{ TITLE }</h2>
            <p class="muted">{ "Each election keeps its own files, corrections, parties, House and blog." }</p>
            <Field id="election-name" label="Name of this election" value={(*name).clone()} oninput={rename} />
            if !others.is_empty() {
                <h3>{ "Other elections" }</h3>
                <ul aria-label="Other elections">
                    for (id, info) in others {
                        <li>
                            <p><b><bdi>{ info.title() }</bdi></b><small>{ format!("Started {}", clock(info.started_at)) }</small></p>
                            <div class="row">
                                <Button label="Open" onpress={close_and(Event::OpenElection(*id))} />
                                <Button label="Use as previous" onpress={close_and(Event::UseAsPrevious(*id))} />
                            </div>
                        </li>
                    }
                </ul>
            }
            if !replaced.is_empty() {
                <h3>{ "Files replaced or removed" }</h3>
                <ul aria-label="Files replaced or removed">
                    for (id, slot, copy) in replaced {
                        <li>
                            <p><b><bdi>{ &copy.name }</bdi></b><small>{ format!("{}, read {}", slot.title(), clock(copy.read_at)) }</small></p>
                            <Button label="Put it back" onpress={close_and(Event::PutBack(*id))} />
                        </li>
                    }
                </ul>
            }
            <div class="row dialog-buttons">
                if *has_work {
                    <Button label="Start another election" icon={Icon::Plus} onpress={close_and(Event::StartElection)} />
                }
                <Button label="Done" look={Look::Primary} onpress={onclose.clone()} />
            </div>
        </Dialog>
    }
}
