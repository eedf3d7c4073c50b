//! The desk's views, their addresses, and the tabs that lead to them.
//!
//! The address is the only state, so links, Back and a reload need no code of their own.

use gloo::events::EventListener;
use gloo::utils::{body, document, history, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::parts::number;
use crate::ui::browser::focus;
use crate::ui::link::Link;
use crate::ui::route::{Route, current_hash};
use crate::ui::widgets::{Button, Icon, Look};

/// The id of the view on show, which takes the focus when the control that had it has gone.
pub const VIEW: &str = "election-view";
const BACK: Icon = Icon("M15 6l-6 6 6 6");
const LAST_VIEW_KEY: &str = "parlour.election.view";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Results,
    Story,
    Swing,
    Errors,
    Doubts,
    Corrections,
    Names,
    Publish,
    Files,
    Seat(AttrValue),
    Council(AttrValue),
}

const SLUGS: [(View, &str); 9] = [
    (View::Results, "results"),
    (View::Story, "story"),
    (View::Swing, "swing"),
    (View::Errors, "errors"),
    (View::Doubts, "doubts"),
    (View::Corrections, "corrections"),
    (View::Names, "names"),
    (View::Publish, "publish"),
    (View::Files, "files"),
];

impl View {
    pub fn seat(name: &str) -> Self {
        Self::Seat(name.to_owned().into())
    }

    pub fn council(name: &str) -> Self {
        Self::Council(name.to_owned().into())
    }

    /// Whether it is the page of one seat or council, and so has no tab.
    pub fn is_page(&self) -> bool {
        matches!(self, Self::Seat(_) | Self::Council(_))
    }

    /// `#/election/story`, or `#/election?seat=Gower`.
    pub fn hash(&self) -> String {
        let desk = Route::Election.hash();
        if let Self::Seat(name) | Self::Council(name) = self {
            let key = if matches!(self, Self::Seat(_)) { "seat" } else { "council" };
            return format!("{desk}?{}", Link::default().with(key, name).query());
        }
        let slug = SLUGS.iter().find(|(view, _)| view == self).map_or("", |(_, slug)| slug);
        format!("{desk}/{slug}")
    }

    /// `None` unless it is the desk's address and names a view.
    fn from_hash(hash: &str) -> Option<Self> {
        let (Route::Election, query) = Route::from_hash(hash) else { return None };
        let link = Link::from_query(query);
        if let Some(page) =
            link.get("seat").map(Self::seat).or(link.get("council").map(Self::council))
        {
            return Some(page);
        }
        let last = hash.split('?').next()?.trim_end_matches('/').rsplit('/').next()?;
        SLUGS.into_iter().find(|(_, slug)| slug.eq_ignore_ascii_case(last)).map(|(view, _)| view)
    }

    /// Goes there, as a link would.
    pub fn open(&self) {
        let _ = window().location().set_hash(&self.hash());
    }

    pub fn is_check(&self) -> bool {
        matches!(self, Self::Errors | Self::Doubts | Self::Corrections | Self::Names)
    }
}

/// A seat's name, which opens its page.
pub fn seat_link(name: &str) -> Html {
    html! { <a class="link" href={View::seat(name).hash()}>{ name }</a> }
}

/// The name of a seat or a council, with the way back from its page.
pub fn page_heading(name: &str) -> Html {
    html! {
        <div class="seat-heading">
            <Button label="Back" look={Look::Quiet} icon={BACK} onpress={|()| go_back()} />
            <h2>{ name }</h2>
        </div>
    }
}

/// Goes back to the view that led here, or to the results after a link from outside.
fn go_back() {
    if history().state().is_ok_and(|came_from_desk| came_from_desk.is_truthy()) {
        let _ = history().back();
    } else {
        View::Results.open();
    }
}

/// The view that the address names, or else the last one seen. The callback shows another in its
/// place, with no new step for Back.
#[hook]
pub fn use_view(is_active: bool) -> (View, Callback<View>) {
    let view =
        use_state_eq(|| View::from_hash(&current_hash()).or_else(last_view).unwrap_or_default());
    let (setter, redraw) = (view.setter(), use_force_update());
    // `popstate` comes for links too. It comes before the browser restores the scroll position,
    // unlike `hashchange`, so the view is drawn in time for that.
    use_memo((), |()| {
        EventListener::new(&window(), "popstate", move |_| match View::from_hash(&current_hash()) {
            Some(named) => setter.set(named),
            None => redraw.force_update(),
        })
    });
    let last_shown = use_mut_ref(|| None::<View>);
    use_effect({
        let view = (*view).clone();
        move || {
            let is_on_desk = is_active && Route::from_hash(&current_hash()).0 == Route::Election;
            let left = last_shown.replace(is_on_desk.then(|| view.clone()));
            if is_on_desk && (left.as_ref() != Some(&view) || current_hash() != view.hash()) {
                arrive(&view, left.filter(|left| *left != view));
            }
        }
    });
    ((*view).clone(), use_callback(view.setter(), |next, view| view.set(next)))
}

/// Settles the address, the focus and the scroll position once a view has been drawn.
fn arrive(view: &View, left: Option<View>) {
    // An entry in the history has a state once it has been visited.
    let visited = history().state().ok().and_then(|state| state.as_bool());
    let came_from_desk = JsValue::from(visited.unwrap_or(left.is_some()));
    // If the browser refuses either, the desk only forgets where it was.
    let _ = history().replace_state_with_url(&came_from_desk, "", Some(&view.hash()));
    if let Ok(Some(storage)) = window().local_storage() {
        let to_reopen = if view.is_page() { &View::Results } else { view };
        let _ = storage.set_item(LAST_VIEW_KEY, &to_reopen.hash());
    }
    let Some(left) = left else { return };
    if document().active_element().is_none_or(|focused| focused == *body()) {
        if visited.is_some() { focus_link_to(&left) } else { focus(VIEW) }
    }
    if visited.is_none() {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// Focuses the link to `target` in the view on show, or failing that the view itself.
pub fn focus_link_to(target: &View) {
    match document().query_selector(&format!("#{VIEW} a[href='{}']", target.hash())) {
        Ok(Some(link)) => drop(link.unchecked_into::<HtmlElement>().focus()),
        _ => focus(VIEW),
    }
}

fn last_view() -> Option<View> {
    View::from_hash(&window().local_storage().ok()??.get_item(LAST_VIEW_KEY).ok()??)
}

#[derive(Clone, PartialEq)]
pub struct Tab {
    pub title: &'static str,
    pub view: View,
    pub is_current: bool,
    /// Shown beside the title, unless it is 0.
    pub count: usize,
    /// Whether what is counted needs attention.
    pub is_urgent: bool,
}

#[derive(Properties, PartialEq)]
pub struct TabsProps {
    pub label: &'static str,
    pub class: &'static str,
    pub tabs: Vec<Tab>,
}

#[component]
pub fn Tabs(TabsProps { label, class, tabs }: &TabsProps) -> Html {
    html! {
        <nav class={*class} aria-label={*label}>
            for tab in tabs {
                <a href={tab.view.hash()} aria-current={tab.is_current.then_some("page")}>
                    { tab.title }
                    if tab.count > 0 {
                        { " " }<span class={classes!("count", tab.is_urgent.then_some("bad"))}>{ number(tab.count) }</span>
                    }
                </a>
            }
        </nav>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_view_is_found_at_its_address() {
        let seats = ["Ynys Môn", "A/B & C's #1?", "story"].map(View::seat);
        for view in SLUGS.map(|(view, _)| view).into_iter().chain(seats) {
            assert_eq!(View::from_hash(&view.hash()), Some(view));
        }
    }

    #[test]
    fn addresses_are_read_as_people_type_them() {
        assert_eq!(View::from_hash("#/Election/Story/"), Some(View::Story));
        assert_eq!(
            View::from_hash("#/election?seat=Cardiff%20West"),
            Some(View::seat("Cardiff West"))
        );
        for hash in
            ["#/election", "#/election/", "#/election/poker", "#/dice/story", "#/dice?seat=Gower"]
        {
            assert_eq!(View::from_hash(hash), None, "{hash}");
        }
    }
}
