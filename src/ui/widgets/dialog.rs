//! A box in the middle of the screen, which holds the focus until it is closed.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::ui::panel::PanelContext;

#[derive(Properties, PartialEq)]
pub struct Props {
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
pub fn Dialog(props: &Props) -> Html {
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
