//! What the user is shown when choosing a table's columns.

use super::feed::Evidence;
use super::lines::Lines;
use super::refusal::Unreadable;
use super::sheet::choose_sheet;
use super::table::{Grid, guess_roles};
use crate::election::model::{
    Column, ColumnRole, Columns, LayoutId, ReadOptions, Returns, Role, excerpt,
};

const ROWS_SHOWN: usize = 5;
const LONGEST_CELL: usize = 40;
const MOST_COLUMNS: usize = 200;
/// A choice is tried on this many bytes, so that the answer is quick however large the file is.
const BYTES_TRIED: usize = 2 * 1024 * 1024;

/// The start of a table, and our best guess at its columns.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TablePreview {
    /// The names of a workbook's sheets. A text file has none.
    pub sheets: Vec<String>,
    /// The one that is shown.
    pub sheet: Option<String>,
    pub layout: LayoutId,
    /// One for each column, and empty where it has no heading.
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// Every column by its number, including those that are not used.
    pub guess: Columns,
    /// Whether this is plainly a feed, which is read as one whatever columns are chosen.
    pub is_feed: bool,
    text: Vec<u8>,
    role: Role,
}

impl TablePreview {
    pub fn new(role: Role, bytes: &[u8], options: &ReadOptions) -> Result<Self, Unreadable> {
        let chosen = choose_sheet(role, bytes, options)?;
        let grid = Grid::of(&chosen.text);
        let (layout, width) = (grid.layout_id(), grid.width().min(MOST_COLUMNS));
        let earlier = options.columns.as_ref().or(options.layouts.get(&layout));
        let mut roles = guess_roles(&grid, &earlier.cloned().unwrap_or_default());
        let unused: Vec<usize> =
            (0..width).filter(|at| roles.iter().all(|(_, used)| used != at)).collect();
        roles.extend(unused.into_iter().map(|column| (ColumnRole::Unused, column)));
        let headings = grid.headings();
        let shown = |cell: &str| excerpt(&cell.replace('\n', " "), LONGEST_CELL);
        let rows = grid.rows.iter().take(ROWS_SHOWN);
        Ok(Self {
            sheet: chosen.names.get(chosen.chosen).cloned(),
            layout,
            headings: (0..width).map(|at| shown(headings.get(at).unwrap_or(&""))).collect(),
            rows: rows.map(|row| (0..width).map(|at| shown(row.cell(at))).collect()).collect(),
            guess: Columns(
                roles.into_iter().map(|(role, at)| (role, Column::Number(at + 1))).collect(),
            ),
            is_feed: Evidence::of(&Lines::opening(&chosen.text)).is_plainly_a_feed(),
            text: chosen.text[..chosen.text.len().min(BYTES_TRIED)].to_vec(),
            sheets: chosen.names,
            role,
        })
    }

    /// The table as it would be read with these columns: all of it, if [`Self::is_whole`].
    pub fn try_columns(&self, columns: &Columns) -> Result<Returns, Unreadable> {
        let columns = (!self.is_feed).then(|| columns.clone());
        let options = ReadOptions { columns, ..ReadOptions::default() };
        Returns::read_with(self.role, &self.text, &options)
    }

    pub fn is_whole(&self) -> bool {
        self.text.len() < BYTES_TRIED
    }
}
