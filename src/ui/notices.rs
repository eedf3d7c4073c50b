//! Messages about the page as a whole, shown above the panel until they are dismissed.

use std::rc::Rc;

use yew::prelude::*;

use super::browser::download;
use super::widgets::{Icon, Look, alert, button, close_button};

#[derive(Clone, PartialEq)]
pub struct Notice {
    pub text: AttrValue,
    /// A save that was set aside, offered as a download.
    pub rescued: Option<AttrValue>,
}

impl Notice {
    pub fn new(text: impl Into<AttrValue>) -> Self {
        Self { text: text.into(), rescued: None }
    }
}

pub enum Action {
    Show(Notice),
    Dismiss(AttrValue),
}

#[derive(Clone, Default, PartialEq)]
pub struct Notices(Vec<Notice>);

impl Reducible for Notices {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let notices = &mut Rc::make_mut(&mut self).0;
        match action {
            Action::Show(notice) if notices.iter().any(|shown| shown.text == notice.text) => {}
            Action::Show(notice) => notices.push(notice),
            Action::Dismiss(text) => notices.retain(|notice| notice.text != text),
        }
        self
    }
}

/// The way to show a notice. One with the same text as another on show is dropped.
#[hook]
pub fn use_notify() -> Callback<Notice> {
    use_context::<Callback<Notice>>().unwrap_or_default()
}

pub fn view(notices: &UseReducerHandle<Notices>) -> Html {
    let show = |notice: &Notice| {
        let rescue = notice.rescued.clone().map(|save| {
            let onpress = move |()| download("parlour-save.json", "application/json", &save);
            button("Download it", Look::Plain, Some(Icon::Download), onpress.into())
        });
        let (notices, text) = (notices.dispatcher(), notice.text.clone());
        let dismiss = move |()| notices.dispatch(Action::Dismiss(text.clone()));
        alert(
            &notice.text,
            rescue.into_iter().chain([close_button("Dismiss", dismiss.into())]).collect(),
        )
    };
    html! { <div class="notices">{ for notices.0.iter().map(show) }</div> }
}
