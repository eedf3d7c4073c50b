//! Bayesian linear regression with a noise level that is learnt from the data.

use super::algebra::{Cholesky, TERMS, Vector, dot};
use super::simulation::Simulation;

/// The prior noise level counts for as much as this many declarations.
const PRIOR_DECLARATIONS: f64 = 5.0;

/// Widens every error. Parties are fitted apart, but one's gain is another's loss, so the gap
/// between two is less sure than the fits suppose; nor do seats declare in random order.
const CAUTION: f64 = 1.4;

/// A seat as one party's regression sees it.
pub(super) struct Row {
    /// The party's support if every term's weight is 0.
    pub baseline: f64,
    /// Scaled so that every term's weight has a standard normal prior.
    pub terms: Vector,
    /// The standard deviation of what no term explains.
    pub noise: f64,
}

/// The declarations that a regression learns from, each divided by its noise.
pub(super) struct Observations {
    /// A list for each term, of its value in every seat.
    terms: Vec<Vec<f64>>,
    changes: Vec<f64>,
}

impl Observations {
    pub(super) fn new() -> Self {
        Self { terms: vec![Vec::new(); TERMS], changes: Vec::new() }
    }

    pub(super) fn add(&mut self, row: &Row, support: f64) {
        let weight = 1.0 / row.noise;
        for (values, term) in self.terms.iter_mut().zip(&row.terms) {
            values.push(term * weight);
        }
        self.changes.push((support - row.baseline) * weight);
    }

    /// The conjugate (normal, inverse-gamma) update.
    pub(super) fn fit(&self, simulation: &mut Simulation) -> Regression {
        let precision = Cholesky::of_ridge(&self.terms);
        let moments = std::array::from_fn(|term| dot(&self.terms[term], &self.changes));
        let explained = precision.solve_lower(moments);
        let misfit = (dot(&self.changes, &self.changes) - dot(&explained, &explained)).max(0.0);
        let count = self.changes.len() as f64;
        let surprise = (PRIOR_DECLARATIONS + misfit) / (PRIOR_DECLARATIONS + count);
        // A close fit must not narrow the errors for kinds of seat that have yet to declare.
        let doubt = CAUTION * surprise.max(1.0).sqrt();
        let mut errors = Vec::new();
        for _ in 0..simulation.pairs() {
            let draw = std::array::from_fn(|_| doubt * simulation.deviate());
            errors.push(precision.solve_upper(draw));
        }
        Regression { weights: precision.solve_upper(explained), errors, doubt }
    }
}

/// What has been learnt of one party's change.
pub(super) struct Regression {
    /// The likeliest weight of each term.
    pub weights: Vector,
    /// How wrong those weights are, in each pair of simulated nights.
    pub errors: Vec<Vector>,
    /// What a [`Row`]'s noise must be multiplied by, given how well the declarations fit.
    pub doubt: f64,
}
