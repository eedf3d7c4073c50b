//! Saying that an unfinished game has been put away, however far the page is scrolled.

use yew::prelude::*;

use super::focus::then_focus_board;
use crate::ui::connect4::state::Action;
use crate::ui::connect4::store::Store;
use crate::ui::widgets::{Button, CloseButton};

/// It floats over the foot of the screen, so that the board does not move when it comes and goes.
pub fn view(store: &Store) -> Html {
    // An empty node keeps its place. With none, Yew would rebuild its siblings and drop the focus.
    let Some(past) = store.kept_game.clone().filter(|_| store.is_playing()) else {
        return Html::default();
    };
    html! {
        <div class="callout c4-kept">
            <p>{ "Your game is kept in Past games." }</p>
            <Button label="Bring back the last game"
                onpress={then_focus_board(&store.dispatch, Action::Resume(past))} />
            <CloseButton label="Dismiss" onpress={store.callback(|()| Action::DismissKeptGame)} />
        </div>
    }
}
