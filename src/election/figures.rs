//! Figures as a newspaper prints them.

/// A count with its thousands marked.
pub fn count(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", count(thousands), number % 1000),
    }
}

/// A count and its noun: "1 seat", "650 seats".
pub fn counted(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", count(number as u64), if number == 1 { "" } else { "s" })
}

/// A number to one decimal place, halves rounded away from zero.
pub fn decimal(number: f64) -> String {
    // A share that is exactly a half, such as 1.15, can be stored a hair short of it.
    let tenths = (number.abs() * 10.0 + 0.5 + 1e-9) as u64;
    let sign = if number < 0.0 && tenths > 0 { "-" } else { "" };
    format!("{sign}{}.{}", tenths / 10, tenths % 10)
}

/// A share of the vote: "49.7%".
pub fn share(percentage: f64) -> String {
    decimal(percentage) + "%"
}

/// A change in points, with its sign unless it rounds to nothing: "+1.6".
pub fn change(points: f64) -> String {
    let text = decimal(points);
    if points > 0.0 && text != "0.0" { format!("+{text}") } else { text }
}

/// A chance from 0 to 1 as a whole percentage that never claims certainty: "61%", "over 99%".
pub fn chance(chance: f64) -> String {
    match (chance * 100.0 + 0.5) as u64 {
        100.. => "over 99%".into(),
        percent => format!("{percent}%"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_round_as_a_newspaper_does() {
        assert_eq!(
            [1.15, 12.25, 99.96, -0.04, -0.05].map(decimal),
            ["1.2", "12.3", "100.0", "0.0", "-0.1"]
        );
        assert_eq!([0.04, 1.0, -1.0].map(change), ["0.0", "+1.0", "-1.0"]);
        assert_eq!(count(32_014_010), "32,014,010");
    }
}
