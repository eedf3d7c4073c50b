//! A table of one row per candidate, gathered into seats.

use super::candidate::add_candidate;
use super::fault::Fault;
use super::header::Columns;
use super::ledger::Ledger;
use super::lines::Line;
use super::looks::resembles_code;
use super::shape::Shape;
use crate::election::model::{Name, NameIndex, Party, SeatVotes, fold, is_letter, unguarded};

const SEATS_PER_STEP: usize = 1000;
const UNREADABLE: &str = ", ?, ?";

pub(super) struct Table {
    shape: Shape,
    seats: Vec<Gathering>,
    index: NameIndex,
    latest: Option<usize>,
    /// Bad rows since the last good one, waiting to see which seat comes next.
    strays: Vec<Stray>,
    closed: usize,
}

/// A seat whose rows are still coming in.
struct Gathering {
    seat_votes: SeatVotes,
    /// Its bad rows, as pairs of a feed. Any at all withhold the seat.
    faulty: String,
    /// The first row with no votes. If all are so, the seat has simply not declared.
    blank: Option<(usize, String, Party)>,
    /// The parties of nameless rows next to this seat's. If it lacks one, that row may be its own.
    suspects: Vec<Party>,
}

/// A row that does not say clearly which seat it belongs to.
struct Stray {
    key: String,
    party: Option<Party>,
    nameless: bool,
}

impl Table {
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            seats: Vec::new(),
            index: NameIndex::new(),
            latest: None,
            strays: Vec::new(),
            closed: 0,
        }
    }

    pub fn read(&mut self, line: &Line, ledger: &mut Ledger) {
        if line.number <= self.shape.header {
            if line.number < self.shape.header {
                ledger.skip(line.number, &line.text);
            }
            return;
        }
        let cells = match self.shape.cells(line) {
            Ok(Some(cells)) => cells,
            Ok(None) => return ledger.skip(line.number, &line.text),
            Err(fault) => return self.read_misshapen(line, &fault, ledger),
        };
        let cell = |place: usize| unguarded(cells.get(place).map_or("", |cell| &cell.text));
        let Columns { seat, party, party_name, votes } = self.shape.columns;
        let code = if cell(party).is_empty() { cell(party_name) } else { cell(party) };
        let party = resembles_code(code).then(|| Party::new(code));
        if !cell(seat).contains(is_letter) {
            self.note_stray(Stray { key: String::new(), party, nameless: true });
            return ledger.drop_row(line.number, &line.text, None, &Fault::NoName);
        }
        let place = self.gather(Name::new(cell(seat)), line);
        self.blame_strays(Some(place));
        let seat = &mut self.seats[place];
        let outcome = match party {
            None => Err(if cell(votes).is_empty() {
                Fault::Gap
            } else {
                Fault::NoParty(cell(votes).into())
            }),
            Some(party) if cell(votes).is_empty() => {
                seat.blank.get_or_insert_with(|| (line.number, line.text.to_string(), party));
                Ok(())
            }
            Some(party) => {
                add_candidate(&mut seat.seat_votes, party.clone(), cell(votes)).map(|()| {
                    ledger.note_party(&party, line.number, &line.text, &seat.seat_votes.name)
                })
            }
        };
        if let Err(fault) = outcome {
            seat.faulty.extend([", ", cell(votes), ", ", code]);
            ledger.drop_row(line.number, &line.text, Some(&seat.seat_votes.name), &fault);
        }
    }

    fn read_misshapen(&mut self, line: &Line, fault: &Fault, ledger: &mut Ledger) {
        let text = line.text.replace(|c: char| c == '"' || (c.is_control() && c != '\t'), "");
        let cells: Vec<&str> = text.split(self.shape.separator).collect();
        let rest =
            cells.get(self.shape.columns.seat..).filter(|_| cells.len() > 1).unwrap_or_default();
        // The name may have been split at its own commas.
        let mut names = (1..=rest.len().min(3)).map(|parts| Name::new(&rest[..parts].join(", ")));
        let name =
            names.clone().rfind(|name| self.index.contains_key(name)).or_else(|| names.next());
        let name = name.filter(|name| name.key().contains(is_letter));
        if let Some(name) = &name {
            let place = self.gather(name.clone(), line);
            self.seats[place].faulty += UNREADABLE;
        }
        self.note_stray(Stray { key: fold(&text), party: None, nameless: name.is_none() });
        ledger.drop_row(line.number, &line.text, name.as_ref(), fault);
    }

    fn note_stray(&mut self, stray: Stray) {
        // Only the ends of a long run of bad rows can belong to the seats on either side.
        if self.strays.len() == 32 {
            self.strays.remove(16);
        }
        self.strays.push(stray);
    }

    fn gather(&mut self, name: Name, line: &Line) -> usize {
        self.index.get(&name).copied().unwrap_or_else(|| {
            self.index.insert(name.clone(), self.seats.len());
            let seat_votes = SeatVotes::new(name, line.number, &line.text);
            self.seats.push(Gathering {
                seat_votes,
                faulty: String::new(),
                blank: None,
                suspects: Vec::new(),
            });
            self.seats.len() - 1
        })
    }

    /// Withholds whichever seats on either side the waiting rows might belong to.
    fn blame_strays(&mut self, next: Option<usize>) {
        let neighbours = [std::mem::replace(&mut self.latest, next), next];
        for stray in self.strays.drain(..) {
            let named = neighbours.map(|place| {
                place.filter(|&place| stray.key.contains(self.seats[place].seat_votes.name.key()))
            });
            let blamed = if named == [None, None] && stray.nameless { neighbours } else { named };
            for place in blamed.into_iter().flatten() {
                let seat = &mut self.seats[place];
                match &stray.party {
                    Some(party) if !party.is_independent() && neighbours[0] != neighbours[1] => {
                        seat.suspects.push(party.clone())
                    }
                    _ if seat.faulty.is_empty() => seat.faulty += UNREADABLE,
                    _ => {}
                }
            }
        }
    }

    /// Once every row is in, enters some more seats. False when there are none left.
    pub fn close_some(&mut self, ledger: &mut Ledger) -> bool {
        self.blame_strays(None);
        for seat in self.seats.iter().skip(self.closed).take(SEATS_PER_STEP) {
            let Gathering { seat_votes, faulty, blank, suspects } = seat;
            match blank {
                Some((line, text, _)) if seat_votes.votes().is_empty() && faulty.is_empty() => {
                    ledger.skip(*line, text)
                }
                Some((line, text, party)) => {
                    ledger.drop_row(
                        *line,
                        text,
                        Some(&seat_votes.name),
                        &Fault::NoVotes(party.clone()),
                    );
                    ledger.withhold(seat_votes, &format!("{faulty}, ?, {}", party.code()));
                }
                None if !faulty.is_empty() => ledger.withhold(seat_votes, faulty),
                None if !suspects.iter().all(|party| seat_votes.has(party)) => {
                    ledger.withhold(seat_votes, UNREADABLE)
                }
                None => ledger.accept(seat_votes.clone()),
            }
        }
        self.closed += SEATS_PER_STEP;
        self.closed < self.seats.len()
    }
}
