//! A log of heights.
//!
//! `stated` finds the lines that we ask for, and `heights` has the right ones. The `finding` adds
//! what only this day knows: its ways of `counting`, a `skip` of whole cycles, and the `naming` of a
//! mistake. `report` puts that in words. A log with no stated lines is left to `check::log::other`.

mod counting;
mod finding;
mod heights;
mod input;
mod naming;
mod report;
mod skip;
mod stated;

use std::io::Write;

use anyhow::Result;
use solve::day17::{History, Jets};

use self::finding::Finding;
use self::input::Input;
use crate::check::Verdict;
use crate::check::log::stated::StatedLine;
use crate::check::log::stated::report::refusal;
use crate::check::log::{Log, Subject, other};
use crate::source::Source;

pub(crate) fn check(
    out: &mut impl Write,
    text: &str,
    jets: &Jets,
    most_rocks: u64,
    source: &Source,
) -> Result<Verdict> {
    let log = Log::read(source)?;
    let lines = stated::lines(&log);
    let history = History::new(jets, rocks_needed(&log, &lines, most_rocks));
    let example = History::new(&Jets::parse(super::EXAMPLE)?, u64::MAX);
    let mut towers = vec![(Subject::Input, &history)];
    if !super::is_example(text) {
        towers.push((Subject::Example, &example));
    }
    let day = heights::day(&history);

    if lines.is_empty() {
        let tracks = heights::each_rise(&towers, most_rocks);
        other::report::tell(out, &day, &log, other::follow(&day, &log, &tracks))?;
        return Ok(Verdict::Agrees);
    }
    let tracks = heights::each_rock(&towers, most_rocks);
    let input = Input { text, jets, history: &history, day: &day, tracks: &tracks };
    let finding = Finding::of(input, &log, &lines).map_err(|doubt| refusal(&day, &log, doubt))?;
    Ok(report::tell(out, &day, &log, &finding)?)
}

/// How far the true tower must be known. To go further may take seconds, if it has no cycle.
fn rocks_needed(log: &Log, lines: &[StatedLine], most_rocks: u64) -> u64 {
    /// Enough to prove the cycle of a real input, which then gives every height.
    const SPARE_ROCKS: u64 = 10_000;

    let last_stated = lines.iter().filter_map(|line| line.number).max().unwrap_or(0);
    last_stated.min(most_rocks).max(log.len() as u64 + SPARE_ROCKS)
}
