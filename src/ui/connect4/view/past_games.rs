//! The ways back to a game: the list of past ones, and pasting its moves or link.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::document;
use js_sys::{Date, Object, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{DataTransfer, Element};
use yew::prelude::*;

use super::ids::{focus_board, then_focus_board};
use crate::connect4::engine::Level;
use crate::connect4::{Game, Outcome, Rules, Side};
use crate::figures::counted;
use crate::ui::browser::download;
use crate::ui::connect4::state::{Action, PastGame, PastGames, Scores, Scoring, Seats};
use crate::ui::connect4::{share, wording};
use crate::ui::panel::PanelContext;
use crate::ui::route::Route;
use crate::ui::widgets::{
    Alert, Button, CloseButton, ConfirmButton, Field, Fold, Icon, Look, Pinned,
};

const GAMES_AT_A_TIME: usize = 10;

#[derive(Properties, PartialEq)]
pub struct PastGameListProps {
    /// The game on the board, once it has begun.
    pub present: Option<PastGame>,
    pub games: PastGames,
    pub scores: Scores,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn PastGameList(
    PastGameListProps { present, games, scores, dispatch }: &PastGameListProps,
) -> Html {
    let shown = use_state(|| GAMES_AT_A_TIME);
    let hidden = games.all().len().saturating_sub(*shown);
    let listed = use_memo(games.clone(), |games| {
        // Games by message come first, so that none is forgotten.
        let mut listed = games.all().to_vec();
        listed.sort_by_cached_key(|it| it.scoring != Scoring::Due || !it.is_awaited());
        listed
    });
    let export = {
        let (present, games) = (present.clone(), games.clone());
        move |()| {
            let all = present.iter().chain(games.all().iter().map(|it| &**it));
            download(
                "connect-four-games.txt",
                "text/plain",
                String::from_iter(all.filter_map(exported)),
            );
        }
    };
    html! {
        <>
            if Level::ALL.iter().any(|&level| scores.against(level) != Default::default()) {
                <LevelRecord scores={scores.clone()} />
            }
            if present.is_none() && games.all().is_empty() {
                <p class="muted">{ "Every game that you start is kept here, finished or not." }</p>
            }
            <ol class="c4-past">
                if let Some(past) = present {
                    <PastGameRow past={Rc::new(past.clone())} is_present=true {dispatch} />
                }
                for past in listed.iter().take(*shown) {
                    <PastGameRow {past} is_present=false {dispatch} />
                }
            </ol>
            if games.all().len() > GAMES_AT_A_TIME {
                <Button label={format!("Show earlier games ({hidden})")} look={Look::Quiet} disabled={hidden == 0}
                    onpress={move |()| shown.set(*shown + GAMES_AT_A_TIME)} />
            }
            if !games.all().is_empty() {
                <Button label="Download every game" icon={Icon::Download} look={Look::Quiet} onpress={export} />
            }
        </>
    }
}

/// A line about the game, and a line with its link.
fn exported(past: &PastGame) -> Option<String> {
    let [players, result, details] = description(past, &past.game()?, false);
    let link = share::encode_named(&past.written, &past.seats).url(Route::Connect4);
    Some(format!("{players}. {result}. {details}\n{link}\n\n"))
}

#[derive(Properties, PartialEq)]
struct LevelRecordProps {
    scores: Scores,
}

#[component]
fn LevelRecord(LevelRecordProps { scores }: &LevelRecordProps) -> Html {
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
struct PastGameRowProps {
    past: Rc<PastGame>,
    is_present: bool,
    dispatch: Callback<Action>,
}

#[component]
fn PastGameRow(
    &PastGameRowProps { ref past, is_present, ref dispatch }: &PastGameRowProps,
) -> Html {
    let game = past.game();
    let damaged = || ["A damaged game".to_owned(), past.written.moves().to_owned(), String::new()];
    let [players, result, details] =
        game.as_ref().map_or_else(damaged, |it| description(past, it, is_present));
    let delete = Action::Delete(past.clone());
    html! {
        <li>
            <p>
                <b>{ &players }</b>
                <span>{ result }</span>
                <span class="muted">{ details }</span>
            </p>
            if let Some(game) = game {
                if !is_present {
                    <Button label={if game.outcome().is_some() { "Open" } else { "Resume" }}
                        onpress={then_focus_board(dispatch, Action::Resume(past.clone()))} />
                }
                if !past.is_awaited() {
                    <Button label="Review" onpress={then_focus_board(dispatch, Action::Review(past.clone()))} />
                }
            }
            if !is_present {
                <ConfirmButton label="Delete" yes="Yes, delete it" onconfirm={dispatch.reform(move |()| delete.clone())}
                    question={format!("Delete {players} for good? The score stays as it is.")} />
            }
        </li>
    }
}

/// Who played, how it stands, and its rules and date.
fn description(past: &PastGame, game: &Game, is_present: bool) -> [String; 3] {
    let seats = &past.seats;
    let result = match (game.outcome(), seats.friend()) {
        (Some(Outcome::Win(side)), _) => format!("{} won", seats.name_of(side)),
        (Some(Outcome::Draw(_)), _) => "Drawn".to_owned(),
        (None, Some(friend)) if friend == game.turn() => {
            format!("Waiting for {}", seats.name_of(friend))
        }
        (None, Some(_)) => "Your turn".to_owned(),
        (None, None) if is_present => "In progress".to_owned(),
        (None, None) => "Unfinished".to_owned(),
    };
    let [red, yellow] = Side::BOTH.map(|side| player(seats, side));
    let is_left_out = past.scoring == Scoring::LeftOut && game.outcome().is_some();
    let note = if is_left_out { ", not counted" } else { "" };
    let date = past.played_at.map_or("No date".to_owned(), date);
    [
        format!("{red} v {yellow}"),
        format!("{result}, {}{note}", counted(game.moves().len(), "move")),
        format!("{} · {date}", wording::rules(game.rules())),
    ]
}

fn player(seats: &Seats, side: Side) -> String {
    match seats.player(seats.of(side)).computer {
        Some(level) => format!("{} ({})", seats.name_of(side), level.name()),
        None => seats.name_of(side),
    }
}

/// "3 Mar 2027, 09:05", in the user's time zone.
fn date(millis: u64) -> String {
    let styles = Object::new();
    for (name, style) in [("dateStyle", "medium"), ("timeStyle", "short")] {
        let _ = Reflect::set(&styles, &name.into(), &style.into());
    }
    Date::new(&(millis as f64).into()).to_locale_string("en-GB", &styles).into()
}

#[derive(Properties, PartialEq)]
pub struct PasteProps {
    /// The rules by which bare moves are read.
    pub rules: Rules,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Paste(PasteProps { rules, dispatch }: &PasteProps) -> Html {
    let (text, refusal) = (use_state(String::new), use_state_eq(|| None));
    let open = use_callback((*rules, dispatch.clone()), {
        let (text, refusal) = (text.setter(), refusal.setter());
        move |pasted: String, (rules, dispatch)| match share::read_pasted(*rules, &pasted) {
            Ok(target) => {
                text.set(String::new());
                refusal.set(None);
                focus_board();
                dispatch.emit(Action::Paste(target));
            }
            Err(why) => refusal.set(Some(format!("That cannot be opened as a game: {why}."))),
        }
    });
    let is_active = use_context::<PanelContext>().is_none_or(|panel| panel.active);
    use_effect_with((is_active, open.clone()), |(is_active, open)| {
        let open = open.clone();
        let onpaste =
            move |event: &Event| pasted_text(event).into_iter().for_each(|it| open.emit(it));
        let listener = is_active.then(|| EventListener::new(&document(), "paste", onpaste));
        move || drop(listener)
    });
    let typed = (*text).clone();
    let submit = open.reform(move |()| typed.clone());
    let onsubmit = submit.reform(|event: SubmitEvent| event.prevent_default());
    let (set_text, set_refusal) = (text.setter(), refusal.setter());
    html! {
        <>
            <Fold title="Paste a game">
                <form class="c4-paste" {onsubmit}>
                    <Field id="c4-paste" label="Moves, or a link" value={(*text).clone()} placeholder="4453"
                        oninput={move |typed| set_text.set(typed)} />
                    <Button label="Open the game" onpress={submit} />
                </form>
            </Fold>
            <Pinned>
                if let Some(why) = &*refusal {
                    <Alert text={why.clone()}>
                        <CloseButton label="Dismiss" onpress={move |()| set_refusal.set(None)} />
                    </Alert>
                }
            </Pinned>
        </>
    }
}

/// The text of a paste that is not meant for a text box, nor made while a question is open.
fn pasted_text(event: &Event) -> Option<String> {
    let is_in_box =
        event.target_dyn_into::<Element>()?.matches("input[type=text], textarea").ok()?;
    if is_in_box || document().query_selector("dialog[open]").ok()?.is_some() {
        return None;
    }
    let data: DataTransfer = Reflect::get(event, &"clipboardData".into()).ok()?.dyn_into().ok()?;
    data.get_data("text/plain").ok().filter(|text| !text.trim().is_empty())
}
