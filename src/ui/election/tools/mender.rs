//! Mending a broken line, by saving it as a correction.

use yew::prelude::*;

use super::preview::{self, Objection};
use crate::election::Night;
use crate::election::desk::{Event, Preview, Shared};
use crate::ui::browser::focus;
use crate::ui::election::actions::use_actions;
use crate::ui::election::navigation::TOOLS;
use crate::ui::widgets::{Button, Field, Look};

#[derive(Clone)]
struct Mending {
    typed: String,
    objection: Option<Objection>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Unique on the page.
    pub id: AttrValue,
    pub night: Shared<Night>,
    /// The line as it was sent.
    pub broken: AttrValue,
    /// The text to start from, which for a table has the whole seat.
    pub draft: AttrValue,
}

#[component]
pub fn Mender(Props { id, night, broken, draft }: &Props) -> Html {
    let (send, mending) = (use_actions().send, use_state(|| None::<Mending>));
    let set = use_callback(mending.setter(), |next, mending| mending.set(next));
    let input = id.clone();
    use_effect_with(mending.is_some(), move |&is_open| focus(if is_open { &input } else { "" }));
    let oninput = set.reform(|typed| Some(Mending { typed, objection: None }));
    let Some(Mending { typed, objection }) = (*mending).clone() else {
        let draft = draft.to_string();
        return html! { <Button label="Fix this line" onpress={oninput.reform(move |()| draft.clone())} /> };
    };
    let preview = Preview::of_line(night, &typed, None);
    let (checked, submitted) = (
        Objection::check(&preview, objection.as_ref()).map(|it| it.mending(broken)),
        typed.clone(),
    );
    let onsubmit = set.reform(move |event: SubmitEvent| {
        event.prevent_default();
        let objection = checked.clone().map(|change| send.emit(Event::Correct(change))).err();
        if objection.is_none() {
            focus(TOOLS);
        }
        objection.map(|it| Mending { typed: submitted.clone(), objection: Some(it) })
    });
    let cancel = set.reform(|()| {
        focus(TOOLS);
        None
    });
    html! {
        <form class="stack" {onsubmit}>
            <Field id={id.clone()} label="The line as it should be" value={typed} {oninput}
                error={objection.as_ref().map(Objection::text)} />
            if let Ok(preview) = &preview {
                { preview::view(preview) }
            }
            <div class="row">
                <button class="button primary">{ "Save as a correction" }</button>
                <Button label="Cancel" look={Look::Quiet} onpress={cancel} />
            </div>
        </form>
    }
}
