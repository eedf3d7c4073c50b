//! The results table: a group of rows for each seat, and a row for each of its candidates.

use yew::html::ImplicitClone;
use yew::prelude::*;

use super::actions::use_actions;
use super::councils::council_link;
use super::navigation::{VIEW, View, focus_link_to, seat_link};
use super::parts::paint;
use crate::election::desk::{Change, Event};
use crate::election::model::{Colour, Vote};
use crate::election::publish::{Entry, capitalised};
use crate::election::{Candidate, Party, Seat, Status};
use crate::figures::{chance, change, count, counted, decimal, share};
use crate::ui::browser::focus;
use crate::ui::widgets::{Button, Icon};

/// The rest are on the seat's page.
const MOST_CANDIDATES: usize = 15;

/// All that is drawn of a seat. It owns its text, so a new result redraws no other seat.
#[derive(Clone, PartialEq)]
pub struct SeatRows {
    name: AttrValue,
    /// Its council, where there are several.
    council: Option<String>,
    /// The class that gives it the look of its status.
    pub class: &'static str,
    /// Classes and words for whatever a reader must know before using the figures.
    tags: Vec<(&'static str, String)>,
    /// "Lab gain from Con".
    outcome: String,
    is_gain: bool,
    /// "Majority 6,789".
    details: Vec<String>,
    /// Why it is held or in doubt, so that nobody confirms it blind.
    doubts: Vec<String>,
    declaring: Option<Confirm>,
    candidates: Vec<CandidateRow>,
}

impl ImplicitClone for SeatRows {}

#[derive(Clone, PartialEq)]
struct CandidateRow {
    party: String,
    colour: Colour,
    name: Option<String>,
    is_elected: bool,
    /// How many seats a list has won.
    seats: Option<String>,
    votes: String,
    /// What the supplier gave, if the figure is overridden.
    supplied: Option<String>,
    share: Option<f64>,
    change: String,
}

impl SeatRows {
    /// A replay or a what-if is not `live`, and its seats cannot be declared.
    pub fn new(entry: Entry, is_live: bool) -> Self {
        let (seat, method) = (entry.seat(), entry.method);
        let (class, outcome) = match (entry.status(), entry.leaders()) {
            (None, _) => ("hollow", entry.outcome()),
            (Some(Status::Declared(_)), _) => ("declared", entry.outcome()),
            (Some(Status::Leading), Some(seats)) if entry.is_list() => {
                ("leading", format!("As it stands: {seats}"))
            }
            (Some(Status::Leading), Some(leaders)) => ("leading", format!("{leaders} ahead")),
            (Some(Status::Leading), None) => ("leading", "Level".into()),
            (Some(Status::Held), _) => ("held", "No winner until checked".into()),
        };
        let is_held = matches!(entry.status(), Some(Status::Held));
        let tags = [
            (seat.is_none() && entry.prediction().is_some(), "tag hollow", method.word()),
            (matches!(entry.status(), Some(Status::Leading)), "tag leading", "leading"),
            (is_held, "tag doubt", "held"),
            (!is_held && !entry.doubts().is_empty(), "tag doubt", "in doubt"),
            (entry.broken_line().is_some(), "tag doubt", "line broken"),
            (seat.is_some_and(Seat::is_overridden), "tag caution", "overridden"),
            (seat.is_some_and(Seat::is_incomplete), "tag caution", "incomplete"),
        ];
        let tags = tags
            .into_iter()
            .filter(|tag| tag.0)
            .map(|(_, class, words)| (class, capitalised(words)));
        let contradiction = seat
            .and_then(Seat::suppliers_leader)
            .map(|party| ("tag doubt", format!("Supplier has {} ahead", party.label())));
        Self {
            name: entry.name().to_owned().into(),
            council: entry.council_among_several().map(String::from),
            class,
            tags: tags.chain(contradiction).collect(),
            outcome,
            is_gain: seat.is_some_and(Seat::is_gain),
            details: details(entry).into_iter().flatten().collect(),
            doubts: entry.doubts().iter().map(ToString::to_string).collect(),
            declaring: seat.filter(|seat| is_live && !seat.is_declared()).map(Confirm::of),
            candidates: match seat {
                Some(seat) => seat.candidates().map(CandidateRow::counted).collect(),
                None if entry.prediction().is_none() => entry
                    .ballot_paper()
                    .iter()
                    .flat_map(|it| it.votes())
                    .map(CandidateRow::listed)
                    .collect(),
                None => entry.expected_shares().into_iter().map(CandidateRow::expected).collect(),
            },
        }
    }

    pub fn has_votes(&self) -> bool {
        self.class != "hollow"
    }

    /// Who has won, and how sure that is.
    pub fn verdict(&self) -> Html {
        html! {
            <p class="verdict">
                for (class, words) in &self.tags {
                    <span class={*class}>{ words }</span>
                }
                <b class={classes!("outcome", self.is_gain.then_some("tag gain"))}>{ &self.outcome }</b>
                for detail in &self.details {
                    <span>{ detail }</span>
                }
                if let Some(council) = &self.council {
                    <span>{ council_link(council) }</span>
                }
            </p>
        }
    }

    pub fn candidate_rows(&self, most: usize, has_change: bool) -> Html {
        self.candidates.iter().take(most).map(|candidate| candidate.view(has_change)).collect()
    }
}

fn details(entry: Entry) -> [Option<String>; 2] {
    match (entry.seat(), entry.call()) {
        (Some(seat), _) => {
            let seats = seat.now.details.seats;
            let majority =
                entry.majority().map(|votes| format!("Majority {}", count(votes.into())));
            [
                if seats > 1 { Some(counted(seats, "seat")) } else { majority },
                seat.why_leading().or(entry.last_seat()),
            ]
        }
        (None, Some(call)) => [
            Some(format!("Chance {}", chance(call.chance()))),
            entry.by_average_swing().map(|outcome| format!("On average swing: {outcome}")),
        ],
        (None, None) => [entry.lead().map(|lead| format!("By {} points", decimal(lead))), None],
    }
}

impl CandidateRow {
    fn counted(candidate: Candidate) -> Self {
        let has_count = candidate.has_count();
        let supplied = || {
            let votes = candidate.supplied_votes();
            votes.map_or("not supplied".into(), |votes| format!("supplied {}", count(votes.into())))
        };
        let no_change = if candidate.is_new() { "new" } else { "" };
        Self {
            party: candidate.party().name().into(),
            colour: candidate.party().colour(),
            name: candidate.name().map(String::from),
            is_elected: candidate.is_elected(),
            seats: candidate.list_seats().map(|seats| counted(seats, "seat")),
            votes: if has_count { count(candidate.votes().into()) } else { "–".into() },
            supplied: candidate.is_overridden().then(supplied),
            share: has_count.then(|| candidate.share()),
            change: candidate.change().map_or(no_change.into(), change),
        }
    }

    fn expected((party, share): (&Party, f64)) -> Self {
        Self { share: Some(share), ..Self::without_figures(party) }
    }

    fn listed(candidate: &Vote) -> Self {
        Self {
            name: candidate.name.as_deref().map(String::from),
            ..Self::without_figures(&candidate.party)
        }
    }

    fn without_figures(party: &Party) -> Self {
        Self {
            party: party.name().into(),
            colour: party.colour(),
            name: None,
            is_elected: false,
            seats: None,
            votes: String::new(),
            supplied: None,
            share: None,
            change: String::new(),
        }
    }

    fn view(&self, has_change: bool) -> Html {
        let style =
            format!("{};--share:{}", paint(self.colour), decimal(self.share.unwrap_or_default()));
        html! {
            <tr class={classes!("candidate-row", self.is_elected.then_some("elected"))} {style}>
                <th scope="row">
                    <bdi>{ &self.party }</bdi>
                    if let Some(seats) = &self.seats {
                        { " " }<span class="tag won">{ seats }</span>
                    } else if self.is_elected {
                        <span class="tick" role="img" aria-label="elected" />
                    }
                    if let Some(name) = &self.name {
                        { " " }<small>{ name }</small>
                    }
                </th>
                <td>
                    if let Some(supplied) = &self.supplied {
                        <mark>{ &self.votes }</mark>
                        <span class="unseen">{ " overridden, " }</span>
                        <small class="supplied">{ supplied }</small>
                    } else {
                        { &self.votes }
                    }
                </td>
                <td class="share">{ self.share.map(share) }</td>
                if has_change {
                    <td>{ &self.change }</td>
                }
            </tr>
        }
    }
}

/// The headings over a seat's candidates.
pub fn headings(has_change: bool) -> Html {
    html! {
        <>
            <th scope="col">{ "Party" }</th>
            <th scope="col" class="votes">{ "Votes" }</th>
            <th scope="col" class="share">{ "Share" }</th>
            if has_change {
                <th scope="col" class="change">{ "Change" }</th>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub counted: Vec<SeatRows>,
    pub predicted: Vec<SeatRows>,
    /// What stands above the predicted seats.
    pub divider: Html,
    /// The heading of the first column.
    pub contest: &'static str,
    pub has_change: bool,
}

#[component]
pub fn SeatTable(
    &Props { ref counted, ref predicted, ref divider, contest, has_change }: &Props,
) -> Html {
    // Keyed, so that the browser can keep the seat being read still when another arrives above it.
    let group =
        |rows: &SeatRows| html! { <SeatGroup key={rows.name.as_str()} {rows} {has_change} /> };
    html! {
        <table class={classes!("candidates", "seat-table", has_change.then_some("with-change"))} aria-label="Results">
            <thead><tr><th scope="col" class="seat">{ contest }</th>{ headings(has_change) }</tr></thead>
            <>{ for counted.iter().map(group) }</>
            if !predicted.is_empty() {
                <tbody class="divider">
                    <tr><td colspan={if has_change { "5" } else { "4" }}>{ divider.clone() }</td></tr>
                </tbody>
            }
            <>{ for predicted.iter().map(group) }</>
        </table>
    }
}

#[derive(Properties, PartialEq)]
struct GroupProps {
    rows: SeatRows,
    has_change: bool,
}

#[component]
fn SeatGroup(&GroupProps { ref rows, has_change }: &GroupProps) -> Html {
    let listed = rows.candidates.len().min(MOST_CANDIDATES);
    let unlisted = rows.candidates.len() - listed;
    html! {
        <tbody class={rows.class}>
            <tr>
                <th scope="rowgroup" class="seat" rowspan={(listed + 2).to_string()}>
                    { seat_link(&rows.name) }
                    { rows.verdict() }
                    if let Some(confirm) = rows.declaring.clone() {
                        <ConfirmSeat ..confirm />
                    }
                </th>
            </tr>
            { rows.candidate_rows(listed, has_change) }
            // This row takes up any height that the seat's own cell needs beyond its candidates'.
            <tr class="rest">
                <td colspan={if has_change { "4" } else { "3" }}>
                    if unlisted > 0 {
                        { format!("And {} on the seat's page", counted(unlisted, "more candidate")) }
                    }
                    for doubt in &rows.doubts {
                        <p class="caution">{ doubt }</p>
                    }
                </td>
            </tr>
        </tbody>
    }
}

#[derive(Clone, Properties, PartialEq)]
pub struct Confirm {
    seat: AttrValue,
    label: &'static str,
    change: Change,
}

impl Confirm {
    pub fn of(seat: &Seat) -> Self {
        // A confirmation also calls the seat, so the button must say so even where it is held.
        let is_uncalled = seat.why_leading().is_some();
        Self {
            seat: seat.name().to_owned().into(),
            label: if is_uncalled { "Call it" } else { "It is right" },
            change: Change::Confirm(seat.confirmation()),
        }
    }
}

#[component]
pub fn ConfirmSeat(Confirm { seat, label, change }: &Confirm) -> Html {
    let seat = seat.clone();
    // The button is about to go.
    let onpress = use_actions()
        .sends(Event::Correct(change.clone()))
        .reform(move |()| focus_link_to(&View::Seat(seat.clone())));
    html! { <Button label={*label} icon={Icon::Tick} {onpress} /> }
}

#[derive(Properties, PartialEq)]
pub struct CountingProps {
    /// How many seats are leading only because their file has a part count.
    pub seats: usize,
}

#[component]
pub fn StillCounting(&CountingProps { seats }: &CountingProps) -> Html {
    let onpress = use_actions().sends(Event::Complete).reform(|()| focus(VIEW));
    html! {
        <div class="still-counting">
            <p>{ format!("Still counting in {}.", counted(seats, "seat")) }</p>
            <Button label="The counts are complete" {onpress} />
        </div>
    }
}
