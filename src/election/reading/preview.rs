//! What the user is shown when choosing how a table is read.

use super::document::{Document, read};
use super::feed::Evidence;
use super::refusal::{Question, Unreadable};
use super::rows::Source;
use super::table::{Grid, Roles, guess_columns, heading_of};
use crate::election::model::{ColumnRole, Columns, LayoutId, ReadOptions, Returns, Role, excerpt};

const ROWS_SHOWN: usize = 5;
const LONGEST_CELL: usize = 40;
const MOST_COLUMNS: usize = 1000;

/// The start of a table, what each column is taken to hold, and what that gives.
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct TablePreview {
    /// The name of each of a workbook's sheets, and whether it is hidden. A text file has none.
    pub sheets: Vec<(String, bool)>,
    /// The one that is shown.
    pub sheet: Option<String>,
    pub layout: LayoutId,
    /// One for each column, as a [`Question`] names it.
    pub headings: Vec<String>,
    pub roles: Vec<ColumnRole>,
    pub rows: Vec<Vec<String>>,
    /// The choice so far or, where none was given, our best guess. A feed has no columns.
    pub columns: Option<Columns>,
    pub outcome: Result<Returns, Unreadable>,
}

impl TablePreview {
    pub fn new(role: Role, bytes: &[u8], options: &ReadOptions) -> Result<Self, Unreadable> {
        let document = Document::open(bytes)?;
        // While the sheet is in question, the first that might be meant is shown.
        let (source, question) = match document.source(role, options) {
            Ok(source) => (source, None),
            Err(why) => {
                let Some(Question::Sheet(names)) = why.question() else { return Err(why) };
                let first = document.sheets().iter().find(|sheet| names.contains(&sheet.name));
                (Source::Sheet(first.ok_or_else(|| why.clone())?), Some(why))
            }
        };
        let whole = Grid::of(source);
        let grid = whole.only(&options.selection.only).unwrap_or(whole);
        let (layout, width) = (grid.layout_id(), grid.width().min(MOST_COLUMNS));
        let guess = || guess_columns(&grid, &options.layouts.get(&layout).unwrap_or_default());
        let is_feed = Evidence::of(&source.opening_lines()).is_plainly_a_feed();
        let columns = options.selection.columns.clone().or_else(|| (!is_feed).then(guess));
        let roles = columns.as_ref().and_then(|it| Roles::new(&grid, it).ok()).unwrap_or_default();

        let mut options = options.clone();
        options.selection.columns = columns.clone();
        let shown = |cell: &str| excerpt(&cell.replace('\n', " "), LONGEST_CELL);
        let rows = grid.rows.iter().take(ROWS_SHOWN);
        Ok(Self {
            sheets: document.sheets().iter().map(|it| (it.name.clone(), it.is_hidden)).collect(),
            sheet: if let Source::Sheet(sheet) = source { Some(sheet.name.clone()) } else { None },
            layout,
            headings: (0..width).map(|at| heading_of(grid.heading.as_ref(), at)).collect(),
            roles: (0..width).map(|at| roles.role_of(at)).collect(),
            rows: rows.map(|row| (0..width).map(|at| shown(row.cell(at))).collect()).collect(),
            columns,
            outcome: question.map_or_else(|| read(role, source, &options), Err),
        })
    }

    /// What is still to be answered.
    pub fn question(&self) -> Option<Question> {
        match &self.outcome {
            Ok(returns) if returns.unconfirmed_parties.is_empty() => None,
            Ok(returns) => Some(Question::Parties(returns.unconfirmed_parties.clone())),
            Err(why) => why.question().cloned(),
        }
    }
}
