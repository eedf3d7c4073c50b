//! The readers' site in a frame: the very pages that would be published now.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use web_sys::{Element, HtmlIFrameElement};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::election::desk::{Reply, Request};
use crate::election::publish::site::{Edition, FRONT_PAGE, Order};
use crate::ui::election::actions::use_actions;
use crate::ui::election::worker;
use crate::ui::widgets::{Choice, CloseButton, Dialog};

const TITLE: &str = "Preview of the readers' site";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub onclose: Callback<()>,
}

#[component]
pub fn Preview(Props { onclose }: &Props) -> Html {
    let site = use_actions().site;
    // It is `None` until the worker has answered, and has `None` if that has failed.
    let edition = use_state(|| None::<Option<Rc<Edition>>>);
    let (page, is_wide) = (use_state_eq(|| FRONT_PAGE.to_owned()), use_state_eq(|| false));
    let links = use_mut_ref(|| None);
    use_effect_with((), {
        let edition = edition.setter();
        move |()| {
            let Some(site) = site.map(|site| site.emit(())) else { return };
            spawn_local(async move {
                edition.set(Some(
                    match worker::ask(Request::Draw(site.into(), Order::default())).await {
                        Ok(Reply::Drawn(drawn)) => Some(Rc::new(drawn)),
                        _ => None,
                    },
                ));
            });
        }
    });
    // The pages are not on any host, so their links are followed here.
    let onload = {
        let page = page.setter();
        move |event: Event| {
            let (page, options) = (page.clone(), EventListenerOptions::enable_prevent_default());
            let follow = move |click: &Event| {
                let link = || {
                    click
                        .target_unchecked_into::<Element>()
                        .closest("a")
                        .ok()??
                        .get_attribute("href")
                };
                if let Some(name) = link() {
                    click.prevent_default();
                    page.set(name);
                }
            };
            let document = event.target_unchecked_into::<HtmlIFrameElement>().content_document();
            links.replace(
                document.map(|it| EventListener::new_with_options(&it, "click", options, follow)),
            );
        }
    };
    let html = use_memo(((*page).clone(), edition.is_some()), |(page, _)| {
        edition.as_ref()?.as_ref()?.preview(page).map(AttrValue::from)
    });
    let set_wide = is_wide.setter();
    html! {
        <Dialog label={TITLE} class="site-preview" oncancel={onclose.clone()}>
            <div class="section-heading">
                <h2>{ "Preview" }</h2>
                <Choice label="Width" hide_label=true name="preview-width" options={&["Phone", "Desktop"][..]}
                    chosen={usize::from(*is_wide)} onchoose={move |chosen| set_wide.set(chosen == 1)} />
                <CloseButton label="Close the preview" onpress={onclose.clone()} />
            </div>
            if let Some(html) = &*html {
                <iframe title={TITLE} class={classes!(is_wide.then_some("desktop"))} srcdoc={html} {onload} />
            } else {
                <p class="nothing">{ if edition.is_none() { "Making the site…" } else { "The site could not be made. Try again." } }</p>
            }
        </Dialog>
    }
}
