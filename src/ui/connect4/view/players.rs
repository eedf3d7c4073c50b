//! Who is playing: names, and the computer's level.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::status::hand_back;
use super::{button, span};
use crate::connect4::Rules;
use crate::connect4::engine::Level;
use crate::ui::connect4::state::{Action, Seat};
use crate::ui::connect4::{Store, wording};
use crate::ui::widgets::{Field, Look};

pub fn view(store: &Store) -> Html {
    let standings = store.standings();
    let players = Seat::BOTH.map(|seat| standings.player(seat));
    let has_score = standings.draws > 0 || players.iter().any(|it| it.wins > 0);
    let has_best = players.iter().any(|it| it.computer == Some(Level::Best));
    let about_best = match store.game().rules() {
        Rules::CLASSIC => "Best plays the classic game perfectly.",
        _ => "By these rules Best searches for a second a move: strong, but it can be beaten.",
    };
    let clear = Some(hand_back(store, Action::ClearScore));
    html! {
        <>
            { for Seat::BOTH.map(|seat| player(store, seat)) }
            { has_best.then(|| span("muted", about_best)) }
            { has_score.then(|| button("Clear the score", None, Look::Plain, clear)) }
        </>
    }
}

fn player(store: &Store, seat: Seat) -> Html {
    let (seats, number) = (&store.seats, seat.number());
    let player = seats.player(seat);
    let onchange = store.callback(move |event: Event| {
        let chosen = event.target_unchecked_into::<HtmlSelectElement>().value();
        Action::Computer(seat, chosen.parse().ok())
    });
    let kinds = std::iter::once(None).chain(Level::ALL.iter().copied().map(Some));
    html! {
        <div class="c4-seat">
            <Field id={format!("c4-name-{number}")} value={player.name.clone()}
                label={format!("Player {number} ({})", wording::colour(seats.side(seat)))}
                placeholder={seats.default_name(seat)}
                oninput={store.callback(move |name| Action::Name(seat, name))} />
            <select aria-label={format!("Who plays as player {number}")} {onchange}>
                { for kinds.map(|kind| option(kind, kind == player.computer)) }
            </select>
        </div>
    }
}

fn option(kind: Option<Level>, selected: bool) -> Html {
    let value = kind.map_or("person", Level::name);
    let text = kind.map_or_else(|| "Person".to_owned(), |_| format!("Computer: {value}"));
    // A browser ignores `selected` on an option that the user has touched, so make a new one.
    html! { <option key={format!("{value} {selected}")} {value} {selected}>{ text }</option> }
}
