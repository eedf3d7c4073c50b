//! Lines that follow a sitting, play by play.

use yew::prelude::*;

/// The width and height of a plot's own coordinates, which are stretched to fit.
const SIZE: u64 = 1000;

pub struct Series {
    pub class: &'static str,
    /// One for each of the plot's plays.
    pub heights: Vec<u64>,
}

/// `plays` has the number of the play at each point, and `write` puts a height into words.
pub fn view(title: &str, plays: &[u64], lines: &[Series], write: fn(u64) -> String) -> Html {
    let top = lines.iter().flat_map(|line| &line.heights).copied().max().unwrap_or(0);
    let last = plays.last().copied().unwrap_or(0);
    let points = |heights: &[u64]| {
        let point = |(index, (&play, &height)): (usize, (&u64, &u64))| {
            // Before the first play, the opening amounts are drawn right across.
            let across = (play * SIZE).checked_div(last).unwrap_or(index as u64 * SIZE);
            format!("{across},{} ", SIZE - height * SIZE / top.max(1))
        };
        plays.iter().zip(heights).enumerate().map(point).collect::<String>()
    };
    html! {
        <figure>
            <figcaption>{ title }<span>{ format!("peak {}", write(top)) }</span></figcaption>
            <svg viewBox={format!("0 0 {SIZE} {SIZE}")} preserveAspectRatio="none" role="img"
                aria-label={format!("{title} after each play. The ledger has the figures.")}>
                for line in lines {
                    <polyline class={line.class} points={points(&line.heights)} />
                }
            </svg>
        </figure>
    }
}
