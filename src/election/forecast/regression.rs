//! Bayesian linear regression, and the little linear algebra that it needs.

/// A seat as one party's regression sees it.
pub(super) struct Predictors {
    /// The party's share if every term's weight is 0.
    pub baseline: f64,
    /// Scaled so that a weight of about 1 is to be expected.
    pub terms: Vec<f64>,
    /// The variance of what no term explains.
    pub variance: f64,
}

/// The sums over the declarations that a fit needs. Each declaration is divided by its noise first.
pub(super) struct Observations {
    pub count: usize,
    /// The product of each term with itself and each earlier one.
    products: Box<[Box<[f64]>]>,
    /// The product of each term with the change.
    moments: Vec<f64>,
    squared_changes: f64,
}

impl Observations {
    /// Each row comes with the share that the party really got.
    pub fn new(term_count: usize, rows: &[(Predictors, f64)]) -> Self {
        let (mut columns, mut changes) = (zeros(term_count, rows.len()), Vec::new());
        for (seat, (row, share)) in rows.iter().enumerate() {
            let weight = 1.0 / row.variance.sqrt();
            for (column, term) in columns.iter_mut().zip(&row.terms) {
                column[seat] = weight * term;
            }
            changes.push(weight * (share - row.baseline));
        }
        let products =
            |i: usize| columns[..=i].iter().map(|other| dot(&columns[i], other)).collect();
        Self {
            count: rows.len(),
            products: (0..term_count).map(products).collect(),
            moments: columns.iter().map(|column| dot(column, &changes)).collect(),
            squared_changes: dot(&changes, &changes),
        }
    }

    /// The fit if each weight has this prior standard deviation, and the noise is so many times
    /// what the rows say.
    pub fn fit(&self, spreads: Vec<f64>, noise: f64) -> Fit {
        let scales: Box<[f64]> = spreads.iter().map(|spread| spread / noise).collect();
        let entry = |i: usize, j: usize| scales[i] * scales[j] * self.products[i][j];
        let precision = Cholesky::of_identity_plus(scales.len(), entry);

        // This solves for each weight divided by its spread, in two steps.
        let moments = self.moments.iter().zip(&scales);
        let mut solution: Vec<_> = moments.map(|(moment, scale)| moment * scale / noise).collect();
        precision.solve_lower(&mut solution);
        let unexplained = self.squared_changes / (noise * noise) - dot(&solution, &solution);
        precision.solve_upper(&mut solution);

        let misfit = noise * noise * (unexplained - dot(&solution, &solution)).max(0.0);
        let weights = solution.iter().zip(&spreads).map(|(weight, spread)| weight * spread);
        Fit { weights: weights.collect(), misfit, spreads, precision }
    }
}

/// What has been learnt of the weights.
pub(super) struct Fit {
    /// The likeliest weight of each term.
    pub weights: Vec<f64>,
    /// The summed squares of what those weights leave unexplained.
    pub misfit: f64,
    spreads: Vec<f64>,
    /// Of the weights, each divided by its spread.
    precision: Cholesky,
}

impl Fit {
    /// How far the declarations have settled a term's weight, from 0 for not at all to 1.
    pub fn settled(&self, term: usize) -> f64 {
        1.0 - self.precision.inverse_diagonal(term)
    }

    /// One way in which the weights may be wrong, made from standard normal random numbers.
    pub fn draw_errors(&self, mut deviate: impl FnMut() -> f64) -> Vec<f64> {
        let mut errors: Vec<_> = self.spreads.iter().map(|_| deviate()).collect();
        self.precision.solve_upper(&mut errors);
        for (error, spread) in errors.iter_mut().zip(&self.spreads) {
            *error *= spread;
        }
        errors
    }
}

/// The dot product, over the shorter of the two.
pub(super) fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

/// The Cholesky factor `L` of a symmetric, positive definite matrix `L Lᵀ`.
struct Cholesky {
    /// `L` on and below the diagonal, and `Lᵀ` above it, so that both are read along rows.
    rows: Box<[Box<[f64]>]>,
}

impl Cholesky {
    /// Factors `I + M`, given each entry of a positive semidefinite `M` on or below its diagonal.
    fn of_identity_plus(size: usize, entry: impl Fn(usize, usize) -> f64) -> Self {
        let mut rows = zeros(size, size);
        for i in 0..size {
            for j in 0..=i {
                let rest = entry(i, j) - dot(&rows[i][..j], &rows[j]);
                let value = if i == j { (1.0 + rest.max(0.0)).sqrt() } else { rest / rows[j][j] };
                rows[i][j] = value;
                rows[j][i] = value;
            }
        }
        Self { rows }
    }

    /// Replaces `vector` by the `x` for which `L x = vector`.
    fn solve_lower(&self, vector: &mut [f64]) {
        for (i, row) in self.rows.iter().enumerate() {
            vector[i] = (vector[i] - dot(&row[..i], vector)) / row[i];
        }
    }

    /// Replaces `vector` by the `x` for which `Lᵀ x = vector`.
    fn solve_upper(&self, vector: &mut [f64]) {
        for i in (0..vector.len()).rev() {
            let row = &self.rows[i];
            vector[i] = (vector[i] - dot(&row[i + 1..], &vector[i + 1..])) / row[i];
        }
    }

    /// One entry on the diagonal of the inverse of `L Lᵀ`.
    fn inverse_diagonal(&self, index: usize) -> f64 {
        // That column of the inverse of `L`, leaving out the zeros above the diagonal.
        let mut column = vec![1.0 / self.rows[index][index]];
        for (i, row) in self.rows.iter().enumerate().skip(index + 1) {
            column.push(-dot(&row[index..i], &column) / row[i]);
        }
        dot(&column, &column)
    }
}

/// A matrix of zeros.
fn zeros(rows: usize, columns: usize) -> Box<[Box<[f64]>]> {
    vec![vec![0.0; columns].into(); rows].into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn solves_and_inverts_a_matrix_worked_by_hand() {
        // [[4, 2], [2, 3]] has the inverse [[3, -2], [-2, 4]] / 8.
        let factor = Cholesky::of_identity_plus(2, |i, j| [[3.0, 2.0], [2.0, 2.0]][i][j]);
        let mut solution = [8.0, 8.0];
        factor.solve_lower(&mut solution);
        factor.solve_upper(&mut solution);
        let found =
            [solution[0], solution[1], factor.inverse_diagonal(0), factor.inverse_diagonal(1)];
        for (found, expected) in found.into_iter().zip([1.0, 2.0, 0.375, 0.5]) {
            assert!((found - expected).abs() < 1e-12, "{found} is not {expected}");
        }
    }
}
