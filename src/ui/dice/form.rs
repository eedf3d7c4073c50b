//! The seed, rounds and players, and the ways to start or replay a match.

use yew::prelude::*;

use super::draft::{Draft, Edit, Seat, read_rounds};
use super::link::write_link;
use super::new_seed;
use super::state::{Action, Table};
use crate::dice::{Game, Lineup};
use crate::ui::browser::focus;
use crate::ui::route::Route;
use crate::ui::store::Store;
use crate::ui::widgets::{Button, CopyButton, Field, Icon, Look, ResetButton, Switch};

const ADD_ID: &str = "dice-add-player";

pub fn view(table: &Store<Table>) -> Html {
    let (game, draft) = (table.shown(), &table.draft);
    let onsubmit = table.callback(|event: SubmitEvent| {
        event.prevent_default();
        Action::Submit { spare_seed: new_seed() }
    });
    let (for_replay, for_link) = (table.clone(), table.clone());
    let replay = move |()| {
        let game = for_replay.shown();
        Action::Start(Game::new(game.lineup().clone(), game.seed().clone()))
    };
    html! {
        <form class="card stack dice-form" aria-labelledby="dice-match" {onsubmit}>
            <div class="dice-heading">
                <h2 id="dice-match">{ "Match" }</h2>
                <p class="muted">{ "Now on seed " }<b>{ game.seed().to_string() }</b></p>
            </div>
            <div class="dice-fields">
                <Field id="dice-seed" label="Seed" placeholder="Any" value={draft.seed.clone()}
                    error={message(draft, draft.read_seed().err())}
                    oninput={table.callback(|text| Action::Edit(Edit::Seed(text)))} />
                <Field id="dice-rounds" label="Rounds" inputmode="numeric" value={draft.rounds.clone()}
                    error={message(draft, read_rounds(&draft.rounds).err())}
                    oninput={table.callback(|text| Action::Edit(Edit::Rounds(text)))} />
            </div>
            <div class="stack">
                { for draft.seats.iter().enumerate().map(|(index, each)| seat(table, index, each)) }
            </div>
            <div class="row">
                <Button id={ADD_ID} label="Add a player" icon={Icon::Plus} disabled={!draft.has_room()}
                    onpress={table.callback(|()| Action::Edit(Edit::Add))} />
                <button class={classes!("button", draft.differs_from(game.lineup()).then_some("primary"))}>
                    { "Start new match" }
                </button>
            </div>
            <div class="row dice-extras">
                <Button label="Replay" icon={Icon::Restart} look={Look::Quiet} onpress={table.callback(replay)} />
                <CopyButton label="Copy link" look={Look::Quiet}
                    text={Callback::from(move |()| write_link(for_link.shown()).url(Route::Dice))} />
                <ResetButton label="Reset" question="Clear the match and go back to one player and one roll?"
                    onreset={table.callback(|()| Action::Start(Game::new(Lineup::default(), new_seed())))} />
            </div>
        </form>
    }
}

fn seat(table: &Store<Table>, index: usize, seat: &Seat) -> Html {
    let number = index + 1;
    let remove = move |()| {
        // The last row is about to go, and the focus may be in it.
        focus(ADD_ID);
        Action::Edit(Edit::Remove(index))
    };
    html! {
        <div class="dice-seat" role="group" aria-label={format!("Seat {number}")}>
            <Field id={format!("dice-name-{number}")} label={format!("Name of player {number}")}
                placeholder={format!("Player {number}")} value={seat.name.clone()}
                error={message(&table.draft, seat.player(index).err())}
                oninput={table.callback(move |text| Action::Edit(Edit::Name(index, text)))} />
            <Switch label="Computer" on={seat.computer}
                onswitch={table.callback(move |on| Action::Edit(Edit::Computer(index, on)))} />
            if table.draft.seats.len() > 1 {
                <Button label={format!("Remove player {number}")} icon={Icon::Close} look={Look::Icon}
                    onpress={table.callback(remove)} />
            }
        </div>
    }
}

fn message(draft: &Draft, error: Option<impl ToString>) -> Option<AttrValue> {
    error.filter(|_| draft.refused).map(|error| error.to_string().into())
}
