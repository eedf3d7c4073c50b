use parlour::dice::{Distribution, Kind, Roll};

/// The scoring rules as first worded, by counting faces.
fn by_the_book(faces: [u8; 3]) -> (Kind, u8) {
    let face_shown =
        |times| (1..=6).find(|&face| faces.iter().filter(|&&f| f == face).count() == times);
    let is_run = (1..=4).any(|low| (low..low + 3).all(|face| faces.contains(&face)));
    match (face_shown(3), face_shown(2)) {
        (Some(face), _) => (Kind::Triple, 36 + face),
        (_, Some(face)) => (Kind::Pair, 6 + face),
        _ if is_run => (Kind::Straight, 12 + faces.iter().sum::<u8>()),
        _ => (Kind::Highest, faces.into_iter().max().unwrap()),
    }
}

#[test]
fn all_216_rolls_score_by_the_rules() {
    let mut seen = Vec::new();
    for roll in Roll::all() {
        let (kind, points) = by_the_book(roll.faces());
        assert_eq!((roll.kind(), roll.points()), (kind, points.into()), "{roll}");
        assert_eq!(Roll::new(roll.faces()), Some(roll));
        assert!(!seen.contains(&roll), "{roll} is listed twice");
        seen.push(roll);
    }
    assert_eq!(seen.len(), 216);
}

#[test]
fn the_worked_examples_hold() {
    for (faces, points) in [([5, 5, 5], 41), ([5, 3, 5], 11), ([4, 3, 5], 24), ([4, 5, 2], 5)] {
        assert_eq!(Roll::new(faces).unwrap().points(), points);
    }
    assert_eq!(Roll::new([0, 1, 2]), None);
    assert_eq!(Roll::new([5, 6, 7]), None);
}

#[test]
fn the_kinds_come_up_6_24_90_and_96_times() {
    let count = |&kind| Roll::all().filter(|roll| roll.kind() == kind).count();
    assert_eq!(Kind::ALL.iter().map(count).collect::<Vec<_>>(), [6, 24, 90, 96]);
}

#[test]
fn the_distribution_is_exact() {
    let distribution = Distribution::exact();
    assert_eq!(distribution.mean(), 2154.0 / 216.0);
    assert_eq!(distribution.scores().map(|points| distribution.ways(points)).sum::<u32>(), 216);
    // Two fives beat the 96 plain rolls and the 15 of each lower pair: 156 of 216.
    assert_eq!(distribution.percent_below(11), 72);
    assert_eq!(distribution.scores().next(), Some(4));
    assert_eq!(distribution.percent_below(4), 0);
}
