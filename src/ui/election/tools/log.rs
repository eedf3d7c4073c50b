//! The error log, where a broken line can be mended.

use yew::prelude::*;

use super::page::Page;
use crate::election::{Problem, Role, Severity, export};
use crate::ui::election::desk::Desk;
use crate::ui::election::exports::exporter;
use crate::ui::election::parts::number;
use crate::ui::election::view::{Action, MENDED};
use crate::ui::widgets::{Button, CopyButton, Field, Look};

const PAGE: usize = 10;

/// Each kind has its own list, so that hundreds of small parties cannot bury one error.
const KINDS: [(&str, &str); 3] = [
    ("Errors", "No errors. Every line with votes in it has been used."),
    ("Warnings", "No warnings."),
    ("Unknown parties", "Every party code is known."),
];

fn kind(problem: &Problem) -> usize {
    usize::from(problem.severity() == Severity::Warning) + usize::from(problem.is_unknown_party())
}

/// Which list is on show, and which page of it.
#[derive(Clone, Copy, Default)]
pub struct LogPlace {
    kind: usize,
    page: usize,
}

/// A line being mended.
#[derive(Clone)]
pub struct Mending {
    /// The supplier's text, which still finds the problem if lines are added above it.
    original: String,
    typed: String,
    error: Option<AttrValue>,
}

pub fn view(desk: &Desk) -> Html {
    let LogPlace { kind: shown, page } = desk.view.log;
    let of_kind =
        |wanted: usize| desk.live.problems().filter(move |problem| kind(problem) == wanted);
    let page = Page::of(of_kind(shown).count(), PAGE, page);
    let problems: Vec<&Problem> = of_kind(shown).skip(page.range().start).take(PAGE).collect();
    let mending =
        desk.view.mending.as_ref().and_then(|mending| {
            problems.iter().position(|problem| problem.text() == mending.original)
        });
    let night = desk.live.clone();
    html! {
        <>
            <div class="row">
                for (kind, (title, _)) in KINDS.iter().enumerate() {
                    <Button label={format!("{title} ({})", number(of_kind(kind).count()))}
                        look={Look::Quiet} pressed={kind == shown}
                        onpress={desk.steer(Action::Log(LogPlace { kind, page: 0 }))} />
                }
            </div>
            if problems.is_empty() {
                <p class="muted">{ KINDS[shown].1 }</p>
            } else {
                <ul class="listing log">
                    for (place, problem) in problems.iter().enumerate() {
                        <li key={place} class={problem.severity().as_str()}>
                            <div>
                                <span class="tag">{ problem.role().title() }</span>
                                <p>{ problem.to_string() }</p>
                                <code>{ problem.text() }</code>
                            </div>
                            { if mending == Some(place) { mender(desk) } else { offer(desk, problem) } }
                        </li>
                    }
                </ul>
            }
            { page.turner(&desk.steer_by(move |page| Action::Log(LogPlace { kind: shown, page }))) }
            if desk.live.problems().next().is_some() {
                <div class="row">
                    <CopyButton label="Copy the log" text={move |()| export::log(&night)} />
                    { exporter(desk, "Download the log", "election-errors.txt", "text/plain", export::log) }
                </div>
            }
        </>
    }
}

/// An override cannot mend the previous election, so those errors have no button.
fn offer(desk: &Desk, problem: &Problem) -> Html {
    if problem.severity() != Severity::Error || problem.role() == Role::Previous {
        return Html::default();
    }
    let covered = problem.role() == Role::Results
        && problem
            .seat()
            .and_then(|seat| desk.live.seat(seat))
            .is_some_and(|seat| seat.is_overridden());
    let mending = Mending {
        original: problem.text().into(),
        typed: desk.live.draft(problem).into(),
        error: None,
    };
    html! {
        <div class="row">
            if covered {
                <span class="tag caution">{ "Overridden" }</span>
            }
            <Button label="Fix this line" onpress={desk.steer(Action::Mend(Some(mending)))} />
        </div>
    }
}

fn mender(desk: &Desk) -> Html {
    let Some(mending) = desk.view.mending.clone() else { return Html::default() };
    let update = desk.steer_by(Action::Mend);
    let original = mending.original.clone();
    let oninput = update
        .reform(move |typed| Some(Mending { original: original.clone(), typed, error: None }));
    let (desk, submitted) = (desk.clone(), mending.clone());
    let onsubmit = update.reform(move |event: SubmitEvent| {
        event.prevent_default();
        let rejection = desk
            .live
            .correct_line(&submitted.typed)
            .map(|correction| desk.correct(&correction))
            .err()?;
        Some(Mending { error: Some(rejection.to_string().into()), ..submitted.clone() })
    });
    html! {
        <form class="stack" {onsubmit}>
            <Field id={MENDED} label="The line as it should be" value={mending.typed} error={mending.error} {oninput} />
            <div class="row">
                <button class="button primary">{ "Save as a correction" }</button>
                <Button label="Cancel" look={Look::Quiet} onpress={update.reform(|()| None)} />
            </div>
        </form>
    }
}
