//! Asking before a seeded game is replaced, which the fruit machine and the dice do alike.

use yew::prelude::*;

use super::widgets::{Button, Dialog, Look};

/// What the user did to start another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Link,
    StartAgain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Keep,
    Start,
    StartWithSameSeed,
}

/// A game that is waiting for the user to agree to it.
#[derive(Clone)]
pub struct PendingRestart<Game> {
    pub cause: Cause,
    pub next: Game,
    /// The same on the seed of the game in hand, unless the user has named a seed.
    pub with_same_seed: Option<Game>,
}

impl<Game> PendingRestart<Game> {
    pub fn new(cause: Cause, next: Game) -> Self {
        Self { cause, next, with_same_seed: None }
    }

    /// The game to start, if any.
    pub fn accept(self, answer: Answer) -> Option<Game> {
        match answer {
            Answer::Keep => None,
            Answer::Start => Some(self.next),
            Answer::StartWithSameSeed => self.with_same_seed,
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub cause: Cause,
    pub offers_same_seed: bool,
    /// What the panel calls a game: "match" or "sitting".
    pub game: &'static str,
    /// What would go with it: "scores" or "ledger". `None` if nothing would be lost.
    pub record: Option<&'static str>,
    /// What the seed decides: "dice" or "spins".
    pub chances: &'static str,
    /// A last word on the game in hand.
    #[prop_or_default]
    pub summary: Option<AttrValue>,
    pub onanswer: Callback<Answer>,
}

#[component]
pub fn RestartQuestion(props: &Props) -> Html {
    let Props { game, record, chances, .. } = props;
    let (question, start) = match props.cause {
        Cause::Link => (format!("This link starts another {game}."), "Open the link".to_owned()),
        Cause::StartAgain if props.offers_same_seed => {
            ("Start again?".into(), format!("New {chances}"))
        }
        Cause::StartAgain => (format!("Start a new {game}?"), "Yes, start".to_owned()),
    };
    let loss = record.map(|record| format!(" You would lose this {game} and its {record}."));
    let text = question + &loss.unwrap_or_default();
    let answer = |answer| props.onanswer.reform(move |()| answer);
    html! {
        <Dialog role="alertdialog" class="question" label={text.clone()} oncancel={answer(Answer::Keep)}>
            <p>{ text }</p>
            if let Some(summary) = &props.summary {
                <p class="muted">{ summary }</p>
            }
            <div class="row">
                <Button label={record.map_or("Cancel".to_owned(), |_| format!("Keep my {game}"))} onpress={answer(Answer::Keep)} />
                if props.offers_same_seed {
                    <Button label={format!("Same {chances}")} onpress={answer(Answer::StartWithSameSeed)} />
                }
                <Button label={start} look={Look::Primary} onpress={answer(Answer::Start)} />
            </div>
        </Dialog>
    }
}
