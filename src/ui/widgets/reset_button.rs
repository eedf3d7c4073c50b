//! A button that asks before it throws a panel's state away.

use yew::prelude::*;

use super::{Button, Icon, Look};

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
    let set = |value| {
        let asking = asking.setter();
        Callback::from(move |()| asking.set(value))
    };
    let (onreset, close) = (props.onreset.clone(), set(false));
    let confirm = move |()| {
        close.emit(());
        onreset.emit(());
    };
    html! {
        <div class="reset">
            <Button label={props.label.clone()} icon={Icon::Bin} look={Look::Quiet} onpress={set(!*asking)} />
            if *asking {
                <div class="callout warning" role="alert">
                    <p>{ &props.question }</p>
                    <Button label="Yes, reset" onpress={confirm} />
                    <Button label="Keep it" onpress={set(false)} />
                </div>
            }
        </div>
    }
}
