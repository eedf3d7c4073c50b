//! The form for the site's title, logo and colour, and for what it covers.

use gloo::file::{Blob, ObjectUrl};
use web_sys::{File, HtmlInputElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::election::desk::{Event, Setting, Settings, Shared};
use crate::election::publish::site::SiteSettings;
use crate::election::publish::{Choices, Patch};
use crate::ui::election::actions::use_actions;
use crate::ui::election::publishing::graphics::as_png;
use crate::ui::widgets::{Button, Dialog, Field, Look, Select, Switch};

const TITLE: &str = "Site settings";
/// A logo is made to fit this many pixels, so that the first view stays small.
const LOGO_SIZE: (f64, f64) = (320.0, 64.0);

#[derive(Properties, PartialEq)]
pub struct Props {
    pub settings: Shared<Settings>,
    pub patches: Vec<(Patch, String)>,
    pub onclose: Callback<()>,
}

/// Nothing changes until it is saved, since a new title rewrites every page.
#[component]
pub fn SettingsForm(Props { settings, patches, onclose }: &Props) -> Html {
    let send = use_actions().send;
    let (site, source) =
        (use_state(|| settings.site.clone()), use_state(|| settings.choices.source.clone()));
    let (logo, is_logo_refused) =
        (use_state(|| settings.site.logo().map(String::from)), use_state_eq(|| false));
    let onsubmit = {
        let (site, logo, onclose) = (site.clone(), logo.clone(), onclose.clone());
        let choices = Choices { source: (*source).clone(), ..settings.choices.clone() };
        move |event: SubmitEvent| {
            event.prevent_default();
            let logo = (*logo).clone().unwrap_or_default();
            send.emit(Event::Set(Setting::Choices(choices.clone())));
            send.emit(Event::Set(Setting::Site(SiteSettings { logo, ..(*site).clone() })));
            onclose.emit(());
        }
    };
    let onlogo = {
        let (logo, is_refused) = (logo.setter(), is_logo_refused.setter());
        move |event: web_sys::Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
            let (logo, is_refused) = (logo.clone(), is_refused.clone());
            spawn_local(async move {
                let small = small_logo(file).await;
                is_refused.set(small.is_none());
                small.into_iter().for_each(|it| logo.set(Some(it)));
            });
        }
    };
    let oncolour = edit(&site, |site, event: InputEvent| {
        site.colour = event.target_unchecked_into::<HtmlInputElement>().value().parse().ok();
    });
    let (patches, options): (Vec<Patch>, Vec<String>) = patches.iter().cloned().unzip();
    let chosen = patches.iter().position(|patch| *patch == site.patch).unwrap_or(0);
    let (set_source, set_logo) = (source.setter(), logo.setter());
    html! {
        <Dialog class="desk-dialog site-settings" label={TITLE} oncancel={onclose.clone()}>
            <form class="stack" {onsubmit}>
                <h2>{ TITLE }</h2>
                <Field id="site-title" label="Title" placeholder="Election results" value={site.title.clone()}
                    oninput={edit(&site, |site, title| site.title = title)} />
                <div class="row">
                    <label class="field">
                        <span class="label">{ "Colour" }</span>
                        <input type="color" value={site.colour.unwrap_or(SiteSettings::USUAL_COLOUR).to_string()} oninput={oncolour} />
                    </label>
                    <label class="field logo">
                        <span class="label">{ "Logo" }</span>
                        <input type="file" accept="image/*" onchange={onlogo} />
                    </label>
                    if let Some(address) = (*logo).clone() {
                        <img src={address} alt="The logo" style={format!("background:{}", site.colour.unwrap_or(SiteSettings::USUAL_COLOUR))} />
                        <Button label="No logo" look={Look::Quiet} onpress={move |()| set_logo.set(None)} />
                    }
                </div>
                if *is_logo_refused {
                    <p class="field-error" role="alert">{ "That is not a picture that this browser can read. Try a PNG file." }</p>
                }
                <Field id="site-source" label="Source line" placeholder="Who supplied the figures" value={(*source).clone()}
                    oninput={move |typed| set_source.set(typed)} />
                <Field id="site-comparison" label="Change is measured" placeholder="against the previous election"
                    value={site.comparison.clone()} oninput={edit(&site, |site, words| site.comparison = words)} />
                <Select label="The site covers" {options} {chosen}
                    onchoose={edit(&site, move |site, chosen: usize| site.patch = patches[chosen].clone())} />
                if site.patch != settings.site.patch && site.patch != Patch::Everywhere {
                    <p class="muted">{ "Any published page of a seat outside it will be taken down." }</p>
                }
                <Switch label="Show readers the forecast" on={site.has_forecast}
                    onswitch={edit(&site, |site, on| site.has_forecast = on)} />
                <div class="row dialog-buttons">
                    <Button label="Cancel" onpress={onclose.clone()} />
                    <button type="submit" class="button primary">{ "Save" }</button>
                </div>
            </form>
        </Dialog>
    }
}

fn edit<T>(
    site: &UseStateHandle<SiteSettings>,
    apply: impl Fn(&mut SiteSettings, T) + 'static,
) -> Callback<T> {
    let site = site.clone();
    Callback::from(move |value| {
        let mut next = (*site).clone();
        apply(&mut next, value);
        site.set(next);
    })
}

async fn small_logo(file: File) -> Option<String> {
    let url = ObjectUrl::from(Blob::from(web_sys::Blob::from(file)));
    as_png(&url, |width, height| (LOGO_SIZE.0 / width).min(LOGO_SIZE.1 / height)).await.ok()
}
