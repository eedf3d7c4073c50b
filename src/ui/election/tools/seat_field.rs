//! A text box that completes the name of any seat.

use yew::prelude::*;

use crate::election::Night;
use crate::election::desk::Shared;
use crate::election::publish::{Filter, Method, Query, Report};
use crate::ui::widgets::Field;

const MOST_COMPLETIONS: usize = 12;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: AttrValue,
    pub label: AttrValue,
    pub night: Shared<Night>,
    pub value: AttrValue,
    pub oninput: Callback<String>,
    #[prop_or_default]
    pub error: Option<AttrValue>,
}

#[component]
pub fn SeatField(Props { id, label, night, value, oninput, error }: &Props) -> Html {
    let (list, query) =
        (AttrValue::from(format!("{id}-names")), Query::new(value, Filter::All, None));
    let entries = Report::new(night, Method::AverageSwing).entries();
    let completions = entries.filter(|&entry| query.matches(entry));
    let wanted = if value.is_empty() { 0 } else { MOST_COMPLETIONS };
    html! {
        <>
            <Field id={id.clone()} label={label.clone()} list={list.clone()} value={value.clone()}
                oninput={oninput.clone()} error={error.clone()} />
            <datalist id={list}>
                for entry in completions.take(wanted) {
                    <option>{ entry.name() }</option>
                }
            </datalist>
        </>
    }
}
