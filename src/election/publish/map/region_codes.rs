//! The codes by which hex maps of the UK give their regions.

/// Each region's name, its usual initials, and the Office for National Statistics' code.
const REGIONS: [(&str, &str, &str); 12] = [
    ("North East", "NE", "E12000001"),
    ("North West", "NW", "E12000002"),
    ("Yorkshire and The Humber", "YH", "E12000003"),
    ("East Midlands", "EM", "E12000004"),
    ("West Midlands", "WM", "E12000005"),
    ("East", "EA", "E12000006"),
    ("London", "LO", "E12000007"),
    ("South East", "SE", "E12000008"),
    ("South West", "SW", "E12000009"),
    ("Northern Ireland", "NI", "N92000002"),
    ("Scotland", "SC", "S92000003"),
    ("Wales", "WA", "W92000004"),
];

pub(super) fn region_name(code: &str) -> Option<&'static str> {
    let found = REGIONS.iter().find(|(_, initials, number)| [*initials, *number].contains(&code));
    found.map(|(name, ..)| *name)
}
