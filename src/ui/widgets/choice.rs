//! A row of options of which one is chosen.

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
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

#[component]
pub fn Choice(props: &Props) -> Html {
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
