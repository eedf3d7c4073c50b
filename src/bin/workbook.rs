//! The Web Worker that unpacks workbooks.

fn main() {
    parlour::workbook_worker::run();
}
