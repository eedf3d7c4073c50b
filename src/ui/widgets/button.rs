//! A button with a label and perhaps an icon.

use yew::prelude::*;

use super::{Icon, aria, span};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Plain,
    /// The one thing to do next.
    Primary,
    /// No border, for what matters less.
    Quiet,
    /// The icon alone; the label becomes its name and tooltip.
    Icon,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub onpress: Callback<()>,
    #[prop_or_default]
    pub icon: Option<Icon>,
    #[prop_or_default]
    pub look: Look,
    #[prop_or_default]
    pub disabled: bool,
    /// Makes it a toggle.
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or_default]
    pub id: Option<AttrValue>,
}

#[component]
pub fn Button(props: &Props) -> Html {
    let class = match props.look {
        Look::Plain => "button",
        Look::Primary => "button primary",
        Look::Quiet => "button quiet",
        Look::Icon => "button quiet icon-only",
    };
    let tooltip = (props.look == Look::Icon).then(|| props.label.clone());
    // `aria-disabled`, because `disabled` would throw the focus off Undo at the first move.
    let onclick = (!props.disabled).then(|| props.onpress.reform(|_| ()));
    html! {
        <button type="button" {class} {onclick} id={props.id.clone()}
            title={tooltip.clone()} aria-label={tooltip}
            aria-disabled={props.disabled.then_some("true")}
            aria-pressed={props.pressed.map(aria)}>
            { props.icon.map(Icon::view) }
            { (props.look != Look::Icon).then(|| span("", &props.label)) }
        </button>
    }
}

/// A [`Button`] that is always in use.
pub fn button(label: &str, look: Look, icon: Option<Icon>, onpress: Callback<()>) -> Html {
    html! { <Button label={label.to_owned()} {look} {icon} {onpress} /> }
}

pub fn plain_button(label: &str, onpress: Callback<()>) -> Html {
    button(label, Look::Plain, None, onpress)
}

/// The cross that closes a message or a view.
pub fn close_button(label: &str, onpress: Callback<()>) -> Html {
    button(label, Look::Icon, Some(Icon::Close), onpress)
}
