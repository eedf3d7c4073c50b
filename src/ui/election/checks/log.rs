//! The error log, where a broken line can be mended by saving it as a correction.

use yew::prelude::*;

use super::form::{NotSaved, preview_view};
use crate::election::desk::{Event, Preview, Shared};
use crate::election::{Night, Problem, Role, Severity};
use crate::figures::isolated;
use crate::ui::browser::focus;
use crate::ui::election::actions::use_actions;
use crate::ui::election::navigation::VIEW;
use crate::ui::election::parts::{Pager, number, use_page};
use crate::ui::widgets::{Button, Field, Look};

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
            Self::Error => ("Errors", "No errors. Every line of the files could be used."),
            Self::Mended => ("Mended", "No broken line has been corrected or sent again."),
            Self::Warning => ("Warnings", "No warnings."),
            Self::UnknownParty => ("Unknown parties", "Every party code is known."),
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub night: Shared<Night>,
    /// The buttons that copy and save it.
    pub children: Html,
}

#[component]
pub fn Log(Props { night, children }: &Props) -> Html {
    let kind = use_state(|| Kind::Error);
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
                    <p>{ isolated(&problem.to_string()) }</p>
                    <code>{ isolated(problem.text()) }</code>
                </div>
                if can_be_mended {
                    <Mender key={problem.text()} id={format!("election-mend-{}-{}", problem.role().as_str(), problem.line())}
                        night={night.clone()} broken={problem.text().to_owned()} draft={Preview::line_to_mend(night, problem).to_owned()} />
                }
            </li>
        }
    };
    let is_offered =
        |other: &Kind| [Kind::Error, *kind].contains(other) || of_kind(*other).next().is_some();
    let kinds: Vec<Kind> = Kind::ALL.into_iter().filter(is_offered).collect();
    let doubts = night.doubted().count();
    html! {
        <>
            <div class="row" hidden={kinds == [Kind::Error]}>
                for other in kinds.iter().copied() {
                    <Button label={format!("{} ({})", other.words().0, number(of_kind(other).count()))}
                        look={Look::Quiet} pressed={other == *kind} onpress={choose(other)} />
                }
            </div>
            if total == 0 {
                <p class="nothing">
                    { kind.words().1 }
                    if *kind == Kind::Error && doubts > 0 {
                        { " But some results look wrong: see Doubts." }
                    }
                </p>
            }
            <ul class="listing log">{ for page.items(of_kind(*kind)).map(view) }</ul>
            <Pager {page} onturn={onturn.clone()} />
            if doubts > 0 || night.problems().next().is_some() {
                <div class="row">{ children.clone() }</div>
            }
        </>
    }
}

#[derive(Clone)]
struct Mending {
    typed: String,
    not_saved: Option<NotSaved>,
}

#[derive(Properties, PartialEq)]
struct MenderProps {
    /// Unique on the page.
    pub id: AttrValue,
    pub night: Shared<Night>,
    /// The line as it was sent.
    pub broken: AttrValue,
    /// The text to start from, which for a table has the whole seat.
    pub draft: AttrValue,
}

#[component]
fn Mender(MenderProps { id, night, broken, draft }: &MenderProps) -> Html {
    let (send, mending) = (use_actions().send, use_state(|| None::<Mending>));
    let set = use_callback(mending.setter(), |next, mending| mending.set(next));
    let input = id.clone();
    use_effect_with(mending.is_some(), move |&is_open| focus(if is_open { &input } else { "" }));
    let oninput = set.reform(|typed| Some(Mending { typed, not_saved: None }));
    let Some(Mending { typed, not_saved }) = (*mending).clone() else {
        let draft = draft.to_string();
        return html! { <Button label="Fix this line" onpress={oninput.reform(move |()| draft.clone())} /> };
    };
    let preview = Preview::of_line(night, &typed, None);
    let (checked, submitted) =
        (NotSaved::check(&preview, not_saved.as_ref()).map(|it| it.mending(broken)), typed.clone());
    let onsubmit = set.reform(move |event: SubmitEvent| {
        event.prevent_default();
        let not_saved = checked.clone().map(|change| send.emit(Event::Correct(change))).err();
        if not_saved.is_none() {
            focus(VIEW);
        }
        not_saved.map(|it| Mending { typed: submitted.clone(), not_saved: Some(it) })
    });
    let cancel = set.reform(|()| {
        focus(VIEW);
        None
    });
    html! {
        <form class="stack" {onsubmit}>
            <Field id={id.clone()} label="The line as it should be" value={typed} {oninput}
                error={not_saved.as_ref().map(NotSaved::text)} />
            if let Ok(preview) = &preview {
                { preview_view(preview) }
            }
            <div class="row">
                <button class="button primary">{ "Save as a correction" }</button>
                <Button label="Cancel" look={Look::Quiet} onpress={cancel} />
            </div>
        </form>
    }
}
