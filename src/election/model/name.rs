//! Names, which match however they were typed.

use std::collections::HashMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// The plain letter under each of U+00C0 to U+017F. Unicode's own tables would outweigh the desk.
const LATIN: &[u8; 192] = b"aaaaaaaceeeeiiiidnooooo ouuuuytsaaaaaaaceeeeiiiidnooooo ouuuuyty\
aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll\
lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

/// Where each name stands in some list.
pub(crate) type NameIndex = HashMap<Name, usize>;

/// A name as written. It equals another whatever the case, accents, punctuation or spacing.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    /// The name, then its key: a big file holds half a million of these.
    both: Rc<str>,
    split: usize,
}

impl Name {
    pub fn new(written: &str) -> Self {
        let mut both = String::with_capacity(2 * written.len());
        for word in written.split_whitespace() {
            if !both.is_empty() {
                both.push(' ');
            }
            both.push_str(word);
        }
        let split = both.len();
        fold_into(written, &mut both);
        Self { both: both.into(), split }
    }

    pub fn written(&self) -> &str {
        &self.both[..self.split]
    }

    pub fn key(&self) -> &str {
        &self.both[self.split..]
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Name {}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.written())
    }
}

/// What is left of `text` for matching: plain lower-case letters and digits.
pub(crate) fn fold(text: &str) -> String {
    let mut key = String::with_capacity(text.len());
    fold_into(text, &mut key);
    key
}

fn fold_into(text: &str, key: &mut String) {
    for c in text.chars().map(narrow) {
        match c {
            '&' => key.push_str("and"),
            'ß' => key.push_str("ss"),
            'Æ' | 'æ' => key.push_str("ae"),
            'Œ' | 'œ' => key.push_str("oe"),
            '0'..='9' => key.push(c),
            _ if !is_letter(c) => {}
            '\0'..='\x7f' => key.push(c.to_ascii_lowercase()),
            'À'..='ſ' => key.push(char::from(LATIN[c as usize - 'À' as usize])),
            'Ẁ'..='ẅ' => key.push('w'),
            'Ỳ' | 'ỳ' => key.push('y'),
            _ => key.push(lower_case(c)),
        }
    }
}

/// Covers accented Latin, Greek, Cyrillic and Armenian. The standard library's table of every
/// script would add 4 KB to the page.
fn lower_case(c: char) -> char {
    let step = match c {
        'Α'..='Ρ' | 'Σ'..='Ϋ' | 'А'..='Я' => 32,
        'Έ'..='Ί' => 37,
        'Ά' => 38,
        'Ա'..='Ֆ' => 48,
        'Ύ' | 'Ώ' => 63,
        'Ό' => 64,
        'Ѐ'..='Џ' => 80,
        'Ə' => 202,
        'Ơ' | 'Ư' => 1,
        // Here capitals and small letters alternate.
        'Ȁ'..='ȟ' | 'Ҋ'..='ҿ' | 'Ӑ'..='ԯ' | 'Ḁ'..='ẕ' | 'Ạ'..='ỿ' => 1 - c as u32 % 2,
        _ => 0,
    };
    char::from_u32(c as u32 + step).unwrap_or(c)
}

/// The ASCII twin of a full-width character, as East Asian keyboards type them.
fn narrow(c: char) -> char {
    if ('！'..='～').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c }
}

/// Beyond ASCII, whatever is not a space, a mark or punctuation counts as a letter.
pub(crate) fn is_letter(c: char) -> bool {
    match narrow(c) {
        c @ '\0'..='\u{bf}' => c.is_ascii_alphabetic(),
        '×' | '÷' | '\u{2b0}'..='\u{36f}' | '\u{2000}'..='\u{2bff}' => false,
        '\u{3000}'..='\u{303f}' | '\u{fe00}'..='\u{feff}' | '\u{fffd}' => false,
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lower_case_never_disagrees_with_unicode() {
        for c in ('\0'..='\u{2000}').filter(|&c| lower_case(c) != c) {
            assert_eq!(lower_case(c).to_string(), c.to_lowercase().to_string());
        }
    }

    #[test]
    fn names_in_other_alphabets_match_whatever_the_case() {
        for name in ["Αθήνα", "Київ", "Өскемен", "Երեւան", "Iași", "Hà Nội", "Hải Dương", "Gəncə"]
        {
            assert_eq!(fold(&name.to_uppercase()), fold(name), "{name}");
        }
    }
}
