//! The little linear algebra that the regression needs, on vectors of one fixed length.

/// The number of terms in each regression.
pub(super) const TERMS: usize = 64;

pub(super) type Vector = [f64; TERMS];

/// The dot product, over the shorter of the two.
pub(super) fn dot(left: &[f64], right: &[f64]) -> f64 {
    // Nearly all of the forecast's time is spent here. It is unrolled, with plain indexing, because
    // the page is built for size, where the compiler neither unrolls nor inlines iterators.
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
    while at < length {
        sums[0] += left[at] * right[at];
        at += 1;
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

/// The Cholesky factor `L` of a symmetric, positive definite matrix `L Lᵀ`.
pub(super) struct Cholesky {
    /// `L` on and below the diagonal, and `Lᵀ` above it, so that both are read along rows.
    rows: Vec<Vector>,
}

impl Cholesky {
    /// Factors `I + X Xᵀ`, given the [`TERMS`] rows of `X`.
    pub(super) fn of_ridge(x: &[Vec<f64>]) -> Self {
        let mut rows = vec![[0.0; TERMS]; TERMS];
        for i in 0..TERMS {
            for j in 0..=i {
                let rest = dot(&x[i], &x[j]) - dot(&rows[i][..j], &rows[j]);
                let entry = if i == j { (1.0 + rest.max(0.0)).sqrt() } else { rest / rows[j][j] };
                rows[i][j] = entry;
                rows[j][i] = entry;
            }
        }
        Self { rows }
    }

    /// Solves `L x = vector`.
    pub(super) fn solve_lower(&self, mut vector: Vector) -> Vector {
        for (i, row) in self.rows.iter().enumerate() {
            vector[i] = (vector[i] - dot(&row[..i], &vector)) / row[i];
        }
        vector
    }

    /// Solves `Lᵀ x = vector`.
    pub(super) fn solve_upper(&self, mut vector: Vector) -> Vector {
        for (i, row) in self.rows.iter().enumerate().rev() {
            vector[i] = (vector[i] - dot(&row[i + 1..], &vector[i + 1..])) / row[i];
        }
        vector
    }
}
