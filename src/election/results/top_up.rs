//! Top-up seats, which go to a region's party lists once its constituencies are known.

use std::rc::Rc;

use super::doubt::{Doubt, Reason};
use super::prediction::Prediction;
use super::seat::{Seat, Status};
use crate::election::model::{Name, Party, Pending, SeatVotes, System};

/// No region has more constituencies than this. Lists with more votes than so many would have are
/// counting something else, and say nothing of how many there are.
const MOST_CONSTITUENCIES: f64 = 30.0;

/// Keeps each region's lists leading until its constituencies have all been won, and predicts them
/// meanwhile. `open` are the contests that have no figures that can be used.
pub(super) fn await_constituencies(
    seats: &mut [Seat],
    predictions: &mut Vec<Prediction>,
    open: &[Rc<SeatVotes>],
) {
    for (place, region) in regions(seats) {
        let counted: Vec<&Seat> = constituencies(seats, &region).collect();
        let is_inside =
            |it: &&Rc<SeatVotes>| !it.is_list() && it.details.region == Some(region.clone());
        let awaited =
            open.iter().filter(is_inside).count().max(predicted(predictions, &region).count());
        let is_waiting =
            counted.is_empty() || awaited > 0 || counted.iter().any(|it| it.winner().is_none());
        let expected = expected_winners(seats, predictions, &region).len();
        let can_be_predicted = expected > 0 && expected == counted.len() + awaited;
        let missing = missing_constituencies(&seats[place], &counted).filter(|_| !is_waiting);

        let lists = &mut seats[place];
        lists.doubts.extend(missing.map(|reason| Doubt { reason, holds_seat: true }));
        if is_waiting {
            lists.pending = Some(Pending::Constituencies);
        }
        if can_be_predicted && matches!(lists.status(), Status::Leading) {
            predictions.insert(0, Prediction::of_top_up(lists));
        }
    }
}

/// Gives each region's lists the constituencies that they have won there, or are expected to.
pub(super) fn share_out(seats: &mut [Seat], predictions: &mut Vec<Prediction>) {
    for (place, region) in regions(seats) {
        let winners = expected_winners(seats, predictions, &region);
        let lists = &mut seats[place];
        Rc::make_mut(&mut lists.now).details.system = System::TopUp(winners);
        // It may have been called since it was predicted.
        predictions.retain(|it| it.id_now != Some(lists.id) || !lists.is_declared());
        if let Some(prediction) = predictions.iter_mut().find(|it| it.id_now == Some(lists.id)) {
            *prediction = Prediction::of_top_up(lists);
        }
    }
}

/// Each region's lists: their place among the seats, and the region.
fn regions(seats: &[Seat]) -> Vec<(usize, Name)> {
    let lists = seats.iter().enumerate().filter(|(_, seat)| seat.now.is_top_up());
    lists.filter_map(|(place, seat)| Some((place, seat.now.details.region.clone()?))).collect()
}

fn constituencies<'a>(seats: &'a [Seat], region: &'a Name) -> impl Iterator<Item = &'a Seat> {
    seats.iter().filter(move |seat| !seat.now.is_list() && seat.region_name() == Some(region))
}

/// The region's constituencies that have no votes yet.
fn predicted<'a>(all: &'a [Prediction], region: &'a Name) -> impl Iterator<Item = &'a Prediction> {
    all.iter()
        .filter(move |it| it.is_counted() && it.id_now.is_none() && it.region() == Some(region))
}

fn expected_winners(seats: &[Seat], predictions: &[Prediction], region: &Name) -> Vec<Party> {
    let counted = constituencies(seats, region).filter_map(|seat| match seat.status() {
        Status::Declared(_) | Status::Leading => seat.leader(),
        Status::Held => predictions.iter().find(|it| it.id_now == Some(seat.id))?.winner(),
    });
    counted.chain(predicted(predictions, region).filter_map(Prediction::winner)).cloned().collect()
}

/// A file may list only the constituencies that have declared. Nearly everyone casts both votes, so
/// the lists' total shows how many there are.
fn missing_constituencies(lists: &Seat, counted: &[&Seat]) -> Option<Reason> {
    let votes: u64 = counted.iter().map(|seat| seat.votes()).sum();
    let implied = (lists.votes() as f64 * counted.len() as f64 / votes as f64).round();
    (implied > counted.len() as f64 && implied <= MOST_CONSTITUENCIES).then_some(
        Reason::ConstituenciesMissing { declared: counted.len(), implied: implied as usize },
    )
}
