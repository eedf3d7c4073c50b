//! Real elections, against their published totals.

use parlour::election::{Night, Party, Role, Severity};

use crate::support::{assert_near, data, file, results};

/// Declared plus predicted seats.
fn totals(night: &Night) -> [usize; 4] {
    let standing = |code| {
        night.standings().iter().find(|row| row.party().code() == code).expect("the party stood")
    };
    ["C", "L", "LD", "SNP"].map(standing).map(|row| row.seats() + row.predicted())
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn five_real_files_read_with_no_errors() {
    for (name, candidates, votes, seats) in [
        ("ge2010.csv", 4150, 29_687_604, [306, 258, 57, 6]),
        ("ge2015.csv", 3971, 30_697_525, [330, 232, 8, 56]),
        ("ge2017.csv", 3304, 32_204_184, [317, 262, 12, 35]),
        ("ge2019.csv", 3320, 32_014_110, [365, 202, 11, 48]),
        ("HoC-GE2019-results-by-candidate.csv", 3320, 32_014_850, [365, 202, 11, 48]),
    ] {
        let night = results(data(name)).night();
        assert!(
            night.problems().all(
                |problem| problem.severity() == Severity::Warning && problem.is_unknown_party()
            ),
            "{name}"
        );
        assert_eq!((night.seats().len(), totals(&night)), (650, seats), "{name}");
        assert_eq!(
            night.seats().iter().map(|seat| seat.candidates().len()).sum::<usize>(),
            candidates,
            "{name}"
        );
        assert_eq!(night.seats().iter().map(|seat| seat.votes()).sum::<u64>(), votes, "{name}");
    }
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn the_first_hundred_of_2019_give_the_known_swings() {
    let feed = String::from_utf8(data("ge2019.csv")).unwrap();
    let night = results(feed.lines().take(100).collect::<Vec<_>>().join("\n"))
        .with(file(Role::Previous, data("ge2017.csv")))
        .night();
    for (code, swing) in [
        ("C", 1.5925),
        ("L", -9.6435),
        ("LD", 3.0898),
        ("SNP", 8.6487),
        ("G", 1.1523),
        ("UKIP", -3.7287),
        ("BRX", 8.4425),
    ] {
        assert_near(night.average_swing(&Party::new(code)).unwrap(), swing);
    }
    assert_eq!(totals(&night), [363, 200, 17, 46]);
}
