//! What has gone wrong with the engine.

use gloo::utils::window;
use yew::prelude::*;

use crate::ui::connect4::engine::Health;
use crate::ui::widgets::{Alert, Button, Pinned};

const OUTDATED: &str = "Parlour has been updated since this tab was opened. Reload to use the \
    computer again. Your game is saved.";
const SILENT: &str = "The engine is not answering, so the computer cannot move or advise. Two people can still play.";
const NO_BOOK: &str = "The opening book did not load. The engine still works, but early in a game \
    it is slow and Best may not be perfect.";

pub fn view(health: &Health) -> Html {
    html! {
        <Pinned>
            if health.outdated {
                <Alert text={OUTDATED}>
                    <Button label="Reload" onpress={|()| drop(window().location().reload())} />
                </Alert>
            } else if health.silent {
                <Alert text={SILENT}>
                    <Button label="Try again" onpress={health.restart.clone()} />
                </Alert>
            } else if health.book_failed {
                <Alert text={NO_BOOK} />
            }
        </Pinned>
    }
}
