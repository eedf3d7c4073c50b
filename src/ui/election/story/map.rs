//! Every seat as a hexagon that can be pointed at and opened.

use web_sys::Element;
use yew::prelude::*;

use crate::election::desk::{OnScreen, Shared};
use crate::election::publish::{Area, Bounds, Colouring, HexMap, Report, Shade, Tiling, markup};
use crate::figures::counted;
use crate::ui::election::entry::PublicMaps;
use crate::ui::election::navigation::View;
use crate::ui::election::parts::shared;
use crate::ui::election::publishing::ColouringChoice;
use crate::ui::election::summary::section_heading;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    pub map: Option<Shared<HexMap>>,
}

#[component]
pub fn MapSection(Props { shown, map }: &Props) -> Html {
    let colouring = use_state_eq(Colouring::default);
    let (setter, in_use) = (colouring.setter(), colouring.or_default_for(shown.report()));
    let controls = html! {
        <ColouringChoice name="map-colouring" offered={Colouring::offered(shown.report())} colouring={in_use}
            oncolour={move |chosen| setter.set(chosen)} />
    };
    let heading = match map {
        Some(_) => "Map".into(),
        None if shown.night.councils().len() > 1 => "All councils".into(),
        None => format!("All {}s", shown.night.kind().contest()),
    };
    html! {
        <section class="stack chart">
            { section_heading(&heading, shown.report(), controls) }
            <SeatMap {shown} map={map.clone()} colouring={in_use} />
            if map.is_none() {
                <PublicMaps night={Shared(shown.report().whole().night.clone())} />
            }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct MapProps {
    shown: OnScreen,
    map: Option<Shared<HexMap>>,
    colouring: Colouring,
}

#[component]
fn SeatMap(&MapProps { ref shown, ref map, colouring }: &MapProps) -> Html {
    let hovered = use_state_eq(|| None);
    // Kept, so that moving the pointer redraws only the ring and the caption.
    let drawn = use_memo((shown.clone(), map.clone(), colouring), |(shown, map, colouring)| {
        let (report, layer) = (shown.report(), |(shade, d): (Shade, String)| {
            html! { <path {d} class={shade.class()} style={shade.style()} /> }
        });
        let tiling = Tiling::new(report, map.as_deref());
        let layers: Html =
            colouring.layers(report, &tiling, false).into_iter().map(layer).collect();
        let key = shared(markup::map_key(report, &tiling, *colouring));
        (tiling, layers, key)
    });
    let ((tiling, layers, key), report) = (&*drawn, shown.report());
    if tiling.tiles.is_empty() {
        return html! { <p class="muted">{ "Each seat appears here in its winner's colour." }</p> };
    }

    let point = Callback::from({
        let (drawn, shown, hovered) = (drawn.clone(), shown.clone(), hovered.setter());
        move |event: MouseEvent| {
            let (tiling, ..) = &*drawn;
            let (x, y) = pointer_within(tiling.bounds, &event);
            let area = tiling.tile_at(x, y).and_then(|tile| tile.area);
            hovered.set(area.filter(|_| event.type_() != "mouseleave"));
            let page = if tiling.is_of_councils { View::council } else { View::seat };
            let name = area.and_then(|area| area.name(shown.report()));
            if let Some(name) = name.filter(|_| event.type_() == "click") {
                page(name).open();
            }
        }
    });
    let ringed = tiling.tiles.iter().filter(|tile| tile.area.is_some() && tile.area == *hovered);
    let unit = tiling.unit();
    let caption = match hovered.and_then(|area| describe(report, area)) {
        Some(description) => description,
        None if tiling.missing > 0 && !tiling.is_map => {
            format!("Not shown: {}.", counted(tiling.missing, unit))
        }
        None if map.is_some() || report.night.is_fictional() => {
            format!("Choose a {unit} to see its result.")
        }
        None => format!("Choose a {unit} to see its result. Drop a HexJSON file for a map."),
    };
    let Bounds { left, top, width, height } = tiling.bounds;
    html! {
        <div class="seat-map">
            <svg viewBox={format!("{left} {top} {width} {height}")} role="img" font-size={tiling.label_size.to_string()}
                aria-label={format!("Every {unit} as a coloured hexagon. The table of {unit}s lists the same.")}
                onclick={point.clone()} onmousemove={point.clone()} onmouseleave={point}>
                { layers.clone() }
                <path class="ringed" d={ringed.map(|tile| tiling.path(tile)).collect::<String>()} />
                for ((x, y), label) in &tiling.labels {
                    <text x={x.to_string()} y={y.to_string()}>{ tiling.fitted(label) }</text>
                }
            </svg>
            { key.clone() }
            <p class="muted">{ caption }{ " " }{ tiling.credit }</p>
            if let Some(mismatch) = &tiling.mismatch {
                <p class="mismatch">{ mismatch }</p>
            }
        </div>
    }
}

fn describe(report: &Report, area: Area) -> Option<String> {
    let Some(entry) = area.entry(report) else { return Some(area.council(report)?.title()) };
    let detail = match entry.seat() {
        Some(seat) if !seat.is_declared() => seat.why_leading(),
        Some(seat) if !seat.doubts().is_empty() => Some("in doubt".into()),
        Some(seat) => seat.swing().map(|swing| format!("swing {}", swing.in_brief())),
        None => entry.prediction().map(|_| report.method.word().into()),
    };
    Some(detail.into_iter().fold(entry.title(), |title, detail| format!("{title}, {detail}")))
}

/// Where the pointer is, in the map's own units. The browser centres the map in its element.
fn pointer_within(bounds: Bounds, event: &MouseEvent) -> (f64, f64) {
    let element = event.target_unchecked_into::<Element>().get_bounding_client_rect();
    let [left, top, width, height] =
        [bounds.left, bounds.top, bounds.width, bounds.height].map(f64::from);
    let scale = (width / element.width()).max(height / element.height());
    let across = f64::from(event.client_x()) - element.left() - element.width() / 2.0;
    let down = f64::from(event.client_y()) - element.top() - element.height() / 2.0;
    (left + width / 2.0 + scale * across, top + height / 2.0 + scale * down)
}
