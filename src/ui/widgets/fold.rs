//! A card that is folded away until asked for.

use yew::prelude::*;

use super::button::aria;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    /// Whether it starts open.
    #[prop_or_default]
    pub open: bool,
    pub children: Html,
}

/// Its content is first drawn when it is opened. Folded again, the content keeps its state, such
/// as typed text, but is given nothing new to draw.
#[component]
pub fn Fold(props: &Props) -> Html {
    let open = use_state(|| props.open);
    let content = use_mut_ref(Html::default);
    if *open {
        *content.borrow_mut() = props.children.clone();
    }
    let content = content.borrow().clone();
    let onclick = {
        let open = open.clone();
        move |_| open.set(!*open)
    };
    html! {
        <section class="card fold">
            <h2>
                <button type="button" aria-expanded={aria(*open)} {onclick}>
                    { &props.title }
                </button>
            </h2>
            <div class="stack" hidden={!*open}>{ content }</div>
        </section>
    }
}
