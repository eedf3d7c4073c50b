//! A list to choose from.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub options: Vec<String>,
    pub chosen: usize,
    pub onchoose: Callback<usize>,
}

#[component]
pub fn Select(props: &Props) -> Html {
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
