//! Who is playing: names, and the computer's level.

use yew::prelude::*;

use super::ids;
use super::setup::Props;
use crate::connect4::Rules;
use crate::connect4::engine::Level;
use crate::ui::browser::focus;
use crate::ui::connect4::state::{Action, Seat};
use crate::ui::connect4::wording;
use crate::ui::widgets::{Field, plain_button, select, span};

pub fn view(setup: &Props) -> Html {
    let players = Seat::BOTH.map(|seat| setup.standings.player(seat));
    let has_score = setup.standings.draws > 0 || players.iter().any(|it| it.wins > 0);
    let has_best = players.iter().any(|it| it.computer == Some(Level::Best));
    let about_best = match setup.rules {
        Rules::CLASSIC => "Best plays the classic game perfectly.",
        _ => "By these rules Best searches for a second a move: strong, but it can be beaten.",
    };
    let clear = setup.dispatch.reform(|()| {
        // The button is about to go.
        focus(ids::ON_EITHER_BOARD);
        Action::ClearScore
    });
    html! {
        <>
            { for Seat::BOTH.map(|seat| player(setup, seat)) }
            if has_best {
                { span("muted", about_best) }
            }
            if has_score {
                { plain_button("Clear the score", clear) }
            }
        </>
    }
}

fn player(Props { standings, dispatch, .. }: &Props, seat: Seat) -> Html {
    let (player, number) = (standings.player(seat), seat.number());
    let computers: Vec<String> =
        Level::ALL.iter().map(|level| format!("Computer: {}", level.name())).collect();
    let kinds: Vec<&str> =
        ["Person"].into_iter().chain(computers.iter().map(String::as_str)).collect();
    let chosen = Level::ALL.iter().position(|&level| Some(level) == player.computer);
    let onchoose = dispatch.reform(move |kind: usize| {
        Action::Computer(seat, kind.checked_sub(1).and_then(|level| Level::ALL.get(level).copied()))
    });
    html! {
        <div class="c4-seat">
            <Field id={format!("c4-name-{number}")} value={player.name.clone()}
                label={format!("Player {number} ({})", wording::colour(standings.side(seat)))}
                placeholder={standings.default_name(seat)}
                oninput={dispatch.reform(move |name| Action::Name(seat, name))} />
            { select(&format!("Who plays as player {number}"), &kinds, chosen.map_or(0, |level| level + 1), onchoose) }
        </div>
    }
}
