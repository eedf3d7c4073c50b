//! The readers' site in the Publish view: its folder, its settings, its preview and its embeds.

mod embeds;
mod preview;
mod settings;

use yew::prelude::*;

use crate::election::desk::{OnScreen, Settings, Shared};
use crate::election::publish::Following;
use crate::ui::election::actions::use_actions;
use crate::ui::election::adapters::{ChosenFolder, Publishing, SiteCommand, Stage};
use crate::ui::election::exports::Export;
use crate::ui::election::parts::{DialogButton, FOLDER, clock};
use crate::ui::widgets::{Button, Icon, Look};
use embeds::Embeds;
use preview::Preview;
use settings::SettingsForm;

const PAUSE: Icon = Icon("M9 5v14M15 5v14");

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    pub settings: Shared<Settings>,
    pub publishing: Option<Publishing>,
    /// A practice night can be previewed and downloaded, but never reaches a folder.
    pub is_practice: bool,
}

#[component]
pub fn SiteSection(Props { shown, settings, publishing, is_practice }: &Props) -> Html {
    let actions = use_actions();
    let command = |command| actions.publish.reform(move |()| command);
    let has_folders = ChosenFolder::can_be_chosen() && !is_practice;
    let publishing = publishing.as_ref().filter(|_| has_folders);
    let is_running = publishing.is_some_and(|it| it.stage.is_running());
    let state = match publishing.map(|it| (&it.folder, &it.stage)) {
        Some((folder, Stage::Live(at))) => format!("Publishing to the folder “{folder}”. Last changed at {}.", clock(*at)),
        Some((folder, Stage::Starting)) => format!("Writing the site to the folder “{folder}”…"),
        Some((folder, Stage::Failing(_))) => format!("The site in the folder “{folder}” is not being updated."),
        Some((folder, _)) => format!("Publishing to the folder “{folder}” is paused."),
        None if has_folders => "Live pages and embeds for any web host. Choose a folder once, and the desk keeps them up to date.".into(),
        None if *is_practice => "Live pages and embeds for any web host. A practice night never reaches a live site.".into(),
        None => "Pages and embeds for any web host. Chrome and Edge can also keep a folder up to date.".into(),
    };
    let (report, whole) = (shown.report().whole().clone(), shown.report().whole().clone());
    let (for_form, for_embeds) = (settings.clone(), settings.clone());
    html! {
        <section class="stack site">
            <h2>{ "For readers" }</h2>
            <p class={if matches!(publishing, Some(Publishing { stage: Stage::Live(_), .. })) { "live" } else { "muted" }}>{ state }</p>
            if is_running && shown.report().freshness.as_ref().is_some_and(|it| it.following == Following::Stopped) {
                <p class="muted">{ "The results are not being watched, so the site changes only when you change them here." }</p>
            }
            if let Some((_, title)) = settings.choices.patches(&whole).into_iter().skip(1).find(|it| it.0 == settings.site.patch) {
                <p class="muted">{ format!("The site covers only: {title}.") }</p>
            }
            <div class="row">
                if publishing.is_some() {
                    <Button label={if is_running { "Pause" } else { "Resume publishing" }} icon={if is_running { PAUSE } else { Icon::Play }}
                        look={if is_running { Look::default() } else { Look::Primary }}
                        onpress={command(if is_running { SiteCommand::Pause } else { SiteCommand::Resume })} />
                }
                if has_folders {
                    <Button label={if publishing.is_some() { "Another folder" } else { "Publish to a folder" }} icon={FOLDER}
                        look={if publishing.is_some() { Look::default() } else { Look::Primary }}
                        onpress={command(SiteCommand::ChooseFolder)} />
                }
                <DialogButton label="Preview" dialog={|onclose| html! { <Preview {onclose} /> }} />
                <DialogButton label="Site settings" dialog={move |onclose| html! {
                    <SettingsForm settings={&for_form} patches={for_form.choices.patches(&whole)} {onclose} />
                }} />
                <DialogButton label="Embed" dialog={move |onclose| html! {
                    <Embeds report={report.clone()} settings={&for_embeds} {onclose} />
                }} />
                { actions.export_button("Site as a zip", Export::Site) }
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct AlarmProps {
    pub why: AttrValue,
    pub is_retrying: bool,
}

#[component]
pub fn SiteAlarm(AlarmProps { why, is_retrying }: &AlarmProps) -> Html {
    let publish = use_actions().publish;
    let label = if *is_retrying { "Try now" } else { "Resume publishing" };
    html! {
        <div class="callout bad" role="alert">
            <p><b>{ "The readers' site is not being updated." }</b>{ " " }{ why }</p>
            <Button {label} onpress={publish.reform(|()| SiteCommand::Resume)} />
            <Button label="Leave it paused" onpress={publish.reform(|()| SiteCommand::Pause)} />
        </div>
    }
}
