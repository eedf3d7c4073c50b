//! A button that asks before it throws something away.

use yew::prelude::*;

use super::button::{Button, Look};
use super::icon::Icon;
use super::question::Question;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    /// What would be lost, as a question.
    pub question: AttrValue,
    /// The label of the button that goes ahead.
    pub yes: AttrValue,
    pub onconfirm: Callback<()>,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn ConfirmButton(props: &Props) -> Html {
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
