//! A file that changes through the night.

use std::time::Duration;

use super::support::{overridden, results};
use crate::election::Role;
use crate::election::desk::{UpdateKind, Watch};

const TWO: &str = "Gower, 5, C, 4, L\nBath, 2, LD, 1, C\n";

fn shown<'a>(watch: &mut Watch, file: &'a str, millis: u64) -> Option<&'a str> {
    watch.safe_part(file.as_bytes(), Duration::from_millis(millis)).map(|part| &file[..part.len()])
}

fn watching(file: &str) -> Watch {
    let mut watch = Watch::default();
    assert_eq!(shown(&mut watch, file, 60_000), Some(file));
    watch
}

#[test]
fn whole_new_lines_show_at_once_and_an_unended_one_waits() {
    let mut watch = watching(TWO);
    let (whole, cut) = (format!("{TWO}Arfon, 7, PC\n"), format!("{TWO}Arfon, 7, PC\nLeigh, 8, C"));
    assert_eq!(shown(&mut watch, &cut, 0), Some(&*whole));
    assert_eq!(shown(&mut watch, &cut, 2000), Some(&*whole));
    assert_eq!(shown(&mut watch, &cut, 4000), Some(&*cut));
}

#[test]
fn a_supplier_who_never_ends_the_last_line_is_still_followed_within_two_seconds() {
    let mut watch = watching(TWO.trim_end());
    let grown = format!("{TWO}Leigh, 8, C, 9, L");
    assert_eq!(shown(&mut watch, &grown, 0), Some(TWO));
    assert_eq!(shown(&mut watch, &grown, 1000), Some(&*grown));
}

#[test]
fn a_file_that_has_shrunk_waits_in_case_it_is_being_rewritten() {
    let mut watch = watching(TWO);
    assert_eq!(shown(&mut watch, "", 2000), None);
    assert_eq!(shown(&mut watch, &TWO[..18], 500), None);
    assert_eq!(shown(&mut watch, &TWO[..18], 1000), Some(&TWO[..18]));
}

#[test]
fn a_table_waits_even_after_a_whole_row() {
    let table = "Constituency,Party,Votes\nGower,Con,5\n";
    assert_eq!(shown(&mut Watch::default(), table, 0), None);
}

#[test]
fn updates_name_what_was_declared_corrected_and_lost() {
    let (earlier, later) =
        (results(TWO).night(), results("Leigh, 1, L\nGower, 5, C, 6, L").night());
    let found: Vec<_> =
        later.updates_since(&earlier).iter().map(|update| (update.kind(), update.line())).collect();
    let wanted = [
        (UpdateKind::Declared, "Leigh, 1, L"),
        (UpdateKind::Corrected, "Gower, 6, L, 5, C"),
        (UpdateKind::Vanished, "Bath, 2, LD, 1, C"),
    ];
    assert_eq!(found, wanted.map(|(kind, line)| (kind, line.to_owned())));
}

#[test]
fn the_supplier_moving_beneath_an_override_is_news() {
    let night = |feed| overridden(feed, "Gower, 9, L").night();
    let kinds = |feed| {
        night(feed)
            .updates_since(&night("Gower, 5, C, 4, L"))
            .iter()
            .map(|update| update.kind())
            .collect::<Vec<_>>()
    };
    assert_eq!(kinds("Gower, 5, C, 4, L"), []);
    assert_eq!(kinds("Gower, 5, C, 9, L"), [UpdateKind::CaughtUp]);
    assert_eq!(kinds("Gower, 5, C, 7, L"), [UpdateKind::ChangedBeneath]);
    assert_eq!(kinds("Gower, 6, C, 4, L"), [UpdateKind::Corrected]);
}

#[test]
fn a_files_role_is_guessed_only_when_its_name_leaves_no_doubt() {
    use Role::{Override, Previous, Results};
    let loaded = [(Results, "ge2019.csv")];
    assert_eq!(
        Role::guess(&["Overrides.csv", "feed.csv", "previous.csv"], &[]),
        Some(vec![Override, Results, Previous])
    );
    assert_eq!(Role::guess(&["ge2017.csv", "ge2019.csv"], &[]), Some(vec![Previous, Results]));
    assert_eq!(Role::guess(&["a.csv", "b.csv"], &[]), None);
    assert_eq!(Role::guess(&["ge2019.csv"], &loaded), Some(vec![Results]));
    assert_eq!(Role::guess(&["ge2017.csv"], &loaded), Some(vec![Previous]));
    assert_eq!(Role::guess(&["other.csv"], &loaded), None);
    assert_eq!(Role::guess(&["a2019.csv", "b2019.csv"], &[]), None);
}

#[test]
fn a_replay_still_knows_the_length_of_the_night() {
    assert_eq!(results(TWO).first(1).night().declarations(), 2);
}
