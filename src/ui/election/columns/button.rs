//! Changing how a table that is already on the desk is read.

use yew::prelude::*;

use super::chooser::{Chosen, ColumnChooser};
use crate::election::desk::{Event, FileCopy, Shared, Slot};
use crate::election::model::Layouts;
use crate::ui::election::actions::use_actions;
use crate::ui::widgets::Button;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub slot: Slot,
    pub file: Shared<FileCopy>,
    pub layouts: Layouts,
}

#[component]
pub fn ColumnsButton(&Props { slot, ref file, ref layouts }: &Props) -> Html {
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
