//! A button that copies text, and shows the text instead where the browser will not.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::button::{Button, Look};
use super::icon::Icon;
use crate::ui::browser::{announce, copy, use_timeout};

const COPIED_MILLIS: u32 = 1800;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    /// Makes the text, only when it is wanted.
    pub text: Callback<(), String>,
    #[prop_or_default]
    pub look: Look,
}

#[derive(PartialEq)]
enum Status {
    Ready,
    Copied,
    Refused(AttrValue),
}

#[component]
pub fn CopyButton(props: &Props) -> Html {
    let status = use_state(|| Status::Ready);
    let copied = *status == Status::Copied;
    let setter = status.setter();
    use_timeout(
        copied.then_some((0, COPIED_MILLIS)),
        Callback::from(move |()| setter.set(Status::Ready)),
    );
    let (text, setter) = (props.text.clone(), status.setter());
    let onpress = move |()| {
        let (text, setter) = (text.emit(()), setter.clone());
        spawn_local(async move {
            if copy(&text).await {
                announce("Copied.");
                setter.set(Status::Copied);
            } else {
                setter.set(Status::Refused(text.into()));
            }
        });
    };
    html! {
        <>
            <Button label={props.label.clone()} look={props.look} {onpress}
                icon={if copied { Icon::Tick } else { Icon::Copy }} />
            if let Status::Refused(text) = &*status {
                <label class="field copy-by-hand" role="alert">
                    <span class="label">{ "The browser would not copy it. Select it here instead." }</span>
                    <textarea readonly=true value={text.clone()} />
                </label>
            }
        </>
    }
}
