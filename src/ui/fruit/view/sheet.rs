//! A table of figures, as the odds and the ledger both show.

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub headings: &'static [&'static str],
    /// The rows.
    pub children: Html,
}

/// The table scrolls by itself if it is too long or too wide.
#[component]
pub fn Sheet(props: &Props) -> Html {
    html! {
        <div class="fruit-sheet" role="region" aria-label={props.label.clone()} tabindex="0">
            <table class="table">
                <thead>
                    <tr>
                        for heading in props.headings {
                            <th scope="col">{ *heading }</th>
                        }
                    </tr>
                </thead>
                <tbody>{ props.children.clone() }</tbody>
            </table>
        </div>
    }
}
