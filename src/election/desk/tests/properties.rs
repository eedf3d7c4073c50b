//! What the desk can say of any files.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::scraps::any_file;
use crate::election::model::fold;
use crate::election::publish::{Method, Report};
use crate::election::{Returns, Role, Sources};

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(650), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_seat_has_a_sentence_that_names_it(files in [any_file(), any_file(), any_file()]) {
        let read = [Role::Results, Role::Override, Role::Previous].into_iter().zip(files).flat_map(|(role, bytes)| Returns::read(role, bytes));
        let night = read.fold(Sources::new(), Sources::with).night();
        for entry in Report::new(night, Method::Forecast).entries() {
            prop_assert!(fold(&entry.sentence()).contains(entry.known_as().key()));
        }
    }
}
