//! Asking a night for a report by method, as the panel does.

use crate::election::publish::{self, Entry, Method, Projection, Report, Sort};
use crate::election::results::Night;

impl Night {
    pub(crate) fn entry(&self, place: usize, method: Method) -> Option<Entry<'_>> {
        Report::new(self, method).entry(place).filter(|_| place < self.listed())
    }
    fn listed(&self) -> usize {
        self.seats.len() + self.predictions.len()
    }
    pub(crate) fn entries(&self, method: Method) -> impl Iterator<Item = Entry<'_>> {
        Report::new(self, method).entries().take(self.listed())
    }
    pub(crate) fn find(&self, name: &str, method: Method) -> Option<Entry<'_>> {
        Report::new(self, method).find(name)
    }
    pub(crate) fn projections(&self, method: Method) -> impl Iterator<Item = Projection<'_>> {
        Report::new(self, method).projections().into_iter()
    }
    pub(crate) fn headline(&self, method: Method) -> String {
        Report::new(self, method).headline()
    }
    pub(crate) fn sorted(&self, sort: Sort, reversed: bool, method: Method) -> Vec<usize> {
        Report::new(self, method).sorted(sort, reversed)
    }
    pub(crate) fn basis(&self) -> String {
        Report::new(self, Method::AverageSwing).basis()
    }
    pub(crate) fn errors(&self) -> usize {
        self.open_errors().count()
    }
    pub(crate) fn sources(&self) -> &crate::election::Sources {
        &self.sources
    }
}

impl crate::election::Sources {
    pub(crate) const USUAL_HOUSE: usize = 650;
    pub(crate) fn count(self) -> crate::election::results::Count {
        crate::election::results::Count::new(self)
    }
}

impl<'a> publish::Projection<'a> {
    pub fn party(self) -> &'a crate::election::Party {
        self.party
    }
    pub fn declared(self) -> usize {
        self.declared
    }
    pub fn total(self) -> usize {
        self.total
    }
    pub fn range(self) -> Option<(usize, usize)> {
        self.range
    }
}

impl Entry<'_> {
    pub fn chance(self) -> Option<f64> {
        self.call().map(|call| call.chance())
    }
}
