//! The bar across the top: the name, the four panels, help and the settings.

use yew::prelude::*;

use super::settings::{Action, Settings, ThemeSwitch};
use crate::ui::browser::sound::{self, Note};
use crate::ui::panel::PanelEntry;
use crate::ui::route::Route;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, CloseButton, Dialog, Icon, Look};

pub const CURRENT_TAB_ID: &str = "current-tab";
const SOUND_ON: Icon = Icon("M4 9v6h4l5 4V5L8 9zM16.5 9a4.5 4.5 0 010 6M19 6a9 9 0 010 12");
const SOUND_OFF: Icon = Icon("M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5");

fn icon(route: Route) -> Icon {
    Icon(match route {
        Route::Connect4 => {
            "M7 3.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M17 3.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7\
             M7 13.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M17 13.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7"
        }
        Route::Election => "M4 13h16v8H4zM8 13V3h8v10M10.5 6.5l3 3M13.5 6.5l-3 3",
        Route::Fruit => "M2 6h16v13H2zM7.3 6v13M12.7 6v13M18 15h3.5V6M21.5 4v1",
        Route::Dice => {
            "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3\
             M8.5 8.2v.6M12 11.7v.6M15.5 15.2v.6"
        }
    })
}

/// On a narrow screen a tab shows only the start of its title.
fn label(route: Route) -> Html {
    let title = route.title();
    let short = title.split(' ').next().unwrap_or(title);
    html! { <span>{ short }<span class="optional">{ &title[short.len()..] }</span></span> }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The one on show.
    pub panel: &'static PanelEntry,
}

#[component]
pub fn Header(props: &Props) -> Html {
    let settings = use_store(Settings::default);
    let on = settings.sound;
    use_effect_with(on, |&on| sound::set_on(on));
    let toggle = settings.callback(move |()| {
        // Sounded in the click itself, which is when browsers allow audio to start.
        sound::set_on(!on);
        sound::play(&[Note::chime(0.0, 660.0), Note::chime(0.08, 880.0)]);
        Action::Sound(!on)
    });
    let current = props.panel.route;
    html! {
        <header class="masthead">
            <span class="brand">{ "Parlour" }</span>
            <nav aria-label="Panels">
                for route in Route::ALL {
                    <a href={route.hash()} id={(route == current).then_some(CURRENT_TAB_ID)}
                        aria-current={(route == current).then_some("page")}>
                        { icon(route).view() }
                        { label(route) }
                    </a>
                }
            </nav>
            <div class="masthead-buttons">
                <HowItWorks panel={props.panel} />
                <ThemeSwitch theme={settings.theme} onchoose={settings.callback(Action::Theme)} />
                <Button label="Sound" look={Look::Icon} pressed={on} onpress={toggle}
                    icon={if on { SOUND_ON } else { SOUND_OFF }} />
            </div>
        </header>
    }
}

const QUESTION_MARK: Icon = Icon(
    "M12 3a9 9 0 100 18 9 9 0 000-18M9.4 9.6a2.7 2.7 0 114 2.3c-.9.5-1.4 1-1.4 1.9M12 16.9v.1",
);

#[derive(Properties, PartialEq)]
pub struct HowItWorksProps {
    pub panel: &'static PanelEntry,
}

/// The button that explains the panel on show.
#[component]
fn HowItWorks(&HowItWorksProps { panel }: &HowItWorksProps) -> Html {
    let is_open = use_state_eq(|| false);
    let set_open = |open| {
        let is_open = is_open.setter();
        Callback::from(move |()| is_open.set(open))
    };
    let title = format!("{}: how it works", panel.route.title());
    html! {
        <div class="how-it-works">
            <Button label="How it works" look={Look::Quiet} icon={QUESTION_MARK} onpress={set_open(true)} />
            if *is_open {
                <Dialog class="explanation" label={title.clone()} oncancel={set_open(false)}>
                    <div class="row">
                        <h2>{ title }</h2>
                        <CloseButton label="Close" onpress={set_open(false)} />
                    </div>
                    { (panel.help)() }
                </Dialog>
            }
        </div>
    }
}
