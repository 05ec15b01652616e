//! Listing moves, for `solve` and `path`.

use anyhow::bail;
use hanoi_output::{Format, Labels, Style, write_pieces};
use hanoi_plan::Plan;
use hanoi_solvers::TextSolver;

use crate::arguments::{labels, one_of, solver};
use crate::output::Output;

#[derive(clap::Args)]
pub(crate) struct Listing {
    /// The solver [default: the fastest for the format]
    #[arg(long, value_parser = solver(), ignore_case = true)]
    solver: Option<TextSolver>,
    /// How each move is written
    #[arg(long, default_value = "pairs", ignore_case = true)]
    #[arg(value_parser = one_of(Format::ALL.iter().copied(), Format::name))]
    format: Format,
    /// What the pegs are called [default: ABC in sentences, else 123]
    #[arg(long, value_parser = labels(), ignore_case = true)]
    labels: Option<Labels>,
}

impl Listing {
    /// Writes a plan that follows `skipped` moves. Returns whether the reader took all of it.
    pub(crate) fn write(&self, plan: Plan, skipped: u64, output: &Output) -> anyhow::Result<bool> {
        let (solver, style) = (self.solver()?, self.style().after(skipped));
        let mut is_whole = false;
        output.open()?.write(style.least_bytes(plan.move_count()), |destination| {
            let written = match solver {
                TextSolver::Blocks => write_pieces(plan.pieces(), style, destination),
                _ => solver.write(plan, style, destination),
            };
            written.inspect(|()| is_whole = true)
        })?;
        Ok(is_whole)
    }

    fn solver(&self) -> anyhow::Result<TextSolver> {
        if self.solver == Some(TextSolver::Blocks) && self.format.is_numbered() {
            let refusal = hanoi_output::Error::NumberedLines(self.format);
            bail!("{refusal}; leave out --solver, or choose another format");
        }
        Ok(self.solver.unwrap_or(TextSolver::fastest_for(self.format)))
    }

    fn style(&self) -> Style {
        let style = Style::new(self.format);
        self.labels.map_or(style, |labels| style.with_labels(labels))
    }
}
