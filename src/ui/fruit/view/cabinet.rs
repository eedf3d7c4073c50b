//! The cabinet: marquee, choice of game, reels, display, meters, buttons and glass.

use yew::prelude::*;

use super::reels::{self, Reels};
use crate::figures::counted;
use crate::fruit::Colour::{Black, Green, White, Yellow};
use crate::fruit::holds::{self, Holds};
use crate::fruit::{Entry, Machine, Money, Outcome, Play, Settings, Slots};
use crate::ui::browser::{new_seed, reduced_motion};
use crate::ui::fruit::state::{Action, Game, HoldAndSpin, State, Store};
use crate::ui::fruit::wording::{
    self, Message, free_plays, holds_outcome, name_if_shared, player_name,
};
use crate::ui::widgets::{Choice, Icon, aria};

pub const CABINET_ID: &str = "fruit-cabinet";
const GAMES: &[&str] = &["Classic", "Hold & Spin"];
const BULBS: usize = 15;
/// Every third bulb flashes together, so that a spin starts three animations and not fifteen.
const BULB_GROUPS: usize = 3;
const COINS: usize = 28;

/// The play whose result is on show, in either game.
#[derive(Clone, Copy)]
struct ShownPlay {
    slots: Slots,
    outcome: Outcome,
    paid: Money,
}

pub fn view(state: &Store) -> Html {
    let result = result(state);
    let is_jackpot =
        result.is_some_and(|it| it.outcome == Outcome::Jackpot && it.paid > Money::ZERO);
    let is_victory = state.game == Game::Classic && state.classic.victory().is_some();
    let (activity, title) = match result {
        _ if state.is_spinning() => ("spinning", state.game.title()),
        _ if is_jackpot => ("jackpot", "Jackpot"),
        _ if is_victory => ("jackpot", "Bank broken"),
        Some(result) if result.paid > Money::ZERO => ("paying", state.game.title()),
        _ => ("resting", state.game.title()),
    };
    let Message { headline, detail } = wording::message(state);
    let [from, to] = reel_positions(state);
    let won = result.filter(|it| it.outcome != Outcome::Nothing).map(|it| it.slots.winning());
    let is_holds = state.game == Game::Holds;
    html! {
        <section id={CABINET_ID} class={classes!("fruit-cabinet", activity, is_holds.then_some("holds"))}
            aria-label="The machine">
            <div class="fruit-marquee" aria-hidden="true">
                <div class="fruit-bulbs">{ for (0..BULB_GROUPS).map(bulb_group) }</div>
                <b>{ title }</b>
            </div>
            <Choice label="Game" hide_label=true name="fruit-game" options={GAMES} chosen={state.game as usize}
                onchoose={state.callback(|index| Action::ChooseGame(Game::ALL[index]))} />
            <div class="fruit-window">
                <Reels {from} {to} is_spinning={state.is_spinning()} held={if is_holds { state.holds.held } else { Holds::default() }} won={won.unwrap_or_default()} />
                if is_holds {
                    { hold_buttons(state) }
                }
                // The lever is a second way to press Spin, for those with a pointer.
                <div class="fruit-lever" aria-hidden="true" onclick={state.callback(spin)} />
            </div>
            <div class={classes!("fruit-display", wording::is_refused(state).then_some("stopped"))}>
                <b>{ headline }</b>{ " " }
                <p>{ detail }</p>
            </div>
            { meters(state) }
            { deck(state) }
            <Prizes game={state.game} settings={state.setup().settings} lit={result.map(|it| it.outcome)} />
            if activity == "jackpot" {
                <div class="fruit-coins" aria-hidden="true">{ for (0..COINS).map(coin) }</div>
            }
        </section>
    }
}

fn result(state: &State) -> Option<ShownPlay> {
    match state.game {
        Game::Classic => (state.classic.result().and_then(Entry::play)).map(|play| ShownPlay {
            slots: play.slots(),
            outcome: play.outcome(),
            paid: play.paid(),
        }),
        Game::Holds => (state.holds.result()).map(|play| ShownPlay {
            slots: play.last,
            outcome: play.outcome(),
            paid: play.paid,
        }),
    }
}

/// Where the reels last stopped, and where they are heading.
fn reel_positions(state: &State) -> [Option<Slots>; 2] {
    match state.game {
        Game::Classic => {
            let from = state.classic.history.slots();
            [
                from,
                state.classic.spinning_to.as_ref().and_then(Entry::play).map(Play::slots).or(from),
            ]
        }
        Game::Holds => state.holds.reels(),
    }
}

fn bulb_group(first: usize) -> Html {
    let bulb = |index| html! { <i style={format!("--i:{index}")} /> };
    html! { <div>{ for (first..BULBS).step_by(BULB_GROUPS).map(bulb) }</div> }
}

fn coin(index: usize) -> Html {
    html! { <i style={format!("--i:{index};--scatter:{}", index * 11 % COINS)} /> }
}

/// The totals that are always in view.
fn meters(state: &State) -> Html {
    match state.game {
        Game::Classic => classic_meters(&state.classic.shown()),
        Game::Holds => holds_meters(&state.holds),
    }
}

fn holds_meters(state: &HoldAndSpin) -> Html {
    html! {
        <dl class="fruit-meters">
            { meter("Purse", state.purse().in_full(), None, false) }
            { meter("Stake", state.shown().settings().stake().in_full(), None, false) }
        </dl>
    }
}

fn classic_meters(machine: &Machine) -> Html {
    let cash = meter("Machine", machine.cash().in_full(), None, false);
    html! {
        <dl class="fruit-meters">
            if let [player] = machine.players() {
                { meter("Purse", player.purse().in_full(), None, false) }
                { cash }
                { meter("Free plays", player.free_plays().to_string(), None, false) }
            } else {
                { cash }
                for (index, player) in machine.players().iter().enumerate() {
                    { meter(
                        &player_name(index),
                        player.purse().in_full(),
                        Some(free_plays(player.free_plays())),
                        index == machine.turn(),
                    ) }
                }
            }
        </dl>
    }
}

fn meter(label: &str, figure: String, note: Option<String>, has_turn: bool) -> Html {
    html! {
        <div aria-current={has_turn.then_some("true")}>
            <dt>{ label }</dt>
            <dd>{ figure }</dd>
            if let Some(note) = note {
                <dd class="note">{ note }</dd>
            }
        </div>
    }
}

pub const SPIN_ID: &str = "fruit-spin";

pub fn spin<T>(_: T) -> Action {
    Action::Spin { instant: reduced_motion() }
}

/// The three buttons on the front of the cabinet.
fn deck(state: &Store) -> Html {
    let can_spin = !wording::is_refused(state) && !state.is_spinning();
    let onspin = can_spin.then(|| state.callback(spin));
    html! {
        <div class="fruit-deck">
            if state.game == Game::Classic {
                { classic_deck(state, onspin) }
            } else {
                { holds_deck(state, onspin) }
            }
        </div>
    }
}

fn classic_deck(state: &Store, onspin: Option<Callback<()>>) -> Html {
    let classic = &state.classic;
    let machine = classic.history.machine();
    let (stake, is_free) = (machine.settings().stake(), machine.next_cost() == Ok(Money::ZERO));
    let price = match name_if_shared(machine, machine.turn()) {
        _ if classic.victory().is_some() => "to play on".into(),
        Some(name) if is_free => format!("{name}: free"),
        Some(name) => format!("{name}: {stake}"),
        None if is_free => "Free play".into(),
        None => format!("{stake} a play"),
    };
    let dispatch = state.dispatcher();
    let start_autoplay = Callback::from(move |()| {
        dispatch.emit(Action::Autoplay(true));
        dispatch.emit(spin(()));
    });
    let left = if classic.victory().is_some() || classic.refusal().is_some() {
        start_again(state, true)
    } else if classic.autoplay {
        html! { <DeckButton label="Stop" note="autoplay" is_lit=true onpress={state.callback(|()| Action::Autoplay(false))} /> }
    } else {
        html! { <DeckButton label="Autoplay" onpress={start_autoplay} /> }
    };
    let can_refill = classic.can_refill();
    let refill_note =
        if can_refill { format!("with {}", machine.settings().float()) } else { "if empty".into() };
    html! {
        <>
            { left }
            <DeckButton label="Spin" note={price} is_main=true onpress={onspin} />
            <DeckButton label="Refill" note={refill_note} is_lit={can_refill}
                onpress={can_refill.then(|| state.callback(|()| Action::Refill))} />
        </>
    }
}

fn holds_deck(state: &Store, onspin: Option<Callback<()>>) -> Html {
    let holds = &state.holds;
    let (label, note) = match holds.shown().first_spin() {
        None => ("Spin", format!("{} a play", holds.shown().settings().stake())),
        Some(_) if holds.held == Holds::ALL_FOUR => ("Stick", "with all four".into()),
        Some(_) if holds.held == Holds::default() => ("Spin", "all four again".into()),
        Some(_) => ("Spin", "the rest".into()),
    };
    html! {
        <>
            { start_again(state, wording::is_refused(state)) }
            <DeckButton {label} {note} is_main=true onpress={onspin} />
            <DeckButton label="Best holds" onpress={holds.choosing().map(|_| state.callback(|()| Action::AskForAdvice))} />
        </>
    }
}

fn start_again(state: &Store, is_lit: bool) -> Html {
    let onpress = state.callback(|()| Action::StartAgain { random_seed: new_seed() });
    html! { <DeckButton label="Start again" {is_lit} onpress={state.has_begun(state.game).then_some(onpress)} /> }
}

#[derive(Properties, PartialEq)]
struct DeckButtonProps {
    label: &'static str,
    #[prop_or_default]
    note: AttrValue,
    /// The big one in the middle.
    #[prop_or_default]
    is_main: bool,
    #[prop_or_default]
    is_lit: bool,
    /// With none it is out of use, but keeps the focus.
    onpress: Option<Callback<()>>,
}

#[component]
fn DeckButton(props: &DeckButtonProps) -> Html {
    html! {
        <button type="button" id={props.is_main.then_some(SPIN_ID)}
            class={classes!(props.is_main.then_some("spin"), props.is_lit.then_some("lit"))}
            aria-disabled={props.onpress.is_none().then_some("true")}
            onclick={props.onpress.as_ref().map(|onpress| onpress.reform(|_| ()))}>
            <b>{ props.label }</b>
            <small>{ &props.note }</small>
        </button>
    }
}

/// The buttons under the reels, which light up when there is a choice to make.
fn hold_buttons(state: &Store) -> Html {
    let (holds, is_choosing) = (&state.holds, state.holds.choosing().is_some());
    let advised = holds.advice().unwrap_or_default();
    html! {
        <div class="fruit-holds" role="group" aria-label="Holds">
            for (reel, is_held) in holds.held.0.into_iter().enumerate() {
                <button type="button" aria-label={format!("Hold reel {}", reel + 1)}
                    aria-pressed={aria(is_held)} aria-disabled={(!is_choosing).then_some("true")}
                    onclick={state.callback(move |_| Action::ToggleHold(reel))}>
                    if advised.0[reel] {
                        { Icon::Star.view() }
                    }
                    { if is_held { "Held" } else { "Hold" } }
                </button>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct PrizesProps {
    pub game: Game,
    pub settings: Settings,
    /// The row that has just come up.
    pub lit: Option<Outcome>,
}

/// The prize table on the cabinet's glass.
#[component]
pub fn Prizes(&PrizesProps { game, settings, lit }: &PrizesProps) -> Html {
    let in_stakes = |stakes: u64| {
        format!("{}: {}", counted(stakes as usize, "stake"), settings.stake().times(stakes as f64))
    };
    let row = |outcome| match (game, outcome) {
        (_, Outcome::Nothing) => ("Anything else", "Nothing".to_owned()),
        (Game::Holds, _) => (holds_outcome(outcome), in_stakes(holds::prize(outcome))),
        (_, Outcome::Jackpot) => ("All the same", "All the money".to_owned()),
        (_, Outcome::Different) => ("All different", "Half the money".to_owned()),
        (_, Outcome::Adjacent) => ("Neighbours", in_stakes(settings.prize())),
    };
    let example = |outcome| match outcome {
        Outcome::Jackpot => [Yellow, Yellow, Yellow, Yellow],
        Outcome::Different => [Black, White, Green, Yellow],
        Outcome::Adjacent if game == Game::Holds => [Green, Green, Green, Yellow],
        Outcome::Adjacent => [Green, Green, White, Yellow],
        Outcome::Nothing => [White, Green, Yellow, White],
    };
    html! {
        <div class="fruit-glass">
            <table aria-label="Prizes">
                <tbody>
                    for (outcome, (rule, prize)) in Outcome::ALL.iter().map(|&outcome| (outcome, row(outcome))) {
                        <tr aria-current={(lit == Some(outcome)).then_some("true")}>
                            <td>{ reels::symbol_row(Slots::new(example(outcome))) }</td>
                            <th scope="row">{ rule }</th>
                            <td>{ prize }</td>
                        </tr>
                    }
                </tbody>
            </table>
            if game == Game::Classic {
                <p>
                    { "If the machine cannot pay for neighbours, it pays all it has, then the \
                       shortfall in free plays: one for each stake, rounded up." }
                </p>
            }
        </div>
    }
}
