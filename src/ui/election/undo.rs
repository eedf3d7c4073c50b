//! Undo and Redo, with what each would do.

use yew::prelude::*;

use super::actions::use_actions;
use crate::election::desk::Event;
use crate::ui::widgets::{Button, Icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub undo: Option<String>,
    pub redo: Option<String>,
    /// The id of the Undo button.
    #[prop_or_default]
    pub id: Option<AttrValue>,
}

#[component]
pub fn UndoButtons(Props { undo, redo, id }: &Props) -> Html {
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
