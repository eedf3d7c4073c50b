//! Choosing a table's sheet and columns.

mod button;
mod chooser;
mod grid;
mod trial;

pub use button::ColumnsButton;
pub use chooser::ColumnChooser;
