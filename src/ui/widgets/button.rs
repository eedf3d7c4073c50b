//! A button with a label and perhaps an icon.

use yew::prelude::*;

use super::aria::aria;
use super::icon::Icon;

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
    /// For a button that people press several times quickly, such as Undo. Every click on it
    /// counts, where the second click of a double click is otherwise ignored.
    #[prop_or_default]
    pub repeats: bool,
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
            aria-pressed={props.pressed.map(aria)} data-repeats={props.repeats.then_some("")}>
            { props.icon.map(Icon::view) }
            if props.look != Look::Icon {
                <span>{ &props.label }</span>
            }
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub struct CloseProps {
    pub label: AttrValue,
    pub onpress: Callback<()>,
}

/// The cross that closes a message or a view.
#[component]
pub fn CloseButton(props: &CloseProps) -> Html {
    html! {
        <Button label={props.label.clone()} look={Look::Icon} icon={Icon::Close} onpress={props.onpress.clone()} />
    }
}
