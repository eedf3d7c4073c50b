//! The seat as it will be once a correction is saved.

use std::rc::Rc;

use yew::prelude::*;

use crate::election::desk::{Change, Preview};
use crate::figures::{count, share};
use crate::ui::election::parts::paint;

/// What is wrong with a correction that was submitted, to show until it is edited.
#[derive(Clone, PartialEq)]
pub enum Objection {
    Rejected(AttrValue),
    /// It has warnings, and will be saved if it is submitted again.
    Warned,
}

impl Objection {
    /// The change to save, or the reason not to yet.
    pub fn check(
        preview: &Result<Preview, impl ToString>,
        last: Option<&Self>,
    ) -> Result<Change, Self> {
        match preview {
            Err(why) => Err(Self::Rejected(why.to_string().into())),
            Ok(it) if !it.warnings.is_empty() && last != Some(&Self::Warned) => Err(Self::Warned),
            Ok(it) => Ok(it.change.clone()),
        }
    }

    pub fn text(&self) -> AttrValue {
        match self {
            Self::Rejected(why) => why.clone(),
            Self::Warned => {
                "Not saved yet. Check the warning above, and save again if all is right.".into()
            }
        }
    }
}

pub fn view(preview: &Preview) -> Html {
    let seat = &preview.seat;
    let winners: Vec<&str> = seat.ahead().map(|vote| vote.party.name()).collect();
    let outcome =
        if winners.is_empty() { "a tie".into() } else { format!("won by {}", winners.join(", ")) };
    html! {
        <div class="preview" role="group" aria-label="After saving">
            <p>{ "After saving: " }<b>{ seat.name.written() }</b>{ ", " }{ outcome }</p>
            <ul>
                for vote in seat.votes() {
                    <li>
                        <span class="party" style={paint(vote.party.colour())} />
                        <span>{ vote.name.as_ref().map_or(vote.party.name(), Rc::as_ref) }</span>
                        <b>{ count(vote.count.into()) }</b>
                        <span class="muted">{ share(seat.share(vote.count)) }</span>
                    </li>
                }
            </ul>
            for warning in &preview.warnings {
                <p class="callout warning">{ warning }</p>
            }
        </div>
    }
}
