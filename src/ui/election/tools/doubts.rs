//! The results that are counted, but should be checked.

use yew::prelude::*;

use super::page::{Pager, use_page};
use crate::election::desk::{Change, Event, Shared};
use crate::election::{Night, Seat};
use crate::ui::browser::focus;
use crate::ui::election::actions::use_actions;
use crate::ui::election::navigation::{Go, TOOLS, use_navigate};
use crate::ui::election::parts::seat_link;
use crate::ui::widgets::{Button, Icon, Look};

const PAGE: usize = 8;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub night: Shared<Night>,
}

#[component]
pub fn Doubts(Props { night }: &Props) -> Html {
    let (actions, navigate) = (use_actions(), use_navigate());
    let total = night.doubted().count();
    let (page, onturn) = use_page(total, PAGE);
    let view = |seat: &Seat| {
        let go = |to: fn(AttrValue) -> Go| {
            let name = AttrValue::from(seat.name().to_owned());
            navigate.reform(move |()| to(name.clone()))
        };
        let confirm = actions.sends(Event::Correct(Change::Confirm(seat.confirmation())));
        html! {
            <li key={seat.name()}>
                <div>
                    { seat_link(seat.name(), None, go(Go::Seat)) }
                    for doubt in seat.doubts() {
                        <p>{ doubt.to_string() }</p>
                    }
                    <code>{ seat.now.to_line() }</code>
                </div>
                <div class="row">
                    <Button label="It is right" icon={Icon::Tick} onpress={confirm.reform(|()| focus(TOOLS))} />
                    <Button label="Correct it" look={Look::Quiet} onpress={go(Go::Correct)} />
                </div>
            </li>
        }
    };
    html! {
        <>
            <p class="muted">
                if total == 0 {
                    { "No doubts. A result is listed here if it reads well but looks wrong, such as a line cut short." }
                } else {
                    { "These results are counted, but marked wherever they are shown, copied or exported. Check each with the supplier." }
                }
            </p>
            <ul class="listing log">{ for page.items(night.doubted()).map(view) }</ul>
            <Pager {page} {onturn} />
        </>
    }
}
