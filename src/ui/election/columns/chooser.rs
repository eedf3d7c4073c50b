//! The dialog in which a table's columns are chosen.

use std::rc::Rc;

use yew::prelude::*;

use super::grid::ColumnGrid;
use super::trial::Trial;
use crate::election::Role;
use crate::election::desk::{FileCopy, Shared, Slot};
use crate::election::model::{Columns, LayoutId, Layouts, ReadOptions, Selection};
use crate::election::reading::TablePreview;
use crate::ui::widgets::{Button, Dialog, Look, Select};

/// The columns, unless the sheet holds a feed, and the sheet.
pub type Chosen = (Option<(LayoutId, Columns)>, Selection);

#[derive(Properties, PartialEq)]
pub struct Props {
    pub file: Shared<FileCopy>,
    pub slot: Slot,
    /// The choices made so far.
    pub layouts: Layouts,
    pub onchoose: Callback<Chosen>,
    pub oncancel: Callback<()>,
}

#[component]
pub fn ColumnChooser(props: &Props) -> Html {
    // A watched file may change while it is being looked at, which must not undo the choices.
    let file = use_memo((), |()| props.file.clone());
    let sheet = use_state(|| file.selection.sheet.clone());
    let edited: UseStateHandle<Option<Columns>> = use_state(|| None);
    let preview = use_memo((*sheet).clone(), |sheet| {
        let options = ReadOptions {
            selection: Selection { sheet: sheet.clone(), only: Vec::new() },
            columns: None,
            layouts: props.layouts.clone(),
        };
        TablePreview::new(props.slot.role().unwrap_or(Role::Results), &file.bytes, &options)
            .map(Rc::new)
    });
    let columns = (*edited).clone().or_else(|| Some(preview.as_ref().as_ref().ok()?.guess.clone()));
    let outcome =
        use_memo(((*sheet).clone(), columns.clone().unwrap_or_default()), |(_, columns)| {
            preview
                .as_ref()
                .clone()
                .and_then(|preview| preview.try_columns(columns))
                .map(Shared::new)
        });

    let title = format!("Columns of {}", file.name);
    let (table, chosen) = match (preview.as_ref(), columns) {
        (Ok(preview), Some(columns)) => {
            let choose_sheet = {
                let (sheet, edited, sheets) =
                    (sheet.clone(), edited.clone(), preview.sheets.clone());
                move |place: usize| {
                    sheet.set(sheets.get(place).cloned());
                    edited.set(None);
                }
            };
            let assign = {
                let (edited, columns) = (edited.clone(), columns.clone());
                move |(column, role)| edited.set(Some(columns.with_role(column, role)))
            };
            let shown = preview.sheets.iter().position(|name| Some(name) == preview.sheet.as_ref());
            let table = html! {
                <>
                    if preview.sheets.len() > 1 {
                        <Select label="Sheet" options={preview.sheets.clone()} chosen={shown.unwrap_or(0)}
                            onchoose={choose_sheet} />
                    }
                    if preview.is_feed {
                        <p>{ "This sheet holds a feed, with a line for each seat, so it has no columns to choose." }</p>
                    } else {
                        <ColumnGrid preview={Shared(preview.clone())} columns={columns.clone()} onassign={assign} />
                    }
                </>
            };
            (
                table,
                Some((
                    (!preview.is_feed).then(|| (preview.layout.clone(), columns)),
                    Selection { sheet: preview.sheet.clone(), only: Vec::new() },
                )),
            )
        }
        _ => (Html::default(), None),
    };
    let is_usable = outcome
        .as_ref()
        .as_ref()
        .is_ok_and(|returns| !returns.is_empty() || returns.listed_seats() > Some(0));
    let confirm = {
        let onchoose = props.onchoose.clone();
        move |()| chosen.clone().into_iter().for_each(|chosen| onchoose.emit(chosen))
    };
    let is_whole = preview.as_ref().as_ref().is_ok_and(|preview| preview.is_whole());
    html! {
        <Dialog class="desk-dialog column-chooser" label={title.clone()} oncancel={props.oncancel.clone()}>
            <h2>{ title }</h2>
            <p class="muted">
                { "Check what each column holds. Your choice is kept for every table laid out like this one." }
            </p>
            { table }
            <Trial outcome={outcome.as_ref().clone().map_err(|why| why.cause())} {is_whole} />
            <div class="row dialog-buttons">
                <Button label="Cancel" onpress={props.oncancel.clone()} />
                <Button label="Use these columns" look={Look::Primary} disabled={!is_usable} onpress={confirm} />
            </div>
        </Dialog>
    }
}
