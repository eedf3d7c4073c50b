//! Choosing what a map's colours show.

use yew::prelude::*;

use crate::election::publish::Colouring;
use crate::ui::widgets::Choice;

const COLOURINGS: [Colouring; 3] = [Colouring::Winner, Colouring::Gains, Colouring::Swing];

#[derive(Properties, PartialEq)]
pub struct Props {
    /// It must be unique on the page.
    pub name: AttrValue,
    pub colouring: Colouring,
    pub oncolour: Callback<Colouring>,
}

#[component]
pub fn ColouringChoice(Props { name, colouring, oncolour }: &Props) -> Html {
    html! {
        <Choice label="Colour by" hide_label=true {name} options={&["Winner", "Gains", "Swing"][..]}
            chosen={COLOURINGS.iter().position(|it| it == colouring).unwrap_or(0)}
            onchoose={oncolour.reform(|chosen: usize| COLOURINGS[chosen])} />
    }
}
