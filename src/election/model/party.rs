//! Parties: the ones we know by name, and any other as it was written.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use super::colour::Colour;
use super::known_parties::{KNOWN, KnownParty, row_spelt, row_with_code, usual_look};
use super::name::Name;

/// A name longer than this is shortened to its initials where there is little room.
const LONGEST_LABEL: usize = 12;

/// A party. Two are equal however each was spelt.
///
/// ```
/// use parlour::election::Party;
///
/// assert_eq!(Party::new("Lab Co-op").name(), "Labour Party");
/// assert_ne!(Party::new("Lib"), Party::new("LD"));
/// ```
#[derive(Clone, Debug)]
pub struct Party {
    identity: Identity,
    pub(super) custom: Option<Rc<Custom>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Identity {
    Known(usize),
    Unknown(Name),
}

/// What a party has been given in place of the usual.
#[derive(Clone, Debug, Default)]
pub(super) struct Custom {
    pub name: Option<String>,
    pub label: Option<String>,
    pub colour: Option<Colour>,
    pub predecessor: Option<Party>,
}

impl Party {
    /// The party that a code, an abbreviation or a full name stands for.
    pub fn new(written: &str) -> Self {
        let unknown = || Self { identity: Identity::Unknown(Name::new(written)), custom: None };
        Self::known(written).unwrap_or_else(unknown)
    }

    pub(crate) fn known(written: &str) -> Option<Self> {
        row_spelt(written).map(Self::from_row)
    }

    pub(crate) fn with_code(code: &str) -> Option<Self> {
        row_with_code(code).map(Self::from_row)
    }

    pub(super) fn from_row(row: usize) -> Self {
        Self { identity: Identity::Known(row), custom: None }
    }

    fn row(&self) -> Option<&'static KnownParty> {
        match self.identity {
            Identity::Known(row) => Some(&KNOWN[row]),
            Identity::Unknown(_) => None,
        }
    }

    /// The party's own code, or an unknown one as it was written.
    pub fn code(&self) -> &str {
        match &self.identity {
            Identity::Known(row) => KNOWN[*row].code,
            Identity::Unknown(name) => name.written(),
        }
    }

    /// The full name, or an unknown code as it was written.
    pub fn name(&self) -> &str {
        let custom = self.custom.as_ref().and_then(|custom| custom.name.as_deref());
        custom.or(self.row().map(|known| known.name)).unwrap_or(self.code())
    }

    /// The short form that readers know: "Lab", "Lib Dem", "BJP".
    pub(crate) fn label(&self) -> Cow<'_, str> {
        let custom = self.custom.as_ref().and_then(|custom| custom.label.as_deref());
        let label = custom.or_else(|| self.usual_look().map(|(label, _)| label));
        label.map_or_else(|| shortened(self.code()), Cow::from)
    }

    /// Grey, unless the party is known, has won a seat or has been given a colour.
    pub(crate) fn colour(&self) -> Colour {
        let custom = self.custom.as_ref().and_then(|custom| custom.colour);
        custom.or(self.row().map(|known| known.colour)).unwrap_or(Colour::GREY)
    }

    /// The label and colour of a party that is known, or is well known outside the UK.
    pub(crate) fn usual_look(&self) -> Option<(&'static str, Colour)> {
        match &self.identity {
            Identity::Known(row) => Some((KNOWN[*row].label, KNOWN[*row].colour)),
            Identity::Unknown(name) => usual_look(name.key()),
        }
    }

    /// The party that this one has taken over from.
    pub(crate) fn predecessor(&self) -> Option<Self> {
        let custom = self.custom.as_ref().and_then(|custom| custom.predecessor.clone());
        custom.or_else(|| (self.code() == "RUK").then(|| Self::new("BRX")))
    }

    /// Whether this is the `earlier` party, or its successor.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        self == earlier || self.predecessor().as_ref() == Some(earlier)
    }

    /// Whether we know this party's full name.
    pub fn is_known(&self) -> bool {
        self.row().is_some()
    }

    pub(crate) fn is_independent(&self) -> bool {
        self.code() == "Ind"
    }

    pub(crate) fn is_speaker(&self) -> bool {
        self.code() == "Spk"
    }

    /// Whether this stands for several candidates added together.
    pub(crate) fn is_others(&self) -> bool {
        self.code() == "Others"
    }

    /// Others and None of the Above count towards shares, but never win or come second.
    pub(crate) fn can_win(&self) -> bool {
        !matches!(self.code(), "Others" | "NOTA")
    }

    /// The name as it stands inside a sentence: "the Labour Party", but "Plaid Cymru".
    pub(crate) fn in_sentence(&self) -> String {
        match self.row() {
            _ if self.is_independent() => "an independent".into(),
            Some(known) if known.takes_the && known.name == self.name() => {
                format!("the {}", known.name)
            }
            _ => self.name().into(),
        }
    }

    pub(crate) fn possessive(&self) -> String {
        let name = self.in_sentence();
        let ending = if name.ends_with('s') { "'" } else { "'s" };
        name + ending
    }
}

impl PartialEq for Party {
    fn eq(&self, other: &Self) -> bool {
        self.identity == other.identity
    }
}

impl Eq for Party {}

impl Hash for Party {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity.hash(state);
    }
}

/// A long name's initials, if it has at least two capitalised words.
fn shortened(name: &str) -> Cow<'_, str> {
    let first_letters = name.split([' ', '(']).filter_map(|word| word.chars().next());
    let initials: String = first_letters.filter(|letter| letter.is_uppercase()).collect();
    let is_long = name.chars().count() > LONGEST_LABEL;
    if is_long && initials.chars().count() > 1 { initials.into() } else { name.into() }
}
