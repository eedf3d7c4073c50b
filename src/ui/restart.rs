//! Starting a seeded game again, which the fruit machine and the dice do in the same ways.

use yew::prelude::*;

use super::widgets::{Button, CopyButton, Icon, Look, Question};

/// What the user did to start again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restart {
    OpenLink,
    SubmitForm,
    Replay,
    Reset,
    /// Asked for the game before this one.
    BringBack,
}

#[derive(Properties, PartialEq)]
pub struct ButtonsProps {
    pub onreplay: Callback<()>,
    pub onreset: Callback<()>,
    /// Makes the link to the game.
    pub link: Callback<(), String>,
}

/// The foot of a game's form.
#[component]
pub fn RestartButtons(props: &ButtonsProps) -> Html {
    html! {
        <div class="row replay-row">
            <Button label="Replay" look={Look::Quiet} icon={Icon::Restart} onpress={props.onreplay.clone()} />
            <CopyButton label="Copy link" look={Look::Quiet} text={props.link.clone()} />
            <Button label="Reset" look={Look::Quiet} icon={Icon::Bin} onpress={props.onreset.clone()} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct QuestionProps {
    pub restart: Restart,
    /// What the panel calls a game: "match" or "sitting".
    pub game: &'static str,
    /// What would go with it: "scores" or "ledger".
    pub record: &'static str,
    pub onanswer: Callback<bool>,
}

/// Asks before a restart ends the game in hand.
#[component]
pub fn RestartQuestion(QuestionProps { restart, game, record, onanswer }: &QuestionProps) -> Html {
    let (question, yes) = match restart {
        Restart::OpenLink => (format!("This link starts another {game}."), "Open the link"),
        Restart::SubmitForm => (format!("Start a new {game}?"), "Yes, start"),
        Restart::Replay => (format!("Play this {game} again from the start?"), "Yes, replay"),
        Restart::Reset => ("Go back to the usual settings?".to_owned(), "Yes, reset"),
        Restart::BringBack => (format!("Go back to the last {game}?"), "Yes, go back"),
    };
    html! {
        <Question text={format!("{question} You would lose this {game} and its {record}.")}
            {yes} no={format!("Keep my {game}")} {onanswer} />
    }
}
