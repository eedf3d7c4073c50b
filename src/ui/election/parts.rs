//! What every view of the desk uses: figures, colours, times, dialogs and long lists a page at a time.

use std::ops::Range;
use std::thread::LocalKey;

use js_sys::Intl::DateTimeFormat;
use js_sys::{Array, Date, Function, JSON};
use maud::Markup;
use wasm_bindgen::{JsCast, JsValue};
use yew::prelude::*;

pub(crate) use crate::election::publish::markup::paint;
use crate::figures::count;
use crate::ui::widgets::{Button, Icon, Look};

pub const FOLDER: Icon = Icon("M3 6h6l2 2h10v11H3z");

pub fn number(seats: usize) -> String {
    count(seats as u64)
}

/// A part that the desk shares with readers' pages. Its template has escaped users' text.
pub fn shared(markup: Markup) -> Html {
    Html::from_html_unchecked(markup.into_string().into())
}

#[derive(Properties, PartialEq)]
pub struct DialogButtonProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub look: Look,
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// Draws the dialog, given the way to close it.
    pub dialog: Callback<Callback<()>, Html>,
}

#[component]
pub fn DialogButton(DialogButtonProps { label, look, icon, dialog }: &DialogButtonProps) -> Html {
    let is_open = use_state_eq(|| false);
    let show = |wanted: bool| {
        let is_open = is_open.setter();
        Callback::from(move |()| is_open.set(wanted))
    };
    html! {
        <>
            <Button {label} look={*look} icon={*icon} onpress={show(true)} />
            if *is_open {
                { dialog.emit(show(false)) }
            }
        </>
    }
}

/// One page of a long list.
#[derive(Clone, Copy, PartialEq)]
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

    fn range(self) -> Range<usize> {
        self.number * self.size..self.total.min((self.number + 1) * self.size)
    }

    /// This page's part of the whole list.
    pub fn items<I: Iterator>(self, all: I) -> impl Iterator<Item = I::Item> {
        all.skip(self.range().start).take(self.size)
    }
}

/// The page that the journalist has turned to, and the way to turn to another.
#[hook]
pub fn use_page(total: usize, size: usize) -> (Page, Callback<usize>) {
    let wanted = use_state(|| 0);
    let onturn = use_callback(wanted.setter(), |page, wanted| wanted.set(page));
    (Page::of(total, size, *wanted), onturn)
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub page: Page,
    pub onturn: Callback<usize>,
}

/// Hidden while one page is enough.
#[component]
pub fn Pager(&Props { page, ref onturn }: &Props) -> Html {
    let (range, last) = (page.range(), page.total.saturating_sub(1) / page.size);
    let turn = |label: &'static str, icon: &'static str, to: usize| {
        html! {
            <Button {label} icon={Icon(icon)} look={Look::Icon} repeats=true disabled={to == page.number}
                onpress={onturn.reform(move |()| to)} />
        }
    };
    html! {
        <div class="row pager" hidden={last == 0}>
            if last > 0 {
                { turn("First page", "M17 6l-6 6 6 6M7 6v12", 0) }
                { turn("Previous page", "M15 6l-6 6 6 6", page.number.saturating_sub(1)) }
                <p class="muted">
                    { format!("{} to {} of {}", number(range.start + 1), number(range.end), number(page.total)) }
                </p>
                { turn("Next page", "M9 6l6 6-6 6", last.min(page.number + 1)) }
                { turn("Last page", "M7 6l6 6-6 6M17 6v12", last) }
            }
        </div>
    }
}

const LOCALE: &str = "en-GB";

// A formatter takes far longer to make than to use.
thread_local! {
    static DAY: Function = formatter(r#"{"dateStyle": "long"}"#);
    static TIME: Function = formatter(r#"{"timeStyle": "medium"}"#);
    static SHORT_TIME: Function = formatter(r#"{"timeStyle": "short"}"#);
}

/// "23:14:05, 12 December 2019".
pub fn time_and_date(at: u64) -> String {
    let day = written(at, &DAY);
    format!("{}, {day}", time_of_day(at))
}

/// The time of day, with the date unless it is today.
pub fn clock(at: u64) -> String {
    let is_today = date(at).to_date_string() == Date::new_0().to_date_string();
    if is_today { time_of_day(at) } else { time_and_date(at) }
}

/// "23:14".
pub fn hour_and_minute(at: u64) -> String {
    written(at, &SHORT_TIME)
}

fn time_of_day(at: u64) -> String {
    written(at, &TIME)
}

fn written(at: u64, format: &'static LocalKey<Function>) -> String {
    let text = format.with(|format| format.call1(&JsValue::NULL, &date(at)));
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// `options` are those of `Intl.DateTimeFormat`.
fn formatter(options: &str) -> Function {
    let options = JSON::parse(options).unwrap_or_default();
    DateTimeFormat::new(&Array::of1(&LOCALE.into()), options.unchecked_ref()).format()
}

fn date(at: u64) -> Date {
    Date::new(&(at as f64).into())
}
