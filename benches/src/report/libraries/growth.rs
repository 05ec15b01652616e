//! How fast a time grows with n.

use super::{Row, curves};
use crate::grouped;
use crate::report::captions;
use crate::report::document::Block;
use crate::report::table::{Column, Table};

/// Only the sizes within this factor of the largest are fitted.
const FITTED_RANGE: u32 = 100;
/// Smaller sizes mostly time fixed costs.
const SMALLEST_FITTED: u32 = 1000;

/// The e for which the median time best follows n^e: the least-squares slope on log-log axes.
pub(in crate::report) fn exponent(curve: &[Row]) -> Option<f64> {
    let largest = curve.iter().map(|row| row.case.n).max()?;
    let fitted =
        curve.iter().filter(|row| row.case.n >= SMALLEST_FITTED.max(largest / FITTED_RANGE));
    let points: Vec<(f64, f64)> =
        fitted.map(|row| (f64::from(row.case.n).ln(), row.timing.median_ns.ln())).collect();
    let mean_x = points.iter().map(|(x, _)| x).sum::<f64>() / points.len() as f64;
    let covariance: f64 = points.iter().map(|(x, y)| (x - mean_x) * y).sum();
    let variance: f64 = points.iter().map(|(x, _)| (x - mean_x).powi(2)).sum();
    (variance > 0.0).then(|| covariance / variance)
}

pub(super) fn table(stages: &[Vec<Row>]) -> Option<Block> {
    let all_curves: Vec<_> = stages.iter().flat_map(|stage| curves(stage)).collect();
    let fitted = all_curves.iter().filter(|curve| exponent(curve).is_some());
    let libraries = grouped(fitted, |curve| &curve[0].case.name);
    let column = |library: &Vec<&Vec<Row>>| {
        Column::of_numbers(&library[0][0].case.name, stages, |stage| {
            let curve = library.iter().find(|curve| curve[0].case.scene == stage[0].case.scene)?;
            exponent(curve).map(|exponent| format!("{exponent:.2}"))
        })
    };
    let names = Column::of_words("stage", stages, |stage| {
        Some(captions::of_stage(&stage[0].case.scene).into())
    });
    let caption = "How the time grows: the e for which it follows n^e, from a hundredth of the \
        stage's largest n up. At 1, ten times the disks take ten times as long; at 2, a hundred times.";
    let table = Table::new([names].into_iter().chain(libraries.iter().map(column)));
    (!libraries.is_empty()).then(|| Block::Table { caption: caption.into(), table })
}
