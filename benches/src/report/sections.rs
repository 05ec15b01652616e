//! Which sentences, charts and tables go together.

use super::captions::{self, name};
use super::document::Block;
use super::units::listed;
use super::{answer, charts, libraries, tables};
use crate::results::comparisons;
use crate::{Machine, Measurement, Results, Suite, grouped};

pub(super) const MAIN_SUITES: [Suite; 5] =
    [Suite::Output, Suite::Generating, Suite::Ladder, Suite::Count, Suite::Peers];
pub(super) const OTHER_SUITES: [Suite; 4] =
    [Suite::Formats, Suite::Collecting, Suite::Check, Suite::Plans];

/// The answer, and how far the run can be trusted.
pub(super) fn opening(results: &Results) -> Vec<Block> {
    let mut blocks = vec![Block::Points(answer::points(results))];
    blocks.extend(results.noise.as_ref().map(answer::noise).map(Block::Paragraph));
    blocks
}

/// The tables that only some runs have.
pub(super) fn exceptions(results: &Results) -> impl Iterator<Item = Block> {
    tables::failures(results).into_iter().chain(tables::changes(results))
}

pub(super) fn provenance(results: &Results) -> Block {
    let Machine { cpu, os, compiler, commit } = &results.machine;
    Block::Paragraph(format!("Measured on {cpu}; {os}; {compiler}; commit {commit}."))
}

pub(super) fn main_page(results: &Results) -> anyhow::Result<Vec<Block>> {
    let mut blocks = opening(results);
    blocks.extend([Block::Paragraph(captions::legend(results.method).into()), provenance(results)]);
    blocks.extend(charts::charts(results)?.into_iter().map(Block::Chart));
    blocks.extend(exceptions(results));
    blocks.extend(MAIN_SUITES.into_iter().flat_map(|suite| full(results, suite)));
    Ok(blocks)
}

/// A suite's rankings alone.
pub(super) fn brief(results: &Results, suite: Suite) -> Vec<Block> {
    if suite == Suite::Count {
        return libraries::brief(results);
    }
    let races = scenes(results, suite).into_iter().flat_map(|scene| ranked_in_full(&scene));
    races.map(|race| tables::ranking(&race, results.method)).collect()
}

/// All that is known about a suite.
pub(super) fn full(results: &Results, suite: Suite) -> Vec<Block> {
    // The count's stages have a page of their own.
    let is_count = suite == Suite::Count;
    let rows = if is_count { results.of_scene(suite, "whole") } else { results.of(suite) };
    if rows.is_empty() {
        return Vec::new();
    }
    let mut blocks = vec![
        Block::Heading(format!("{suite:?}")),
        Block::Paragraph(captions::of_suite(suite).into()),
    ];
    if is_count {
        blocks.push(libraries::times(&rows, captions::typical_time(results.method)));
        return blocks;
    }
    for scene in scenes(results, suite) {
        let races = ranked_in_full(&scene);
        for race in &races {
            blocks.push(tables::ranking(race, results.method));
            blocks.extend(against_yardsticks(race));
        }
        if races.concat().len() < scene.len() {
            blocks.extend(tables::by_size(&scene, results.method));
        }
    }
    blocks.extend(tables::counters(&rows));
    blocks
}

fn scenes(results: &Results, suite: Suite) -> Vec<Vec<&Measurement>> {
    grouped(results.of(suite), |row| &row.case.scene)
}

/// The largest size stands for a scene, except among peers, where each size has other entrants.
fn ranked_in_full<'a>(scene: &[&'a Measurement]) -> Vec<Vec<&'a Measurement>> {
    let mut races = comparisons(scene);
    if scene[0].case.suite == Suite::Peers { races } else { races.split_off(races.len() - 1) }
}

fn against_yardsticks(race: &[&Measurement]) -> Vec<Block> {
    let held: Vec<_> = race.iter().filter_map(|row| Some((row, row.yardstick.as_ref()?))).collect();
    let sentence = |group: Vec<&(&&Measurement, &crate::Yardstick)>| {
        let ratios =
            group.iter().map(|(row, yardstick)| format!("{} {}", row.case.name, yardstick.ratio));
        let yardstick = name(&group[0].1.name);
        Block::Paragraph(format!("Times against the row \"{yardstick}\": {}.", listed(ratios)))
    };
    grouped(&held, |(_, yardstick)| &yardstick.name).into_iter().map(sentence).collect()
}
