//! The buttons that appear over the board when dropping a disc is not the next thing to do.

use yew::prelude::*;

use super::focus::then_focus_board;
use crate::connect4::Move;
use crate::ui::connect4::state::{Action, Review, Store};
use crate::ui::widgets::{Button, Icon, Look};

const GRAPH: Icon = Icon("M4 19V5M4 12h16M8 12V8M12 12v5M16 12V6");

pub fn view(store: &Store) -> Option<Html> {
    let game = store.game();
    let act = |action| then_focus_board(store, action);
    if game.outcome().is_some() {
        Some(html! {
            <>
                <Button label="Rematch" icon={Icon::Restart} look={Look::Primary} onpress={act(Action::Rematch)} />
                if store.review.is_none() && Review::of(game).is_some() {
                    <Button label="Review" icon={GRAPH} onpress={act(Action::Review(true))} />
                }
            </>
        })
    } else if store.is_paused() {
        Some(html! {
            <Button label="Let the computer move" icon={Icon::Play} look={Look::Primary} onpress={act(Action::Resume)} />
        })
    } else if store.person_to_move() && game.check(Move::TakeDraw).is_ok() {
        Some(html! { <Button label="Take the draw" onpress={act(Action::Play(Move::TakeDraw))} /> })
    } else {
        None
    }
}
