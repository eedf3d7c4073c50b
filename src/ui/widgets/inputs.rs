//! The controls that hold a value.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::button::aria;

#[derive(Properties, PartialEq)]
pub struct FieldProps {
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

/// A labelled text box, with room for a message beside it.
#[component]
pub fn Field(props: &FieldProps) -> Html {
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

#[derive(Properties, PartialEq)]
pub struct ChoiceProps {
    pub label: AttrValue,
    /// Groups the radio buttons, so it must be unique on the page.
    pub name: AttrValue,
    pub options: &'static [&'static str],
    pub chosen: usize,
    pub onchoose: Callback<usize>,
    /// Leaves the label to screen readers.
    #[prop_or_default]
    pub hide_label: bool,
}

/// A row of options of which one is chosen.
#[component]
pub fn Choice(props: &ChoiceProps) -> Html {
    // A click that is refused changes no prop, so redraw to put the radio buttons back.
    let redraw = use_force_update();
    let onchange = |index| {
        let (onchoose, redraw) = (props.onchoose.clone(), redraw.clone());
        move |_| {
            onchoose.emit(index);
            redraw.force_update();
        }
    };
    html! {
        <fieldset class="choice">
            <legend class={if props.hide_label { "unseen" } else { "label" }}>{ &props.label }</legend>
            <div>
                for (index, option) in props.options.iter().enumerate() {
                    <label>
                        <input type="radio" name={props.name.clone()}
                            checked={index == props.chosen} onchange={onchange(index)} />
                        <span>{ *option }</span>
                    </label>
                }
            </div>
        </fieldset>
    }
}

#[derive(Properties, PartialEq)]
pub struct SelectProps {
    pub label: AttrValue,
    pub options: Vec<String>,
    pub chosen: usize,
    pub onchoose: Callback<usize>,
}

/// A list to choose from.
#[component]
pub fn Select(props: &SelectProps) -> Html {
    let (node, redraw) = (use_node_ref(), use_force_update());
    // The `selected` attribute stops working once a list has been touched, and a choice that is
    // refused changes no prop. So each choice redraws the list, and each drawing sets it.
    use_effect({
        let (node, chosen) = (node.clone(), props.chosen as i32);
        move || {
            if let Some(select) = node.cast::<HtmlSelectElement>() {
                select.set_selected_index(chosen);
            }
        }
    });
    let onchange = props.onchoose.reform(move |event: Event| {
        redraw.force_update();
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    html! {
        <label class="field">
            <span class="label">{ &props.label }</span>
            <select ref={node} {onchange}>
                for option in &props.options {
                    <option>{ option }</option>
                }
            </select>
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct SliderProps {
    pub label: AttrValue,
    pub max: usize,
    pub value: usize,
    /// The value in words, for screen readers.
    pub value_text: AttrValue,
    pub onslide: Callback<usize>,
}

/// A slider over the whole numbers from 0.
#[component]
pub fn Slider(props: &SliderProps) -> Html {
    let oninput = props.onslide.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    // Keyed, because the browser clamps a value that is set before its new limit.
    html! {
        <input key={props.max} type="range" aria-label={props.label.clone()} {oninput}
            max={props.max.to_string()} value={props.value.to_string()}
            aria-valuetext={props.value_text.clone()} />
    }
}

#[derive(Properties, PartialEq)]
pub struct SwitchProps {
    pub label: AttrValue,
    pub on: bool,
    pub onswitch: Callback<bool>,
}

/// A setting that is on or off.
#[component]
pub fn Switch(&SwitchProps { ref label, on, ref onswitch }: &SwitchProps) -> Html {
    html! {
        <button type="button" role="switch" class="switch"
            aria-checked={aria(on)} onclick={onswitch.reform(move |_| !on)}>
            { label }
        </button>
    }
}
