//! Measurements as sentences, tables and charts.

#[cfg(feature = "export")]
pub mod charts;
pub mod tables;
pub mod verdicts;

use std::fmt;

use crate::page::units::size;
use crate::page::{Block, text};
use crate::{Results, Rows};

/// A race at one job: a table for each size, any other costs, and the conclusion.
pub fn page(results: &Results) -> Vec<Block> {
    let ranking =
        |rivals: &Rows| tables::ranking(&format!("n = {}", size(rivals[0].case.n)), rivals);
    let mut blocks = Vec::from_iter(results.all().comparisons().iter().map(ranking));
    blocks.extend(tables::costs(&results.all().largest()));
    blocks.extend(conclusion(results));
    blocks
}

/// The verdicts at the largest size, and how far to trust them.
pub fn conclusion(results: &Results) -> Vec<Block> {
    let debug = "Warning: this is a debug build. Run with --release for times that mean something.";
    let warning = if cfg!(debug_assertions) { Some(debug.into()) } else { results.noise.warning() };
    let notes = [Some(verdicts::method(results)), Some(results.machine.to_string()), warning];
    let mut blocks = Vec::from_iter(notes.into_iter().flatten().map(Block::Paragraph));
    let rivals = results.all().largest();
    let verdicts = [verdicts::on_own_code(&rivals), verdicts::on_solvers(&rivals)].concat();
    if results.all().sizes().len() > 1 && !verdicts.is_empty() {
        blocks.push(Block::Paragraph(format!("At n = {}:", rivals[0].case.n)));
    }
    blocks.push(Block::Points(verdicts));
    blocks
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(text(&page(self)).trim_end())
    }
}
