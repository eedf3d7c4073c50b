//! The record against each level, and the list of past games.

use std::rc::Rc;

use js_sys::Date;
use yew::prelude::*;

use super::focus::then_focus_board;
use crate::connect4::engine::Level;
use crate::connect4::{Outcome, Side};
use crate::figures::counted;
use crate::ui::connect4::state::{Action, PastGame, PastGames, Scores, Scoring, Seats};
use crate::ui::connect4::wording;
use crate::ui::widgets::{Button, Look};

const GAMES_AT_A_TIME: usize = 10;
const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The game on the board, once it has begun.
    pub present: Option<PastGame>,
    pub games: PastGames,
    pub scores: Scores,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn PastGameList(Props { present, games, scores, dispatch }: &Props) -> Html {
    let shown = use_state(|| GAMES_AT_A_TIME);
    let hidden = games.all().len().saturating_sub(*shown);
    html! {
        <>
            <Record scores={scores.clone()} />
            if present.is_none() && games.all().is_empty() {
                <p class="muted">{ "Every game that you start is kept here, finished or not: the latest 200." }</p>
            }
            <ol class="c4-past">
                if let Some(past) = present {
                    <Row past={Rc::new(past.clone())} is_present=true {dispatch} />
                }
                for past in games.all().iter().take(*shown) {
                    <Row {past} is_present=false {dispatch} />
                }
            </ol>
            if games.all().len() > GAMES_AT_A_TIME {
                <Button label={format!("Show earlier games ({hidden})")} look={Look::Quiet} disabled={hidden == 0}
                    onpress={move |()| shown.set(*shown + GAMES_AT_A_TIME)} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct RecordProps {
    scores: Scores,
}

#[component]
fn Record(RecordProps { scores }: &RecordProps) -> Html {
    html! {
        <table class="table" aria-label="Your record against the computer">
            <thead>
                <tr>
                    <th scope="col">{ "Against" }</th>
                    for heading in ["Won", "Drawn", "Lost"] {
                        <th scope="col" class="number">{ heading }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for (level, tally) in Level::ALL.iter().map(|&level| (level, scores.against(level))) {
                    <tr>
                        <th scope="row">{ wording::capitalised(level.name()) }</th>
                        for count in [tally.wins[0], tally.draws, tally.wins[1]] {
                            <td class="number">{ count }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    past: Rc<PastGame>,
    is_present: bool,
    dispatch: Callback<Action>,
}

#[component]
fn Row(&RowProps { ref past, is_present, ref dispatch }: &RowProps) -> Html {
    let PastGame { game, seats, .. } = &**past;
    let result = match game.outcome() {
        Some(Outcome::Win(side)) => format!("{} won", seats.name_of(side)),
        Some(Outcome::Draw(_)) => "Drawn".to_owned(),
        None if is_present => "In progress".to_owned(),
        None => "Unfinished".to_owned(),
    };
    let [red, yellow] = Side::BOTH.map(|side| player(seats, side));
    let is_left_out = past.scoring == Scoring::LeftOut && game.outcome().is_some();
    let note = if is_left_out { ", not counted" } else { "" };
    let date = past.played_at.map_or("No date".to_owned(), date);
    html! {
        <li>
            <p>
                <b>{ format!("{red} v {yellow}") }</b>
                <span>{ format!("{result}, {}{note}", counted(game.moves().len(), "move")) }</span>
                <span class="muted">{ format!("{} · {date}", wording::rules(game.rules())) }</span>
            </p>
            if !is_present {
                <Button label={if game.outcome().is_some() { "Open" } else { "Resume" }}
                    onpress={then_focus_board(dispatch, Action::Resume(past.clone()))} />
            }
            <Button label="Review" onpress={then_focus_board(dispatch, Action::Review(past.clone()))} />
        </li>
    }
}

fn player(seats: &Seats, side: Side) -> String {
    match seats.player(seats.of(side)).computer {
        Some(level) => format!("{} ({})", seats.name_of(side), level.name()),
        None => seats.name_of(side),
    }
}

/// "3 Mar 2027, 09:05", in the user's time zone.
fn date(millis: u64) -> String {
    let date = Date::new(&(millis as f64).into());
    let month = MONTHS.get(date.get_month() as usize).unwrap_or(&"");
    let (day, year) = (date.get_date(), date.get_full_year());
    format!("{day} {month} {year}, {:02}:{:02}", date.get_hours(), date.get_minutes())
}
