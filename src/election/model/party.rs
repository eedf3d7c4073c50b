//! Parties: the ones we know by name, and any other code as it was written.

use super::name::{Name, NameIndex, fold};

struct Known {
    code: &'static str,
    name: &'static str,
    /// Whether a sentence says "the" before the name.
    article: bool,
    /// Every other spelling, in lower case without spaces or punctuation.
    spellings: &'static [&'static str],
}

/// To add a party, add a row here and a colour in `styles/election.css`.
#[rustfmt::skip]
const KNOWN: [Known; 17] = [
    Known { code: "C", name: "Conservative Party", article: true, spellings: &["con", "conservative", "conservatives", "conservativeparty", "conservativeandunionist", "conservativeandunionistparty"] },
    Known { code: "L", name: "Labour Party", article: true, spellings: &["lab", "labour", "labourparty", "labcoop", "labourcoop", "labandcoop", "labourcooperative", "labourandcooperative", "labourandcooperativeparty"] },
    Known { code: "LD", name: "Liberal Democrats", article: true, spellings: &["libdem", "libdems", "liberaldemocrat", "liberaldemocrats"] },
    Known { code: "UKIP", name: "UKIP", article: false, spellings: &["ukindependenceparty", "ukindependencepartyukip", "unitedkingdomindependenceparty"] },
    Known { code: "G", name: "Green Party", article: true, spellings: &["grn", "green", "greens", "greenparty", "scottishgreenparty"] },
    Known { code: "Ind", name: "Independent", article: true, spellings: &["independent"] },
    Known { code: "SNP", name: "SNP", article: true, spellings: &["scottishnationalparty", "scottishnationalpartysnp"] },
    Known { code: "RUK", name: "Reform UK", article: false, spellings: &["reform", "reformuk"] },
    Known { code: "BRX", name: "Brexit Party", article: true, spellings: &["brexit", "brexitparty", "thebrexitparty"] },
    Known { code: "PC", name: "Plaid Cymru", article: false, spellings: &["plaid", "plaidcymru", "plaidcymruthepartyofwales"] },
    Known { code: "DUP", name: "Democratic Unionist Party", article: true, spellings: &["democraticunionist", "democraticunionistparty", "democraticunionistpartydup"] },
    Known { code: "SF", name: "Sinn Féin", article: false, spellings: &["sinnfein"] },
    Known { code: "SDLP", name: "Social Democratic and Labour Party", article: true, spellings: &["socialdemocraticandlabourparty", "sdlpsocialdemocraticandlabourparty"] },
    Known { code: "UUP", name: "Ulster Unionist Party", article: true, spellings: &["ulsterunionist", "ulsterunionistparty"] },
    Known { code: "APNI", name: "Alliance Party", article: true, spellings: &["alliance", "allianceparty", "alliancepartyofnorthernireland", "alliancealliancepartyofnorthernireland"] },
    Known { code: "TUV", name: "Traditional Unionist Voice", article: false, spellings: &["traditionalunionistvoice", "traditionalunionistvoicetuv"] },
    Known { code: "Spk", name: "Speaker", article: true, spellings: &["speaker", "thespeaker", "speakerseekingreelection"] },
];

/// A party. Two are equal however each was spelt.
///
/// ```
/// use parlour::election::Party;
///
/// assert_eq!(Party::new("Lab Co-op").name(), "Labour Party");
/// assert_ne!(Party::new("Lib"), Party::new("LD"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Party(Identity);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Identity {
    Known(usize),
    Unknown(Name),
}

impl Party {
    /// The party that a code, an abbreviation or a full name stands for.
    pub fn new(written: &str) -> Self {
        Self::known(written).unwrap_or_else(|| Self(Identity::Unknown(Name::new(written))))
    }

    pub(crate) fn known(written: &str) -> Option<Self> {
        Self::with_code(written).or_else(|| {
            let key = fold(written);
            let spelt = KNOWN.iter().position(|known| known.spellings.contains(&key.as_str()));
            spelt.map(|row| Self(Identity::Known(row))).or_else(|| Self::with_code(&key))
        })
    }

    pub(crate) fn with_code(code: &str) -> Option<Self> {
        let row = KNOWN.iter().position(|known| known.code.eq_ignore_ascii_case(code))?;
        Some(Self(Identity::Known(row)))
    }

    /// The party's own code, or an unknown one as it was written.
    pub fn code(&self) -> &str {
        match &self.0 {
            Identity::Known(row) => KNOWN[*row].code,
            Identity::Unknown(name) => name.written(),
        }
    }

    /// The full name, or an unknown code as it was written.
    pub fn name(&self) -> &str {
        match &self.0 {
            Identity::Known(row) => KNOWN[*row].name,
            Identity::Unknown(name) => name.written(),
        }
    }

    /// Whether we know this party's full name.
    pub fn is_known(&self) -> bool {
        matches!(self.0, Identity::Known(_))
    }

    pub(crate) fn is_independent(&self) -> bool {
        self.code() == "Ind"
    }

    pub(crate) fn is_speaker(&self) -> bool {
        self.code() == "Spk"
    }

    /// The name as it stands inside a sentence: "the Labour Party", but "Plaid Cymru".
    pub(crate) fn in_sentence(&self) -> String {
        match self.0 {
            Identity::Known(_) if self.is_independent() => "an independent".into(),
            Identity::Known(row) if KNOWN[row].article => format!("the {}", self.name()),
            _ => self.name().into(),
        }
    }

    pub(crate) fn possessive(&self) -> String {
        let name = self.in_sentence();
        let ending = if name.ends_with('s') { "'" } else { "'s" };
        name + ending
    }
}

/// Numbers parties densely, so that their figures can be kept in plain lists.
#[derive(Clone, Debug)]
pub(crate) struct PartyNumbers {
    parties: Vec<Party>,
    unknown: NameIndex,
}

impl PartyNumbers {
    pub fn new() -> Self {
        let parties = (0..KNOWN.len()).map(|row| Party(Identity::Known(row))).collect();
        Self { parties, unknown: NameIndex::new() }
    }

    pub fn add(&mut self, party: &Party) -> usize {
        self.number(party).unwrap_or_else(|| {
            if let Identity::Unknown(name) = &party.0 {
                self.unknown.insert(name.clone(), self.parties.len());
            }
            self.parties.push(party.clone());
            self.parties.len() - 1
        })
    }

    pub fn number(&self, party: &Party) -> Option<usize> {
        match &party.0 {
            Identity::Known(row) => Some(*row),
            Identity::Unknown(name) => self.unknown.get(name).copied(),
        }
    }

    pub fn parties(&self) -> &[Party] {
        &self.parties
    }
}
