//! The map's card, and the same map enlarged.

use yew::prelude::*;

use super::card_heading::card_heading;
use super::map::SeatMap;
use crate::election::desk::{OnScreen, Shared};
use crate::election::publish::{Colouring, HexMap};
use crate::ui::election::navigation::{Go, use_navigate};
use crate::ui::election::publishing::ColouringChoice;
use crate::ui::widgets::{Button, CloseButton, Dialog, Icon, Look};

const ENLARGE: Icon = Icon("M14 4h6v6M10 20H4v-6M20 4l-7 7M4 20l7-7");

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    pub map: Option<Shared<HexMap>>,
    pub selected: Option<AttrValue>,
    pub colouring: Colouring,
    pub oncolour: Callback<Colouring>,
}

#[component]
pub fn MapCard(
    &Props { ref shown, ref map, ref selected, colouring, ref oncolour }: &Props,
) -> Html {
    let is_large = use_state_eq(|| false);
    let navigate = use_navigate();
    let onseat = use_callback((navigate, is_large.setter()), |seat, (navigate, is_large)| {
        is_large.set(false);
        navigate.emit(Go::Seat(seat));
    });
    let resize = |large: bool| {
        let is_large = is_large.setter();
        Callback::from(move |()| is_large.set(large))
    };
    let title = if map.is_some() { "Map" } else { "All seats" };
    let contents = |name: &'static str, button: Html| {
        html! {
            <>
                { card_heading(title, shown.report(), button) }
                if shown.night.has_previous() {
                    <ColouringChoice {name} {colouring} {oncolour} />
                }
                <SeatMap {shown} map={map.clone()} selected={selected.clone()} {colouring} onseat={&onseat} />
            </>
        }
    };
    let enlarge = html! { <Button label="Enlarge the map" look={Look::Icon} icon={ENLARGE} onpress={resize(true)} /> };
    html! {
        <section class="card chart">
            { contents("map-colouring", enlarge) }
            if *is_large {
                <Dialog label={title} class="large-map" oncancel={resize(false)}>
                    { contents("large-map-colouring", html! { <CloseButton label="Close the map" onpress={resize(false)} /> }) }
                </Dialog>
            }
        </section>
    }
}
