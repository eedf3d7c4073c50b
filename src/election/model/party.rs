//! Parties: the ones we know by name, and any other as it was written.

use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use super::colour::Colour;
use super::known_parties::{KNOWN, KnownParty, foreign_party, row_spelt, row_with_code};
use super::name::Name;

/// A name longer than this is shortened to its initials where there is little room.
const LONGEST_LABEL: usize = 12;
/// No party's name in one language has more words than this.
const MOST_WORDS: usize = 8;
/// The code of [`Party::unnamed`].
const UNNAMED: &str = "Other party";

/// A party. Two are equal however each was spelt.
///
/// ```
/// use parlour::election::Party;
///
/// assert_eq!(Party::new("Lab Co-op").name(), "Labour Party");
/// assert_ne!(Party::new("Lib"), Party::new("LD"));
/// ```
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Party {
    identity: Identity,
    pub(super) look: Option<Rc<Look>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
enum Identity {
    Known(usize),
    Unknown(Name),
}

/// What a party has been given in place of the usual, by its file or by the user.
#[derive(Clone, Debug, Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(super) struct Look {
    /// How a party outside the UK is written, where it shares a code with one of the UK's. The two
    /// stay equal, so that a correction typed with that code reaches it.
    pub foreign_code: Option<Name>,
    pub name: Option<String>,
    pub label: Option<String>,
    pub colour: Option<Colour>,
    /// The code of the party that it has taken over from.
    pub predecessor: Option<String>,
}

impl Party {
    /// The party that a code, an abbreviation or a full name stands for.
    pub fn new(written: &str) -> Self {
        // Broadcasters' REF is Reform UK. Other parties have been "Ref" and "Ref 2000".
        Self::known(if written == "REF" { "RUK" } else { written }).unwrap_or_else(|| {
            let name = Name::new(written);
            (Self::foreign(&name).or_else(|| Self::in_longer_name(&name)))
                .unwrap_or(Self { identity: Identity::Unknown(name), look: None })
        })
    }

    /// One of the UK's parties, by its code or its whole name.
    pub(crate) fn known(written: &str) -> Option<Self> {
        row_spelt(written).map(Self::from_row)
    }

    fn foreign(name: &Name) -> Option<Self> {
        let (_, _, spellings) = foreign_party(name.key())?;
        Some(match Self::with_code(spellings[0]) {
            Some(namesake) => namesake.with_foreign_code(name.clone()),
            None => Self {
                identity: Identity::Unknown(name.clone().with_key(spellings[0])),
                look: None,
            },
        })
    }

    /// The party in a name that says it twice, as in "Green Party / Plaid Werdd" and "Bharatiya
    /// Janata Party (BJP)", or that adds a slogan after a dash.
    fn in_longer_name(name: &Name) -> Option<Self> {
        let whole = name.written();
        let plain = |half: &str| {
            let half = half.trim_matches([' ', '/', '-', '–', '(', ')']);
            Self::known(half).or_else(|| Self::foreign(&Name::new(half)))
        };
        let mut splits = whole.match_indices([' ', '/', '-']).take(MOST_WORDS);
        splits.find_map(|(at, _)| {
            let (first, rest) = whole.split_at(at);
            let party = plain(first)?;
            let has_slogan = [" - ", " – "].iter().any(|dash| rest.starts_with(dash))
                && party.uk_evidence(first) + usize::from(first.len() > "Alliance".len()) > 0;
            plain(rest).map_or(has_slogan, |second| second == party).then_some(party)
        })
    }

    /// The party of a candidate who is listed only as "Other".
    pub(super) fn unnamed() -> Self {
        Self::new(UNNAMED)
    }

    /// This party as a table from outside the UK means it. Ontario's PC is not Plaid Cymru, though
    /// Canada's Green Party is a Green Party.
    #[must_use]
    pub(crate) fn outside_the_uk(self, written: &str) -> Self {
        let is_code = self.code().eq_ignore_ascii_case(written);
        let is_british = is_code || matches!(self.code(), "RUK" | "APNI");
        if is_british && self.is_known() && self.is_a_party() {
            self.with_foreign_code(Name::new(written))
        } else {
            self
        }
    }

    fn with_foreign_code(self, code: Name) -> Self {
        let look = Look { foreign_code: Some(code), ..Look::default() };
        Self { look: Some(look.into()), ..self }
    }

    /// How strongly a table with this party, so written, looks like one from the UK.
    pub(crate) fn uk_evidence(&self, written: &str) -> usize {
        match self.row().map_or("", |known| known.code) {
            "C" | "L" if written.len() == 1 => 2,
            "PC" | "RUK" if written.len() > "Reform".len() => 10,
            "L" | "LD" | "SNP" | "UKIP" | "BRX" | "DUP" | "UUP" | "SDLP" | "TUV" => 10,
            _ => 0,
        }
    }

    /// The same with the full name that a table gives beside its code, unless we know its name.
    #[must_use]
    pub(crate) fn with_full_name(self, name: &str) -> Self {
        let name = Name::new(name);
        if self.is_known() || name.key().is_empty() || name.written() == self.code() {
            return self;
        }
        let look = Look { name: Some(name.written().into()), ..self.look() };
        Self { look: Some(look.into()), ..self }
    }

    pub(crate) fn with_code(code: &str) -> Option<Self> {
        row_with_code(code).map(Self::from_row)
    }

    pub(super) fn from_row(row: usize) -> Self {
        Self { identity: Identity::Known(row), look: None }
    }

    pub(super) fn look(&self) -> Look {
        self.look.as_deref().cloned().unwrap_or_default()
    }

    pub(super) fn foreign_code(&self) -> Option<&Name> {
        self.look.as_ref()?.foreign_code.as_ref()
    }

    fn row(&self) -> Option<&'static KnownParty> {
        match self.identity {
            Identity::Known(row) if self.foreign_code().is_none() => Some(&KNOWN[row]),
            _ => None,
        }
    }

    /// The party's own code, or an unknown one as it was written.
    pub fn code(&self) -> &str {
        match &self.identity {
            Identity::Known(row) => self.foreign_code().map_or(KNOWN[*row].code, Name::written),
            Identity::Unknown(name) => name.written(),
        }
    }

    /// The full name, or an unknown code as it was written.
    pub fn name(&self) -> &str {
        let given = self.look.as_ref().and_then(|look| look.name.as_deref());
        given.or(self.row().map(|known| known.name)).unwrap_or(self.code())
    }

    /// The short form that readers know: "Lab", "Lib Dem", "BJP".
    pub(crate) fn label(&self) -> Cow<'_, str> {
        let given = self.look.as_ref().and_then(|look| look.label.as_deref());
        let label = given.or_else(|| self.usual_look().map(|(label, _)| label));
        label.map_or_else(|| shortened(self.code()), Cow::from)
    }

    /// Grey, unless the party is known, has won a seat or has been given a colour.
    pub(crate) fn colour(&self) -> Colour {
        let given = self.look.as_ref().and_then(|look| look.colour);
        given.or(self.row().map(|known| known.colour)).unwrap_or(Colour::GREY)
    }

    /// The label and colour of a party that is known, or is well known outside the UK.
    pub(crate) fn usual_look(&self) -> Option<(&'static str, Colour)> {
        let name = match &self.identity {
            Identity::Unknown(name) => name,
            Identity::Known(row) => match self.foreign_code() {
                // Sweden's C is not Canada's.
                Some(code) if code.key().len() == 1 => return None,
                Some(code) => code,
                None => return Some((KNOWN[*row].label, KNOWN[*row].colour)),
            },
        };
        foreign_party(name.key()).map(|&(label, colour, _)| (label, colour))
    }

    /// The party that this one has taken over from.
    pub(crate) fn predecessor(&self) -> Option<Self> {
        let given = self.look.as_ref().and_then(|look| look.predecessor.as_deref().map(Self::new));
        given.or_else(|| (self.code() == "RUK").then(|| Self::new("BRX")))
    }

    /// Whether this is the `earlier` party, or its successor.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        self == earlier || self.predecessor().as_ref() == Some(earlier)
    }

    /// Whether we know this party's full name.
    pub fn is_known(&self) -> bool {
        self.row().is_some()
    }

    /// Whether its candidates are separate people, with no party in common.
    pub(crate) fn is_independent(&self) -> bool {
        matches!(self.code(), "Ind" | UNNAMED)
    }

    /// Whether one contest may have any number of figures for it.
    pub(crate) fn may_repeat(&self) -> bool {
        self.is_independent() || self.is_others()
    }

    /// False for independents, the Speaker, Others and None of the Above.
    pub(crate) fn is_a_party(&self) -> bool {
        self.can_win() && !self.is_independent() && !self.is_speaker()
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
            _ if self.code() == UNNAMED => "another party".into(),
            _ if self.is_independent() => "an independent".into(),
            None if self.name().ends_with(" Party") && !self.name().starts_with("The ") => {
                format!("the {}", self.name())
            }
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

/// The first letters of a name's capitalised words.
pub(super) fn initials(name: &str) -> String {
    let first_letters = name.split([' ', '(']).filter_map(|word| word.chars().next());
    first_letters.filter(|letter| letter.is_uppercase()).collect()
}

/// A long name's initials, if it has a few capitalised words. Those of many would mean nothing.
fn shortened(name: &str) -> Cow<'_, str> {
    let initials = initials(name);
    match initials.chars().count() {
        _ if name.chars().count() <= LONGEST_LABEL => name.into(),
        0 | 1 => name.into(),
        2..=6 => initials.into(),
        _ => (String::from_iter(name.chars().take(2 * LONGEST_LABEL)).trim_end().to_owned() + "…")
            .into(),
    }
}

/// Gives each party a number from 0. The known parties always have the first numbers.
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct PartyNumbers {
    parties: Vec<Party>,
    #[rkyv(with = rkyv::with::AsVec)]
    numbers: HashMap<Party, usize>,
}

impl PartyNumbers {
    pub fn new() -> Self {
        let parties: Vec<Party> = (0..KNOWN.len()).map(Party::from_row).collect();
        Self { numbers: parties.iter().cloned().zip(0..).collect(), parties }
    }

    /// The party's number, which it is given now if it has none.
    pub fn add(&mut self, party: &Party) -> usize {
        let number = *self.numbers.entry(party.clone()).or_insert(self.parties.len());
        match self.parties.get_mut(number) {
            // A known party was listed before any edit to its name or colour was seen.
            Some(listed) if party.look.is_some() => *listed = party.clone(),
            Some(_) => {}
            None => self.parties.push(party.clone()),
        }
        number
    }

    pub fn number(&self, party: &Party) -> Option<usize> {
        self.numbers.get(party).copied()
    }

    pub fn parties(&self) -> &[Party] {
        &self.parties
    }
}
