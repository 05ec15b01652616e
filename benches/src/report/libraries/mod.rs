//! The comparison of the big-number libraries: its verdict, its charts and its tables.

mod growth;
pub(super) mod verdict;

use super::captions::{self, label};
use super::charts;
use super::document::Block;
use super::table::{Column, Table};
use super::tables;
use super::units::{size, time};
use crate::results::comparisons;
use crate::{Measurement, Results, Role, Suite, grouped};
pub(super) use growth::exponent;

type Row<'a> = &'a Measurement;

/// The rows of each stage.
fn stages(results: &Results) -> Vec<Vec<Row<'_>>> {
    grouped(results.of(Suite::Count), |row| &row.case.scene)
}

/// The rows of each general library in a stage.
pub(super) fn curves<'a>(stage: &[Row<'a>]) -> Vec<Vec<Row<'a>>> {
    let general = stage.iter().copied().filter(|row| row.case.role != Role::Specialised);
    grouped(general, |row| &row.case.name)
}

/// The verdict and one table for each stage.
pub(super) fn brief(results: &Results) -> Vec<Block> {
    let tables = stages(results).into_iter().flat_map(|stage| {
        let (ratios, largest) = (ratios(&stage), largest(&stage));
        // The specialised back ends are seen in the whole job's ranking.
        let wants_ranking = ratios.is_none() || stage[0].case.scene == "whole";
        ratios.into_iter().chain(wants_ranking.then(|| tables::ranking(&largest, results.method)))
    });
    verdict::by_stage(results).into_iter().chain(tables).collect()
}

pub(super) fn full(results: &Results) -> anyhow::Result<Vec<Block>> {
    let stages = stages(results);
    let mut blocks = verdict::by_stage(results);
    for stage in &stages {
        blocks.extend(charts::of_stage(stage)?.map(Block::Chart));
    }
    blocks.extend(growth::table(&stages));
    for stage in &stages {
        blocks.push(Block::Heading(captions::of_stage(&stage[0].case.scene).into()));
        blocks.extend(ratios(stage));
        blocks.push(tables::ranking(&largest(stage), results.method));
    }
    Ok(blocks)
}

fn largest<'a>(stage: &[Row<'a>]) -> Vec<Row<'a>> {
    comparisons(stage).pop().unwrap_or_default()
}

/// A row for each size: the yardstick's time, and each other library's ratio to it.
fn ratios(stage: &[Row]) -> Option<Block> {
    let curves = curves(stage);
    let yardstick = &curves.iter().flatten().find_map(|row| row.yardstick.as_ref())?.name;
    let cell = |row: Row| match &row.yardstick {
        Some(yardstick) => Some(yardstick.ratio.to_string()),
        None => (row.case.name == *yardstick).then(|| time(row.timing.median_ns)),
    };
    let caption = format!(
        "{}: the median time of {yardstick}, and the others' times against it",
        captions::of_scene(&stage[0].case)
    );
    Some(Block::Table { caption, table: by_size(stage, &curves, cell) })
}

/// Every back end's own time at every size.
pub(super) fn times(stage: &[Row], statistic: &str) -> Block {
    let cases = grouped(stage.iter().copied(), |row| &row.case.name);
    Block::Table {
        caption: format!("{}: the {statistic} time", captions::of_scene(&stage[0].case)),
        table: by_size(stage, &cases, |row| Some(time(row.timing.median_ns))),
    }
}

fn by_size(stage: &[Row], cases: &[Vec<Row>], cell: impl Fn(Row) -> Option<String>) -> Table {
    let sizes: Vec<u32> = comparisons(stage).iter().map(|race| race[0].case.n).collect();
    let column = |rows: &Vec<Row>| {
        Column::of_numbers(&label(&rows[0].case), &sizes, |&n| {
            cell(rows.iter().find(|row| row.case.n == n)?)
        })
    };
    let first = Column::of_numbers("n", &sizes, |&n| Some(size(n)));
    Table::new([first].into_iter().chain(cases.iter().map(column)))
}
