//! Pasting results.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::slot_choice::SlotChoice;
use crate::election::desk::Slot;
use crate::ui::election::actions::use_actions;
use crate::ui::widgets::{Button, Dialog, Look};

const TITLE: &str = "Paste results";

/// The text outlasts the dialog, so that it can be mended if it is refused.
#[component]
pub fn PasteButton() -> Html {
    let paste = use_actions().paste;
    let (is_open, text, slot) =
        (use_state(|| false), use_state(String::new), use_state(|| Slot::Results));
    let show = |wanted: bool| {
        let is_open = is_open.setter();
        Callback::from(move |()| is_open.set(wanted))
    };
    let oninput = {
        let text = text.setter();
        move |event: InputEvent| {
            text.set(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        }
    };
    let confirm = {
        let (close, text, slot) = (show(false), text.clone(), *slot);
        move |()| {
            close.emit(());
            paste.emit(((*text).clone(), slot));
        }
    };
    let effect = match *slot {
        Slot::Previous => "It takes the place of any previous file. You can undo this.",
        _ => "It is added to what the desk has. You can undo this.",
    };
    let set_slot = slot.setter();
    html! {
        <>
            <Button label="Paste" onpress={show(true)} />
            if *is_open {
                <Dialog class="desk-dialog" label={TITLE} oncancel={show(false)}>
                    <h2>{ TITLE }</h2>
                    <label class="field">
                        <span class="label">{ "Lines of a feed, or a spreadsheet's cells with their headings" }</span>
                        <textarea rows="8" spellcheck="false" value={(*text).clone()} {oninput}
                            placeholder="Cardiff West, 11014, C, 17803, L" />
                    </label>
                    <SlotChoice slot={*slot} onchoose={move |chosen| set_slot.set(chosen)} />
                    <p class="muted">{ effect }</p>
                    <div class="row dialog-buttons">
                        <Button label="Cancel" onpress={show(false)} />
                        <Button label="Use this text" look={Look::Primary} disabled={text.trim().is_empty()} onpress={confirm} />
                    </div>
                </Dialog>
            }
        </>
    }
}
