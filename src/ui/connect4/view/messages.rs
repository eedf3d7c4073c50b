//! What has gone wrong or needs an answer: links, and the engine.

use yew::prelude::*;

use super::status::hand_back;
use super::{button, ids};
use crate::ui::connect4::Store;
use crate::ui::connect4::engine::Health;
use crate::ui::connect4::state::Action;
use crate::ui::widgets::{Look, link_question};

pub fn link(store: &Store) -> Html {
    match &store.link {
        None => Html::default(),
        Some(Ok(_)) => link_question(
            "This link holds a game, but you are in the middle of another.",
            "Keep my game",
            ids::ON_EITHER_BOARD,
            store.callback(Action::AnswerLink),
        ),
        Some(Err(why)) => callout(
            &format!("This link is broken, so nothing has changed: {why}."),
            Some(("Dismiss", hand_back(store, Action::AnswerLink(false)))),
        ),
    }
}

pub fn engine(health: &Health) -> Html {
    if health.silent {
        callout(
            "The engine is not answering, so the computer cannot move or advise. Two people can still play.",
            Some(("Try again", health.restart.clone())),
        )
    } else if health.book_failed {
        callout(
            "The opening book did not load. The engine still works, but early in a game it is slow and Best may not be perfect.",
            None,
        )
    } else {
        Html::default()
    }
}

fn callout(text: &str, remedy: Option<(&'static str, Callback<()>)>) -> Html {
    let remedy = remedy.map(|(label, onpress)| button(label, None, Look::Plain, Some(onpress)));
    html! { <div class="callout warning" role="alert"><p>{ text }</p>{ remedy }</div> }
}
