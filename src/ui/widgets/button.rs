//! Buttons and their line icons, each one path on a 24 by 24 grid.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::ui::browser::{announce, copy, share, use_timeout};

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
pub struct ButtonProps {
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

/// A button with a label and perhaps an icon.
#[component]
pub fn Button(props: &ButtonProps) -> Html {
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
pub struct CloseButtonProps {
    pub label: AttrValue,
    pub onpress: Callback<()>,
}

/// The cross that closes a message or a view.
#[component]
pub fn CloseButton(props: &CloseButtonProps) -> Html {
    html! {
        <Button label={props.label.clone()} look={Look::Icon} icon={Icon::Close} onpress={props.onpress.clone()} />
    }
}

const COPIED_MILLIS: u32 = 1800;
const SEND: Icon = Icon("M21 3L10 14M21 3l-7 18-4-7-7-4z");

#[derive(Properties, PartialEq)]
pub struct CopyButtonProps {
    pub label: AttrValue,
    /// Makes the text, only when it is wanted.
    pub text: Callback<(), String>,
    #[prop_or_default]
    pub look: Look,
    /// The text is a link, which goes to the device's share sheet if it has one.
    #[prop_or_default]
    pub shares: bool,
    #[prop_or_default]
    pub disabled: bool,
}

#[derive(PartialEq)]
enum CopyStatus {
    Ready,
    Copied,
    Refused(AttrValue),
}

/// A button that copies text, and shows the text instead where the browser will not.
#[component]
pub fn CopyButton(props: &CopyButtonProps) -> Html {
    let status = use_state(|| CopyStatus::Ready);
    let copied = *status == CopyStatus::Copied;
    let setter = status.setter();
    use_timeout(
        copied.then_some((0, COPIED_MILLIS)),
        Callback::from(move |()| setter.set(CopyStatus::Ready)),
    );
    let (text, shares, setter) = (props.text.clone(), props.shares, status.setter());
    let label =
        if shares && copied { "Link copied: now send it".into() } else { props.label.clone() };
    let onpress = move |()| {
        let (text, setter) = (text.emit(()), setter.clone());
        spawn_local(async move {
            if shares && share(&text).await {
                setter.set(CopyStatus::Ready);
            } else if copy(&text).await {
                announce("Copied.");
                setter.set(CopyStatus::Copied);
            } else {
                setter.set(CopyStatus::Refused(text.into()));
            }
        });
    };
    html! {
        <>
            <Button {label} look={props.look} {onpress} disabled={props.disabled}
                icon={if copied { Icon::Tick } else if shares { SEND } else { Icon::Copy }} />
            if let CopyStatus::Refused(text) = &*status {
                <label class="field copy-by-hand" role="alert">
                    <span class="label">{ "The browser would not copy it. Select it here instead." }</span>
                    <textarea readonly=true value={text.clone()} />
                </label>
            }
        </>
    }
}

/// The value of an attribute such as `aria-pressed`.
pub fn aria(on: bool) -> &'static str {
    if on { "true" } else { "false" }
}

/// An icon, as SVG path data. A panel makes its own the same way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Icon(pub &'static str);

#[expect(non_upper_case_globals, reason = "they are used like the variants of an open enum")]
impl Icon {
    pub const Bin: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5");
    pub const Close: Self = Self("M6 6l12 12M18 6L6 18");
    pub const Copy: Self = Self("M9 9h11v11H9zM15 9V4H4v11h5");
    pub const Download: Self = Self("M12 4v11M7 11l5 5 5-5M5 20h14");
    pub const Play: Self = Self("M8 5l11 7-11 7z");
    pub const Plus: Self = Self("M12 5v14M5 12h14");
    pub const Redo: Self = Self("M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3");
    pub const Restart: Self = Self("M4 4v5h5M4.6 9a8 8 0 11-.3 5");
    pub const Star: Self =
        Self("M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z");
    pub const Tick: Self = Self("M5 13l5 5L19 7");
    pub const Undo: Self = Self("M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3");

    pub fn view(self) -> Html {
        html! {
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg>
        }
    }
}
