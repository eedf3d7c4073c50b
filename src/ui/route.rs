//! Which panel the address names.

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

/// A panel of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    Connect4,
    Election,
    Fruit,
    Dice,
}

impl Route {
    pub const ALL: [Self; 4] = [Self::Connect4, Self::Election, Self::Fruit, Self::Dice];

    /// The word for it in addresses and storage keys.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Connect4 => "connect4",
            Self::Election => "election",
            Self::Fruit => "fruit",
            Self::Dice => "dice",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Connect4 => "Connect Four",
            Self::Election => "Election night",
            Self::Fruit => "Fruit machine",
            Self::Dice => "Dice",
        }
    }

    pub fn hash(self) -> String {
        format!("#/{}", self.slug())
    }

    /// Splits `#/dice?seed=11` into its panel and its query. An unknown panel is the default one.
    /// Any more of the path, as in `#/election/story`, is the panel's own business.
    pub fn from_hash(hash: &str) -> (Self, &str) {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let slug = path.trim_matches(['#', '/']).split('/').next().unwrap_or_default();
        Self::ALL
            .into_iter()
            .find(|route| route.slug().eq_ignore_ascii_case(slug))
            .map_or((Self::default(), ""), |route| (route, query))
    }
}

/// The `#...` part of the page's address.
pub fn current_hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// The panel that the address names, following links, Back and Forward.
#[hook]
pub fn use_route() -> Route {
    let read = || Route::from_hash(&current_hash()).0;
    let route = use_state_eq(read);
    let setter = route.setter();
    use_memo((), |()| EventListener::new(&window(), "hashchange", move |_| setter.set(read())));
    *route
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_panel_has_its_address() {
        assert_eq!(Route::from_hash("#/connect4"), (Route::Connect4, ""));
        assert_eq!(Route::from_hash("#/election"), (Route::Election, ""));
        assert_eq!(Route::from_hash("#/election/story"), (Route::Election, ""));
        assert_eq!(Route::from_hash("#/Fruit/"), (Route::Fruit, ""));
        assert_eq!(Route::from_hash("#/dice?seed=11"), (Route::Dice, "seed=11"));
    }

    #[test]
    fn anything_else_is_connect_four_with_no_query() {
        for hash in ["", "#", "#/", "#/poker?moves=44", "#é?"] {
            assert_eq!(Route::from_hash(hash), (Route::Connect4, ""));
        }
    }
}
