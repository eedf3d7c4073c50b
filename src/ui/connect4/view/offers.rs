//! The buttons that appear over the board when dropping a disc is not the next thing to do.

use std::rc::Rc;

use yew::prelude::*;

use super::focus::then_focus_board;
use crate::connect4::Move;
use crate::ui::connect4::state::{Action, PuzzleChoice, Screen, Stage, State, Step};
use crate::ui::connect4::store::Store;
use crate::ui::widgets::{Button, Icon, Look};

const GRAPH: Icon = Icon("M4 19V5M4 12h16M8 12V8M12 12v5M16 12V6");

type Offer = (&'static str, Option<Icon>, Look, Action);

pub fn view(store: &Store) -> Option<Html> {
    let offers = offers(store);
    (!offers.is_empty()).then(|| {
        html! {
            for (label, icon, look, action) in offers {
                <Button key={label} {label} {icon} {look} onpress={then_focus_board(&store.dispatch, action)} />
            }
        }
    })
}

fn offers(state: &State) -> Vec<Offer> {
    let try_again = |action| ("Try again", Some(Icon::Restart), Look::Primary, action);
    let next = |look| ("Next puzzle", Some(Icon::Play), look, Action::Puzzle(PuzzleChoice::Next));
    let back = ("Back to the review", None, Look::Plain, Action::BackToReview);
    if let Some((mv, _)) = state.warning {
        return vec![("Play it anyway", None, Look::Plain, Action::Play(mv))];
    }
    if state.person_to_move() {
        let draw = ("Take the draw", None, Look::Plain, Action::Play(Move::TakeDraw));
        return Vec::from_iter(state.game().check(Move::TakeDraw).is_ok().then_some(draw));
    }
    match &state.screen {
        Screen::Game if state.game().outcome().is_some() => vec![
            ("Rematch", Some(Icon::Restart), Look::Primary, Action::Rematch),
            ("Review", Some(GRAPH), Look::Plain, Action::Review(Rc::new(state.as_past_game()))),
        ],
        Screen::Game if state.is_paused() => {
            vec![(
                "Let the computer move",
                Some(Icon::Play),
                Look::Primary,
                Action::LetComputerMove,
            )]
        }
        Screen::Game => Vec::new(),
        Screen::Puzzle(attempt) => match attempt.stage {
            Stage::Solving => Vec::new(),
            Stage::Failed => vec![try_again(Action::RestartPuzzle), next(Look::Plain)],
            Stage::Solved | Stage::Unsound => vec![next(Look::Primary)],
        },
        Screen::Review(reviewing) => {
            match reviewing.exercise.as_ref().map(|it| (it.step, it.mistake)) {
                Some((Step::Retried { is_right: false, .. }, mistake)) => {
                    vec![try_again(Action::Retry(mistake)), back]
                }
                Some((Step::PlayingOut | Step::Retried { .. }, _)) => vec![back],
                Some(_) => Vec::new(),
                // On a phone the list of mistakes is below the first screen.
                None if !reviewing.timeline.is_rewound() => {
                    let show = |it| {
                        (
                            "Show the mistake",
                            Some(Icon::Play),
                            Look::Primary,
                            Action::Demonstrate(it),
                        )
                    };
                    Vec::from_iter(reviewing.first_mistake().map(show))
                }
                None => Vec::new(),
            }
        }
    }
}
