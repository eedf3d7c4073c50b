//! How each kind of roll scores, with the latest one lit.

use yew::prelude::*;

use super::cube;
use crate::dice::{Kind, Roll};
use crate::ui::dice::wording::kind_name;

const KINDS: [(Kind, [u8; 3], &str); 4] = [
    (Kind::Triple, [5, 5, 5], "the face"),
    (Kind::Straight, [3, 4, 5], "their sum"),
    (Kind::Pair, [2, 2, 6], "that face"),
    (Kind::Highest, [1, 4, 6], "The highest face"),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub latest: Option<Roll>,
}

#[component]
pub fn Scoring(&Props { latest }: &Props) -> Html {
    let rule = |kind: Kind, counted: &str| match kind.bonus() {
        0 => counted.to_owned(),
        bonus => format!("{bonus} + {counted}"),
    };
    html! {
        <ul class="dice-scoring" aria-label="Scoring">
            for (kind, example, counted) in KINDS {
                <li aria-current={(latest.map(Roll::kind) == Some(kind)).then_some("true")}>
                    { cube::row(example) }
                    <b>{ kind_name(kind) }</b>
                    <span class="muted">{ rule(kind, counted) }</span>
                </li>
            }
        </ul>
    }
}
