//! The three ways to start, and the computer's level and colour.

use yew::prelude::*;

use crate::connect4::Side;
use crate::connect4::engine::Level;
use crate::ui::connect4::state::{Action, Mode};
use crate::ui::connect4::wording;
use crate::ui::widgets::{Button, Select};

const MODES: [(Mode, &str); 3] = [
    (Mode::TwoPlayers, "Two players"),
    (Mode::Computer, "Play the computer"),
    (Mode::Puzzles, "Puzzles"),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub mode: Mode,
    /// The computer's side and level, if it is playing a person.
    pub opponent: Option<(Side, Level)>,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Modes(&Props { mode, opponent, ref dispatch }: &Props) -> Html {
    let level_name = |level: &Level| wording::capitalised(level.name());
    html! {
        <div class="c4-modes">
            <div role="group" aria-label="What to play">
                for (choice, label) in MODES {
                    <Button {label} pressed={choice == mode} onpress={dispatch.reform(move |()| Action::Mode(choice))} />
                }
            </div>
            if let Some((side, level)) = opponent {
                <div class="c4-opponent">
                    <Select label="Level" options={Level::ALL.iter().map(level_name).collect::<Vec<_>>()}
                        chosen={Level::ALL.iter().position(|&it| it == level).unwrap_or(0)}
                        onchoose={dispatch.reform(|index: usize| Action::Level(Level::ALL[index]))} />
                    <Select label="Who starts" options={["You", "Computer"].map(String::from).to_vec()}
                        chosen={usize::from(side == Side::Red)}
                        onchoose={dispatch.reform(|index| Action::ComputerStarts(index == 1))} />
                </div>
            }
        </div>
    }
}
