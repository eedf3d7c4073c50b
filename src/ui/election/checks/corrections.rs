//! The corrections typed so far, in any tab, and the buttons that take them back.

use yew::prelude::*;

use crate::election::Night;
use crate::election::desk::{Change, Event, Journal, Listed, Record, Shared, Undoable};
use crate::ui::browser::focus;
use crate::ui::election::actions::use_actions;
use crate::ui::election::parts::{Pager, clock, number, use_page};
use crate::ui::widgets::{Button, Icon, Look};

const UNDO: &str = "election-undo";
const PAGE: usize = 8;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub night: Shared<Night>,
    pub journal: Shared<Journal>,
    pub undoable: Undoable,
    /// The button that saves them.
    pub children: Html,
}

#[component]
pub fn Corrections(Props { night, journal, undoable, children }: &Props) -> Html {
    let wants_set_aside = use_state(|| false);
    let set_aside = journal.set_aside();
    let (aside, is_set_aside) = (set_aside.len(), *wants_set_aside && !set_aside.is_empty());
    let records: Vec<&Record> = if is_set_aside { set_aside } else { journal.in_force().collect() };
    let (page, onturn) = use_page(records.len(), PAGE);
    let items: Vec<Listed> =
        page.items(records.iter().rev()).map(|it| Listed::new(it, night)).collect();
    html! {
        <div class="stack">
            <h3>{ if is_set_aside { "Removed or set aside" } else { "Typed so far" } }</h3>
            <UndoButtons id={UNDO} undoable={undoable.clone()} />
            if items.is_empty() {
                <p class="muted">{ "Nothing yet. Corrections apply after the override file." }</p>
            } else {
                <CorrectionList {items} then_focus={UNDO} {is_set_aside} />
            }
            <Pager {page} {onturn} />
            <div class="row">
                { children.clone() }
                if aside > 0 {
                    <Button label={format!("Removed or set aside ({})", number(aside))} look={Look::Quiet}
                        pressed={is_set_aside} onpress={move |()| wants_set_aside.set(!is_set_aside)} />
                }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct ListProps {
    pub items: Vec<Listed>,
    /// The id of what takes the focus when a row goes.
    pub then_focus: &'static str,
    #[prop_or_default]
    pub is_set_aside: bool,
}

#[component]
pub fn CorrectionList(&ListProps { ref items, then_focus, is_set_aside }: &ListProps) -> Html {
    let actions = use_actions();
    let view = |Listed { record, text, note, given_by }: &Listed| {
        let sends = |event| actions.sends(event).reform(move |()| focus(then_focus));
        let remove = sends(Event::Remove(record.id));
        html! {
            <li key={record.id.to_string()}>
                <div>
                    <code>{ text }</code>
                    <p class="when">
                        { note.map(|note| html! { <span class="tag caution">{ note }</span> }) }
                        { record.at.map(clock) }
                        if let Some(source) = given_by {
                            { ", from " }<bdi>{ source }</bdi>
                        }
                    </p>
                </div>
                if is_set_aside {
                    <Button label="Put back" onpress={sends(Event::Correct(record.change.clone()))} />
                } else if matches!(record.change, Change::Join(_) | Change::Match(_)) {
                    <Button label="Part them" look={Look::Quiet} onpress={remove} />
                } else {
                    <Button label={format!("Remove {text}")} look={Look::Icon} icon={Icon::Bin} onpress={remove} />
                }
            </li>
        }
    };
    html! { <ul class="listing typed">{ for items.iter().map(view) }</ul> }
}

#[derive(Properties, PartialEq)]
pub struct UndoProps {
    pub undoable: Undoable,
    /// The id of the Undo button.
    #[prop_or_default]
    pub id: Option<AttrValue>,
}

#[component]
pub fn UndoButtons(UndoProps { undoable: Undoable { undo, redo }, id }: &UndoProps) -> Html {
    let actions = use_actions();
    html! {
        <div class="row undo">
            <Button id={id.clone()} label="Undo" icon={Icon::Undo} disabled={undo.is_none()}
                onpress={actions.sends(Event::Undo)} />
            <Button label="Redo" icon={Icon::Redo} disabled={redo.is_none()} onpress={actions.sends(Event::Redo)} />
            <p class="muted">
                { undo.as_ref().map(|what| format!("Undo takes back {what}. ")) }
                { redo.as_ref().map(|what| format!("Redo brings back {what}.")) }
            </p>
        </div>
    }
}
