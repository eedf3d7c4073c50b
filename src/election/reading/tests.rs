//! What only the desk and the command can ask of the readers.

use std::rc::Rc;

use super::{Question, TablePreview, read_line, reduce, whole_lines};
use crate::election::model::{
    Column, ColumnRole, Found, Parties, Party, PartyEdit, PartyEdits, ReadOptions, Returns, Role,
    SeatVotes, Severity,
};

const WORKBOOK: &[u8] = include_bytes!("../../../tests/fixtures/election-workbook.xlsx");

fn file(text: &str) -> Returns {
    Returns::read(Role::Results, text).expect("it is not refused")
}

fn line(text: &str) -> SeatVotes {
    read_line(text).expect("a good line")
}

fn lines(file: &Returns) -> Vec<String> {
    file.seats.iter().map(|seat| seat.to_line()).collect()
}

fn with_columns(columns: &str) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.selection.columns = Some(columns.parse().expect("columns"));
    options
}

/// The guess, as the command's flag would give it.
fn guess(table: &str) -> String {
    let preview = TablePreview::new(Role::Results, table.as_bytes(), &ReadOptions::default());
    let mut roles: Vec<(usize, &str)> = Vec::new();
    for (role, column) in preview.expect("a table").columns.expect("columns").0 {
        let name = ColumnRole::NAMED.iter().find(|(named, _)| *named == role).expect("a role").1;
        if let (Column::Number(number), false) = (column, role == ColumnRole::Unused) {
            roles.push((number, name));
        }
    }
    roles.sort_unstable();
    roles.iter().map(|(number, role)| format!("{role}={number}")).collect::<Vec<_>>().join(",")
}

const FRENCH: &str = "Résultats fictifs\nRang;Circonscription;Liste;Nom;Voix\n\
    1;Aube;AAA;Anne Exemple;5000\n2;Aube;BBB;Bo Modèle;400\n\
    3;Cher;AAA;Cy Essai;300\n4;Cher;BBB;Di Spécimen;7000\n";

#[test]
fn columns_are_chosen_by_heading_or_number_and_known_headings_fill_in_the_rest() {
    let read = |table: &str, columns| {
        Returns::read_with(Role::Results, table, &with_columns(columns)).map(|file| lines(&file))
    };
    let wanted = ["Aube, 5000, AAA, 400, BBB", "Cher, 7000, BBB, 300, AAA"];
    assert_eq!(read(FRENCH, "seat=circonscription,party=Liste,votes=5").unwrap(), wanted);
    assert_eq!(read(FRENCH, "seat=2,party=3,votes=5").unwrap(), wanted);
    assert_eq!(read("Ward,List,Votes\nAsh,A,5", "party=List").unwrap(), ["Ash, 5, A"]);
    assert_eq!(
        read("Place,AA,BB\nAsh,4,5", "seat=Place,party-votes=BB").unwrap(),
        ["Ash, 5, BB, 4, AA"]
    );
    for (columns, message) in [
        ("seat=2,party=3,unused=Voix", "holds the votes"),
        ("seat=2,party=3,votes=9", "no column 9: it has only 5"),
        ("seat=2,party=Parti,votes=5", "no column headed \"Parti\""),
    ] {
        let refusal = read(FRENCH, columns).unwrap_err();
        assert!(refusal.question().is_some() && refusal.to_string().contains(message), "{refusal}");
    }
}

#[test]
fn roles_are_guessed_from_what_the_columns_hold() {
    let more_counts = FRENCH.replace("0\n", "0;9000\n").replace("Voix", "Voix;Inscrits");
    assert_eq!(guess(&more_counts), "seat=2,party=3,candidate=4,votes=5,electorate=6");
    assert_eq!(guess(FRENCH), "seat=2,party=3,candidate=4,votes=5");
    assert_eq!(
        guess("x,Gower,5,Lab\nx,Gower,4,Con\nx,Bath,9,Con\nx,Bath,1,LD"),
        "region=1,seat=2,votes=3,party=4"
    );
    assert_eq!(
        guess("Place,Total,AA,BB\nAsh,9,4,5\nElm,3,2,1"),
        "seat=1,party-votes=3,party-votes=4"
    );
}

#[test]
fn a_choice_is_remembered_for_its_layout_alone() {
    let mut options = ReadOptions::default();
    let headless = "Ash,x,Lab,5\nAsh,y,Con,4\n";
    for (table, columns) in
        [(FRENCH, "seat=2,party=3,votes=5"), (headless, "seat=1,party=3,votes=4")]
    {
        let preview = TablePreview::new(Role::Results, table.as_bytes(), &options).unwrap();
        options.layouts.remember(preview.layout, columns.parse().unwrap());
    }
    let options: ReadOptions =
        serde_json::from_str(&serde_json::to_string(&options).unwrap()).unwrap();
    let read = |text: &str| lines(&Returns::read_with(Role::Results, text, &options).unwrap());
    assert_eq!(read(&format!("{FRENCH}5;Eure;AAA;Ed;1\n"))[2], "Eure, 1, AAA");
    assert_eq!(read(headless), ["Ash, 5, L, 4, C"]);
    assert_eq!(read("Ayr, Carrick, 12, L"), ["\"Ayr, Carrick\", 12, L"]);
}

#[test]
fn another_sheet_can_be_chosen() {
    let read = |sheet: &str| {
        let mut options = ReadOptions::default();
        options.selection.sheet = Some(sheet.into());
        Returns::read_with(Role::Results, WORKBOOK, &options)
    };
    assert_eq!(lines(&read("parties").unwrap()), ["Dale, 8, L, 7, C"]);
    assert!(
        read("Wards")
            .unwrap_err()
            .to_string()
            .contains("\"About\", \"Candidates\" and \"Parties\"")
    );
}

#[test]
fn an_override_that_names_a_candidate_sets_only_that_one() {
    let seat = line("Mill, 9, L [Ann], 8, \"L [Sample, Bo]\", 7, Ind [Cy], 6, Ind [Di]");
    assert_eq!(line(&seat.to_line()).votes(), seat.votes());
    let after = |change: &str| seat.overridden_by(&line(change)).to_line();
    let labour = "9, L [Ann], 8, \"L [Sample, Bo]\"";
    assert_eq!(after("Mill, 1, Ind [cy]"), format!("Mill, {labour}, 6, Ind [Di], 1, Ind [cy]"));
    assert_eq!(
        after("Mill, 7, Ind, 20, Ind"),
        format!("Mill, 20, Ind [Di], {labour}, 7, Ind [Cy]")
    );
    assert_eq!(after("Mill, 2, Ind, 1, Ind"), format!("Mill, {labour}, 2, Ind, 1, Ind"));
    for unclear in ["Mill, 1, L", "Mill, 1, L [Anne]"] {
        assert_eq!(seat.ambiguous_override(&line(unclear)), Some((&Party::new("L"), 1, 2)));
    }
}

#[test]
fn several_seats_go_to_the_best_placed_and_shares_use_each_partys_best() {
    let ward = file(
        "Ward,Seats,Electorate,Party,Votes\nMill,2,200,Lab,60\nMill,2,200,Lab,30\nMill,2,200,Con,40\nElm,3,,Lab,\n",
    );
    let mill = &ward.seats[0];
    assert_eq!(mill.ahead().map(|vote| vote.count).collect::<Vec<_>>(), [60, 40]);
    assert_eq!(
        (mill.share_of(&Party::new("L")), mill.turnout(), mill.majority()),
        (60.0, Some(50.0), 10)
    );
    assert_eq!((ward.seats_to_fill(), ward.listed_seats()), (2, Some(5)));
}

#[test]
fn only_a_last_line_with_no_line_end_is_unfinished() {
    for text in ["Ash, 5, L\nElm, 4, C", "Ward,Party,Votes\nAsh,L,5\nElm,C,4"] {
        let unfinished =
            |text: &str| file(text).seats.iter().map(|seat| seat.unfinished).collect::<Vec<_>>();
        assert_eq!(
            (unfinished(text), unfinished(&format!("{text}\n"))),
            (vec![false, true], vec![false; 2])
        );
    }
}

#[test]
fn contests_are_found_by_code_then_by_name_then_by_region() {
    let heading = "ONS ID,Region,Constituency,Party,Votes\n";
    let before = file(&format!("{heading}E1,North,Ash,L,1\nE2,North,Elm,L,1\nE3,South,Elm,L,1"));
    for (row, found) in [
        ("E1,North,Ash Vale", Found::At(0)),
        ("E9,,Ash", Found::At(0)),
        ("E9,South,Elm", Found::At(2)),
        (",,Elm (South)", Found::At(2)),
        (",,Elm", Found::Ambiguous),
        ("E9,North,Oak", Found::Nowhere),
    ] {
        assert_eq!(before.find(&file(&format!("{heading}{row},L,1")).seats[0]), found, "{row}");
    }
}

#[test]
fn edits_rename_join_and_link_parties() {
    let mut edits = PartyEdits::default();
    let code = |code: &str| Some(code.to_owned());
    let colour = "#112233".parse().ok();
    edits.set(&Party::new("WOR"), PartyEdit { same_as: code("DEM"), ..PartyEdit::default() });
    edits.set(
        &Party::new("dem"),
        PartyEdit {
            name: code("Democrats"),
            colour,
            successor_of: code("Whig"),
            ..PartyEdit::default()
        },
    );
    let returns = Rc::new(file("Hudson, 45, REP, 40, DEM, 10, WOR"));
    let edited = Parties::new(&edits, &[&returns]).apply(&returns);
    assert_eq!(lines(&edited), ["Hudson, 50, DEM, 45, REP"]);
    let winner = edited.seats[0].leader().unwrap();
    assert_eq!((winner.name(), Some(winner.colour())), ("Democrats", colour));
    assert!(winner.continues(&Party::new("whig")));

    edits.set(&Party::new("DEM"), PartyEdit { same_as: code("WOR"), ..PartyEdit::default() });
    assert_eq!(edits.counted_as(&Party::new("DEM")), edits.counted_as(&Party::new("WOR")));
}

#[test]
fn every_winner_gets_its_own_colour_which_later_winners_do_not_change() {
    let colours = |winners: usize| {
        let feed: String =
            (0..winners).map(|seat| format!("Seat {seat}, 5, Party{seat}\n")).collect();
        let returns = Rc::new(file(&format!("Ash, 5, L\nElm, 5, Bharatiya Janata Party\n{feed}")));
        let shown = Parties::new(&PartyEdits::default(), &[&returns]).apply(&returns);
        shown
            .seats
            .iter()
            .map(|seat| seat.votes()[0].party.colour().to_string())
            .collect::<Vec<_>>()
    };
    let all = colours(40);
    assert_eq!(all.iter().collect::<std::collections::HashSet<_>>().len(), 42);
    assert_eq!(all[..12], colours(10));
    assert_eq!(all[..2], ["#d1263a", "#ff9933"]);
}

#[test]
fn a_table_that_gains_or_moves_a_column_keeps_its_chosen_columns() {
    let mut options = ReadOptions::default();
    let table = "Lieu,Liste,Total,Postal\nAsh,AAA,50,1\nAsh,BBB,40,9\n";
    let preview = TablePreview::new(Role::Results, table.as_bytes(), &options).unwrap();
    options.layouts.remember(preview.layout, "seat=1,party=2,votes=3,unused=4".parse().unwrap());
    let read = |text: &str| Returns::read_with(Role::Results, text, &options);
    let grown = "Heure,Lieu,Liste,Postal,Total\n2,Ash,AAA,1,50\n2,Ash,BBB,9,40\n";
    assert_eq!(lines(&read(grown).unwrap()), ["Ash, 50, AAA, 40, BBB"]);
    assert!(read(&table.replace("Total", "Autre")).unwrap_err().question().is_some());
}

#[test]
fn a_small_partys_column_counts_however_far_down_its_first_figure_is() {
    let rows: String = (0..300).map(|seat| format!("Seat {seat},5,4,\n")).collect();
    let returns = file(&format!("Constituency,Con,Lab,Yorks\n{rows}Ash,5,4,3\nElm,5,4,9\n"));
    assert_eq!(lines(&returns).last().unwrap(), "Ash, 5, C, 4, L, 3, Yorks");
    assert_eq!(returns.unconfirmed_parties, ["Yorks"]);
}

#[test]
fn accepting_the_guess_does_not_say_that_a_column_is_a_party() {
    for rows in [1, 20] {
        let seats: String = (0..rows).map(|seat| format!("Seat {seat},5,4,90\n")).collect();
        let table = format!("Constituency,Con,Lab,Roll\n{seats}");
        let preview = TablePreview::new(Role::Results, table.as_bytes(), &ReadOptions::default());
        assert_eq!(preview.unwrap().question(), Some(Question::Parties(vec!["Roll".into()])));
    }
}

#[test]
fn a_workbook_that_an_earlier_release_unpacked_is_read_with_its_row_numbers() {
    let stored = "Parlour unpacked workbook 1\n\u{c}Notes\nSee below\n\u{c}Data\n\nWard,Party,Votes\n\
        \"Ash, North\",Lab,5\n\nElm,Con,x\n";
    let returns = file(stored);
    assert_eq!(lines(&returns), ["\"Ash, North\", 5, L"]);
    assert_eq!((returns.sheet.as_deref(), returns.problems()[0].line()), (Some("Data"), 5));
}

#[test]
fn whole_lines_end_at_the_last_line_end_in_any_encoding() {
    assert_eq!(whole_lines(b"a\r\nb\r\nc"), (2, 6));
    assert_eq!(whole_lines(b"a\rb"), (1, 2));
    assert_eq!(whole_lines(b"\xff\xfea\0\n\0b\0"), (1, 6));
    assert_eq!(whole_lines(b"\xfe\xff\0a\0\n\0b"), (1, 6));
}

/// Reduces a file, checks that it still reads the same, and gives it as text.
fn reduced(bytes: &[u8], options: &ReadOptions) -> String {
    let facts = |returns: Returns| {
        let seats = returns.seats.iter().chain(&returns.awaited);
        let seats = seats.map(|it| {
            (it.line, it.name.clone(), it.votes().to_vec(), it.details.clone(), it.unfinished)
        });
        let errors = returns.problems().iter().filter(|it| it.severity() == Severity::Error);
        (seats.collect::<Vec<_>>(), errors.map(ToString::to_string).collect::<Vec<_>>())
    };
    let (less, selection) = reduce(Role::Results, bytes, options).unwrap();
    let alone = ReadOptions { selection, ..ReadOptions::default() };
    assert_eq!(
        facts(Returns::read_with(Role::Results, &less, &alone).unwrap()),
        facts(Returns::read_with(Role::Results, bytes, options).unwrap())
    );
    String::from_utf8_lossy(&less).into()
}

#[test]
fn a_reduced_table_keeps_its_lines_and_its_faults_and_nothing_private() {
    let table = "Private title\nYear,Lieu,Private heading,Liste,Total\n\
        2019,Ash,private,Private,7\n2024,Ash,\"private\nnote\",AAA,50\n# private\n\
        2024,Ash,private,BBB,40\n2024,Elm,private,AAA,4O\n2024,Oak,AAA,9\nA private note.\n\
        2024,\"Yew, Môn\",,AAA,1";
    let mut options = ReadOptions::default();
    options.selection.only = vec!["Year=2024".parse().unwrap()];
    let layout = TablePreview::new(Role::Results, table.as_bytes(), &options).unwrap().layout;
    options.layouts.remember(layout, "seat=2,party=4,votes=5".parse().unwrap());
    let text = reduced(table.as_bytes(), &options);
    assert!(!text.to_lowercase().contains("private") && text.contains("2024,Oak,AAA,9"), "{text}");
}

#[test]
fn a_reduced_table_keeps_the_titles_and_subheadings_that_bear_on_its_result() {
    for table in [
        "Partial results\nWard,Party,Votes\nAsh,Lab,5\nAsh,Con,4\n",
        "First preferences\nWard,Party,Votes\nAsh,Lab,5\nAsh,Con,4\n",
        "Ward,Party,Votes\nAsh,,\n,Lab,5\n,Con,4\nElm,,\n,Lab,1\n,Con,2\n",
        "Ward,Con,,Lab,\n,%,Votes,%,Votes\nAsh,45,450,55,550\n",
    ] {
        reduced(table.as_bytes(), &ReadOptions::default());
    }
}

#[test]
fn a_reduced_workbook_has_only_the_sheet_that_is_read() {
    let with_rehearsal = include_bytes!("../../../tests/fixtures/election-hidden-rehearsal.xlsx");
    assert!(!reduced(with_rehearsal, &with_columns("party=2")).contains("Rehearsal"));
    let with_note = include_bytes!("../../../tests/fixtures/election-note-at-the-side.xlsx");
    assert!(!reduced(with_note, &ReadOptions::default()).contains("checked"));
    assert!(!reduced(WORKBOOK, &ReadOptions::default()).contains("Dale"));
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn publishers_files_read_the_same_once_reduced() {
    let folder =
        std::path::PathBuf::from(std::env::var_os("PARLOUR_DATA").unwrap()).join("published");
    let read = |name: &str| std::fs::read(folder.join(name)).unwrap();
    for name in [
        "HoC-GE2010-by-constituency.csv",
        "HoC-GE2019-by-constituency.xlsx",
        "canada-2015-election-night.txt",
        "france-2024-first-round.csv",
        "scottish-councils-2022.csv",
        "us-house-2022.csv",
    ] {
        reduced(&read(name), &ReadOptions::default());
    }
    let text =
        reduced(&read("GE2019-no-headings.csv"), &with_columns("id=1,seat=3,party=9,votes=19"));
    assert!(!text.contains("Female"));
}
