//! What is published about a night. The figures are small enough to check by hand.

mod blog;
mod graphics;
mod next;
mod patch;
mod site;
mod status;
mod write_up;

use std::rc::Rc;

use super::{Framing, Method, Picture, Report, Timeline, markup};
use crate::election::{Night, Returns, Role, Sources};

/// Five fictional seats in two regions. Ash is the most marginal, and Elm the safest.
const LAST_TIME: &str = "\
constituency_name,region_name,party_abbreviation,firstname,surname,votes
Ash,North,Con,Ann,Archer,5100
Ash,North,Lab,Ben,Baker,4900
Birch,North,Lab,Cat,Cole,6000
Birch,North,Con,Dan,Dyer,4000
Cedar,South,Con,Eve,East,5500
Cedar,South,Lab,Fay,Ford,4500
Damson,South,Con,Gus,Gray,6000
Damson,South,LD,Hal,Hunt,4000
Elm,South,Con,Ida,Ives,8000
Elm,South,Lab,Jon,Judd,2000
";

/// Swings to Labour of 3, 1 and 10 points.
const THREE_DECLARED: &str = "\
Ash, 5200, L, 4800, C
Birch, 6100, L, 3900, C
Cedar, 5500, L, 4500, C
";

fn sources(results: &str) -> Sources {
    let read = |role, text: &str| Returns::read(role, text).unwrap();
    Sources::new().with(read(Role::Results, results)).with(read(Role::Previous, LAST_TIME))
}

fn night(results: &str) -> Rc<Night> {
    Rc::new(sources(results).night())
}

fn report(night: &Rc<Night>) -> Report {
    Report::new(night.clone(), Method::AverageSwing)
}

fn credited(source: &str) -> Framing {
    Framing { source: source.into(), ..Framing::default() }
}

fn big_screen(report: &Report, timeline: &Timeline) -> String {
    markup::big_screen(report, timeline, None).into_string()
}

/// Each line of text in a picture.
fn lines(picture: &Picture) -> Vec<String> {
    let elements =
        picture.svg.lines().filter_map(|line| line.strip_suffix("</text>")?.split_once('>'));
    elements
        .map(|(_, text)| text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"))
        .collect()
}

fn has_line(picture: &Picture, wanted: &str) -> bool {
    lines(picture).iter().any(|line| line == wanted)
}
