//! The board: discs behind a face, with a button over each column and one for popping below.

use yew::prelude::*;

use super::confetti::Confetti;
use super::threats::ThreatMarks;
use super::{columns, disc, offers};
use crate::connect4::{Disc, Move, Outcome, Pop, Power};
use crate::ui::connect4::state::{Exit, State, Tool};
use crate::ui::connect4::store::Store;

pub fn view(store: &Store) -> Html {
    let game = store.game();
    let person = store.person_to_move();
    let offers = offers::view(store);
    let class = classes!(
        "c4-board",
        matches!(game.outcome(), Some(Outcome::Win(_))).then_some("won"),
        (person && game.pending().is_some()).then_some("second-step"),
        store.shows_analysis().then_some("analysing"),
        offers.is_some().then_some("offering"),
        is_shaking(store).then_some("thud"),
    );
    html! {
        <div {class}>
            <div class="c4-frame">
                <div class="c4-discs" aria-hidden="true">{ leaving_discs(store) }</div>
                <div class="c4-discs" aria-hidden="true">{ discs(store) }</div>
                <div class="c4-face" />
                if store.shows_threats() {
                    <ThreatMarks game={game.clone()} />
                }
                <div class="c4-columns">{ columns::drops(store) }</div>
                <div class="c4-offers">{ offers }</div>
                if store.is_celebrating() {
                    <Confetti />
                }
            </div>
            if game.rules().pop() != Pop::Off {
                <div class="c4-pops">{ columns::pops(store) }</div>
            }
        </div>
    }
}

fn is_shaking(state: &State) -> bool {
    state.motion.as_ref().is_some_and(|it| matches!(it.exit, Exit::Crushed | Exit::Bombed))
}

fn discs(state: &State) -> Html {
    let game = state.game();
    let is_target = |disc: Disc| {
        let is_aiming = game.pending() == Some(Power::Bomb) || state.tool == Tool::Pop;
        is_aiming && disc.row() == 1 && game.check(Move::Pop(disc.column())).is_ok()
    };
    let slot = |disc: Disc| {
        let is_arriving = state.motion.as_ref().is_some_and(|motion| motion.is_arriving(disc));
        let class = classes!(
            "c4-slot",
            is_arriving.then_some("arriving"),
            disc.power().map(Power::name),
            disc.is_winning().then_some("winning"),
            (disc.played() + 1 == game.moves().len()).then_some("latest"),
            is_target(disc).then_some("target"),
        );
        html! { <PlacedDisc key={disc.played()} {disc} {class} /> }
    };
    game.discs().into_iter().map(slot).collect()
}

fn leaving_discs(state: &State) -> Html {
    let Some(motion) = &state.motion else {
        return Html::default();
    };
    let exit = match motion.exit {
        Exit::Popped => "popped",
        Exit::Bombed => "bombed",
        Exit::Crushed => "crushed",
        Exit::Undone => "undone",
        Exit::Cleared => "cleared",
    };
    html! {
        for &disc in &motion.leaving {
            <PlacedDisc key={disc.played()} {disc} class={classes!("c4-slot", "leaving", exit)} />
        }
    }
}

#[derive(Properties, PartialEq)]
struct PlacedDiscProps {
    disc: Disc,
    class: Classes,
}

#[component]
fn PlacedDisc(PlacedDiscProps { disc, class }: &PlacedDiscProps) -> Html {
    let style = format!("--column:{};--row:{}", disc.column(), disc.row());
    html! { <div class={class.clone()} {style}>{ disc::view(disc.side(), disc.power()) }</div> }
}
