//! The ids of the table and the status, and of the rows of buttons that the arrow keys move along.

pub const TABLE: &str = "c4-table";
pub const STATUS: &str = "c4-status";
pub const COLUMN: &str = "c4-column-";
pub const POP: &str = "c4-pop-";
pub const MOVE: &str = "c4-move-";

pub fn of(row: &str, number: usize) -> String {
    format!("{row}{number}")
}

pub fn parse(id: &str) -> Option<(&'static str, usize)> {
    let in_row = |row| Some((row, id.strip_prefix(row)?.parse().ok()?));
    [COLUMN, POP, MOVE].into_iter().find_map(in_row)
}
