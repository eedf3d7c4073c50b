//! Banners that say what is on show.

use yew::prelude::*;

use super::actions::use_actions;
use super::navigation::{Go, HEADLINE, Tool, use_navigate};
use super::parts::number;
use crate::election::Night;
use crate::election::desk::{Event, Practice, Setting, Shared};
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
            <p><b>{ lead }</b>{ " " }<span>{ "These figures are made up." }</span></p>
            if practice.is_some() {
                <Button label="Back to live" onpress={actions.sends(Event::Practise(None))} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct PretenceProps {
    pub night: Shared<Night>,
}

/// A replay or a what-if. It stands below the story, whose cards have their own labels, so that it
/// neither covers nor moves the slider that started it.
#[component]
pub fn PretenceBanner(PretenceProps { night }: &PretenceProps) -> Html {
    let send = use_actions().send;
    let replay = night.sources.first.map(|reached| {
        format!(
            "The night after {} of {}. ",
            number(reached),
            counted(night.declarations(), "declaration")
        )
    });
    let what_if =
        night.what_if.as_ref().map(|swing| format!("A swing of {swing}. This is not a result."));
    let lead = if what_if.is_some() { "What if?" } else { "Replay." };
    let back = if night.is_fictional() { "Back to the full night" } else { "Back to live" };
    let onpress = move |()| {
        send.emit(Event::Replay(None));
        send.emit(Event::WhatIf(None));
        focus(HEADLINE);
    };
    html! {
        <div class="callout warning pretence">
            <p><b>{ lead }</b>{ " " }{ replay }{ what_if }</p>
            <Button label={back} look={Look::Primary} {onpress} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct NotesProps {
    pub text: AttrValue,
    pub may_need_names: bool,
    /// The size of the House as a table gives it, if the journalist should confirm that.
    pub likely_house: Option<usize>,
}

/// Warnings about the night as a whole, such as a seat that may count twice.
#[component]
pub fn NightNotes(props: &NotesProps) -> Html {
    let (actions, navigate) = (use_actions(), use_navigate());
    html! {
        <div class="callout warning">
            <p>{ &props.text }</p>
            if let Some(seats) = props.likely_house {
                <Button label={format!("The House has {}", counted(seats, "seat"))}
                    onpress={actions.sends(Event::Set(Setting::House(Some(seats)))).reform(|()| focus(HEADLINE))} />
            }
            if props.may_need_names {
                <Button label="Match names" onpress={navigate.reform(|()| Go::Tool(Tool::Names))} />
            }
        </div>
    }
}
