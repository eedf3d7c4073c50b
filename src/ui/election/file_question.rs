//! The question about a file that has just been handed over.

use yew::prelude::*;

use super::actions::use_actions;
use crate::election::desk::{Answer, Event, Prompt};
use crate::ui::widgets::{Button, Dialog, Look};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub prompt: Prompt,
}

#[component]
pub fn FileQuestion(Props { prompt }: &Props) -> Html {
    let actions = use_actions();
    let give = |answer| actions.sends(Event::Answer(answer));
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
