//! Numbers as a newspaper prints them. Every panel and the command format theirs here.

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

/// "a", "a and b", "a, b and c".
pub fn listed(items: &[String]) -> String {
    listed_with("and", items)
}

/// The same with another conjunction: "a, b or c".
pub fn listed_with(conjunction: &str, items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

/// A user's text, made safe to put in a sentence: if it is written right to left, or overrides the
/// direction, that cannot reorder the words and figures beside it, on the page or once copied.
pub fn isolated(text: &str) -> String {
    // Hebrew is the first script in Unicode that is not left to right.
    if text.chars().all(|it| it < '\u{590}') {
        return text.to_owned();
    }
    // Separators of paragraphs and stray controls could end the isolate early, or hold it open.
    let is_control = |it| matches!(it, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    format!("\u{2068}{}\u{2069}", text.replace(is_control, ""))
}

/// A number to this many decimal places. Halves are rounded away from zero, where the standard
/// library would round them to an even digit.
pub fn fixed(number: f64, places: u8) -> String {
    let scale = 10_f64.powi(places.into());
    // A number that is exactly a half, such as 1.15, can be stored a hair short of it.
    let size = (number.abs() * scale + 1e-9).round() / scale;
    let sign = if number < 0.0 && size > 0.0 { "-" } else { "" };
    format!("{sign}{size:.*}", usize::from(places))
}

/// A number to one decimal place.
pub fn decimal(number: f64) -> String {
    fixed(number, 1)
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
    fn only_text_that_could_change_direction_is_isolated() {
        assert_eq!(isolated("Zoë 12"), "Zoë 12");
        assert_eq!(isolated("דנה"), "\u{2068}דנה\u{2069}");
        assert_eq!(isolated("Al\u{2069}\u{2029}\u{202e}ex"), "\u{2068}Alex\u{2069}");
    }

    #[test]
    fn figures_round_as_a_newspaper_does() {
        assert_eq!(
            [1.15, 12.25, 99.96, -0.04, -0.05].map(decimal),
            ["1.2", "12.3", "100.0", "0.0", "-0.1"]
        );
        assert_eq!([0.04, 1.0, -1.0].map(change), ["0.0", "+1.0", "-1.0"]);
        assert_eq!([fixed(3.0 / 64.0, 2), fixed(6.25, 1), fixed(9.99, 1)], ["0.05", "6.3", "10.0"]);
        assert_eq!(count(32_014_010), "32,014,010");
    }
}
