//! What has gone wrong or needs an answer: links, and the engine.

use yew::prelude::*;

use super::ids;
use super::status::hand_back;
use crate::ui::connect4::Store;
use crate::ui::connect4::engine::Health;
use crate::ui::connect4::state::Action;
use crate::ui::widgets::{alert, link_question, plain_button};

pub fn link(store: &Store) -> Html {
    match &store.link {
        None => Html::default(),
        Some(Ok(_)) => link_question(
            "This link holds a game, but you are in the middle of another.",
            "Keep my game",
            ids::ON_EITHER_BOARD,
            store.callback(Action::AnswerLink),
        ),
        Some(Err(why)) => alert(
            &format!("This link is broken, so nothing has changed: {why}."),
            plain_button("Dismiss", hand_back(store, Action::AnswerLink(false))),
        ),
    }
}

pub fn engine(health: &Health) -> Html {
    if health.silent {
        alert(
            "The engine is not answering, so the computer cannot move or advise. Two people can still play.",
            plain_button("Try again", health.restart.clone()),
        )
    } else if health.book_failed {
        alert(
            "The opening book did not load. The engine still works, but early in a game it is slow and Best may not be perfect.",
            Html::default(),
        )
    } else {
        Html::default()
    }
}
