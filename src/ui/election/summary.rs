//! The state of the night in a line, the bar of seats and the table of parties.

use yew::prelude::*;

use super::actions::use_actions;
use super::navigation::View;
use super::parts::{number, paint};
use crate::election::desk::{Event, OnScreen, Setting};
use crate::election::model::{Colour, ElectionKind};
use crate::election::publish::{
    Choices, Fill, Headline, Method, PartyColumn, PartyRow, PartyTable, Patch, Report, Score,
    SeatBar, Stretch, capitalised,
};
use crate::figures::{counted, fixed};
use crate::ui::widgets::{Choice, Select};

const MOST_SCORES: usize = 4;
const METHODS: [Method; 2] = [Method::Forecast, Method::AverageSwing];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
}

#[component]
pub fn Summary(Props { shown }: &Props) -> Html {
    let (report, kind) = (shown.report(), shown.night.kind());
    let Headline { title, standfirst, .. } = Headline::new(report);
    let is_one_story = report.sole_by_election().is_some() || report.sole_council().is_some();
    html! {
        <div class="summary">
            <p class="headline">{ title }</p>
            <a class={classes!("tag", "kind", (kind == ElectionKind::General).then_some("wide"))} href={View::Files.hash()}
                title="Change the kind of election">{ kind.title() }</a>
            <p class="kicker">{ report.progress() }</p>
            if is_one_story {
                <p class="standfirst">{ standfirst }</p>
            }
            if let Some(council) = report.sole_council() {
                <a class="link to-council" href={View::council(council.name.written()).hash()}>{ "Seats by party, sitting members and card →" }</a>
            }
            if SeatBar::new(report).winning_post.is_some() {
                { seat_bar(report) }
            }
        </div>
    }
}

/// Chooses between the forecast and average swing, where there are seats for them to call.
#[component]
pub fn MethodChoice(Props { shown }: &Props) -> Html {
    let (send, report) = (use_actions().send, shown.report());
    let is_calling = Headline::new(report).method.is_some() && report.night.forecast().is_some();
    html! {
        <div class="method">
            if is_calling {
                <Choice label="Call undeclared seats by" hide_label=true name="election-method"
                    options={&["Forecast", "Average swing"][..]}
                    chosen={usize::from(report.method == METHODS[1])}
                    onchoose={send.reform(|chosen: usize| Event::Set(Setting::Method(METHODS[chosen])))} />
            }
        </div>
    }
}

pub fn seat_bar(report: &Report) -> Html {
    let (bar, fills) = (SeatBar::new(report), report.fills());
    let stretch = |Stretch { shade, title, start, length }: &Stretch| {
        let style =
            format!("{};left:{};width:{}", paint(shade.colour), percent(*start), percent(*length));
        html! { <span class={fill_class(shade.fill)} {style} title={title.clone()} /> }
    };
    let label = match &bar.winning_post {
        Some(needed) => format!("{}; {needed}", capitalised(bar.meaning)),
        None => capitalised(bar.meaning),
    };
    html! {
        <div class="seat-bar" role="img" aria-label={label}>
            <div class="stretches">{ for bar.stretches.iter().map(stretch) }</div>
            if let Some(needed) = bar.winning_post {
                <div class="post" ><span>{ needed }</span></div>
            }
            if !fills.is_empty() {
                <p class="legend">
                    for (fill, meaning) in fills {
                        <span class={fill_class(fill)} style={paint(Colour::GREY)}>{ meaning.to_lowercase() }</span>
                    }
                </p>
            }
        </div>
    }
}

pub fn fill_class(fill: Fill) -> &'static str {
    match fill {
        Fill::Solid => "declared",
        Fill::Doubted => "spotted",
        Fill::Hollow => "hollow",
        Fill::Leading => "leading",
        Fill::Held => "held",
    }
}

pub fn scores(report: &Report) -> Html {
    let is_open = !report.is_all_declared();
    html! {
        <ul class="scores">
            for score in Score::all(report, MOST_SCORES) {
                <li style={paint(score.colour)}>
                    <bdi>{ &score.label }</bdi>
                    <b>{ &score.figure }</b>
                    // Two elements, since a browser loses the reader's place if one changes its `position`.
                    if is_open {
                        <small>{ format!(" {} ", score.status) }</small>
                    } else {
                        <span class="unseen">{ format!(" {} ", score.status) }</span>
                    }
                    for part in &score.notes {
                        <small>{ part }</small>
                    }
                </li>
            }
        </ul>
    }
}

fn percent(fraction: f64) -> String {
    fixed(100.0 * fraction, 2) + "%"
}

#[derive(Properties, PartialEq)]
pub struct PatchProps {
    pub shown: OnScreen,
    pub choices: Choices,
}

#[component]
pub fn PatchPicker(PatchProps { shown, choices }: &PatchProps) -> Html {
    let send = use_actions().send;
    let (report, whole) = (shown.report(), shown.report().whole());
    let stars = choices.starred_places(&whole.night).len();
    let mut patches = vec![(Patch::Everywhere, "Every seat".to_owned())];
    patches.extend(
        (stars > 0).then(|| (Patch::Starred, format!("Starred seats ({})", number(stars)))),
    );
    patches
        .extend(whole.regions().into_iter().map(|name| (Patch::Region(name.into()), name.into())));
    let (patches, options): (Vec<Patch>, Vec<String>) = patches.into_iter().unzip();
    let chosen = patches.iter().position(|patch| *patch == Patch::of(&report.night)).unwrap_or(0);
    let choices = choices.clone();
    let onchoose = send.reform(move |place: usize| {
        let patch = patches.get(place).cloned().unwrap_or_default();
        Event::Set(Setting::Choices(Choices { patch, ..choices.clone() }))
    });
    html! {
        <div class={classes!("patch-picker", (chosen > 0).then_some("narrowed"))} hidden={options.len() == 1 || whole.sole_by_election().is_some()}>
            <Select label="My patch" options={options.clone()} {chosen} {onchoose} />
        </div>
    }
}

/// A heading that says if its figures are a patch's, a replay's or a what-if's.
pub fn section_heading(title: &str, report: &Report, controls: Html) -> Html {
    html! {
        <div class="section-heading">
            <h2>{ title }</h2>
            <p>
                if let Some(patch) = report.patch_title() {
                    <span class="tag">{ patch }</span>
                }
                { caveats(report) }
            </p>
            { controls }
        </div>
    }
}

pub fn caveats(report: &Report) -> Html {
    html! {
        for caveat in report.caveats() {
            <span class="tag caution">{ caveat }</span>
        }
    }
}

pub fn party_table(table: &PartyTable) -> Html {
    let row = |name: &str, label: &str, colour: Colour, rows: &[PartyRow]| {
        html! {
            <tr>
                <th scope="row" style={paint(colour)} title={name.to_owned()}>
                    <span class="full-name" data-label={label.to_owned()}><span>{ name }</span></span>
                </th>
                for column in &table.columns {
                    <td class={class(*column)}>
                        { column.cell(rows) }
                        if let (PartyColumn::Total(_), [only]) = (column, rows) {
                            { only.projection.range_in_brief().map(|range| html! { <small>{ format!(" ({range})") }</small> }) }
                        }
                    </td>
                }
            </tr>
        }
    };
    let own_row = |own: &PartyRow| {
        let party = own.standing.party();
        row(party.name(), &party.label(), party.colour(), std::slice::from_ref(own))
    };
    html! {
        <table class="table party-table">
            <thead>
                <tr>
                    <th>{ "Party" }</th>
                    for column in &table.columns {
                        <th class={class(*column)}>{ column.heading() }</th>
                    }
                </tr>
            </thead>
            <tbody>
                { for table.rows.iter().map(own_row) }
                if !table.others.is_empty() {
                    { row(&counted(table.others.len(), "other"), "Others", Colour::GREY, &table.others) }
                }
            </tbody>
        </table>
    }
}

fn class(column: PartyColumn) -> &'static str {
    match column {
        PartyColumn::Seats | PartyColumn::Councillors => "number strong",
        PartyColumn::Total(_) => "number guess",
        _ => "number",
    }
}
