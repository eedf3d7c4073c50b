//! Asking before something is lost.

use yew::prelude::*;

use super::button::{Button, Look};
use super::dialog::Dialog;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// What would be lost, as a question.
    pub text: AttrValue,
    /// The label of the button that goes ahead.
    pub yes: AttrValue,
    /// The label of the button that changes nothing. Escape gives this answer too.
    pub no: AttrValue,
    pub onanswer: Callback<bool>,
}

/// Render it until it has been answered.
#[component]
pub fn Question(props: &Props) -> Html {
    let answer = |is_yes| props.onanswer.reform(move |()| is_yes);
    html! {
        <Dialog role="alertdialog" class="question" label={props.text.clone()} oncancel={answer(false)}>
            <p>{ &props.text }</p>
            // The safe answer is first, so it has the focus and one Enter too many loses nothing.
            <div class="row">
                <Button label={props.no.clone()} onpress={answer(false)} />
                <Button label={props.yes.clone()} look={Look::Primary} onpress={answer(true)} />
            </div>
        </Dialog>
    }
}
