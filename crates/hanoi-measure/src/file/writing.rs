//! From results to the file.

use super::{CHANGE, CONTROL, GAIN, RATIO, REFERENCE, ROLES, TEXTBOOK, TIES, Triple, VERSION};
use crate::results::METHOD;
use crate::{Case, Change, Estimate, Measurement, Results};

impl Results {
    /// The results as a file of the present version.
    pub fn to_csv(&self) -> anyhow::Result<String> {
        let measured = self.rows.iter().map(|row| self.cells(&row.case, Some(row), None));
        let failed = self.failures.iter().map(|it| self.cells(&it.case, None, Some(&it.reason)));
        let mut writer = csv::Writer::from_writer(Vec::new());
        for (number, Cells(cells)) in measured.chain(failed).enumerate() {
            if number == 0 {
                writer.write_record(cells.iter().map(|(column, _)| column))?;
            }
            writer.write_record(cells.iter().map(|(_, text)| text))?;
        }
        Ok(String::from_utf8(writer.into_inner()?)?)
    }

    fn cells(&self, case: &Case, row: Option<&Measurement>, failure: Option<&str>) -> Cells {
        let (spread, counts) =
            (row.map(|row| row.spread), row.map(|row| row.counts).unwrap_or_default());
        let (rank, change) = (row.and_then(|row| row.rank), row.and_then(|row| row.change));
        let (reference, control) =
            (row.and_then(|row| row.references.first()), self.noise.control.as_ref());

        Cells::default()
            .with("suite", Some(&case.suite))
            .with("scene", Some(&case.scenario))
            .with("name", Some(&case.name))
            .with("role", word_for(case.role, &ROLES))
            .with("n", Some(case.n))
            .with("moves", case.moves)
            .with("bytes", case.bytes)
            .with_time("median_ns", spread.map(|it| it.median))
            .with_time("low_ns", spread.map(|it| it.quickest))
            .with_time("high_ns", spread.map(|it| it.upper_quartile))
            .with_time("slowest_ns", spread.map(|it| it.slowest))
            .with("peak_bytes", counts.peak_bytes)
            .with("instructions", counts.instructions)
            .with("branches", counts.branches)
            .with("branch_misses", counts.branch_misses)
            .with("cpu", Some(&self.machine.cpu))
            .with("os", Some(&self.machine.os))
            .with("compiler", Some(&self.machine.compiler))
            .with("commit", self.machine.commit.as_ref())
            .with("version", Some(VERSION))
            .with("rounds", row.map(|row| row.rounds))
            .with("rank", rank.map(|rank| rank.place))
            .with("standing", rank.and_then(|rank| word_for(rank.tie, &TIES)))
            .with_estimate(RATIO, row.and_then(|row| row.ratio))
            .with("yardstick", reference.map(|(name, _)| name))
            .with_estimate(REFERENCE, reference.map(|&(_, ratio)| ratio))
            .with("change", change.map(Change::word))
            .with_estimate(CHANGE, change.and_then(Change::ratio))
            .with(
                "pairing",
                change.and_then(Change::ratio).filter(|_| self.method == METHOD).map(|_| "paired"),
            )
            .with("failure", failure)
            .with("library_version", row.and_then(|row| row.library_version.as_ref()))
            .with("twin", control.map(|(id, _)| id))
            .with_estimate(CONTROL, control.map(|&(_, ratio)| ratio))
            .with_figure("busy_cores", self.noise.busy_cores)
            .with_time("undisturbed_ns", row.map(|row| row.nanoseconds))
            .with_estimate(GAIN, row.and_then(|row| row.gain))
            .with_figure("calm_share", self.noise.calm_share)
            .with("stack_bytes", counts.stack_bytes)
            .with("heap_bytes", counts.heap_bytes)
            .with("allocations", counts.allocations)
            .with_estimate(TEXTBOOK, row.and_then(|row| row.textbook_ratio))
            .with("baseline_instructions", counts.baseline_instructions)
            .with("method", (self.method != METHOD).then_some(&self.method))
            .with("extra_batches", Some(self.noise.extra_batches))
    }
}

/// One row, as each column's name and text.
#[derive(Default)]
struct Cells(Vec<(&'static str, String)>);

impl Cells {
    fn with(mut self, column: &'static str, value: Option<impl ToString>) -> Self {
        self.0.push((column, value.map(|value| value.to_string()).unwrap_or_default()));
        self
    }

    fn with_time(self, column: &'static str, nanoseconds: Option<f64>) -> Self {
        self.with(column, nanoseconds.map(|time| (time * 100.0).round() / 100.0))
    }

    /// Seven digits are more than any figure deserves.
    fn with_figure(self, column: &'static str, figure: Option<f64>) -> Self {
        self.with(column, figure.map(|figure| figure as f32))
    }

    /// A ratio with no interval is only a quotient of two times, and is not stored.
    fn with_estimate(self, [value, low, high]: Triple, estimate: Option<Estimate>) -> Self {
        let estimate = estimate.filter(|it| it.high.is_finite());
        self.with_figure(value, estimate.map(|it| it.value))
            .with_figure(low, estimate.map(|it| it.low))
            .with_figure(high, estimate.map(|it| it.high))
    }
}

fn word_for<T: PartialEq + Copy>(value: T, words: &[(T, &'static str)]) -> Option<&'static str> {
    words.iter().find(|&&(known, _)| known == value).map(|&(_, word)| word)
}
