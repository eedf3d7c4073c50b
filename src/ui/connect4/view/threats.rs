//! Each side's threats, on the board and in words.

use yew::prelude::*;

use super::disc;
use crate::connect4::Game;
use crate::connect4::coach::threats::{Threat, row_owner, threats};
use crate::ui::connect4::wording;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Game,
}

/// A small disc in each cell that would complete a line, and each row's number in its owner's colour.
#[component]
pub fn ThreatMarks(Props { game }: &Props) -> Html {
    let threats = threats(game);
    let mark = |threat: &Threat| {
        let is_same_cell = |it: &&Threat| (it.column, it.row) == (threat.column, threat.row);
        let class = classes!(
            "c4-threat",
            wording::colour(threat.side),
            threat.is_playable.then_some("open"),
            (threats.iter().filter(is_same_cell).count() > 1).then_some("shared"),
        );
        let style = format!("--column:{};--row:{}", threat.column, threat.row);
        html! { <span {class} {style}>{ disc::view(threat.side, None) }</span> }
    };
    html! {
        <div class="c4-discs c4-threats" aria-hidden="true">
            { for threats.iter().map(mark) }
            for row in 1..=game.rules().size().height() {
                <span class={classes!("c4-row", row_owner(game, row).map(wording::colour))}
                    style={format!("--row:{row}")}>{ row }</span>
            }
        </div>
    }
}

#[component]
pub fn ThreatNotes(Props { game }: &Props) -> Html {
    html! {
        <ul class="c4-notes" aria-label="Threats">
            for line in wording::threat_lines(game) {
                <li>{ line }</li>
            }
            <li><b class="c4-risk">{ "!" }</b>{ " marks a move that hands the opponent a win." }</li>
        </ul>
    }
}
