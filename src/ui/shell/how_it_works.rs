//! The button that explains the panel on show.

use yew::prelude::*;

use crate::ui::panel::PanelEntry;
use crate::ui::widgets::{Button, CloseButton, Dialog, Icon, Look};

const QUESTION_MARK: Icon = Icon(
    "M12 3a9 9 0 100 18 9 9 0 000-18M9.4 9.6a2.7 2.7 0 114 2.3c-.9.5-1.4 1-1.4 1.9M12 16.9v.1",
);

#[derive(Properties, PartialEq)]
pub struct Props {
    pub panel: &'static PanelEntry,
}

#[component]
pub fn HowItWorks(&Props { panel }: &Props) -> Html {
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
