//! Long lists, a page at a time.

use yew::prelude::*;

use crate::ui::election::parts::number;
use crate::ui::widgets::{Button, Icon, Look};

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
                <Button {label} icon={Icon(icon)} look={Look::Icon} repeats=true disabled={to == self.number}
                    onpress={onturn.reform(move |()| to)} />
            }
        };
        html! {
            <div class="row pager">
                { turn("First page", "M17 6l-6 6 6 6M7 6v12", 0) }
                { turn("Previous page", "M15 6l-6 6 6 6", self.number.saturating_sub(1)) }
                <p class="muted">{ format!("{} to {} of {}", number(range.start + 1), number(range.end), number(self.total)) }</p>
                { turn("Next page", "M9 6l6 6-6 6", last.min(self.number + 1)) }
                { turn("Last page", "M7 6l6 6-6 6M17 6v12", last) }
            </div>
        }
    }
}
