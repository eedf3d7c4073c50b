//! What the fruit machine's form and the dice's have in common, down to asking before a seeded game
//! is replaced.

use web_sys::Element;
use yew::prelude::*;

use super::browser::{bring_into_view, focus};
use super::widgets::{Button, CopyButton, Dialog, Icon, Look, aria};

#[derive(Properties, PartialEq)]
pub struct GameFormProps {
    pub title: AttrValue,
    /// The seed of the game in hand.
    pub seed: AttrValue,
    /// Whether the form asks for something that the game in hand does not have.
    pub is_changed: bool,
    /// The settings that most people want.
    pub children: Html,
    /// The rest, which are folded away.
    pub advanced: Html,
    /// Whether one of those is wrong.
    pub has_advanced_error: bool,
    /// Goes up whenever a button, here or on the game, does nothing because a box is wrong.
    pub refusal_count: u64,
    /// Whether every box can be read.
    pub is_valid: bool,
    /// Makes the link to the game that the form describes.
    pub link: Callback<(), String>,
    /// Starts that game, or shows what is wrong with the form.
    pub onstart: Callback<()>,
    /// Puts the default settings in the form.
    pub ondefaults: Callback<()>,
}

#[component]
pub fn GameForm(props: &GameFormProps) -> Html {
    let is_unfolded = use_state_eq(|| false);
    let (form, refusals_shown) = (use_node_ref(), use_mut_ref(|| props.refusal_count));
    use_effect({
        let (form, is_unfolded) = (form.clone(), is_unfolded.clone());
        let GameFormProps { refusal_count, has_advanced_error, .. } = *props;
        move || {
            let is_new = refusal_count != *refusals_shown.borrow();
            if is_new && has_advanced_error && !*is_unfolded {
                is_unfolded.set(true);
            } else if is_new {
                refusals_shown.replace(refusal_count);
                go_to_wrong_box(&form);
            }
        }
    });
    let toggle = {
        let is_unfolded = is_unfolded.clone();
        move |_| is_unfolded.set(!*is_unfolded)
    };
    html! {
        <form ref={form} class="card stack game-form" aria-label={props.title.clone()}
            onsubmit={props.onstart.reform(|event: SubmitEvent| event.prevent_default())}>
            <div class="game-form-heading">
                <h2>{ &props.title }</h2>
                <p class="muted">{ "Seed " }<b>{ &props.seed }</b></p>
            </div>
            { props.children.clone() }
            <button type="button" class="advanced" aria-expanded={aria(*is_unfolded)} onclick={toggle}>
                { "Advanced" }
            </button>
            if *is_unfolded {
                { props.advanced.clone() }
                <Button label="Use the usual settings" look={Look::Quiet} onpress={props.ondefaults.clone()} />
            }
            <div class="row">
                <button class={classes!("button", props.is_changed.then_some("primary"))}>
                    { Icon::Restart.view() }{ "Start again" }
                </button>
                if props.is_valid {
                    <CopyButton label="Copy link" look={Look::Quiet} text={props.link.clone()} />
                } else {
                    // There is no game to link to, so it only shows what is wrong.
                    <Button label="Copy link" look={Look::Quiet} icon={Icon::Copy} onpress={props.onstart.clone()} />
                }
            </div>
            if props.is_changed {
                <p class="muted">{ "These settings apply when you start again." }</p>
            }
        </form>
    }
}

/// Takes the user to the panel's first box that has a message, which may be far from the button pressed.
fn go_to_wrong_box(form: &NodeRef) -> Option<()> {
    let wrong = form
        .cast::<Element>()?
        .closest(".panel")
        .ok()??
        .query_selector("[aria-invalid]")
        .ok()??;
    focus(&wrong.id());
    bring_into_view(&wrong.get_attribute("aria-describedby")?);
    Some(())
}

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
pub struct RestartQuestionProps {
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
pub fn RestartQuestion(props: &RestartQuestionProps) -> Html {
    let RestartQuestionProps { game, record, chances, .. } = props;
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
