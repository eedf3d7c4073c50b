//! Who is playing: names, and the computer's level.

use yew::prelude::*;

use crate::connect4::engine::Level;
use crate::ui::connect4::state::{Action, Seat, Seats};
use crate::ui::connect4::wording;
use crate::ui::widgets::{Field, Select};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub standings: Seats,
    /// Whether the rules are those by which the computer can be perfect.
    pub is_classic: bool,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Players(props: &Props) -> Html {
    let is_best = |&seat: &Seat| props.standings.player(seat).computer == Some(Level::Best);
    let about_best = if props.is_classic {
        "Best plays the classic game perfectly."
    } else {
        "By these rules Best searches for a second a move: strong, but it can be beaten."
    };
    html! {
        <>
            for seat in Seat::BOTH {
                { player(props, seat) }
            }
            if Seat::BOTH.iter().any(is_best) {
                <span class="muted">{ about_best }</span>
            }
        </>
    }
}

fn player(Props { standings, dispatch, .. }: &Props, seat: Seat) -> Html {
    let (player, number) = (standings.player(seat), seat.number());
    let levels: Vec<_> = [None].into_iter().chain(Level::ALL.iter().copied().map(Some)).collect();
    let describe = |level: &Option<Level>| {
        level.map_or("Person".to_owned(), |level| format!("Computer: {}", level.name()))
    };
    let options: Vec<_> = levels.iter().map(describe).collect();
    let chosen = levels.iter().position(|&level| level == player.computer).unwrap_or(0);
    html! {
        <div class="c4-seat">
            <Field id={format!("c4-name-{number}")} value={player.name.clone()}
                label={format!("Player {number} ({})", wording::colour(standings.side(seat)))}
                placeholder={standings.default_name(seat)}
                oninput={dispatch.reform(move |name| Action::Name(seat, name))} />
            <Select label={format!("Who plays as player {number}")} {options} {chosen}
                onchoose={dispatch.reform(move |index: usize| Action::Computer(seat, levels[index]))} />
        </div>
    }
}
