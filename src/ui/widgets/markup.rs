//! Elements that recur all over the page. Each `html!` is compiled afresh, so sharing these keeps
//! the download light.

use yew::prelude::*;
use yew::virtual_dom::VTag;

/// An element that holds only text.
pub fn text(tag: &'static str, class: &'static str, text: &str) -> Html {
    element(tag, class, text.into())
}

pub fn span(class: &'static str, content: impl Into<Html>) -> Html {
    element("span", class, content.into())
}

/// A quiet paragraph.
pub fn muted(words: &str) -> Html {
    text("p", "muted", words)
}

/// A warning that is read out as it appears, with the buttons that answer it.
pub fn alert(words: &str, answers: Html) -> Html {
    html! { <div class="callout warning" role="alert">{ text("p", "", words) }{ answers }</div> }
}

/// The value of an attribute such as `aria-pressed`.
pub fn aria(on: bool) -> &'static str {
    if on { "true" } else { "false" }
}

fn element(tag: &'static str, class: &'static str, content: Html) -> Html {
    let mut element = VTag::new(tag);
    if !class.is_empty() {
        element.add_attribute("class", class);
    }
    element.add_child(content);
    element.into()
}
