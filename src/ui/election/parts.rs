//! Scraps of markup that recur all over the desk.

use js_sys::Date;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;
use yew::virtual_dom::VTag;

use crate::election::desk::Entry;
use crate::election::figures::{self, count};
use crate::election::{Candidate, Party};
use crate::ui::widgets::{Button, Icon, Look};

/// An element that holds only text.
pub fn text(tag: &'static str, class: &'static str, text: &str) -> Html {
    let mut element = VTag::new(tag);
    if !class.is_empty() {
        element.add_attribute("class", class);
    }
    element.add_child(text.into());
    element.into()
}

pub fn muted(words: &str) -> Html {
    text("p", "muted", words)
}

pub fn number(seats: usize) -> String {
    count(seats as u64)
}

pub fn button(label: &str, look: Look, icon: Option<Icon>, onpress: Callback<()>) -> Html {
    html! { <Button label={label.to_owned()} {look} {icon} {onpress} /> }
}

pub fn plain_button(label: &str, onpress: Callback<()>) -> Html {
    button(label, Look::Plain, None, onpress)
}

/// A seat's name, which opens its view.
pub fn seat_link(name: &str, id: Option<&'static str>, onpress: Callback<()>) -> Html {
    html! { <button type="button" class="link" {id} onclick={onpress.reform(|_| ())}>{ name }</button> }
}

/// The value of `data-party`, by which the style sheet gives a party its colour.
pub fn colour(party: Option<&Party>) -> AttrValue {
    party
        .map_or("none", |party| if party.is_known() { party.code() } else { "other" })
        .to_owned()
        .into()
}

/// A party's code on its colour. It goes beside the name, so screen readers skip it.
pub fn chip(party: Option<&Party>) -> Html {
    let code: String = party.map_or("=", Party::code).chars().take(4).collect();
    html! { <span class="chip" data-party={colour(party)} data-code={code} aria-hidden="true" /> }
}

pub fn party(party: Option<&Party>) -> Html {
    html! { <span class="party">{ chip(party) }{ text("span", "", party.map_or("Tie", Party::name)) }</span> }
}

/// "Gain from L" or "Hold", where last time's winner is known.
pub fn outcome(entry: Entry) -> Html {
    match entry.previous_winner() {
        Some(loser) if entry.is_gain() => {
            text("span", "tag gain", &format!("Gain from {}", loser.code()))
        }
        Some(_) if entry.winner().is_some() => text("span", "tag", "Hold"),
        _ => Html::default(),
    }
}

/// A candidate's votes, marked if overridden, with the supplier's figure beside them.
pub fn votes(candidate: Candidate) -> Html {
    let votes = count(candidate.votes().into());
    if !candidate.is_overridden() {
        return votes.into();
    }
    let supplied = candidate
        .supplied_votes()
        .map_or("not supplied".into(), |votes| format!("supplied {}", count(votes.into())));
    Html::from_iter([
        text("mark", "", &votes),
        text("span", "unseen", " overridden, "),
        text("small", "supplied", &supplied),
    ])
}

pub fn change(candidate: Candidate, matched: bool) -> String {
    candidate.change().map_or(if matched { "new" } else { "" }.into(), figures::change)
}

/// The time of day, with the date unless it is today.
pub fn clock(at: f64) -> String {
    let date = Date::new(&at.into());
    let time =
        format!("{:02}:{:02}:{:02}", date.get_hours(), date.get_minutes(), date.get_seconds());
    let day = String::from(date.to_date_string());
    if Date::new_0().to_date_string() == day { time } else { format!("{time} on {day}") }
}

/// A labelled list to choose from.
pub fn select(
    label: &'static str,
    options: &[&str],
    chosen: usize,
    onchoose: Callback<usize>,
) -> Html {
    let onchange = onchoose.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    html! {
        <label class="field">
            { text("span", "label", label) }
            <select {onchange}>
                // Keyed by state, as a changed `selected` attribute does not move a list once touched.
                for (place, option) in options.iter().enumerate() {
                    <option key={2 * place + usize::from(place == chosen)} selected={place == chosen}>
                        { *option }
                    </option>
                }
            </select>
        </label>
    }
}

/// A slider over the whole numbers from 0 to `most`.
pub fn slider(
    label: &'static str,
    most: usize,
    value: usize,
    spoken: String,
    onslide: Callback<usize>,
) -> Html {
    let oninput = onslide.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    // Keyed, because the browser clamps a value that is set before its new limit.
    html! {
        <input key={most} type="range" aria-label={label} aria-valuetext={spoken}
        max={most.to_string()} value={value.to_string()} {oninput} />
    }
}

/// One page of a long list.
#[derive(Clone, Copy)]
pub struct Page {
    number: usize,
    size: usize,
    total: usize,
}

impl Page {
    /// The page `wanted`, or the last one if the list has shrunk.
    pub fn of(total: usize, size: usize, wanted: usize) -> Self {
        Self { number: wanted.min(total.saturating_sub(1) / size), size, total }
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.number * self.size..self.total.min((self.number + 1) * self.size)
    }

    pub fn turner(self, onturn: &Callback<usize>) -> Html {
        if self.total <= self.size {
            return Html::default();
        }
        let (range, last) = (self.range(), (self.total - 1) / self.size);
        let turn = |label: &'static str, icon: &'static str, to: usize| {
            html! {
                <Button {label} icon={Icon(icon)} look={Look::Icon} disabled={to == self.number}
                onpress={onturn.reform(move |()| to)} />
            }
        };
        html! {
            <div class="row pager">
                { turn("First page", "M17 6l-6 6 6 6M7 6v12", 0) }
                { turn("Previous page", "M15 6l-6 6 6 6", self.number.saturating_sub(1)) }
                { muted(&format!("{} to {} of {}", number(range.start + 1), number(range.end), number(self.total))) }
                { turn("Next page", "M9 6l6 6-6 6", last.min(self.number + 1)) }
                { turn("Last page", "M7 6l6 6-6 6M17 6v12", last) }
            </div>
        }
    }
}
