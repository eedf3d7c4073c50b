//! A list of corrections, each with a button to remove it or to put it back.

use yew::prelude::*;

use crate::election::desk::{Change, Event, Listed};
use crate::ui::browser::focus;
use crate::ui::election::actions::use_actions;
use crate::ui::election::parts::clock;
use crate::ui::widgets::{Button, Icon, Look};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub items: Vec<Listed>,
    /// The id of what takes the focus when a row goes.
    pub then_focus: &'static str,
    #[prop_or_default]
    pub is_set_aside: bool,
}

#[component]
pub fn CorrectionList(&Props { ref items, then_focus, is_set_aside }: &Props) -> Html {
    let actions = use_actions();
    let view = |Listed { record, text, note }: &Listed| {
        let sends = |event| actions.sends(event).reform(move |()| focus(then_focus));
        let remove = sends(Event::Remove(record.id));
        html! {
            <li key={record.id.to_string()}>
                <div>
                    <code>{ text }</code>
                    <p class="when">
                        { note.map(|note| html! { <span class="tag caution">{ note }</span> }) }
                        { record.at.map(clock) }
                    </p>
                </div>
                if is_set_aside {
                    <Button label="Put back" onpress={sends(Event::Correct(record.change.clone()))} />
                } else if matches!(record.change, Change::Join(_) | Change::Match(_)) {
                    <Button label="Part them" look={Look::Quiet} onpress={remove} />
                } else {
                    <Button label={format!("Remove {text}")} look={Look::Icon} icon={Icon::Bin} onpress={remove} />
                }
            </li>
        }
    };
    html! { <ul class="listing typed">{ for items.iter().map(view) }</ul> }
}
