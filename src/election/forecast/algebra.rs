//! The little linear algebra that the regression needs, on vectors of one fixed length.

/// The number of terms in each regression.
pub(super) const TERMS: usize = 64;

pub(super) type Vector = [f64; TERMS];

/// The dot product, over the shorter of the two.
pub(super) fn dot(mut left: &[f64], mut right: &[f64]) -> f64 {
    // Nearly all of the forecast's time is spent here. It is unrolled by hand because the page is
    // built for size, where the compiler neither unrolls loops nor inlines iterators.
    let mut sums = [0.0; 2];
    while let ([a, b, c, d, left_rest @ ..], [w, x, y, z, right_rest @ ..]) = (left, right) {
        sums[0] += a * w + c * y;
        sums[1] += b * x + d * z;
        (left, right) = (left_rest, right_rest);
    }
    while let ([a, left_rest @ ..], [w, right_rest @ ..]) = (left, right) {
        sums[0] += a * w;
        (left, right) = (left_rest, right_rest);
    }
    sums[0] + sums[1]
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
