//! The little linear algebra that the regression needs.

/// The dot product, over the shorter of the two.
pub(super) fn dot(left: &[f64], right: &[f64]) -> f64 {
    // Most of the forecast's time is spent here. Four sums can be worked on at once, where a single
    // sum would make each addition wait for the one before.
    let length = left.len().min(right.len());
    let (left, right) = (&left[..length], &right[..length]);
    let mut sums = [0.0; 4];
    let mut at = 0;
    while at + 3 < length {
        sums[0] += left[at] * right[at];
        sums[1] += left[at + 1] * right[at + 1];
        sums[2] += left[at + 2] * right[at + 2];
        sums[3] += left[at + 3] * right[at + 3];
        at += 4;
    }
    for at in at..length {
        sums[0] += left[at] * right[at];
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

/// The Cholesky factor `L` of a symmetric, positive definite matrix `L Lᵀ`.
pub(super) struct Cholesky {
    /// `L` on and below the diagonal, and `Lᵀ` above it, so that both are read along rows.
    rows: Box<[Box<[f64]>]>,
}

impl Cholesky {
    /// Factors `I + M`, given each entry of a positive semidefinite `M` on or below its diagonal.
    pub fn of_identity_plus(size: usize, entry: impl Fn(usize, usize) -> f64) -> Self {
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
    pub fn solve_lower(&self, vector: &mut [f64]) {
        for (i, row) in self.rows.iter().enumerate() {
            vector[i] = (vector[i] - dot(&row[..i], vector)) / row[i];
        }
    }

    /// Replaces `vector` by the `x` for which `Lᵀ x = vector`.
    pub fn solve_upper(&self, vector: &mut [f64]) {
        for i in (0..vector.len()).rev() {
            let row = &self.rows[i];
            vector[i] = (vector[i] - dot(&row[i + 1..], &vector[i + 1..])) / row[i];
        }
    }

    /// One entry on the diagonal of the inverse of `L Lᵀ`.
    pub fn inverse_diagonal(&self, index: usize) -> f64 {
        // That column of the inverse of `L`, leaving out the zeros above the diagonal.
        let mut column = vec![1.0 / self.rows[index][index]];
        for (i, row) in self.rows.iter().enumerate().skip(index + 1) {
            column.push(-dot(&row[index..i], &column) / row[i]);
        }
        dot(&column, &column)
    }
}

/// A matrix of zeros.
pub(super) fn zeros(rows: usize, columns: usize) -> Box<[Box<[f64]>]> {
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
