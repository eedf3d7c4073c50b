//! How numbers, colours and times are shown, all over the desk.

pub use super::times::{clock, hour_and_minute};
use crate::election::desk::{LoadedFile, PASTED, SyncStatus};
use crate::election::model::Colour;
use crate::figures::count;
use crate::ui::widgets::Icon;

pub const FOLDER: Icon = Icon("M3 6h6l2 2h10v11H3z");

pub fn number(seats: usize) -> String {
    count(seats as u64)
}

/// A `style` that gives `--party`, with which the style sheets fill shapes.
pub fn paint(colour: Colour) -> String {
    format!("--party:{colour}")
}

/// When a file was last read, and whether it is still watched.
pub fn standing(file: &LoadedFile) -> String {
    let at = clock(file.last_read);
    match (&file.status, file.status.failure()) {
        (_, Some(failure)) => format!("The file {failure} Showing the copy read at {at}."),
        _ if file.copy.name == PASTED => format!("Pasted at {at}."),
        (SyncStatus::Waiting, _) => format!("Watching. Last read {at}; more is being written."),
        (SyncStatus::Unwatched, _) => {
            format!("Last read {at}. This browser cannot watch it: drop it again to update.")
        }
        (SyncStatus::OtherTab(_), _) => format!("Watching in another tab. Last read {at}."),
        (SyncStatus::SavedCopy, _) => format!("Saved copy from {at}. Not watching."),
        _ => format!("Watching. Last read {at}."),
    }
}
