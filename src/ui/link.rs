//! Links that carry a game, such as `#/dice?seed=11`.

use gloo::events::EventListener;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::browser::use_latest;
use super::route::{Route, current_hash};
use super::widgets::{Alert, CloseButton, Pinned};

/// The named values in a link, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link(Vec<(String, String)>);

impl Link {
    pub fn from_query(query: &str) -> Self {
        Self(form_urlencoded::parse(query.as_bytes()).into_owned().collect())
    }

    /// Adds a value. A name may repeat.
    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.0.push((name.into(), value.into()));
        self
    }

    /// The first value of that name.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.pairs().find(|pair| pair.0 == name).map(|pair| pair.1)
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&**name, &**value))
    }

    pub fn query(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(self.pairs()).finish()
    }

    /// The whole address, ready to share.
    pub fn url(&self, route: Route) -> String {
        let here = window().location().href().unwrap_or_default();
        let page = here.split('#').next().unwrap_or_default();
        format!("{page}{}?{}", route.hash(), self.query())
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub route: Route,
    /// Opens a link, or gives a sentence saying what is wrong with it.
    pub onopen: Callback<Link, Result<(), String>>,
    /// Whether the panel is asking about the last link, and would forget it in a reload.
    #[prop_or_default]
    pub is_asking: bool,
}

/// Calls `onopen` once for each link to a panel, whether it opened the page or came later, and
/// shows any refusal until the address next changes.
///
/// The link is then taken out of the address, so that a reload or Back does not open it again
/// over whatever has been played since. It is put back for as long as the panel is asking.
#[component]
pub fn LinkOpener(props: &Props) -> Html {
    let refusal = use_state_eq(|| None);
    let (route, onopen, setter) = (props.route, use_latest(props.onopen.clone()), refusal.setter());
    let last_link = use_state_eq(Link::default);
    use_effect_with(last_link.setter(), move |last_link| {
        let last_link = last_link.clone();
        let open = move || {
            let link = take_link(route).inspect(|link| last_link.set(link.clone()));
            setter.set(link.and_then(|link| onopen.emit(link).err()));
        };
        open();
        let listener = EventListener::new(&window(), "hashchange", move |_| open());
        move || drop(listener)
    });
    use_effect_with(props.is_asking.then(|| (*last_link).clone()), move |asked_about| {
        if let Some(link) = asked_about {
            replace_address(&link.url(route));
        }
        let is_asking = asked_about.is_some();
        move || drop(is_asking.then(|| take_link(route)))
    });
    let setter = refusal.setter();
    html! {
        <Pinned>
            if let Some(reason) = &*refusal {
                <Alert text={format!("That link cannot be opened. {reason}")}>
                    <CloseButton label="Dismiss" onpress={move |()| setter.set(None)} />
                </Alert>
            }
        </Pinned>
    }
}

fn take_link(route: Route) -> Option<Link> {
    let hash = current_hash();
    let (named, query) = Route::from_hash(&hash);
    if named != route || query.is_empty() {
        return None;
    }
    replace_address(&route.hash());
    Some(Link::from_query(query))
}

fn replace_address(address: &str) {
    // If the browser refuses, the address bar is only out of date.
    let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(address));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_survives_the_trip() {
        let link = Link::default().with("moves", "44p4=").with("name", "Tŷ & 50% #1+?");
        assert_eq!(Link::from_query(&link.query()), link);
    }

    #[test]
    fn an_unescaped_equals_sign_stays_in_the_value() {
        assert_eq!(Link::from_query("pop=own&moves=44=").get("moves"), Some("44="));
    }
}
