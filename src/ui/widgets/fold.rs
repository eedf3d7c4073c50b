//! A card that is folded away until asked for.

use yew::prelude::*;

use super::aria::aria;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    /// Whether it starts open.
    #[prop_or_default]
    pub open: bool,
    pub children: Html,
}

#[component]
pub fn Fold(props: &Props) -> Html {
    let open = use_state(|| props.open);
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
            if *open {
                <div class="stack">{ props.children.clone() }</div>
            }
        </section>
    }
}
