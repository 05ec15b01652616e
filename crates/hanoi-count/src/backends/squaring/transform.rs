//! Squaring by the fast Fourier transform.
//!
//! The limbs are the coefficients of a polynomial. The transform evaluates it at M points; the
//! values are squared; and the inverse transform finds the coefficients of the square.
//! There are two departures from that plain account:
//!
//! 1. The points are the M-th roots of i, not of 1. The upper half of the square then wraps round
//!    into the imaginary parts, so M complex numbers hold all 2M coefficients.
//! 2. Limb `row * columns + column` is laid out in a matrix, and the one long transform becomes
//!    short ones down the columns and along the rows, with a *twist* between them. Each fits in
//!    the cache, and threads can share them.

use std::f64::consts::TAU;
use std::sync::Arc;

use rustfft::num_complex::Complex64 as Complex;
use rustfft::{Fft, FftPlanner};

use super::carries::Carries;
use super::limbs::Limbs;
use super::shape::{GROUP, Shape};
use super::threads;
use crate::{Error, memory};

/// Lines whose length is a power of two would all compete for the same few places in the cache.
const PADDING: usize = 4;

pub(super) struct Transformer {
    planner: FftPlanner<f64>,
    /// Column after column.
    matrix: Vec<Complex>,
}

impl Transformer {
    pub(super) fn new() -> Self {
        Self { planner: FftPlanner::new(), matrix: Vec::new() }
    }

    /// `factor` times the square, and the furthest that any coefficient lay from a whole number.
    pub(super) fn square_times(
        &mut self,
        limbs: &[i32],
        factor: u8,
    ) -> Result<(Limbs, f64), Error> {
        let shape @ Shape { rows, columns } = Shape::holding(limbs.len());
        let passes = Passes::new(shape, &mut self.planner);
        let parts = threads::parts_for(limbs.len());
        let [height, width] =
            [rows, columns].map(|side| side.div_ceil(parts).next_multiple_of(GROUP));
        let stride = rows + PADDING;
        memory::grow(&mut self.matrix, stride * columns, Complex::ZERO)?;
        memory::require(2 * shape.length() * size_of::<i32>())?;

        threads::map(self.matrix.chunks_mut(stride * width).enumerate(), |(part, matrix)| {
            passes.down_columns(limbs, part * width, matrix)
        });

        let bands = threads::across(
            self.matrix.chunks_mut(stride).map(|column| &mut column[..rows]),
            height,
        );
        threads::map(bands.into_iter().enumerate(), |(part, mut band)| {
            passes.along_rows(part * height, &mut band)
        });

        let mut square = Limbs(vec![0; 2 * shape.length()]);
        let outputs = threads::across(square.0.chunks_mut(columns), width);
        let leftovers = threads::map(
            self.matrix.chunks_mut(stride * width).zip(outputs),
            |(matrix, mut output)| passes.up_columns(matrix, factor, &mut output),
        );

        let mut worst = 0.0_f64;
        for (part, carries) in leftovers.into_iter().enumerate() {
            let end = columns.min((part + 1) * width);
            for (row, (&carry, &error)) in carries.carry.iter().zip(&carries.error).enumerate() {
                square.add_at(row * columns + end, carry as i64);
                worst = worst.max(error);
            }
        }
        Ok((square, worst))
    }
}

/// The point so many turns round the unit circle.
fn turned(turns: f64) -> Complex {
    Complex::cis(TAU * turns)
}

/// The three passes over the matrix, with what they share.
struct Passes {
    shape: Shape,
    /// Forward, and inverse.
    column: [Arc<dyn Fft<f64>>; 2],
    row: [Arc<dyn Fft<f64>>; 2],
    /// Each row's share of the turn from roots of 1 to roots of i. The twist holds the columns' share.
    weights: Vec<Complex>,
}

impl Passes {
    fn new(shape: Shape, planner: &mut FftPlanner<f64>) -> Self {
        let [column, row] = [shape.rows, shape.columns]
            .map(|side| [planner.plan_fft_forward(side), planner.plan_fft_inverse(side)]);
        let weights =
            (0..shape.rows).map(|row| turned(row as f64 / (4 * shape.rows) as f64)).collect();
        Self { shape, column, row, weights }
    }

    fn scratch(&self) -> Vec<Complex> {
        let needs = self.column.iter().chain(&self.row).map(|fft| fft.get_inplace_scratch_len());
        vec![Complex::ZERO; needs.max().unwrap_or(0)]
    }

    /// Loads the columns from `first` on, and transforms each.
    fn down_columns(&self, limbs: &[i32], first: usize, matrix: &mut [Complex]) {
        let (Shape { rows, columns }, mut scratch) = (self.shape, self.scratch());
        let stride = rows + PADDING;
        for (group, first) in matrix.chunks_mut(GROUP * stride).zip((first..).step_by(GROUP)) {
            for (row, weight) in self.weights.iter().enumerate() {
                let rest = limbs.get(row * columns + first..).unwrap_or_default();
                for column in 0..GROUP {
                    group[column * stride + row] =
                        weight.scale(rest.get(column).map_or(0.0, |&limb| limb.into()));
                }
            }
            for column in group.chunks_mut(stride) {
                self.column[0].process_with_scratch(&mut column[..rows], &mut scratch);
            }
        }
    }

    /// Finishes the transform of the rows from `first` on, squares them, and begins the inverse.
    /// `band` holds their piece of each column.
    fn along_rows(&self, first: usize, band: &mut [&mut [Complex]]) {
        let (columns, mut scratch) = (self.shape.columns, self.scratch());
        let stride = columns + PADDING;
        let (mut group, mut twist) =
            (vec![Complex::ZERO; GROUP * stride], vec![Complex::ZERO; columns]);
        for top in (0..band[0].len()).step_by(GROUP) {
            for (column, piece) in band.iter().enumerate() {
                (0..GROUP).for_each(|row| group[row * stride + column] = piece[top + row]);
            }
            for (values, row) in group.chunks_mut(stride).zip(first + top..) {
                let values = &mut values[..columns];
                self.fill_twist(row, &mut twist);
                values.iter_mut().zip(&twist).for_each(|(value, twist)| *value *= twist);
                self.row[0].process_with_scratch(values, &mut scratch);
                values.iter_mut().for_each(|value| *value *= *value);
                self.row[1].process_with_scratch(values, &mut scratch);
                values.iter_mut().zip(&twist).for_each(|(value, twist)| *value *= twist.conj());
            }
            for (column, piece) in band.iter_mut().enumerate() {
                (0..GROUP).for_each(|row| piece[top + row] = group[row * stride + column]);
            }
        }
    }

    /// Each factor is a coarse turn times a fine one, which takes far fewer sines than one each.
    fn fill_twist(&self, row: usize, twist: &mut [Complex]) {
        let turns = |column: usize| {
            turned((0.25 - row as f64) * column as f64 / self.shape.length() as f64)
        };
        let fine: Vec<_> = (0..twist.len().isqrt()).map(turns).collect();
        for (index, factors) in twist.chunks_mut(fine.len()).enumerate() {
            let coarse = turns(index * fine.len());
            factors.iter_mut().zip(&fine).for_each(|(factor, fine)| *factor = coarse * fine);
        }
    }

    /// Finishes the inverse, and turns the coefficients into limbs. `output` holds these columns'
    /// piece of each row of the square: the real parts' rows, and then the imaginary parts'.
    fn up_columns(&self, matrix: &mut [Complex], factor: u8, output: &mut [&mut [i32]]) -> Carries {
        let (rows, mut scratch) = (self.shape.rows, self.scratch());
        let stride = rows + PADDING;
        let unweights: Vec<_> =
            self.weights.iter().map(|weight| weight.conj() / self.shape.length() as f64).collect();
        let mut carries = Carries::new(2 * rows);
        let (mut coefficients, mut limbs) = (vec![0.0; 2 * rows], vec![0; GROUP * 2 * stride]);
        for (index, group) in matrix.chunks_mut(GROUP * stride).enumerate() {
            for (column, limbs) in group.chunks_mut(stride).zip(limbs.chunks_mut(2 * stride)) {
                self.column[1].process_with_scratch(&mut column[..rows], &mut scratch);
                let (lower, upper) = coefficients.split_at_mut(rows);
                for ((value, unweight), (lower, upper)) in
                    column.iter().zip(&unweights).zip(lower.iter_mut().zip(upper))
                {
                    Complex { re: *lower, im: *upper } = value * unweight;
                }
                carries.pass_through(&coefficients, factor.into(), limbs);
            }
            for (row, piece) in output.iter_mut().enumerate() {
                let piece = &mut piece[index * GROUP..][..GROUP];
                (0..GROUP).for_each(|column| piece[column] = limbs[column * 2 * stride + row]);
            }
        }
        carries
    }
}
