//! Fractions as text. The standard library's `{:.1}` would add several kilobytes to the download.

/// A number that is not negative, to this many decimal places, with halves rounded up.
pub fn fixed(number: f64, places: u8) -> String {
    let scale = 10_u64.pow(places.into());
    let scaled = (number * scale as f64 + 0.5) as u64;
    format!("{}.{:02$}", scaled / scale, scaled % scale, usize::from(places))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_pads_and_rounds() {
        assert_eq!([fixed(3.0 / 64.0, 2), fixed(6.25, 1), fixed(9.99, 1)], ["0.05", "6.3", "10.0"]);
    }
}
