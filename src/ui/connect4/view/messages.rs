//! What has gone wrong or needs an answer: links, and the engine.

use yew::prelude::*;

use super::button;
use super::status::hand_back;
use crate::ui::connect4::Store;
use crate::ui::connect4::engine::Health;
use crate::ui::connect4::state::Action;
use crate::ui::widgets::Look;

pub fn link(store: &Store) -> Html {
    let answer = |label, look, accept| {
        button(label, None, look, Some(hand_back(store, Action::AnswerLink(accept))))
    };
    match &store.link {
        None => Html::default(),
        Some(Ok(_)) => callout(
            "This link holds a game, but you are in the middle of another.",
            vec![
                answer("Open the link", Look::Primary, true),
                answer("Keep my game", Look::Plain, false),
            ],
        ),
        Some(Err(why)) => callout(
            &format!("This link is broken, so nothing has changed: {why}."),
            vec![answer("Dismiss", Look::Plain, false)],
        ),
    }
}

pub fn engine(health: &Health) -> Html {
    if health.silent {
        callout(
            "The engine is not answering, so the computer cannot move or advise. Two people can still play.",
            vec![button("Try again", None, Look::Plain, Some(health.restart.clone()))],
        )
    } else if health.book_failed {
        callout(
            "The opening book did not load. The engine still works, but early in a game it is slow and Best may not be perfect.",
            Vec::new(),
        )
    } else {
        Html::default()
    }
}

fn callout(text: &str, buttons: Vec<Html>) -> Html {
    html! { <div class="callout warning" role="alert"><p>{ text }</p>{ buttons }</div> }
}
