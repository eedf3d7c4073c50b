//! The error log, where a broken line can be mended.

use yew::prelude::*;

use super::mender::Mender;
use super::page::{Pager, use_page};
use crate::election::desk::{Preview, Screen};
use crate::election::{Problem, Role, Severity};
use crate::ui::election::exports::{Export, ExportButton};
use crate::ui::election::parts::number;
use crate::ui::widgets::{Button, CopyButton, Look};

const PAGE: usize = 10;

/// Each kind has its own list, so that hundreds of small parties cannot bury one error.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Error,
    Mended,
    Warning,
    UnknownParty,
}

impl Kind {
    const ALL: [Self; 4] = [Self::Error, Self::Mended, Self::Warning, Self::UnknownParty];

    fn of(problem: &Problem) -> Self {
        match problem.severity() {
            _ if problem.is_mended() => Self::Mended,
            Severity::Error => Self::Error,
            _ if problem.is_unknown_party() => Self::UnknownParty,
            _ => Self::Warning,
        }
    }

    /// Its title, and what to say when it has no entries.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Error => ("Errors", "No line is left out."),
            Self::Mended => ("Mended", "No broken line has been corrected or sent again."),
            Self::Warning => ("Warnings", "No warnings."),
            Self::UnknownParty => ("Unknown parties", "Every party code is known."),
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub screen: Screen,
}

#[component]
pub fn Log(Props { screen }: &Props) -> Html {
    let (kind, night) = (use_state(|| Kind::Error), &screen.live);
    let of_kind =
        |wanted: Kind| night.problems().filter(move |problem| Kind::of(problem) == wanted);
    let total = of_kind(*kind).count();
    let (page, onturn) = use_page(total, PAGE);
    let choose = |wanted| {
        let kind = kind.setter();
        onturn.reform(move |()| {
            kind.set(wanted);
            0
        })
    };
    let view = |problem: &Problem| {
        // An override cannot mend the previous election.
        let can_be_mended = *kind == Kind::Error && problem.role() != Role::Previous;
        html! {
            <li class={(*kind == Kind::Error).then_some("error")}>
                <div>
                    <span class="tag">{ problem.role().title() }</span>
                    <p>{ problem.to_string() }</p>
                    <code>{ problem.text() }</code>
                </div>
                if can_be_mended {
                    <Mender key={problem.text()} id={format!("election-mend-{}-{}", problem.role().as_str(), problem.line())}
                        night={night.clone()} broken={problem.text().to_owned()} draft={Preview::line_to_mend(night, problem).to_owned()} />
                }
            </li>
        }
    };
    let (copied, doubts) = (screen.clone(), night.doubted().count());
    html! {
        <>
            <div class="row">
                for other in Kind::ALL {
                    <Button label={format!("{} ({})", other.words().0, number(of_kind(other).count()))}
                        look={Look::Quiet} pressed={other == *kind} onpress={choose(other)} />
                }
            </div>
            if total == 0 {
                <p class="muted">
                    { kind.words().1 }
                    if *kind == Kind::Error && doubts > 0 {
                        { " But some results look wrong: see Doubts." }
                    }
                </p>
            }
            <ul class="listing log">{ for page.items(of_kind(*kind)).map(view) }</ul>
            <Pager {page} onturn={onturn.clone()} />
            if doubts > 0 || night.problems().next().is_some() {
                <div class="row">
                    <CopyButton label="Copy for the supplier" text={move |()| Export::SupplierLog.text(&copied)} />
                    <ExportButton label="Download for the supplier" export={Export::SupplierLog} screen={screen.clone()} />
                    <ExportButton label="Download the whole log" export={Export::Log} screen={screen.clone()} />
                </div>
            }
        </>
    }
}
