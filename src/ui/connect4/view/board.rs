//! The board: discs behind a face, with a button over each column and one for popping below.

use yew::prelude::*;

use super::{columns, disc, status};
use crate::connect4::{Disc, Move, Outcome, Pop, Power};
use crate::ui::connect4::Store;
use crate::ui::connect4::state::{Exit, State, Tool};
use crate::ui::widgets::later;

pub fn view(store: &Store) -> Html {
    let game = store.game();
    let person = store.person_to_move();
    let offers = status::offers(store);
    let class = flagged(
        "c4-board",
        &[
            ("won", matches!(game.outcome(), Some(Outcome::Win(_)))),
            ("second-step", person && game.pending().is_some()),
            ("analysing", store.analysis && store.shows_advice()),
            ("offering", offers.is_some()),
            ("thud", is_thudding(store)),
        ],
    );
    html! {
        <div {class}>
            <div class="c4-frame">
                <div class="c4-discs" aria-hidden="true">{ leaving(store) }</div>
                <div class="c4-discs" aria-hidden="true">{ staying(store) }</div>
                <div class="c4-face" />
                <div class="c4-columns">{ later(store, columns::drops) }</div>
                <div class="c4-offers">{ offers }</div>
            </div>
            if game.rules().pop() != Pop::Off {
                <div class="c4-pops">{ later(store, columns::pops) }</div>
            }
        </div>
    }
}

/// A class, followed by those of `flags` that are set.
fn flagged(base: &str, flags: &[(&str, bool)]) -> String {
    let set = flags.iter().filter(|flag| flag.1);
    set.fold(base.to_owned(), |class, flag| class + " " + flag.0)
}

fn is_thudding(state: &State) -> bool {
    state.motion.as_ref().is_some_and(|it| matches!(it.exit, Exit::Crushed | Exit::Bombed))
}

fn staying(state: &State) -> Html {
    let game = state.game();
    let is_target = |disc: Disc| {
        let is_aiming = game.pending() == Some(Power::Bomb) || state.tool == Tool::Pop;
        is_aiming && disc.row() == 1 && game.check(Move::Pop(disc.column())).is_ok()
    };
    let slot = |disc: Disc| {
        let flags = [
            ("arriving", state.motion.as_ref().is_some_and(|it| it.is_arriving(disc))),
            (disc.power().map_or("", Power::name), disc.power().is_some()),
            ("winning", disc.is_winning()),
            ("latest", disc.played() + 1 == game.moves().len()),
            ("target", is_target(disc)),
        ];
        placed(disc, flagged("c4-slot", &flags))
    };
    game.discs().into_iter().map(slot).collect()
}

fn leaving(state: &State) -> Html {
    let Some(motion) = &state.motion else {
        return Html::default();
    };
    let class = match motion.exit {
        Exit::Popped => "c4-slot leaving popped",
        Exit::Bombed => "c4-slot leaving bombed",
        Exit::Crushed => "c4-slot leaving crushed",
        Exit::Undone => "c4-slot leaving undone",
        Exit::Cleared => "c4-slot leaving cleared",
    };
    motion.leaving.iter().map(|&disc| placed(disc, class.to_owned())).collect()
}

fn placed(disc: Disc, class: String) -> Html {
    let style = format!("--column:{};--row:{}", disc.column(), disc.row());
    html! { <div key={disc.played()} {class} {style}>{ disc::view(disc.side(), disc.power()) }</div> }
}
