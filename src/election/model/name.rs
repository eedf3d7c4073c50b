//! Names, which match however they were typed.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Where each name stands in some list.
pub(crate) type NameIndex = HashMap<Name, usize>;

/// A name as written. It equals another whatever the case, accents, punctuation or spacing.
#[derive(Clone, Debug, Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Name {
    written: Rc<str>,
    key: Rc<str>,
}

impl Name {
    pub fn new(written: &str) -> Self {
        let written = without_bidi_controls(written);
        let words: Vec<&str> = written.split_whitespace().collect();
        Self { written: words.join(" ").into(), key: fold(&written).into() }
    }

    /// The same spelling, but equal to the name whose key this is.
    #[must_use]
    pub(super) fn with_key(self, key: &str) -> Self {
        Self { key: key.into(), ..self }
    }

    pub fn written(&self) -> &str {
        &self.written
    }

    /// The form in which names are compared.
    pub fn key(&self) -> &str {
        &self.key
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Name {}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.written())
    }
}

/// `text` without the invisible characters that set the direction of writing, with which a name
/// could reverse the figures beside it.
pub(crate) fn without_bidi_controls(text: &str) -> Cow<'_, str> {
    let is_control = |c| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if text.contains(is_control) { text.replace(is_control, "").into() } else { text.into() }
}

/// What is left of `text` for matching: its letters and digits, without case or accents.
pub(crate) fn fold(text: &str) -> String {
    // Reading a table folds several cells of every row, and few of them need Unicode's tables.
    if text.is_ascii() && !text.contains('&') {
        let mut key = text.as_bytes().to_ascii_lowercase();
        key.retain(u8::is_ascii_alphanumeric);
        return String::from_utf8(key).unwrap_or_default();
    }
    let mut key = String::with_capacity(text.len());
    text.nfkd().default_case_fold().nfkd().for_each(|c| push_folded(&mut key, c));
    key
}

fn push_folded(key: &mut String, c: char) {
    match c {
        '&' => key.push_str("and"),
        // Unicode counts these as letters in their own right, but people type them plain.
        'æ' => key.push_str("ae"),
        'œ' => key.push_str("oe"),
        'þ' => key.push_str("th"),
        'đ' | 'ð' => key.push('d'),
        'ħ' => key.push('h'),
        'ı' => key.push('i'),
        'ł' => key.push('l'),
        'ø' => key.push('o'),
        _ if c.is_ascii_alphanumeric() => key.push(c),
        _ if c.is_ascii() || is_optional_mark(c) => {}
        _ if c.is_alphanumeric() || is_combining_mark(c) => key.push(c),
        _ => {}
    }
}

/// Whether this is a mark that a name may be typed without. Other marks, such as the vowel signs
/// of Indic scripts, are part of the spelling.
fn is_optional_mark(c: char) -> bool {
    let apostrophe_or_accent = matches!(c, '\u{2b0}'..='\u{36f}');
    let hebrew_or_arabic_vowel = matches!(c, '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{65f}');
    let variation_selector = matches!(c, '\u{fe00}'..='\u{fe0f}');
    apostrophe_or_accent || hebrew_or_arabic_vowel || variation_selector
}

/// Whether this is a letter, in any script.
pub(crate) fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !is_optional_mark(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_match_whatever_the_case_and_accents() {
        for (one, other) in [
            ("Iași", "IASI"),
            ("Βόλος", "ΒΟΛΟΣ"),
            ("Київ", "КИЇВ"),
            ("Hà Nội", "ha noi"),
            ("Đà Nẵng", "Da Nang"),
            ("Łódź", "Lodz"),
            ("Tromsø", "TROMSO"),
            ("Ærø", "Aero"),
            ("Gießen", "GIESSEN"),
            ("Diyarbakır", "DİYARBAKIR"),
            ("Hawaiʻi", "Hawai'i"),
            ("Ｂａｔｈ", "Bath"),
            ("\u{95b}िला", "ज\u{93c}िला"),
        ] {
            assert_eq!(Name::new(one), Name::new(other));
        }
    }

    #[test]
    fn marks_that_are_part_of_the_spelling_tell_names_apart() {
        for (one, other) in [("कोटा", "कटा"), ("पुरी", "पूरा"), ("மதுரை", "மதர"), ("かき", "かぎ")]
        {
            assert_ne!(Name::new(one), Name::new(other));
        }
    }
}
