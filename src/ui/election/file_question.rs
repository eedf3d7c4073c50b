//! The question about a file that has just been handed over.

use yew::prelude::*;

use super::actions::use_actions;
use super::columns::ColumnChooser;
use crate::election::desk::{Answer, Event, Prompt, Shared};
use crate::election::model::Layouts;
use crate::ui::widgets::{Button, Dialog, Look};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub prompt: Prompt,
    pub layouts: Layouts,
}

#[component]
pub fn FileQuestion(Props { prompt, layouts }: &Props) -> Html {
    let actions = use_actions();
    let give = |answer| actions.sends(Event::Answer(answer));
    if let Some(job) = &prompt.table {
        let slot = job.slot;
        let onchoose = actions.send.reform(move |(columns, selection)| Event::ChooseColumns {
            slot,
            columns,
            selection,
        });
        // The key starts afresh for the next table, when several were dropped together.
        return html! {
            <ColumnChooser key={slot.key()} {slot} file={Shared::new(job.copy.clone())} layouts={layouts.clone()}
                {onchoose} oncancel={give(Answer::LeaveOut)} />
        };
    }
    html! {
        <Dialog role="alertdialog" class="question file-question" label={prompt.title.clone()}
            oncancel={give(Answer::LeaveOut)}>
            <h2>{ &prompt.title }</h2>
            <p>{ &prompt.text }</p>
            <div class="answers">
                for (label, answer) in &prompt.answers {
                    <Button label={label.clone()} onpress={give(*answer)} />
                }
                <Button label="Leave it out" look={Look::Quiet} onpress={give(Answer::LeaveOut)} />
            </div>
        </Dialog>
    }
}
