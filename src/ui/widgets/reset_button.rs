//! A button that asks before it throws a panel's state away.

use yew::prelude::*;

use super::question::question;
use super::{Button, Icon, Look};
use crate::ui::browser::focus;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    /// What will be lost, as a question.
    pub question: AttrValue,
    pub onreset: Callback<()>,
}

#[component]
pub fn ResetButton(props: &Props) -> Html {
    let asking = use_state(|| false);
    // No two of them ask the same thing, so the question serves to tell them apart.
    let id = AttrValue::from(props.question.replace(' ', "-"));
    let toggle = {
        let asking = asking.clone();
        move |()| asking.set(!*asking)
    };
    let onanswer = {
        let (id, asking, onreset) = (id.clone(), asking.clone(), props.onreset.clone());
        move |yes| {
            focus(&id);
            asking.set(false);
            if yes {
                onreset.emit(());
            }
        }
    };
    html! {
        <div class="reset">
            <Button {id} label={props.label.clone()} icon={Icon::Bin} look={Look::Quiet} onpress={toggle} />
            if *asking {
                { question(&props.question, ["Yes, reset", "Keep it"], onanswer.into()) }
            }
        </div>
    }
}
