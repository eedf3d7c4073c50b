//! A box in the middle of the screen, and the questions that it asks before something is lost.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::button::{Button, Icon, Look};
use crate::ui::panel::PanelContext;

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    /// Its name, for screen readers.
    pub label: AttrValue,
    #[prop_or_default]
    pub role: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
    /// Called when the user presses Escape. Stop rendering the dialog to close it.
    pub oncancel: Callback<()>,
    pub children: Html,
}

/// Open for as long as it is rendered and its panel is on show. When it closes, the focus goes
/// back to where it was.
#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let node = use_node_ref();
    // An open dialog in a hidden panel would block the rest of the page, unseen.
    let is_open = use_context::<PanelContext>().is_none_or(|panel| panel.active);
    use_effect_with((is_open, node.clone()), |(is_open, node)| {
        let dialog = node.cast::<HtmlDialogElement>().filter(|_| *is_open);
        if let Some(dialog) = &dialog {
            let _ = dialog.show_modal();
        }
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    html! {
        <dialog ref={node} class={classes!("dialog", props.class.clone())} role={props.role.clone()}
            aria-label={props.label.clone()} oncancel={props.oncancel.reform(|_| ())}>
            { props.children.clone() }
        </dialog>
    }
}

#[derive(Properties, PartialEq)]
pub struct QuestionProps {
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
pub fn Question(props: &QuestionProps) -> Html {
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

#[derive(Properties, PartialEq)]
pub struct ConfirmButtonProps {
    pub label: AttrValue,
    /// What would be lost, as a question.
    pub question: AttrValue,
    /// The label of the button that goes ahead.
    pub yes: AttrValue,
    pub onconfirm: Callback<()>,
    #[prop_or_default]
    pub disabled: bool,
}

/// A button that asks before it throws something away.
#[component]
pub fn ConfirmButton(props: &ConfirmButtonProps) -> Html {
    let is_asking = use_state(|| false);
    let ask = {
        let is_asking = is_asking.setter();
        move |()| is_asking.set(true)
    };
    let onanswer = {
        let (is_asking, onconfirm) = (is_asking.setter(), props.onconfirm.clone());
        move |is_yes| {
            is_asking.set(false);
            if is_yes {
                onconfirm.emit(());
            }
        }
    };
    html! {
        <>
            <Button label={props.label.clone()} icon={Icon::Bin} look={Look::Quiet}
                disabled={props.disabled} onpress={ask} />
            if *is_asking {
                <Question text={props.question.clone()} yes={props.yes.clone()} no="Keep it" {onanswer} />
            }
        </>
    }
}
