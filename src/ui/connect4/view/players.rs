//! Who is playing: names, the computer's level, and each person's help.

use yew::prelude::*;

use crate::connect4::Rules;
use crate::connect4::engine::Level;
use crate::connect4::variant::Variant;
use crate::ui::connect4::state::{Action, HelpLevel, Seat, Seats};
use crate::ui::connect4::wording;
use crate::ui::widgets::{Field, Select};

const HELP: [(HelpLevel, &str); 4] = [
    (HelpLevel::None, "None"),
    (HelpLevel::OnRequest, "When asked"),
    (HelpLevel::Warnings, "Warnings"),
    (HelpLevel::Threats, "Warnings and threats"),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub seats: Seats,
    pub rules: Rules,
    /// False once the opening book has failed to load.
    pub has_book: bool,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Players(props: &Props) -> Html {
    let about_best = match props.rules {
        Rules::CLASSIC if props.has_book => "Best plays the classic game perfectly.",
        Rules::CLASSIC => "Without its opening book, Best can make mistakes early in a game.",
        rules if rules == Variant::PopOut.rules() => {
            "If Best starts, it wins Pop Out within 21 moves. Going second, it can be beaten."
        }
        _ => "By these rules Best searches for a second a move: strong, but it can be beaten.",
    };
    html! {
        <>
            for seat in Seat::BOTH {
                { player(props, seat) }
            }
            if props.seats.line_up().contains(&Some(Level::Best)) {
                <span class="muted">{ about_best }</span>
            }
        </>
    }
}

fn player(Props { seats, dispatch, .. }: &Props, seat: Seat) -> Html {
    let (player, number) = (seats.player(seat), seat.number());
    let levels: Vec<_> = [None].into_iter().chain(Level::ALL.iter().copied().map(Some)).collect();
    let describe = |level: &Option<Level>| {
        level.map_or("Person".to_owned(), |level| format!("Computer: {}", level.name()))
    };
    let options: Vec<_> = levels.iter().map(describe).collect();
    let chosen = levels.iter().position(|&level| level == player.computer).unwrap_or(0);
    html! {
        <div class="c4-seat">
            <Field id={format!("c4-name-{number}")} value={player.typed_name().to_owned()}
                label={format!("Player {number} ({})", wording::colour(seats.side(seat)))}
                placeholder={seats.default_name(seat)}
                oninput={dispatch.reform(move |name| Action::Name(seat, name))} />
            if seats.friend().is_none() {
                <Select label={format!("Who plays as player {number}")} {options} {chosen}
                    onchoose={dispatch.reform(move |index: usize| Action::Computer(seat, levels[index]))} />
            }
            if player.computer.is_none() && seats.friend().is_none() {
                <div class="c4-help">
                    <Select label={format!("Help for player {number}")} chosen={player.help as usize}
                        options={HELP.map(|it| it.1.to_owned()).to_vec()}
                        onchoose={dispatch.reform(move |index: usize| Action::Help(seat, HELP[index].0))} />
                </div>
            }
        </div>
    }
}
