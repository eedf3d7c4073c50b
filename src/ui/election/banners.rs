//! Banners that say what is on show, and what is wrong with the night as a whole.

use yew::prelude::*;

use super::actions::use_actions;
use super::navigation::{VIEW, View};
use super::parts::number;
use super::replay::Replay;
use crate::election::desk::{Event, Practice, Setting, Shared};
use crate::election::{Night, Swing};
use crate::figures::counted;
use crate::ui::browser::focus;
use crate::ui::widgets::{Button, Look};

#[derive(Properties, PartialEq)]
pub struct FictionProps {
    pub practice: Option<Practice>,
}

#[component]
pub fn FictionBanner(&FictionProps { practice }: &FictionProps) -> Html {
    let actions = use_actions();
    let lead = match practice {
        Some(Practice::Sample) => "Fictional sample.",
        Some(Practice::Demonstration) => "Fictional demonstration.",
        None => "One of these files is marked fictional.",
    };
    html! {
        <div class="callout warning fiction">
            <p><b>{ lead }</b>{ " " }<span class="wide">{ "These figures are made up." }</span></p>
            if practice.is_some() {
                <Button label="Back to live" onpress={actions.sends(Event::Practise(None))} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct NotLiveProps {
    pub replay: Option<Replay>,
    pub what_if: Option<Swing>,
    pub is_fictional: bool,
}

/// Says that a replay or a what-if is on show, and gives the way back.
#[component]
pub fn NotLiveBanner(NotLiveProps { replay, what_if, is_fictional }: &NotLiveProps) -> Html {
    let send = use_actions().send;
    let back = if *is_fictional { "Full night" } else { "Back to live" };
    let onpress = move |()| {
        send.emit(Event::Replay(None));
        send.emit(Event::WhatIf(None));
        focus(VIEW);
    };
    html! {
        <div class="callout warning not-live">
            <p>
                if let Some(replay) = replay {
                    <b>{ "Replay. " }</b>
                    <span class="wide">
                        { format!("The night after {} of {}. ", number(replay.position()), counted(replay.length, "declaration")) }
                    </span>
                }
                if let Some(swing) = what_if {
                    <b>{ "What if? " }</b>{ format!("A swing of {swing}. This is not a result.") }
                }
            </p>
            if let Some(replay) = replay {
                { replay.play_button() }
            }
            <Button label={back} look={Look::Primary} {onpress} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct NotesProps {
    pub night: Shared<Night>,
}

/// Warnings that belong to no one line, such as seats with no match last time.
#[component]
pub fn NightNotes(NotesProps { night }: &NotesProps) -> Html {
    let (actions, notes) = (use_actions(), night.notes());
    let may_need_names = night.is_overfull() || night.unmatched().next().is_some();
    html! {
        <div class="callout warning night-notes" hidden={notes.is_empty()}>
            <p>{ notes.join(" ") }</p>
            if let Some(seats) = night.likely_house() {
                <Button label={format!("The House has {}", counted(seats, "seat"))}
                    onpress={actions.sends(Event::Set(Setting::House(Some(seats)))).reform(|()| focus(VIEW))} />
            }
            if may_need_names {
                <Button label="Match names" onpress={|()| View::Names.open()} />
            }
        </div>
    }
}
