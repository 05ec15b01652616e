//! Listings that are copies of the source. An include would not show on a git host.
//!
//! `<!-- listing PATH -->` fills the next code fence with a whole file, and
//! `<!-- listing PATH START -->` with the item whose first line holds START.

use std::fs;
use std::path::Path;

use anyhow::Context;

const MARKER: &str = "<!-- listing ";

pub(crate) fn refreshed(page: &str, root: &Path) -> anyhow::Result<String> {
    let mut parts = page.split(MARKER);
    let mut refreshed = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (request, fenced) = part.split_once(" -->\n```").context("a marker needs a fence")?;
        let (language, rest) = fenced.split_once('\n').context("a fence needs a body")?;
        let (_, after) = rest.split_once("```").context("a fence is not closed")?;
        let (path, start) = request.split_once(' ').unzip();
        let source = fs::read_to_string(root.join(path.unwrap_or(request)))
            .with_context(|| request.to_owned())?;
        let code = match start {
            Some(start) => {
                item(&source, start).with_context(|| format!("nothing matches {request}"))?
            }
            None => source,
        };
        refreshed += &format!("{MARKER}{request} -->\n```{language}\n{code}```{after}");
    }
    Ok(refreshed)
}

/// From the line that holds `start` to the closing brace in the same column, moved to the margin.
fn item(source: &str, start: &str) -> Option<String> {
    let lines: Vec<_> = source.lines().skip_while(|line| !line.contains(start)).collect();
    let indent = lines.first()?.len() - lines[0].trim_start().len();
    let lines: Vec<_> = lines.iter().map(|line| line.get(indent..).unwrap_or("")).collect();
    let end = lines.iter().position(|&line| line == "}")?;
    Some(lines[..=end].join("\n") + "\n")
}
