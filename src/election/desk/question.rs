//! What the desk asks before it lets a file in.

use super::desk_file::SavedDesk;
use super::file::{LoadedFile, Offer, Slot, SourceId, year};
use super::job::ReadJob;
use super::mismatch::Mismatch;
use super::shared::Shared;
use crate::figures::{count, counted};

pub(super) enum Question {
    /// Its name does not say what it is for.
    WhichSlot(Offer),
    /// It is on its way to a slot, but is already in `other`.
    AlreadyLoaded { arrival: Arrival, other: Slot },
    /// It should perhaps not follow the file called `old_name`, which may have been removed already.
    Suspect { arrival: Arrival, mismatch: Mismatch, old_name: String, is_removed: bool },
    /// It is a table whose columns must be chosen.
    WhichColumns { job: Shared<ReadJob>, why: String },
    /// It is a saved desk, and this one is in use.
    OpenDesk { name: String, desk: SavedDesk },
}

/// A file that has been read, and is not yet in its slot.
#[derive(Clone)]
pub(super) struct Arrival {
    pub slot: Slot,
    pub file: LoadedFile,
    pub source: SourceId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    LeaveOut,
    /// Read it for this slot.
    UseAs(Slot),
    /// Go ahead, and change nothing else.
    Accept,
    /// Take it out of the other slot that it is in.
    Move,
    /// Start another election with it, perhaps with the old one as its previous.
    NewElection {
        keep_old: bool,
    },
}

/// A question as it is put.
#[derive(Clone, PartialEq)]
pub(crate) struct Prompt {
    pub title: String,
    pub text: String,
    /// The likeliest first. Leaving the file out is always an answer too.
    pub answers: Vec<(String, Answer)>,
    /// The table, if the answer is a choice of its columns.
    pub table: Option<Shared<ReadJob>>,
}

impl Question {
    pub fn prompt(&self) -> Prompt {
        let prompt = |title: String, text: &str, answers: &[(&str, Answer)]| Prompt {
            title,
            text: text.into(),
            answers: answers.iter().map(|(label, answer)| (label.to_string(), *answer)).collect(),
            table: None,
        };
        match self {
            Self::WhichSlot(offer) => prompt(
                format!("Which file is {}?", offer.name),
                "Its name does not say.",
                &[Slot::Results, Slot::Override, Slot::Previous, Slot::Lists]
                    .map(|it| (it.title(), Answer::UseAs(it))),
            ),
            Self::AlreadyLoaded { arrival, other } => prompt(
                format!("{} is already the {} file.", arrival.file.copy.name, other.key()),
                &format!("Should it be the {} file instead?", arrival.slot.key()),
                &[("Move it", Answer::Move), ("Use it as both", Answer::Accept)],
            ),
            Self::Suspect { arrival, old_name, is_removed: true, .. } => prompt(
                format!("Is {} another election?", arrival.file.copy.name),
                &format!(
                    "The desk still has the corrections, House and blog that went with {old_name}. A new election starts without them."
                ),
                &[
                    ("Use it as a new election", Answer::NewElection { keep_old: false }),
                    ("Use it as an update of the same night", Answer::Accept),
                ],
            ),
            Self::Suspect { arrival, mismatch: Mismatch::AnotherElection, old_name, .. } => {
                let name = &arrival.file.copy.name;
                let keep_old = format!("Use it, with {old_name} as the previous election");
                let mut answers = [
                    (keep_old.as_str(), Answer::NewElection { keep_old: true }),
                    ("Use it as a new election", Answer::NewElection { keep_old: false }),
                    ("Use it as an update of the same night", Answer::Accept),
                    ("Make it the previous election", Answer::UseAs(Slot::Previous)),
                ];
                if year(name).zip(year(old_name)).is_some_and(|(new, old)| new < old) {
                    answers.rotate_right(1);
                }
                prompt(
                    format!("{name} looks like another election."),
                    &format!(
                        "Its seats or figures are not those of {old_name}. A new election starts afresh, \
                         and the old one is kept with its corrections, to go back to."
                    ),
                    &answers,
                )
            }
            Self::Suspect {
                arrival, mismatch: Mismatch::Shrunk { now, before }, old_name, ..
            } if *old_name != arrival.file.copy.name => prompt(
                format!("{} has only {}.", arrival.file.copy.name, counted(*now, "seat")),
                &format!(
                    "It would replace {old_name}, which has {}. To add a result, use Corrections.",
                    count(*before as u64)
                ),
                &[("Use it anyway", Answer::Accept)],
            ),
            Self::Suspect { arrival, mismatch, .. } => prompt(
                format!("{} {}", arrival.file.copy.name, mismatch),
                "It may have been saved or downloaded only in part.",
                &[("Use it anyway", Answer::Accept)],
            ),
            Self::WhichColumns { job, why } => Prompt {
                table: Some(job.clone()),
                ..prompt(format!("{} was not loaded.", job.copy.name), why, &[])
            },
            Self::OpenDesk { name, .. } => prompt(
                format!("Open the desk saved in {name}?"),
                "It opens as an election of its own. This one is kept, to go back to.",
                &[("Open it", Answer::Accept)],
            ),
        }
    }
}
