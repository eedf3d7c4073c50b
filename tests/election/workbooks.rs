//! Workbooks, and the limits on what they unpack to.

use std::io::{Cursor, Read, Write};

use parlour::election::{Refusal, Returns, Role};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::support::{problems, results, seats};

const XLSX: &[u8] = include_bytes!("../fixtures/election-workbook.xlsx");
const XLS: &[u8] = include_bytes!("../fixtures/election-workbook.xls");
const ODS: &[u8] = include_bytes!("../fixtures/election-workbook.ods");
const SHEET: &str = "xl/worksheets/sheet2.xml";

/// The workbook with one of its parts changed.
fn edited(workbook: &[u8], part: &str, edit: impl Fn(String) -> String) -> Vec<u8> {
    let mut old = ZipArchive::new(Cursor::new(workbook)).expect("a zip file");
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    for place in 0..old.len() {
        let (mut file, mut text) = (old.by_index(place).expect("a part"), String::new());
        file.read_to_string(&mut text).expect("text");
        let name = file.name().expect("a name");
        let options = SimpleFileOptions::default().compression_level(Some(1));
        new.start_file(&name, options).expect("room");
        new.write_all(if name == part { edit(text) } else { text }.as_bytes()).expect("room");
    }
    new.finish().expect("room").into_inner()
}

fn refusal(workbook: &[u8]) -> Option<Refusal> {
    Returns::read(Role::Results, workbook).err()
}

#[test]
fn each_format_gives_its_first_sheet_with_known_headings_and_counts_lines_by_row() {
    for workbook in [XLSX, XLS, ODS] {
        let night = results(workbook).night();
        assert_eq!(seats(&night), ["Ash: L 17803, G 9000", "Birch, North: C 512, L 400"]);
        assert_eq!(problems(&night), ["results 1 warning", "results 8 error"]);
    }
}

#[test]
fn a_stray_cell_in_the_far_corner_changes_nothing() {
    let corner = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>"#;
    let workbook = edited(XLSX, SHEET, |sheet| sheet.replace("</sheetData>", corner));
    assert_eq!(results(workbook).night().seats().len(), 2);
}

#[test]
fn a_small_workbook_that_unpacks_past_the_limit_is_refused() {
    let padded = edited(XLSX, SHEET, |sheet| sheet + &" ".repeat(129 << 20));
    let long_text =
        edited(XLSX, "xl/sharedStrings.xml", |all| all.replace("Ash", &"A".repeat(1 << 20)));
    let shared_often = edited(&long_text, SHEET, |sheet| {
        let first_row = sheet.split("<row r=\"4\"").nth(1).and_then(|row| row.split("<v>").nth(1));
        let index = first_row.and_then(|value| value.split('<').next()).expect("a cell");
        let rows = format!("<row><c t=\"s\"><v>{index}</v></c></row>").repeat(40);
        sheet.replace("</sheetData>", &(rows + "</sheetData>"))
    });
    let repeated = edited(ODS, "content.xml", |content| {
        let empty = r#"table:number-columns-repeated="1024""#;
        content.replace(empty, &format!(r#"{empty} office:value-type="float" office:value="1""#))
    });
    for workbook in [padded, shared_often, repeated] {
        assert!(workbook.len() < 4 << 20);
        assert_eq!(refusal(&workbook), Some(Refusal::TooLarge));
    }
}

#[test]
fn a_workbook_cut_short_is_refused() {
    for workbook in [XLSX, XLS, ODS] {
        assert_eq!(refusal(&workbook[..workbook.len() / 2]), Some(Refusal::Workbook));
    }
}
