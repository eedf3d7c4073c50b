//! Messages about the page as a whole, such as a full disk. They show on every panel.
//!
//! A message about one panel belongs in that panel, in a [`Pinned`](super::widgets::Pinned).
//! Both kinds go in a band across the top of the window, for which the page makes room.

use std::rc::Rc;

use gloo::utils::{document, document_element};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ResizeObserver};
use yew::prelude::*;

use super::browser::download;
use super::widgets::{Alert, Button, CloseButton, Icon};

#[derive(Clone, PartialEq)]
pub struct Notice {
    pub text: AttrValue,
    /// A save that could not be used, offered as a download.
    pub save: Option<AttrValue>,
}

impl Notice {
    pub fn new(text: impl Into<AttrValue>) -> Self {
        Self { text: text.into(), save: None }
    }
}

pub enum Action {
    Show(Notice),
    /// One of the causes of this notice has gone.
    Withdraw(Notice),
    /// The user has closed the notice with this text.
    Dismiss(AttrValue),
}

/// Holds a notice once for each of its causes, since several panels may fail to save at once.
#[derive(Clone, Default, PartialEq)]
pub struct Notices(Vec<Notice>);

impl Notices {
    /// Each different notice, once.
    fn distinct(&self) -> impl Iterator<Item = &Notice> {
        let is_first = |&(index, notice): &(usize, &Notice)| !self.0[..index].contains(notice);
        self.0.iter().enumerate().filter(is_first).map(|(_, notice)| notice)
    }
}

impl Reducible for Notices {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let notices = &mut Rc::make_mut(&mut self).0;
        match action {
            Action::Show(notice) => notices.push(notice),
            Action::Withdraw(notice) => {
                if let Some(index) = notices.iter().position(|shown| *shown == notice) {
                    notices.remove(index);
                }
            }
            Action::Dismiss(text) => notices.retain(|notice| notice.text != text),
        }
        self
    }
}

/// The context through which any component reaches the notices.
pub type Dispatcher = UseReducerDispatcher<Notices>;

/// The way to show a notice until the user dismisses it.
#[hook]
pub fn use_notify() -> Callback<Notice> {
    let notices = use_context::<Dispatcher>();
    use_callback(notices, |notice, notices| {
        if let Some(notices) = notices {
            notices.dispatch(Action::Show(notice));
        }
    })
}

/// Shows `text` as a notice for as long as it `is_true`.
#[hook]
pub fn use_notice_while(is_true: bool, text: &'static str) {
    let notices = use_context::<Dispatcher>().filter(|_| is_true);
    use_effect_with(notices, move |notices| {
        let notices = notices.clone();
        if let Some(notices) = &notices {
            notices.dispatch(Action::Show(Notice::new(text)));
        }
        move || {
            if let Some(notices) = notices {
                notices.dispatch(Action::Withdraw(Notice::new(text)));
            }
        }
    });
}

/// Gives the node for a panel's band. While the panel is on show, the style sheets have the band's
/// height as `--notices`, and move the page and whatever is sticky down by that much.
#[hook]
pub fn use_room_for_notices(is_shown: bool) -> NodeRef {
    let band = use_node_ref();
    use_effect_with((is_shown, band.clone()), |(is_shown, band)| {
        let onresize = Closure::<dyn Fn()>::new(publish_height);
        let observer = ResizeObserver::new(onresize.as_ref().unchecked_ref()).ok();
        if let (true, Some(observer), Some(band)) =
            (*is_shown, &observer, band.cast::<HtmlElement>())
        {
            observer.observe(&band);
        }
        move || {
            observer.inspect(ResizeObserver::disconnect);
            drop(onresize);
        }
    });
    band
}

fn publish_height() {
    let band = document().query_selector(".panel:not([hidden]) > .notices").ok().flatten();
    let height = band.map_or(0.0, |band| band.get_bounding_client_rect().height());
    let root: HtmlElement = document_element().unchecked_into();
    let _ = root.style().set_property("--notices", &format!("{height}px"));
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub notices: UseReducerHandle<Notices>,
}

#[component]
pub fn NoticeList(Props { notices }: &Props) -> Html {
    let dismiss = |notice: &Notice| {
        let (notices, text) = (notices.dispatcher(), notice.text.clone());
        move |()| notices.dispatch(Action::Dismiss(text.clone()))
    };
    html! {
        <div>
            for notice in notices.distinct() {
                <Alert text={notice.text.clone()}>
                    if let Some(save) = notice.save.clone() {
                        <Button label="Download it" icon={Icon::Download}
                            onpress={move |()| download("parlour-save.json", "application/json", save.as_str())} />
                    }
                    <CloseButton label="Dismiss" onpress={dismiss(notice)} />
                </Alert>
            }
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown_after(actions: impl IntoIterator<Item = Action>) -> usize {
        actions.into_iter().fold(Rc::<Notices>::default(), Notices::reduce).distinct().count()
    }

    #[test]
    fn a_notice_shows_once_and_goes_with_the_last_of_its_causes() {
        let show = || Action::Show(Notice::new("Not saving"));
        let withdraw = || Action::Withdraw(Notice::new("Not saving"));
        assert_eq!(shown_after([show(), show()]), 1);
        assert_eq!(shown_after([show(), show(), withdraw()]), 1);
        assert_eq!(shown_after([show(), show(), withdraw(), withdraw()]), 0);
        assert_eq!(shown_after([show(), show(), Action::Dismiss("Not saving".into())]), 0);
    }
}
