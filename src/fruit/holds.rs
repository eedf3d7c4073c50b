//! Hold & Spin: one stake buys a spin, and then a second spin of any reels that are not held.
//!
//! The house pays fixed prizes, so there is no float and there are no free plays.

use std::array;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::machine::{HEADINGS, MAX_PLAYS, Refusal, csv_line};
use super::money::Money;
use super::settings::{RawSettings, Settings};
use super::slots::{Colour, Outcome, Reels, Slots};

/// Whether each reel is held, from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holds(pub [bool; 4]);

impl Holds {
    pub const ALL_FOUR: Self = Self([true; 4]);

    /// The sixteen choices.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self::from_bits)
    }

    pub fn count(self) -> usize {
        self.0.into_iter().filter(|&is_held| is_held).count()
    }

    /// The numbers of the reels that are held, counted from 1.
    pub fn numbers(self) -> Vec<String> {
        (1..=4).filter(|reel| self.0[reel - 1]).map(|reel| reel.to_string()).collect()
    }

    /// The reels after a second spin that would have shown `second` with none held.
    pub fn apply(self, first: Slots, second: Slots) -> Slots {
        Slots::new(array::from_fn(|reel| if self.0[reel] { first } else { second }.colours()[reel]))
    }

    /// One hexadecimal digit, with the left reel as its highest bit.
    pub fn to_digit(self) -> char {
        let bits = self.0.into_iter().fold(0, |bits, is_held| 2 * bits + u32::from(is_held));
        char::from_digit(bits, 16).unwrap_or('0')
    }

    pub fn from_digit(digit: char) -> Option<Self> {
        digit.to_digit(16).map(Self::from_bits)
    }

    fn from_bits(bits: u32) -> Self {
        Self([8, 4, 2, 1].map(|bit| bits & bit != 0))
    }
}

/// The row of the prize table that the final reels fit. Here `Adjacent` takes three neighbours.
pub fn outcome(slots: Slots) -> Outcome {
    let [first, second, third, fourth] = slots.colours();
    match slots.outcome() {
        Outcome::Adjacent if second != third || (first != second && third != fourth) => {
            Outcome::Nothing
        }
        outcome => outcome,
    }
}

/// What an outcome pays, in stakes.
pub fn prize(outcome: Outcome) -> u64 {
    match outcome {
        Outcome::Jackpot => 5,
        Outcome::Different => 2,
        Outcome::Adjacent => 1,
        Outcome::Nothing => 0,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HoldPlay {
    /// Counts from 1.
    pub number: u64,
    pub first: Slots,
    pub holds: Holds,
    pub last: Slots,
    pub paid: Money,
    /// The purse afterwards.
    pub purse: Money,
}

impl HoldPlay {
    /// Play `number`, made from a purse that holds `purse` before the stake is taken.
    pub fn new(
        number: u64,
        [first, second]: [Slots; 2],
        holds: Holds,
        stake: Money,
        purse: Money,
    ) -> Self {
        let last = holds.apply(first, second);
        let paid = Money::from_pence(stake.pence() * prize(outcome(last)));
        Self { number, first, holds, last, paid, purse: purse.less(stake).plus(paid) }
    }

    pub fn outcome(&self) -> Outcome {
        outcome(self.last)
    }

    /// How much less these holds pay on average than the best ones, in stakes.
    pub fn cost_of_choice(&self) -> f64 {
        expected_prize(self.first, best_holds(self.first)) - expected_prize(self.first, self.holds)
    }

    /// The first line of the page's ledger: the command's columns, the first spin and the holds.
    pub fn full_csv_header() -> String {
        csv_line(HEADINGS.into_iter().chain(["first_slots", "held"]))
    }

    pub fn full_csv_row(&self, settings: Settings) -> String {
        let choice = [self.first.to_string(), self.holds.numbers().join(" ")];
        csv_line(self.cells(settings).into_iter().chain(choice))
    }

    /// A line of the command's ledger, which has the same columns in both games.
    #[cfg(not(target_family = "wasm"))]
    pub fn csv_row(&self, settings: Settings) -> String {
        csv_line(self.cells(settings))
    }

    /// `machine` is what the house has won so far, and so is negative while the player is ahead.
    fn cells(&self, settings: Settings) -> [String; HEADINGS.len()] {
        let (opening, purse) = (settings.purse(), self.purse);
        let sign = if purse > opening { "-" } else { "" };
        let house = opening.less(purse).max(purse.less(opening)).as_decimal();
        [
            self.number.to_string(),
            self.last.to_string(),
            self.outcome().name().to_owned(),
            self.paid.as_decimal(),
            purse.as_decimal(),
            format!("{sign}{house}"),
            "0".to_owned(),
        ]
    }
}

/// A run of plays, which its settings, seed and holds fix completely. Of the settings it uses
/// only the stake and the purse.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SavedSitting", into = "SavedSitting")]
pub struct HoldSitting {
    settings: Settings,
    seed: u64,
    reels: Reels,
    plays: Vec<HoldPlay>,
    /// The first spin of a play that has been paid for, and is waiting for its holds.
    first_spin: Option<Slots>,
    /// The sum of [`HoldPlay::cost_of_choice`].
    cost_of_choices: f64,
}

/// Why a sitting has gone as it has, in pence: `gain = luck - house_edge - cost_of_choices`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    pub gain: f64,
    /// What these plays cost on average, even with the best holds.
    pub house_edge: f64,
    pub cost_of_choices: f64,
    pub luck: f64,
}

impl Luck {
    /// In whole pence that still add up, since luck is whatever the other two leave.
    pub fn rounded(self) -> Self {
        let (house_edge, cost_of_choices) = (self.house_edge.round(), self.cost_of_choices.round());
        Self { house_edge, cost_of_choices, luck: self.gain + house_edge + cost_of_choices, ..self }
    }
}

impl HoldSitting {
    pub fn new(settings: Settings, seed: u64) -> Self {
        let reels = Reels::new(seed);
        Self { settings, seed, reels, plays: Vec::new(), first_spin: None, cost_of_choices: 0.0 }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The finished plays, oldest first.
    pub fn plays(&self) -> &[HoldPlay] {
        &self.plays
    }

    pub fn first_spin(&self) -> Option<Slots> {
        self.first_spin
    }

    pub fn has_begun(&self) -> bool {
        self.first_spin.is_some() || !self.plays.is_empty()
    }

    /// The player's money, less the stake of any play under way.
    pub fn purse(&self) -> Money {
        let staked = self.first_spin.map_or(Money::ZERO, |_| self.settings.stake());
        self.purse_between_plays().less(staked)
    }

    /// Why there can be no further play, if that is so.
    pub fn refusal(&self) -> Option<Refusal> {
        if self.plays.len() as u64 >= MAX_PLAYS {
            Some(Refusal::SittingOver)
        } else {
            (self.purse_between_plays() < self.settings.stake()).then_some(Refusal::CannotPay)
        }
    }

    /// Pays for a play and makes its first spin, unless one is already waiting for its holds.
    pub fn begin_play(&mut self) -> Result<Slots, Refusal> {
        match self.refusal() {
            Some(refusal) => Err(refusal),
            None => Ok(*self.first_spin.get_or_insert_with(|| self.reels.spin())),
        }
    }

    /// Makes the second spin and pays the prize. `None` if no play has begun.
    ///
    /// A whole spin is drawn whatever is held, so that no choice changes the plays to come.
    pub fn finish_play(&mut self, holds: Holds) -> Option<HoldPlay> {
        let spins = [self.first_spin.take()?, self.reels.spin()];
        let (number, stake) = (self.plays.len() as u64 + 1, self.settings.stake());
        let play = HoldPlay::new(number, spins, holds, stake, self.purse_between_plays());
        self.cost_of_choices += play.cost_of_choice();
        self.plays.push(play);
        Some(play)
    }

    /// The finished plays, accounted for.
    pub fn luck(&self) -> Luck {
        let stake = self.settings.stake().pence() as f64;
        let gain = self.purse_between_plays().pence() as f64 - self.settings.purse().pence() as f64;
        let house_edge = (1.0 - best_return()) * stake * self.plays.len() as f64;
        let cost_of_choices = self.cost_of_choices * stake;
        Luck { gain, house_edge, cost_of_choices, luck: gain + house_edge + cost_of_choices }
    }

    fn purse_between_plays(&self) -> Money {
        self.plays.last().map_or(self.settings.purse(), |play| play.purse)
    }
}

#[derive(Serialize, Deserialize)]
struct SavedSitting {
    settings: RawSettings,
    /// Text, because JavaScript would round a number above 2^53.
    seed: String,
    /// A digit for each finished play.
    holds: String,
    /// Whether another play has had its first spin.
    choosing: bool,
}

impl TryFrom<SavedSitting> for HoldSitting {
    type Error = Box<dyn std::error::Error>;

    fn try_from(saved: SavedSitting) -> Result<Self, Self::Error> {
        let mut sitting = Self::new(saved.settings.checked()?, saved.seed.parse()?);
        for digit in saved.holds.chars() {
            sitting.begin_play()?;
            sitting.finish_play(Holds::from_digit(digit).ok_or("Holds are hexadecimal digits.")?);
        }
        if saved.choosing {
            sitting.begin_play()?;
        }
        Ok(sitting)
    }
}

impl From<HoldSitting> for SavedSitting {
    fn from(sitting: HoldSitting) -> Self {
        Self {
            settings: sitting.settings.0,
            seed: sitting.seed.to_string(),
            holds: sitting.plays.iter().map(|play| play.holds.to_digit()).collect(),
            choosing: sitting.first_spin.is_some(),
        }
    }
}

const SPINS: usize = Slots::COUNT as usize;

/// The best holds for each first spin, by [`Slots::index`].
static BEST_HOLDS: LazyLock<Vec<Holds>> = LazyLock::new(|| Slots::all().map(search).collect());

/// The holds that pay most on average. Of equal ones, that which holds more.
pub fn best_holds(first: Slots) -> Holds {
    BEST_HOLDS[first.index()]
}

/// What these holds pay on average, in stakes, found by counting every second spin. It is a whole
/// number divided by a power of two, which an `f64` holds exactly.
pub fn expected_prize(first: Slots, holds: Holds) -> f64 {
    let endings = endings(first, holds);
    let count = endings.len() as f64;
    endings.map(|last| prize(outcome(last))).sum::<u64>() as f64 / count
}

/// The chance of ending on each of the spins, by [`Slots::index`], with the best holds.
pub fn final_chances() -> &'static [f64; SPINS] {
    static CHANCES: LazyLock<[f64; SPINS]> = LazyLock::new(|| {
        let mut chances = [0.0; SPINS];
        for first in Slots::all() {
            let endings = endings(first, best_holds(first));
            let chance = 1.0 / (SPINS * endings.len()) as f64;
            endings.for_each(|last| chances[last.index()] += chance);
        }
        chances
    });
    &CHANCES
}

/// The chance of an outcome with the best holds.
pub fn chance_of(wanted: Outcome) -> f64 {
    let endings = Slots::all().filter(|&last| outcome(last) == wanted);
    endings.map(|last| final_chances()[last.index()]).sum()
}

/// What a stake pays back on average with the best holds. The rest is the house's edge.
pub fn best_return() -> f64 {
    Outcome::ALL.iter().map(|&outcome| chance_of(outcome) * prize(outcome) as f64).sum()
}

/// The final reels of one play with the best holds.
pub fn play_best(reels: &mut Reels) -> Slots {
    let (first, second) = (reels.spin(), reels.spin());
    best_holds(first).apply(first, second)
}

fn search(first: Slots) -> Holds {
    let valued = Holds::all().map(|holds| (holds, expected_prize(first, holds)));
    let best = valued.max_by(|(a, a_prize), (b, b_prize)| {
        a_prize.total_cmp(b_prize).then(a.count().cmp(&b.count()))
    });
    best.map_or(Holds::ALL_FOUR, |(holds, _)| holds)
}

/// Every way that the second spin can end. All are equally likely.
fn endings(first: Slots, holds: Holds) -> impl ExactSizeIterator<Item = Slots> {
    let colours = Colour::ALL.len();
    // The number's digits, in base four, are the colours of the reels that spin.
    (0..colours.pow(4 - holds.count() as u32)).map(move |mut number| {
        Slots::new(array::from_fn(|reel| {
            if holds.0[reel] {
                return first.colours()[reel];
            }
            let digit = number % colours;
            number /= colours;
            Colour::ALL[digit]
        }))
    })
}

#[cfg(test)]
mod tests {
    //! Hold & Spin against a brute force that works on plain strings such as "ggbw".

    use std::collections::BTreeSet;

    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::fruit::{Setting, Settings, Slots};

    fn initials(slots: Slots) -> String {
        slots.to_string().split(' ').map(|colour| &colour[..1]).collect()
    }

    fn brute_prize(reels: &str) -> f64 {
        match reels.chars().collect::<BTreeSet<_>>().len() {
            1 => 5.0,
            4 => 2.0,
            _ => f64::from(["bbb", "www", "ggg", "yyy"].iter().any(|three| reels.contains(three))),
        }
    }

    /// The average prize when each `?` is spun.
    fn brute_average(reels: &str) -> f64 {
        if !reels.contains('?') {
            return brute_prize(reels);
        }
        ["b", "w", "g", "y"]
            .map(|colour| brute_average(&reels.replacen('?', colour, 1)))
            .iter()
            .sum::<f64>()
            / 4.0
    }

    fn brute_held(first: Slots, held: [bool; 4]) -> f64 {
        let kept = initials(first)
            .chars()
            .zip(held)
            .map(|(it, on)| if on { it } else { '?' })
            .collect::<String>();
        brute_average(&kept)
    }

    fn brute_best(first: Slots) -> f64 {
        (0..16)
            .map(|bits| brute_held(first, [1, 2, 4, 8].map(|bit| bits & bit > 0)))
            .fold(0.0, f64::max)
    }

    #[test]
    fn the_best_holds_return_971_parts_in_1024() {
        assert_eq!(best_return(), 971.0 / 1024.0);
        assert_eq!(final_chances().iter().sum::<f64>(), 1.0);
    }

    #[test]
    fn every_choice_on_every_spin_is_valued_as_the_brute_force_values_it() {
        for first in Slots::all() {
            for holds in Holds::all() {
                assert_eq!(
                    expected_prize(first, holds),
                    brute_held(first, holds.0),
                    "{first} {holds:?}"
                );
            }
            assert_eq!(brute_held(first, best_holds(first).0), brute_best(first), "{first}");
        }
    }

    #[test]
    fn luck_and_the_cost_of_choices_account_for_random_sittings() {
        let settings = Settings::default().with_text(Setting::Purse, "100").unwrap();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for seed in 0..10 {
            let mut sitting = HoldSitting::new(settings, seed);
            let (mut luck, mut cost) = (0.0, 0.0);
            for _ in 0..20 {
                let first = sitting.begin_play().unwrap();
                let held = [(); 4].map(|()| random.next_u32().is_multiple_of(2));
                let last = sitting.finish_play(Holds(held)).unwrap().last;
                assert!(
                    (0..4).all(|reel| !held[reel] || first.colours()[reel] == last.colours()[reel])
                );
                // Luck is how much better than average each of the two spins turned out.
                luck += brute_best(first) - 971.0 / 1024.0;
                luck += brute_prize(&initials(last)) - brute_held(first, held);
                cost += brute_best(first) - brute_held(first, held);
            }
            let found = sitting.luck();
            assert_eq!((found.luck, found.cost_of_choices), (100.0 * luck, 100.0 * cost));

            sitting.begin_play().unwrap();
            let saved = serde_json::to_string(&sitting).unwrap();
            assert_eq!(serde_json::from_str::<HoldSitting>(&saved).unwrap(), sitting);
        }
    }

    #[test]
    fn the_three_parts_add_up_to_the_penny() {
        let settings = Settings::default().with_text(Setting::Stake, "7p").unwrap();
        let mut sitting = HoldSitting::new(settings, 3);
        for holds in (0..12).flat_map(|_| Holds::all()) {
            sitting.begin_play().unwrap();
            sitting.finish_play(holds);
            let (exact, shown) = (sitting.luck(), sitting.luck().rounded());
            let parts = [shown.luck, -shown.house_edge, -shown.cost_of_choices].map(|it| it as i64);
            assert_eq!(parts.iter().sum::<i64>(), sitting.purse().pence() as i64 - 2000);
            assert!((shown.luck - exact.luck).abs() <= 1.0);
        }
    }

    #[test]
    fn the_ledger_has_the_first_spin_and_the_holds() {
        // Seed 0 begins wwby wgbw.
        let mut sitting = HoldSitting::new(Settings::default(), 0);
        sitting.begin_play().unwrap();
        let play = sitting.finish_play(Holds([true, true, false, false])).unwrap();
        assert_eq!(
            HoldPlay::full_csv_header() + &play.full_csv_row(sitting.settings()),
            "spin,slots,outcome,paid,purse,machine,free_plays,first_slots,held\n\
             1,white white black white,nothing,0.00,19.00,1.00,0,white white black yellow,1 2\n"
        );
    }

    #[test]
    fn no_choice_changes_a_later_first_spin() {
        let second_play = |holds| {
            let mut sitting = HoldSitting::new(Settings::default(), 0);
            sitting.begin_play().unwrap();
            sitting.finish_play(holds);
            initials(sitting.begin_play().unwrap())
        };
        // Seed 0 begins wwby wgbw wwyb.
        assert!(Holds::all().all(|holds| second_play(holds) == "wwyb"));
    }

    #[test]
    fn a_save_with_more_plays_than_the_purse_allows_is_refused() {
        let save = |holds: &str| {
            let settings = r#"{"stake":100,"purse":100,"float":0,"prize":5,"players":1}"#;
            let text = format!(
                r#"{{"settings":{settings},"seed":"0","holds":"{holds}","choosing":false}}"#
            );
            serde_json::from_str::<HoldSitting>(&text).is_ok()
        };
        assert_eq!([save("f"), save("ff"), save("x")], [true, false, false]);
    }
}
