//! The corrections typed so far, in any tab.

use yew::prelude::*;

use super::correction_list::CorrectionList;
use super::page::{Pager, use_page};
use crate::election::desk::{Listed, Record, Screen};
use crate::ui::election::exports::{Export, ExportButton};
use crate::ui::election::parts::number;
use crate::ui::election::undo::UndoButtons;
use crate::ui::widgets::{Button, Look};

const UNDO: &str = "election-undo";
const PAGE: usize = 8;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub screen: Screen,
}

#[component]
pub fn Corrections(Props { screen }: &Props) -> Html {
    let wants_set_aside = use_state(|| false);
    let set_aside = screen.journal.set_aside();
    let (aside, is_set_aside) = (set_aside.len(), *wants_set_aside && !set_aside.is_empty());
    let records: Vec<&Record> =
        if is_set_aside { set_aside } else { screen.journal.in_force().collect() };
    let (page, onturn) = use_page(records.len(), PAGE);
    let items: Vec<Listed> =
        page.items(records.iter().rev()).map(|it| Listed::new(it, &screen.live)).collect();
    html! {
        <div class="stack">
            <h3>{ if is_set_aside { "Removed or set aside" } else { "Typed so far" } }</h3>
            <UndoButtons id={UNDO} undo={screen.undo.clone()} redo={screen.redo.clone()} />
            if items.is_empty() {
                <p class="muted">{ "Nothing yet. Corrections apply after the override file." }</p>
            } else {
                <CorrectionList {items} then_focus={UNDO} {is_set_aside} />
            }
            <Pager {page} {onturn} />
            <div class="row">
                <ExportButton label="Save as an override file" export={Export::Overrides} screen={screen.clone()} />
                if aside > 0 {
                    <Button label={format!("Removed or set aside ({})", number(aside))} look={Look::Quiet}
                        pressed={is_set_aside} onpress={move |()| wants_set_aside.set(!is_set_aside)} />
                }
            </div>
        </div>
    }
}
