//! One council in full: who controls it, its seats by party, and its wards.

use yew::prelude::*;

use super::members::MembersButton;
use crate::election::desk::{OnScreen, Shared};
use crate::election::model::CouncilEdits;
use crate::election::publish::{Choices, Entry, Headline, HexMap, round_up, signed};
use crate::election::results::{Council, Strength};
use crate::ui::election::navigation::page_heading;
use crate::ui::election::parts::{Pager, number, paint, use_page};
use crate::ui::election::publishing::{CardButton, Subject};
use crate::ui::election::seat_table::{SeatRows, SeatTable};
use crate::ui::election::summary::seat_bar;
use crate::ui::widgets::CopyButton;

const WARDS_TO_A_PAGE: usize = 50;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: AttrValue,
    pub shown: OnScreen,
    pub choices: Choices,
    pub edits: CouncilEdits,
    pub map: Option<Shared<HexMap>>,
}

#[component]
pub fn CouncilPage(Props { name, shown, choices, edits, map }: &Props) -> Html {
    let narrowed =
        use_memo((shown.clone(), name.clone()), |(shown, name)| shown.report().of_council(name));
    let wards: Vec<Entry> = narrowed.iter().flat_map(|report| report.entries()).collect();
    let (page, onturn) = use_page(wards.len(), WARDS_TO_A_PAGE);
    let Some((report, council)) =
        (*narrowed).as_ref().and_then(|it| Some((it, it.sole_council()?)))
    else {
        return html! {
            <section class="stack seat-view" aria-label="Council">
                { page_heading(name) }
                <p class="nothing">{ "This desk has no results for this council at present." }</p>
            </section>
        };
    };
    let Headline { title, standfirst, .. } = Headline::new(report);
    let rows = page.items(wards.into_iter()).map(|ward| SeatRows::new(ward, shown.is_live()));
    let (counted, awaited): (Vec<SeatRows>, Vec<SeatRows>) = rows.partition(SeatRows::has_votes);
    let copied = report.clone();
    html! {
        <section class="stack seat-view council-view" aria-label="Council">
            { page_heading(council.name.written()) }
            <div class="two-columns">
                <div class="stack lead">
                    <p class="headline">{ title }</p>
                    <p>{ standfirst }</p>
                    { seat_bar(report) }
                    <div class="row">
                        <CopyButton label="Copy" text={move |()| round_up(&copied)} />
                        <CardButton {shown} choices={choices.clone()} map={map.clone()} subject={Subject::Council(name.clone())} />
                        if shown.is_live() {
                            <MembersButton council={council.name.to_string()} groups={council.groups_to_edit()}
                                is_all_out={council.membership.as_ref().is_some_and(|it| it.is_all_out)} edits={edits.clone()} />
                        }
                    </div>
                </div>
                { parties(council) }
            </div>
            <SeatTable {counted} predicted={awaited} divider={html! { <div><h3>{ "Not declared" }</h3></div> }}
                contest="Ward" has_change={report.night.has_previous()} />
            <Pager {page} {onturn} />
        </section>
    }
}

fn parties(council: &Council) -> Html {
    type Column = (&'static str, fn(&Council, &Strength) -> Option<String>);
    let columns: [Column; 5] = [
        ("Before", |council, it| council.before.as_ref().map(|_| number(it.sitting))),
        ("Not up", |_, it| (it.continuing > 0).then(|| number(it.continuing))),
        ("Won", |_, it| Some(number(it.won))),
        ("Now", |council, it| council.before.as_ref().map(|_| number(it.seats()))),
        ("Change", |council, it| council.change(it).map(signed)),
    ];
    let parties = || council.parties.iter().filter(|it| it.seats() + it.sitting > 0);
    let is_used = |(_, cell): &Column| parties().any(|it| cell(council, it).is_some());
    let columns: Vec<Column> = columns.into_iter().filter(is_used).collect();
    html! {
        <table class="table party-table" aria-label="Seats by party" hidden={columns.is_empty()}>
            <thead>
                <tr>
                    <th>{ "Party" }</th>
                    for (heading, _) in &columns {
                        <th class="number">{ *heading }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for it in parties() {
                    <tr>
                        <th scope="row" style={paint(it.party.colour())}><bdi>{ it.party.label().into_owned() }</bdi></th>
                        for (_, cell) in &columns {
                            <td class="number">{ cell(council, it) }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}
