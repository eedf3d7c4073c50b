//! A labelled text box, with room for a message beside it.

use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Unique on the page.
    pub id: AttrValue,
    pub label: AttrValue,
    pub value: AttrValue,
    /// Called at every keystroke.
    pub oninput: Callback<String>,
    /// What is wrong with the value.
    #[prop_or_default]
    pub error: Option<AttrValue>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    /// Which keyboard a phone shows, such as `decimal`.
    #[prop_or_default]
    pub inputmode: Option<AttrValue>,
    /// The id of a `datalist` of completions.
    #[prop_or_default]
    pub list: Option<AttrValue>,
}

#[component]
pub fn Field(props: &Props) -> Html {
    // A keystroke that is refused changes no prop, so redraw to take it out of the box.
    let redraw = use_force_update();
    let oninput = props.oninput.reform(move |event: InputEvent| {
        redraw.force_update();
        event.target_unchecked_into::<HtmlInputElement>().value()
    });
    let error_id = props.error.as_ref().map(|_| AttrValue::from(format!("{}-error", props.id)));
    html! {
        <div class="field">
            <label class="label" for={props.id.clone()}>{ &props.label }</label>
            <input type="text" id={props.id.clone()} value={props.value.clone()} {oninput}
                placeholder={props.placeholder.clone()} inputmode={props.inputmode.clone()}
                list={props.list.clone()} autocomplete="off" spellcheck="false"
                aria-invalid={props.error.as_ref().map(|_| "true")} aria-describedby={error_id.clone()} />
            if let Some(error) = &props.error {
                <p class="field-error" id={error_id} role="alert">{ error }</p>
            }
        </div>
    }
}
