//! Looking at a graphic, and saving it as SVG or PNG.

use gloo::file::{Blob, ObjectUrl};
use gloo::utils::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::election::desk::{Event, OnScreen, Setting, Shared};
use crate::election::publish::{Choices, Colouring, Framing, HexMap, Picture, graphics};
use crate::ui::browser::{download, download_url};
use crate::ui::election::actions::use_actions;
use crate::ui::election::parts::DialogButton;
use crate::ui::widgets::{
    Alert, Button, Choice, CloseButton, CopyButton, Dialog, Field, Icon, Look,
};

const COLOURINGS: &[&str] = &["Winner", "Gains", "Swing"];
const ICON: Icon = Icon("M4 20h16M7 16v-5M12 16V5M17 16V8");
const GRAPHICS: [Graphic; 4] =
    [Graphic::SeatBar, Graphic::Map, Graphic::PartyTable, Graphic::SeatCard];
const TITLES: [&str; 4] = ["Seat bar", "Map", "Party table", "Seat card"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Graphic {
    SeatBar,
    Map,
    PartyTable,
    SeatCard,
}

#[derive(Properties, PartialEq)]
pub struct GraphicsProps {
    pub shown: OnScreen,
    pub choices: Choices,
    pub map: Option<Shared<HexMap>>,
    #[prop_or_default]
    pub subject: Subject,
}

#[derive(Clone, Default, PartialEq)]
pub enum Subject {
    /// What is on show. A card is of the last seat to declare.
    #[default]
    Night,
    /// The same, starting with this seat's card.
    Seat(AttrValue),
    /// Only this council, whose bar of seats is its card.
    Council(AttrValue),
}

#[component]
pub fn Graphics(props: &GraphicsProps) -> Html {
    let GraphicsProps { shown, choices, map, subject } = props;
    let send = use_actions().send;
    let seat = if let Subject::Seat(name) = subject { Some(name) } else { None };
    let first = if seat.is_some() || shown.report().sole_by_election().is_some() {
        Graphic::SeatCard
    } else {
        Graphic::SeatBar
    };
    let (graphic, colouring) = (use_state_eq(|| first), use_state_eq(Colouring::default));
    let (has_failed, is_for_phone) = (use_state_eq(|| false), use_state_eq(|| false));
    let title = use_state(String::new);

    let council =
        if let Subject::Council(name) = subject { shown.report().of_council(name) } else { None };
    let report = council.as_ref().unwrap_or(shown.report());
    let framing = &Framing {
        source: choices.source.clone(),
        title: (*title).clone(),
        is_for_phone: *is_for_phone,
    };
    let in_use = colouring.or_default_for(report);
    let picture = Shared::new(match *graphic {
        Graphic::SeatBar => graphics::seat_bar(report, framing),
        Graphic::Map => graphics::map(report, framing, map.as_deref(), in_use),
        Graphic::PartyTable => graphics::party_table(report, framing),
        Graphic::SeatCard => {
            let latest = || {
                report
                    .entries()
                    .filter(|it| it.result().is_some())
                    .last()
                    .or(report.entries().next())
            };
            let entry = seat.and_then(|seat| report.whole().find(seat)).or_else(latest);
            entry.map_or_else(
                || graphics::seat_bar(report, framing),
                |it| graphics::seat_card(report, it, framing),
            )
        }
    });
    let (svg, name) = (AttrValue::from(picture.svg.clone()), picture.file_stem(&report.caveats()));

    let save_svg = {
        let (svg, name) = (svg.clone(), format!("{name}.svg"));
        move |()| download(&name, "image/svg+xml", svg.as_str())
    };
    let save_png = {
        let (picture, has_failed) = (picture.clone(), has_failed.setter());
        move |()| {
            let (name, picture, has_failed) =
                (format!("{name}.png"), picture.clone(), has_failed.clone());
            spawn_local(
                async move { has_failed.set(download_png(&name, &picture).await.is_err()) },
            );
        }
    };
    let alt_text = picture.alt_text.clone();
    let oninput = send.reform({
        let choices = choices.clone();
        move |event: InputEvent| {
            let source = event.target_unchecked_into::<HtmlInputElement>().value();
            Event::Set(Setting::Choices(Choices { source, ..choices.clone() }))
        }
    });
    let (colour, set_size, set_title) = (colouring.setter(), is_for_phone.setter(), title.setter());
    // A title is written for one graphic, and would be wrong on another.
    let choose = {
        let (graphic, title) = (graphic.setter(), title.setter());
        move |chosen: usize| {
            graphic.set(GRAPHICS[chosen]);
            title.set(String::new());
        }
    };
    html! {
        <div class="graphics">
            <div class="stack controls">
                <Choice label="Graphic" hide_label=true name="graphic" options={&TITLES[..]}
                    chosen={GRAPHICS.iter().position(|it| *it == *graphic).unwrap_or(0)}
                    onchoose={choose} />
                if *graphic == Graphic::Map {
                    <ColouringChoice name="graphic-colouring" offered={Colouring::offered(report)} colouring={in_use}
                        oncolour={move |chosen| colour.set(chosen)} />
                }
                <Choice label="Size" hide_label=true name="graphic-size" options={&["Wide", "Phone"][..]}
                    chosen={usize::from(*is_for_phone)} onchoose={move |chosen| set_size.set(chosen == 1)} />
                <div class="row">
                    <Button label="Save as PNG" look={Look::Primary} icon={Icon::Download} onpress={save_png} />
                    <Button label="Save as SVG" icon={Icon::Download} onpress={save_svg} />
                </div>
                if *has_failed {
                    <Alert text="This browser would not make a PNG. Save it as SVG instead." />
                }
            </div>
            // Users' text is escaped as the SVG is written, and this is the very file that is saved.
            <figure style={format!("max-width:{}px", picture.width)}>{ Html::from_html_unchecked(svg) }</figure>
            <div class="stack details">
                <Field id="graphic-title" label="Title" placeholder={picture.title.clone()} value={(*title).clone()}
                    oninput={move |typed| set_title.set(typed)} />
                <label class="field">
                    <span class="label">{ "Source line" }</span>
                    <input type="text" maxlength="120" placeholder="Who supplied the figures"
                        value={choices.source.clone()} {oninput} />
                </label>
                <p class="muted"><b>{ "Suggested alt text: " }</b>{ &picture.alt_text }</p>
                <div class="row"><CopyButton label="Copy the alt text" text={move |()| alt_text.clone()} /></div>
            </div>
        </div>
    }
}

/// Twice the size, so that it is sharp on a dense screen.
const SCALE: f64 = 2.0;

async fn download_png(name: &str, picture: &Picture) -> Result<(), JsValue> {
    let url = ObjectUrl::from(Blob::new_with_options(picture.svg.as_str(), Some("image/svg+xml")));
    download_url(name, &as_png(&url, |_, _| SCALE).await?);
    Ok(())
}

/// The picture at `url` as a `data:` address. `scale` is given its width and height.
pub(super) async fn as_png(url: &str, scale: impl Fn(f64, f64) -> f64) -> Result<String, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(url);
    JsFuture::from(image.decode()).await?;

    let (width, height) = (image.natural_width().into(), image.natural_height().into());
    let (width, height) = (width * scale(width, height), height * scale(width, height));
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width.ceil() as u32);
    canvas.set_height(height.ceil() as u32);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
    canvas.to_data_url()
}

#[derive(Properties, PartialEq)]
pub struct ColouringChoiceProps {
    /// It must be unique on the page.
    pub name: AttrValue,
    pub offered: &'static [Colouring],
    pub colouring: Colouring,
    pub oncolour: Callback<Colouring>,
}

/// Hidden unless there is a choice.
#[component]
pub fn ColouringChoice(props: &ColouringChoiceProps) -> Html {
    let &ColouringChoiceProps { ref name, offered, colouring, ref oncolour } = props;
    html! {
        if offered.len() > 1 {
            <Choice label="Colour by" hide_label=true {name} options={&COLOURINGS[..offered.len()]}
                chosen={offered.iter().position(|it| *it == colouring).unwrap_or(0)}
                onchoose={oncolour.reform(move |chosen: usize| offered[chosen])} />
        } else {
            <div hidden=true />
        }
    }
}

#[derive(Clone, Properties, PartialEq)]
pub struct CardProps {
    pub shown: OnScreen,
    pub choices: Choices,
    pub map: Option<Shared<HexMap>>,
    pub subject: Subject,
}

/// Opens the graphics at one seat's or council's card.
#[component]
pub fn CardButton(props: &CardProps) -> Html {
    let props = props.clone();
    let dialog = move |onclose: Callback<()>| {
        let CardProps { shown, choices, map, subject } = props.clone();
        html! {
            <Dialog label="Graphics" class="seat-card" oncancel={&onclose}>
                <div class="section-heading">
                    <h2>{ "Graphics" }</h2>
                    <CloseButton label="Close the graphics" onpress={&onclose} />
                </div>
                <Graphics {shown} {choices} {map} {subject} />
            </Dialog>
        }
    };
    html! { <DialogButton label="Card" icon={ICON} {dialog} /> }
}
