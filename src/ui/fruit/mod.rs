//! The fruit machine's panel.

mod help;
mod link;
mod sounds;
mod state;
mod view;
mod wording;

use yew::prelude::*;

pub(super) use help::Help;
pub(super) use link::read_link;
pub(super) use state::State;
use state::{Action, Game};

use super::browser::{
    announce, bring_into_view, download, focus, new_seed, sound, use_latest, use_timeout,
};
use super::link::{Link, LinkOpener};
use super::panel::PanelProps;
use super::restart::{Cause, RestartQuestion};
use super::route::Route;
use super::store::use_store;

/// Long enough to read a result before autoplay spins again.
const AUTOPLAY_PAUSE_MILLIS: u32 = 900;

#[component]
pub fn Panel(&PanelProps { active }: &PanelProps) -> Html {
    let state = use_store(|| State::fresh(new_seed()));

    let spinning = state.is_spinning().then_some((state.event_count, view::SPIN_MILLIS));
    use_timeout(spinning, state.callback(|()| Action::ShowResult));
    let is_due = active && state.classic.autoplay && !state.is_spinning();
    use_timeout(
        is_due.then_some((state.event_count, AUTOPLAY_PAUSE_MILLIS)),
        state.callback(view::spin),
    );

    let latest = state.clone();
    use_effect_with(state.event_count, move |&count| {
        if active && count > 0 {
            sound::play(&sounds::of(&latest));
            if !latest.is_spinning() {
                announce(&wording::announcement(&latest));
            }
        }
    });
    use_effect_with(state.start_count, |&count| {
        if count > 0 {
            bring_into_view(view::CABINET_ID);
            focus(view::SPIN_ID);
        }
    });

    let latest = state.clone();
    let ondownload = use_latest(Callback::from(move |()| download_ledger(&latest)));
    let dispatch = state.dispatcher();
    let onopen =
        move |link: Link| read_link(&link).map(|setup| dispatch.emit(Action::OpenLink(setup)));
    let summary = |game| wording::holds::luck(state.holds.shown()).filter(|_| game == Game::Holds);
    html! {
        <>
            { view::panel(&state, &ondownload) }
            <LinkOpener route={Route::Fruit} {onopen}
                is_asking={state.proposal.as_ref().is_some_and(|it| it.cause == Cause::Link)} />
            if let Some(proposal) = &state.proposal {
                <RestartQuestion cause={proposal.cause} offers_same_seed={proposal.with_same_seed.is_some()}
                    game="sitting" record={Some("ledger")} chances="spins"
                    summary={summary(proposal.next.game).map(AttrValue::from)}
                    onanswer={state.callback(Action::Answer)} />
            }
        </>
    }
}

fn download_ledger(state: &State) {
    let ledger = match state.game {
        Game::Classic => state.classic.ledger_csv(),
        Game::Holds => state.holds.ledger_csv(),
    };
    download(&format!("fruit-ledger-{}.csv", state.setup().seed), "text/csv", &ledger);
}
