//! Everything that a table's opening rows say about how to read the rest, and whether a row fits.

use std::collections::HashSet;

use super::filter::{RowFilter, list_of};
use super::grid::Grid;
use super::headings::{
    self as known, Gauge, HeadingKeys, names_seats, party_of_heading, recognised_party,
    resembles_party, without_votes,
};
use super::roles::Roles;
use crate::election::model::{
    ColumnRole, Columns, Filter, Layouts, MOST_CANDIDATES, Name, Party, is_letter,
};
use crate::election::reading::fault::Fault;
use crate::election::reading::labels::{
    ALL_VOTES, VALID_VOTES, cleaned, is_blank, is_remark, names_a_total, optional_name, percentage,
    resembles_id, says_first_preferences, seats_in_name, without_ending, without_footnotes,
};
use crate::election::reading::lines::{is_comment, is_numbered, is_space};
use crate::election::reading::numbers::{has_digit, is_split_count, read_count};
use crate::election::reading::refusal::{Refusal, Unreadable};
use crate::election::reading::rows::{Dialect, Row, Source};

/// What programs write for a missing value. Nan, in Thailand, is a place.
const NO_VALUE: [&str; 7] = ["NaN", "nan", "NULL", "null", "NA", "N/A", "n/a"];

pub struct Layout {
    pub dialect: Dialect,
    pub heading: Option<Row>,
    /// How many columns there are, without the empty ones that may pad each row.
    pub width: usize,
    /// Whether the cells were split from text, so that a lost or extra separator can move them.
    pub cells_can_slip: bool,
    pub filter: RowFilter,
    pub roles: Roles,
    pub keys: HeadingKeys,
    pub extras: Extras,
    /// In a table with a column for each party, those columns.
    pub parties: Vec<PartyColumn>,
    /// Where one row has several candidates, the first one's columns paired with each other's.
    pub more_candidates: Vec<Vec<(usize, usize)>>,
    /// Whether the UK's short codes apply.
    pub is_uk: bool,
    /// Whether a seat is named only on its first row, as merged cells leave it.
    pub names_each_seat_once: bool,
    /// Whether every seat is named on a row of its own. Otherwise such a row may be a note.
    has_subheadings: bool,
    /// The column of regions, if each is named only on its first row.
    pub merged_region: Option<usize>,
    /// Whether the table has no districts, as the office is filled by everyone's votes.
    office_is_seat: bool,
    /// Whether most codes have the look of codes, so that any other is rubbish.
    ids_are_regular: bool,
    /// If the seats have only numbers, the word to put before them.
    word_for_seat: Option<String>,
}

/// The columns that count only under a known heading, as no role is chosen for them.
pub struct Extras {
    pub is_independent: Option<usize>,
    pub is_speaker: Option<usize>,
    pub is_sitting: Option<usize>,
    pub is_cancelled: Option<usize>,
    pub is_final: Option<usize>,
    pub status: Option<usize>,
    pub office: Option<usize>,
    pub first_party: Option<usize>,
    pub second_party: Option<usize>,
    pub other_winner: Option<usize>,
    pub majority: Option<usize>,
    pub valid_votes: Option<usize>,
    pub all_votes: Option<usize>,
    /// A quota, or our own export's word that the votes are first preferences.
    pub transfers: Option<usize>,
    pub parts_in_all: Option<usize>,
    pub gauges: Vec<(usize, Gauge)>,
}

pub struct PartyColumn {
    pub column: usize,
    pub party: Party,
    /// Whether we know the party, or the user has said that it is one.
    pub is_confirmed: bool,
    /// Whether even its heading and its place give no sign that it is one.
    pub is_doubtful: bool,
}

/// What a row is to its table.
pub enum Kind {
    Comment,
    Title,
    Heading,
    /// Its cells cannot be trusted to be in their columns.
    Broken(Fault),
    Whole,
}

impl Layout {
    /// The layout that was chosen for another table like this one.
    pub fn remembered(grid: &Grid, layouts: &Layouts) -> Option<Self> {
        let layout = Self::new(grid, &layouts.get(&grid.layout_id())?, &[]).ok()?;
        // Without headings all that the two share is their width, so the counts must be in place.
        let fits =
            grid.heading.is_some() || layout.roles.count_columns().all(|at| grid.holds_counts(at));
        fits.then_some(layout)
    }

    /// The layout that the `chosen` columns and known headings give, for `only` some rows.
    pub fn new(grid: &Grid, chosen: &Columns, only: &[Filter]) -> Result<Self, Unreadable> {
        let grid = &grid.only(only)?;
        let roles = Roles::new(grid, chosen)?;
        check_complete(&roles, grid)?;
        let headings = grid.headings();
        let keys = HeadingKeys::new(&headings);
        let (extras, is_uk) = (Extras::new(grid, &keys, &roles), is_uk(grid, &roles));
        let (parties, more_candidates) =
            (party_columns(grid, &roles, is_uk), more_candidates(&keys, &roles));

        let seat = roles.first(ColumnRole::Seat).unwrap_or(0);
        let unnamed = grid.rows.iter().filter(|row| row.cell(seat).is_empty() && row.width() > 1);
        let starts_named = grid.rows.first().is_some_and(|row| !row.cell(seat).is_empty());
        let names_its_seat = |row: &Row| {
            let name = row.cell(seat);
            row.filled().count() > 1 && !(name.is_empty() || is_remark(name) || names_a_total(name))
        };
        let is_merged = |&column: &usize| {
            let mut seen = HashSet::new();
            grid.rows.first().is_some_and(|row| !row.cell(column).is_empty())
                && grid.column(column).all(|cell| seen.insert(cell))
                && 2 * seen.len() <= grid.rows.len()
        };
        let numbered = grid.column(seat).filter(|name| read_count(name).is_ok()).count();
        let word_for_seat =
            headings.get(seat).filter(|word| names_seats(word)).map(|word| first_word(word));
        let ids: Vec<&str> = roles.columns(ColumnRole::Id).flat_map(|at| grid.column(at)).collect();

        let cells_can_slip = matches!(grid.source, Source::Text(_));
        let needed = roles.count_columns().max().map_or(0, |at| at + 1);
        let least = match (cells_can_slip, more_candidates.is_empty()) {
            (false, _) => 0,
            (true, false) => needed,
            (true, true) => grid.least_width(needed),
        };
        // A spreadsheet pads every row, headings included, when one has a note at its side.
        let padded = grid.heading.as_ref().map_or(grid.width(), |row| row.cells.len());
        Ok(Self {
            dialect: Dialect {
                separator: grid.separator,
                widths: least..=padded,
                first_line: grid.heading.as_ref().or(grid.rows.first()).map_or(0, |row| row.line),
            },
            heading: grid.heading.clone(),
            width: grid.width(),
            cells_can_slip,
            filter: grid.filter.clone(),
            names_each_seat_once: starts_named
                && (parties.is_empty() || roles.has(ColumnRole::Part))
                && 2 * unnamed.count() >= grid.rows.len().max(3),
            has_subheadings: !grid.rows.iter().any(names_its_seat),
            merged_region: roles.first(ColumnRole::Region).filter(is_merged),
            office_is_seat: extras.office.is_some() && grid.column(seat).all(is_blank),
            ids_are_regular: 2 * ids.iter().filter(|id| resembles_id(id)).count() > ids.len(),
            word_for_seat: (2 * numbered > grid.column(seat).count())
                .then(|| word_for_seat.unwrap_or_else(|| "Seat".into())),
            roles,
            keys,
            extras,
            parties,
            more_candidates,
            is_uk,
        })
    }

    /// Every row that is asked for, and what it is.
    pub fn rows<'a>(&'a self, source: Source<'a>) -> impl Iterator<Item = (Row, Kind)> + 'a {
        let mut filter = self.filter.clone();
        source.rows(&self.dialect).filter_map(move |mut row| {
            let kind = self.kind(&mut row);
            let is_kept = match kind {
                Kind::Whole if row.filled().nth(1).is_some() => filter.keeps(&row),
                Kind::Whole | Kind::Broken(_) => filter.may_keep(&row),
                _ => true,
            };
            is_kept.then_some((row, kind))
        })
    }

    fn kind(&self, row: &mut Row) -> Kind {
        if let Some(heading) = self.heading.as_ref().filter(|heading| heading.line == row.line) {
            row.cells.clone_from(&heading.cells);
            Kind::Heading
        } else if is_comment(&row.text) && !self.only_looks_like_comment(row) {
            Kind::Comment
        // Sorting a sheet can leave rows above its headings.
        } else if row.line < self.dialect.first_line && !self.gives_votes(row) {
            Kind::Title
        } else {
            self.fit(row).map_or_else(Kind::Broken, |()| Kind::Whole)
        }
    }

    /// The columns on which anything that is read depends.
    pub fn used_columns(&self) -> HashSet<usize> {
        let roles = self.roles.all.iter().filter(|(role, _)| *role != ColumnRole::Unused);
        let repeats = self.more_candidates.iter().flatten().map(|(_, repeat)| *repeat);
        let filtered = self.filter.columns.iter().map(|it| it.column);
        roles
            .map(|(_, column)| *column)
            .chain(repeats)
            .chain(filtered)
            .chain(self.extras.columns())
            .collect()
    }

    pub fn heading_of(&self, column: usize) -> String {
        heading_of(self.heading.as_ref(), column)
    }

    /// Whether the seats are wards, by their heading.
    pub fn has_wards(&self) -> bool {
        self.roles.columns(ColumnRole::Seat).any(|column| self.keys.is(column, known::WARD))
    }

    /// Whether the seats are a county council's, by the headings.
    pub fn has_divisions(&self) -> bool {
        let is =
            |role, headings| self.roles.columns(role).any(|column| self.keys.is(column, headings));
        is(ColumnRole::Seat, &["division", "divisionname"])
            && is(ColumnRole::Region, known::COUNCIL)
    }

    /// Whether any column says how far each count has got.
    pub fn gives_progress(&self) -> bool {
        let Extras { gauges, is_final, .. } = &self.extras;
        self.roles.has(ColumnRole::Stage)
            || is_final.is_some()
            || gauges.iter().any(|it| it.1 != Gauge::Words)
    }

    /// Whether a row only names the seat of the rows below it.
    pub fn is_subheading(&self, row: &Row) -> bool {
        let is_merged = self.names_each_seat_once && !self.has_column_for_each_party();
        is_merged && self.has_subheadings && row.filled().count() == 1 && !self.is_prose(row)
    }

    /// How many seats the row gives its contest, in a column or after its name.
    pub fn seats(&self, row: &Row) -> Option<u32> {
        let given = read_count(without_footnotes(self.cell(row, ColumnRole::Seats))).ok();
        given.or_else(|| seats_in_name(self.cell(row, ColumnRole::Seat)))
    }

    /// Whether a row has lost a cell.
    pub fn is_short(&self, row: &Row) -> bool {
        row.cells.len() < *self.dialect.widths.start()
    }

    pub fn has_column_for_each_party(&self) -> bool {
        !self.parties.is_empty()
    }

    /// The first of a role's cells that is not empty.
    pub fn cell<'a>(&self, row: &'a Row, role: ColumnRole) -> &'a str {
        self.roles.columns(role).map(|at| row.cell(at)).find(|cell| !cell.is_empty()).unwrap_or("")
    }

    /// All of a role's cells, cleaned and joined, as a given name and a surname are.
    pub fn joined(&self, row: &Row, role: ColumnRole) -> String {
        let parts = self.roles.columns(role).map(|at| cleaned(row.cell(at)));
        let parts = parts.filter(|part| !part.is_empty());
        parts.reduce(|start, part| start + " " + &part).unwrap_or_default()
    }

    /// The contest's code. It may be in several columns, such as a state's and a seat's.
    pub fn id(&self, row: &Row) -> Option<Name> {
        let is_rubbish = |at: usize| self.ids_are_regular && !resembles_id(row.cell(at));
        let all_rubbish = self.roles.columns(ColumnRole::Id).all(is_rubbish);
        if all_rubbish { None } else { optional_name(&self.joined(row, ColumnRole::Id)) }
    }

    /// The name of the row's seat, if it gives one.
    pub fn seat(&self, row: &Row) -> Option<Name> {
        let cell = self.cell(row, ColumnRole::Seat);
        let office = self.extras.office.filter(|_| self.office_is_seat && is_blank(cell));
        self.seat_name(office.map_or(cell, |column| row.cell(column)))
    }

    /// The seat's name, or nothing if the cell does not hold one.
    pub fn seat_name(&self, cell: &str) -> Option<Name> {
        let name = cleaned(without_ending(cell, &["continued", "cont", "contd"]));
        match self.word_for_seat.as_ref().zip(read_count(&name).ok()) {
            Some((word, number)) => Some(Name::new(&format!("{word} {number}"))),
            None => {
                (name.contains(is_letter) && !NO_VALUE.contains(&cell)).then(|| Name::new(&name))
            }
        }
    }

    pub fn region(&self, row: &Row) -> Option<Name> {
        optional_name(&cleaned(self.cell(row, ColumnRole::Region)))
    }

    /// Puts back together cells that were split at their own commas, or says why the row's cells
    /// cannot be trusted to be in their columns.
    fn fit(&self, row: &mut Row) -> Result<(), Fault> {
        if let Some(fault) = &row.fault {
            return Err(fault.clone());
        }
        let is_damaged =
            |role| self.cell(row, role).contains(|c: char| c.is_ascii_control() && !is_space(c));
        if is_damaged(ColumnRole::Seat) || is_damaged(ColumnRole::Party) {
            return Err(Fault::Damaged);
        }
        if !self.cells_can_slip {
            return Ok(());
        }
        let (found, wanted, padded) = (row.cells.len(), self.width, *self.dialect.widths.end());
        if row.width() > wanted && self.dialect.separator == b',' {
            let rejoined = Row { cells: rejoined(&row.cells), ..row.clone() };
            let fits =
                [wanted, padded].contains(&rejoined.cells.len()) || rejoined.width() == wanted;
            if fits && (found != padded || !has_digit(self.cell(row, ColumnRole::Votes))) {
                *row = rejoined;
            }
        }
        let is_overfull = row.width() > wanted && row.cells.len() != padded;
        if is_overfull || self.is_short(row) {
            return Err(Fault::Columns { found, wanted });
        }
        if let Some(count) =
            self.split_count(row).filter(|_| row.cells.len() > padded || row.width() > wanted)
        {
            return Err(Fault::ThousandsComma(count));
        }
        if self.cell(row, ColumnRole::Seat).matches('"').count() % 2 == 1 {
            return Err(Fault::StrayQuote);
        }
        Ok(())
    }

    /// A count such as `17,803` that is in two cells, in a row that has a cell too many.
    fn split_count(&self, row: &Row) -> Option<String> {
        // Words beyond a last column of counts are a note, and cannot have been pushed out of it.
        let has_note = self.roles.count_columns().any(|at| at + 1 == self.width)
            && row.cell(self.width).starts_with(is_letter);
        if self.dialect.separator != b',' || has_note {
            return None;
        }
        let at = self
            .roles
            .count_columns()
            .find(|&at| is_split_count(row.cell(at), row.cell(at + 1)))?;
        Some(format!("{},{}", row.cell(at), row.cell(at + 1)))
    }

    /// Whether a row has a seat, and counts where the table has its votes.
    pub fn gives_votes(&self, row: &Row) -> bool {
        let counts =
            self.roles.count_columns().filter(|&at| read_count(row.cell(at)).is_ok()).count();
        let has_party = self.cell(row, ColumnRole::Party).contains(is_letter);
        counts + usize::from(has_party) > 1 && self.seat(row).is_some()
    }

    /// Whether a line that starts with `#` is a row all the same: it starts with a number, or in a
    /// column that is not used.
    fn only_looks_like_comment(&self, row: &Row) -> bool {
        let is_unused = self.roles.role_of(0) == ColumnRole::Unused && !row.text.starts_with("# ");
        let has_cells = row.filled().nth(1).is_some() && !self.is_short(row);
        (is_unused || is_numbered(&row.text)) && has_cells && row.line > self.dialect.first_line
    }

    /// Whether a row's one cell is a note, rather than the name of a seat.
    pub fn is_prose(&self, row: &Row) -> bool {
        let name = self.cell(row, ColumnRole::Seat);
        name.is_empty()
            || name.contains([':', '*', '['])
            || name.ends_with('.')
            || name.split(' ').count() > 8
    }

    /// Whether this row is the headings again, as when two files are joined.
    pub fn repeats_heading(&self, row: &Row) -> bool {
        let Some(heading) = &self.heading else { return false };
        let same = |role| self.cell(row, role).eq_ignore_ascii_case(self.cell(heading, role));
        same(ColumnRole::Seat)
            && !has_digit(self.cell(row, ColumnRole::Votes))
            && same(ColumnRole::Party)
    }

    /// Whether this row adds up several contests. A total of one contest's parts is not one.
    pub fn is_total(&self, row: &Row) -> bool {
        let is_empty = |role| self.cell(row, role).is_empty();
        let lacks_seat = is_empty(ColumnRole::Seat) && !self.office_is_seat;
        let names_nobody = is_empty(ColumnRole::Party)
            && is_empty(ColumnRole::Candidate)
            && !self.has_column_for_each_party();
        // Under merged cells a row has no seat of its own, and "Total" may be only its part or label.
        let cells = if lacks_seat && !self.names_each_seat_once { row.cells.len() } else { 1 };
        let says_total = || (0..cells).any(|column| names_a_total(row.cell(column)));
        names_a_total(self.cell(row, ColumnRole::Seat))
            || ((lacks_seat || names_nobody) && says_total())
    }
}

impl Extras {
    fn new(grid: &Grid, keys: &HeadingKeys, roles: &Roles) -> Self {
        let is_spare = |&column: &usize| roles.role_of(column) == ColumnRole::Unused;
        let find = |headings| keys.find(headings).filter(is_spare);
        let gauge = |column: usize| {
            // A spreadsheet stores 100% as 1.
            let are_fractions = || {
                grid.column(column).filter_map(percentage).all(|share| share <= 1.0)
                    && (matches!(grid.source, Source::Sheet(_))
                        || grid.column(column).any(|it| it.len() > 3))
            };
            Some(match keys.gauge(column)? {
                Gauge::Share { .. } if are_fractions() => (column, Gauge::Share { full: 1.0 }),
                gauge => (column, gauge),
            })
        };
        let gauges: Vec<_> = (0..grid.width()).filter(is_spare).filter_map(gauge).collect();
        let has_parts = gauges.iter().any(|(_, gauge)| *gauge == Gauge::Parts);
        // A column headed "Winner" may as well hold people's names.
        let names_parties = |&column: &usize| {
            let mut parties = roles
                .columns(ColumnRole::PartyVotes)
                .map(|at| heading_of(grid.heading.as_ref(), at));
            let cells: Vec<Party> = grid.column(column).map(Party::new).collect();
            roles.has(ColumnRole::PartyVotes)
                && (!keys.is(column, &["winner"])
                    || cells.is_empty()
                    || cells.iter().any(|it| it.usual_look().is_some())
                    || parties.any(|heading| cells.contains(&party_of_heading(&heading))))
        };
        Self {
            is_independent: find(known::IS_INDEPENDENT),
            is_speaker: find(known::IS_SPEAKER),
            is_sitting: find(known::IS_SITTING),
            is_cancelled: find(known::IS_CANCELLED),
            is_final: find(known::IS_FINAL),
            status: keys.find(known::STATUS).filter(|&at| roles.role_of(at) != ColumnRole::Stage),
            office: find(known::OFFICE),
            first_party: find(known::FIRST_PARTY).filter(names_parties),
            second_party: find(known::SECOND_PARTY),
            other_winner: find(known::OTHER_WINNER),
            majority: find(known::MAJORITY),
            valid_votes: find(VALID_VOTES),
            all_votes: find(ALL_VOTES),
            transfers: find(known::QUOTA)
                .or(find(&["basis"])
                    .filter(|&column| grid.column(column).any(says_first_preferences))),
            parts_in_all: keys.parts_in_all().filter(is_spare).filter(|_| has_parts),
            gauges,
        }
    }

    #[rustfmt::skip]
    fn columns(&self) -> impl Iterator<Item = usize> {
        [
            self.is_independent, self.is_speaker, self.is_sitting, self.is_cancelled, self.status,
            self.office, self.first_party, self.second_party, self.other_winner, self.majority,
            self.valid_votes, self.all_votes, self.transfers, self.parts_in_all, self.is_final,
        ].into_iter().flatten().chain(self.gauges.iter().map(|(column, _)| *column))
    }
}

/// A column's heading, or its number where it has none.
pub fn heading_of(headings: Option<&Row>, column: usize) -> String {
    let heading = headings.map(|row| cleaned(row.cell(column))).filter(|it| !it.is_empty());
    heading.unwrap_or_else(|| format!("Column {}", column + 1))
}

fn party_columns(grid: &Grid, roles: &Roles, is_uk: bool) -> Vec<PartyColumn> {
    let heading = |column: usize| heading_of(grid.heading.as_ref(), column);
    let columns = || roles.columns(ColumnRole::PartyVotes);
    let known: Vec<usize> =
        columns().filter(|&at| recognised_party(&heading(at)).is_some()).collect();
    let described = |column: usize| {
        let (heading, is_confirmed) =
            (heading(column), known.contains(&column) || roles.is_chosen(column));
        let lies_among_parties =
            known.iter().any(|&at| at < column) && known.iter().any(|&at| at > column);
        let party = party_of_heading(&heading);
        PartyColumn {
            column,
            party: if is_uk { party } else { party.outside_the_uk(without_votes(&heading)) },
            is_confirmed,
            is_doubtful: !is_confirmed && !lies_among_parties && !resembles_party(&heading),
        }
    };
    columns().map(described).collect()
}

/// Whether the table's parties are the UK's. Any country's may have a PC or a C, so a table is
/// from elsewhere if it has other parties and few that could only be British.
fn is_uk(grid: &Grid, roles: &Roles) -> bool {
    let headings = roles
        .columns(ColumnRole::PartyVotes)
        .filter_map(|at| grid.heading.as_ref().map(|row| without_votes(row.cell(at))));
    let cells = roles.first(ColumnRole::Party).into_iter().flat_map(|at| grid.column(at));
    let (mut british, mut others) = (0, Vec::new());
    for written in headings.chain(cells) {
        let party = Party::new(written);
        british += party.uk_evidence(written);
        others.extend((!party.is_known()).then_some(party));
    }
    let is_telling = others.iter().any(|it| *it != others[0] || it.usual_look().is_some());
    !is_telling || british >= others.len()
}

/// The columns of "Party 2", "Votes 2" and so on, where the roles are "Party 1" and "Votes 1".
fn more_candidates(keys: &HeadingKeys, roles: &Roles) -> Vec<Vec<(usize, usize)>> {
    let of_candidate =
        [ColumnRole::Party, ColumnRole::Votes, ColumnRole::Candidate, ColumnRole::Elected];
    let repeats = |number: usize| {
        keys.repeat_of(roles.first(ColumnRole::Party)?, number)?;
        keys.repeat_of(roles.first(ColumnRole::Votes)?, number)?;
        let columns = of_candidate.into_iter().flat_map(|role| roles.columns(role));
        Some(columns.filter_map(|first| Some((first, keys.repeat_of(first, number)?))).collect())
    };
    (2..=MOST_CANDIDATES).map_while(repeats).collect()
}

/// "District" for `district_name`.
fn first_word(heading: &str) -> String {
    let mut letters = heading.chars().take_while(|c| c.is_alphabetic());
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters.flat_map(char::to_lowercase)).collect()
}

/// Refuses a table that lacks a column that it needs, and says which.
fn check_complete(roles: &Roles, grid: &Grid) -> Result<(), Unreadable> {
    let by_party = roles.has(ColumnRole::PartyVotes);
    let needed = [
        ("the seat", roles.has(ColumnRole::Seat)),
        ("the party", by_party || roles.has(ColumnRole::Party)),
        ("the votes", by_party || roles.has(ColumnRole::Votes)),
    ];
    let missing: Vec<&str> = needed.iter().filter(|(_, has)| !has).map(|(what, _)| *what).collect();
    let what = match missing.split_last() {
        None => return Ok(()),
        Some((last, [])) => (*last).to_owned(),
        Some((last, others)) => format!("{} or {last}", others.join(", ")),
    };
    let message = format!("The desk cannot tell which column of this table holds {what}.");
    Err(Unreadable::new(Refusal::OtherLayout, message).with_advice(&list_of(&grid.headings())))
}

/// Where the separators have no space after them, a comma that has one is part of a name. Where
/// they all have one, a comma between digits that has none marks thousands.
fn rejoined(cells: &[String]) -> Vec<String> {
    let is_spaced = |cell: &String| cell.starts_with(is_space);
    let continues_count = |before: &str, cell: &str| {
        let is_three_digits = cell.len() == 3 && cell.bytes().all(|byte| byte.is_ascii_digit());
        is_three_digits && before.ends_with(|c: char| c.is_ascii_digit())
    };
    let table_is_spaced = cells.windows(2).all(|pair| {
        is_spaced(&pair[1]) || pair[1].is_empty() || continues_count(&pair[0], &pair[1])
    });
    let mut cells = cells.to_vec();
    cells.dedup_by(|cell, before| {
        let join = if table_is_spaced { continues_count(before, cell) } else { is_spaced(cell) };
        if join {
            before.extend([",", cell]);
        }
        join
    });
    cells
}
