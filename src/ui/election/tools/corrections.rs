//! The corrections typed so far.

use yew::prelude::*;

use super::form;
use crate::election::desk::override_file;
use crate::ui::browser::{announce, focus};
use crate::ui::election::desk::Desk;
use crate::ui::election::exports::exporter;
use crate::ui::election::notes::Action;
use crate::ui::election::pad::Edit;
use crate::ui::widgets::{Button, Icon, Look};

const UNDO: &str = "election-undo";

pub fn view(desk: &Desk) -> Html {
    let pad = desk.notes.pad();
    let lines = pad.lines();
    let item = |line: &&str| {
        let remove =
            desk.amend(Action::Edit(Edit::Remove((*line).into()))).reform(|()| focus(UNDO));
        let remove = html! { <Button label={format!("Remove {line}")} look={Look::Icon} icon={Icon::Bin} onpress={remove} /> };
        html! { <li key={*line}><code>{ line }</code>{ remove }</li> }
    };
    html! {
        <div class="corrections">
            { form::view(desk) }
            <div class="stack">
                <h3>{ "Typed so far" }</h3>
                <div class="row">
                    <Button id={UNDO} label="Undo" icon={Icon::Undo} disabled={pad.edits.is_empty()}
                        onpress={desk.amend(Action::Undo).reform(|()| announce("Undone."))} />
                    <Button label="Redo" icon={Icon::Redo} disabled={pad.undone.is_empty()}
                        onpress={desk.amend(Action::Redo).reform(|()| announce("Redone."))} />
                </div>
                if lines.is_empty() {
                    <p class="muted">{ "Nothing yet. Corrections apply after the override file." }</p>
                } else {
                    <ul class="listing">{ for lines.iter().rev().map(item) }</ul>
                }
                <div class="row">
                    { exporter(desk, "Save as an override file", "override.csv", "text/csv", override_file) }
                </div>
            </div>
        </div>
    }
}
