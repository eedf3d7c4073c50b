//! The parties that the desk knows before any is edited.

use super::colour::Colour;
use super::name::fold;

pub(super) struct KnownParty {
    pub code: &'static str,
    pub name: &'static str,
    /// The short form that readers know.
    pub label: &'static str,
    pub colour: Colour,
    /// Whether a sentence says "the" before the name.
    pub takes_the: bool,
    /// Every other spelling, in lower case without spaces or punctuation.
    spellings: &'static [&'static str],
}

/// To add a party, add a row here. The last three rows are no party in particular.
#[rustfmt::skip]
pub(super) const KNOWN: [KnownParty; 20] = [
    KnownParty { code: "C", name: "Conservative Party", label: "Con", colour: Colour(0x1f6fc5), takes_the: true, spellings: &["con", "conservative", "conservatives", "conservativeparty", "conservativeandunionist", "conservativeandunionistparty", "theconservativeparty", "conservativepartycandidate", "theconservativepartycandidate", "ceidwadwyrcymreig", "ceidwadwyrcymru", "ceidwadwyr", "conservateur"] },
    KnownParty { code: "L", name: "Labour Party", label: "Lab", colour: Colour(0xd1263a), takes_the: true, spellings: &["lab", "labour", "labourparty", "labcoop", "labourcoop", "labandcoop", "labourcooperative", "labourandcooperative", "labourandcooperativeparty", "thelabourparty", "thelabourpartycandidate", "labourandcoop", "labourcooperativeparty", "llafur", "llafurcymru"] },
    KnownParty { code: "LD", name: "Liberal Democrats", label: "Lib Dem", colour: Colour(0xf59b1d), takes_the: true, spellings: &["libdem", "libdems", "liberaldemocrat", "liberaldemocrats", "democratiaidrhyddfrydol", "democratiaidrhyddfrydolcymru"] },
    KnownParty { code: "UKIP", name: "UKIP", label: "UKIP", colour: Colour(0x8a3fa6), takes_the: false, spellings: &["ukindependenceparty", "ukindependencepartyukip", "unitedkingdomindependenceparty"] },
    KnownParty { code: "G", name: "Green Party", label: "Green", colour: Colour(0x6cb33f), takes_the: true, spellings: &["grn", "green", "greens", "greenparty", "thegreenparty", "greenpartyofenglandandwales", "greenpartyeandw", "plaidwerddcymru", "plaidwerdd", "partivert"] },
    KnownParty { code: "Ind", name: "Independent", label: "Ind", colour: Colour(0xe3a3c4), takes_the: true, spellings: &["independent", "annibynnol", "noaffiliation", "nodescription", "independentcandidate", "independant", "independents", "independentother", "nopartyaffiliation", "unaffiliated", "nonpartisan", "nonparty", "aucuneappartenance"] },
    KnownParty { code: "SNP", name: "SNP", label: "SNP", colour: Colour(0xecd23b), takes_the: true, spellings: &["scottishnationalparty", "scottishnationalpartysnp"] },
    KnownParty { code: "RUK", name: "Reform UK", label: "Reform", colour: Colour(0x2cc0d6), takes_the: false, spellings: &["reform", "reformuk", "reformukscotland", "reformukwales"] },
    KnownParty { code: "BRX", name: "Brexit Party", label: "Brexit", colour: Colour(0x2cc0d6), takes_the: true, spellings: &["brexit", "brexitparty", "thebrexitparty"] },
    KnownParty { code: "PC", name: "Plaid Cymru", label: "Plaid", colour: Colour(0x0b7a68), takes_the: false, spellings: &["plaid", "plaidcymru", "plaidcymruthepartyofwales"] },
    KnownParty { code: "DUP", name: "Democratic Unionist Party", label: "DUP", colour: Colour(0xa8481f), takes_the: true, spellings: &["democraticunionist", "democraticunionistparty", "democraticunionistpartydup"] },
    KnownParty { code: "SF", name: "Sinn Féin", label: "Sinn Féin", colour: Colour(0x2f6b3c), takes_the: false, spellings: &["sinnfein"] },
    KnownParty { code: "SDLP", name: "Social Democratic and Labour Party", label: "SDLP", colour: Colour(0x8fd0a0), takes_the: true, spellings: &["socialdemocraticandlabourparty", "sdlpsocialdemocraticandlabourparty"] },
    KnownParty { code: "UUP", name: "Ulster Unionist Party", label: "UUP", colour: Colour(0x8fbbea), takes_the: true, spellings: &["ulsterunionist", "ulsterunionistparty"] },
    KnownParty { code: "APNI", name: "Alliance Party", label: "Alliance", colour: Colour(0xc7a72c), takes_the: true, spellings: &["alliance", "allianceparty", "alliancepartyofnorthernireland", "alliancealliancepartyofnorthernireland"] },
    KnownParty { code: "TUV", name: "Traditional Unionist Voice", label: "TUV", colour: Colour(0x47569e), takes_the: false, spellings: &["traditionalunionistvoice", "traditionalunionistvoicetuv"] },
    KnownParty { code: "Spk", name: "Speaker", label: "Speaker", colour: Colour(0x6b6f76), takes_the: true, spellings: &["speaker", "thespeaker", "speakerseekingreelection"] },
    KnownParty { code: "Other party", name: "Other party", label: "Other", colour: Colour(0x9a8fb0), takes_the: false, spellings: &["otherparty"] },
    KnownParty { code: "Others", name: "Others", label: "Others", colour: Colour::GREY, takes_the: false, spellings: &["oth", "other", "allothers", "othercandidates", "allothercandidates", "otherparties", "otherpartiescandidates", "writeins", "scattering", "sonstige", "ubrige", "autres", "otros"] },
    KnownParty { code: "NOTA", name: "None of the Above", label: "NOTA", colour: Colour::GREY, takes_the: false, spellings: &["noneoftheabove", "noneoftheabovenota", "noneofthesecandidates"] },
];

/// A party outside the UK: its usual label and colour, and its spellings. It keeps the name that its
/// file gives it, since the same name can mean another party in another country. It equals
/// whatever its first spelling stands for.
pub(super) type ForeignParty = (&'static str, Colour, &'static [&'static str]);

#[rustfmt::skip]
const FOREIGN: [ForeignParty; 24] = [
    ("Liberal", Colour(0xd71920), &["liberal", "liberalparty", "lpc", "liberalpartyofcanada", "liberals", "partiliberal"]),
    ("Con", Colour(0x1f6fc5), &["c", "cpc", "conservativepartyofcanada"]),
    ("NDP", Colour(0xf58220), &["ndp", "newdemocraticparty", "ndpnewdemocraticparty", "newdemocrat", "newdemocratic", "npdnouveaupartidemocratique"]),
    ("Bloc", Colour(0x5cc4ee), &["bq", "blocquebecois", "bloc"]),
    ("PC", Colour(0x1a4782), &["pc", "progressiveconservative", "progressiveconservativeparty", "pcparty"]),
    ("PPC", Colour(0x4e3d8f), &["ppc", "peoplespartyppc", "peoplespartyofcanada"]),
    ("Green", Colour(0x6cb33f), &["g", "gpc", "greenpartyofcanada"]),
    ("BJP", Colour(0xff9933), &["bjp", "bharatiyajanataparty"]),
    ("Congress", Colour(0x19aaed), &["inc", "indiannationalcongress"]),
    ("TMC", Colour(0x20a646), &["aitc", "allindiatrinamoolcongress"]),
    ("AIADMK", Colour(0x1d5d22), &["admk", "aiadmk", "allindiaannadravidamunnetrakazhagam"]),
    ("TDP", Colour(0xf2dc1e), &["tdp", "telugudesam", "telugudesamparty"]),
    ("CPI(M)", Colour(0xcc0d0d), &["cpm", "communistpartyofindiamarxist"]),
    // In 2014 this was the code of another party, which stood against it.
    ("CPI(M)", Colour(0xcc0d0d), &["cpim"]),
    ("BJD", Colour(0x0b8a8f), &["bjd", "bijujanatadal"]),
    ("Shiv Sena", Colour(0xb4551a), &["shs", "shivsena"]),
    ("TRS", Colour(0xf84996), &["trs", "telanganarashtrasamithi"]),
    ("YSRCP", Colour(0x1b3f9c), &["ysrcp", "yuvajanasramikarythucongressparty"]),
    ("DMK", Colour(0x7b1e2b), &["dmk", "dravidamunnetrakazhagam"]),
    ("SP", Colour(0xf08080), &["samajwadiparty"]),
    ("Labor", Colour(0xd1263a), &["alp", "labor", "australianlaborparty"]),
    ("Libertarian", Colour(0xecc93b), &["libertarian", "libertarianparty", "lbt"]),
    ("Dem", Colour(0x1f6fc5), &["dem", "democrat", "democratic", "democraticparty", "democrats", "dfl", "democraticfarmerlabor", "democraticnpl"]),
    ("Rep", Colour(0xd1263a), &["rep", "gop", "republican", "republicanparty", "republicans"]),
];

/// The row of [`KNOWN`] with exactly this code, in any case.
pub(super) fn row_with_code(code: &str) -> Option<usize> {
    KNOWN.iter().position(|known| known.code.eq_ignore_ascii_case(code))
}

/// The row of [`KNOWN`] that a code, an abbreviation or a whole name stands for.
pub(super) fn row_spelt(written: &str) -> Option<usize> {
    row_with_code(written).or_else(|| row_with_key(&fold(written)))
}

fn row_with_key(key: &str) -> Option<usize> {
    let spelt = |key: &str| KNOWN.iter().position(|known| known.spellings.contains(&key));
    let national_form = || {
        let rest = ["scottish", "welsh", "wales"].iter().find_map(|word| key.strip_prefix(word))?;
        spelt(rest).filter(|&row| ["C", "L", "LD", "G"].contains(&KNOWN[row].code))
    };
    spelt(key).or_else(|| row_with_code(key)).or_else(national_form)
}

/// The party outside the UK whose folded name is `key`.
pub(super) fn foreign_party(key: &str) -> Option<&'static ForeignParty> {
    FOREIGN.iter().find(|(_, _, spellings)| spellings.contains(&key))
}
