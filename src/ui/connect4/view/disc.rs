//! A disc. Red bears a cross and Yellow a ring, and a power checker its own mark.

use yew::prelude::*;

use crate::connect4::{Power, Side};
use crate::ui::connect4::wording::colour;
use crate::ui::widgets::Icon;

pub fn view(side: Side, power: Option<Power>) -> Html {
    let class = format!("c4-disc {}{}", colour(side), if power.is_some() { " power" } else { "" });
    html! { <span {class}>{ mark(side, power).view() }</span> }
}

fn mark(side: Side, power: Option<Power>) -> Icon {
    Icon(match (power, side) {
        (None, Side::Red) => "M7 7l10 10M17 7L7 17",
        (None, Side::Yellow) => "M12 6a6 6 0 100 12 6 6 0 000-12z",
        (Some(Power::Anvil), _) => {
            "M1 7h6V5.5h15V9c-4 .5-6 2-6 4s1 3 3.5 4v2.5h-13V17c2.5-1 3.5-2 3.5-4v-1C5 12 2 10 1 7z"
        }
        (Some(Power::Mole), _) => {
            "M5 17v-6a7 7 0 0114 0v6zM8 10a1.2 1.2 0 102.4 0A1.2 1.2 0 008 10zm5.6 0a1.2 1.2 0 102.4 0 1.2 1.2 0 00-2.4 0zM9.8 13.6a2.2 1.6 0 104.4 0 2.2 1.6 0 00-4.4 0zM2 21c1-2 3-3 5-3h10c2 0 4 1 5 3z"
        }
        (Some(Power::Bomb), _) => {
            "M12.5 7.3a7.2 7.2 0 103.6 3.3l1.7-1.8-3.4-3.3zM17 5.4l1.2-1.2-.6-2.2 2 .9L21.5 1.5l-.2 2.3 1.9 1.2-2.3.5-.6 2.2-1.2-2-1.1.8z"
        }
        (Some(Power::Wall), _) => {
            "M3 5h8.3v4H3zm9.7 0H21v4h-8.3zM3 10.3h3.5v4H3zm4.9 0h8.2v4H7.9zm9.6 0H21v4h-3.5zM3 15.6h8.3v4H3zm9.7 0H21v4h-8.3z"
        }
        (Some(Power::Double), _) => {
            "M5 3l7 5.5L19 3v4.5L12 13 5 7.5zm0 8.5l7 5.5 7-5.5V16l-7 5.5L5 16z"
        }
    })
}
