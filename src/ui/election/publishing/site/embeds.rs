//! The snippets that put a part of the readers' site into an article.

use yew::prelude::*;

use crate::election::desk::{Event, Setting, Settings, Shared};
use crate::election::publish::site::{Embed, SiteSettings};
use crate::election::publish::{Choices, Report};
use crate::ui::election::actions::use_actions;
use crate::ui::election::checks::SeatField;
use crate::ui::widgets::{Button, CopyButton, Dialog, Field, Look, Select};

const TITLE: &str = "Embed in an article";

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Of every seat.
    pub report: Report,
    pub settings: Shared<Settings>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Embeds(Props { report, settings, onclose }: &Props) -> Html {
    let (part, place) = (use_state_eq(|| 0), use_state(String::new));
    let choices = Choices { patch: settings.site.patch.clone(), ..settings.choices.clone() };
    let covered = Report::new(choices.narrow(&report.night), report.method);
    let contest = covered.night.kind().contest();
    let one = if covered.night.councils().is_empty() {
        contest.into()
    } else {
        format!("council or {contest}")
    };
    let options =
        ["The bar of seats", "The map", "The party table", &format!("One {one}")].map(String::from);
    let embed = match *part {
        0 => Some(Embed::bar()),
        1 => Some(Embed::map()),
        2 => Some(Embed::parties()),
        _ => Embed::of(&covered, &place),
    };
    let snippet = match embed {
        _ if settings.site.address.trim().is_empty() => {
            Err("Give the address at which readers find the site.".into())
        }
        Some(embed) => Ok(settings.site.snippet(&embed)),
        None => Err(format!("Give the name of a {one} that the site covers.")),
    };
    let site = settings.site.clone();
    let onaddress = use_actions()
        .send
        .reform(move |address| Event::Set(Setting::Site(SiteSettings { address, ..site.clone() })));
    let (set_part, set_place) = (part.setter(), place.setter());
    html! {
        <Dialog class="desk-dialog" label={TITLE} oncancel={onclose.clone()}>
            <h2>{ TITLE }</h2>
            <Field id="site-address" label="The site's address" inputmode="url" placeholder="https://example.org/results/"
                value={settings.site.address.clone()} oninput={onaddress} />
            <Select label="What to embed" options={options.to_vec()} chosen={*part} onchoose={move |chosen| set_part.set(chosen)} />
            if *part == options.len() - 1 {
                <SeatField id="site-embedded" label="Its name" night={Shared(covered.night.clone())} value={(*place).clone()}
                    oninput={move |typed| set_place.set(typed)} />
            }
            { match &snippet {
                Ok(snippet) => html! { <code class="snippet">{ snippet }</code> },
                Err(why) => html! { <p class="muted">{ why }</p> },
            } }
            <div class="row dialog-buttons">
                <Button label="Close" onpress={onclose.clone()} />
                if let Ok(snippet) = snippet.clone() {
                    <CopyButton label="Copy the snippet" look={Look::Primary} text={move |()| snippet.clone()} />
                }
            </div>
        </Dialog>
    }
}
