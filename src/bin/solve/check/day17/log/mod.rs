//! A log of heights.
//!
//! First `thousands` joins numbers such as `1,001`. Then `certain` reads the shape that we ask for,
//! or else the shared reader in `check::log` works the layout out. `heights` tells it about this
//! day, with the `likeness` of a tower and the log's own `label`. The `finding` adds what only this
//! day knows: a `skip` of whole periods, and the `naming` of a mistake. `report` puts that in words.

mod certain;
mod finding;
mod heights;
mod label;
mod likeness;
mod naming;
mod report;
mod skip;
mod thousands;

use std::io::Write;

use anyhow::Result;
use solve::day17::{History, Jets};

use self::finding::{Finding, Input};
use self::heights::Heights;
use crate::check::Verdict;
use crate::check::log::report::Context;
use crate::check::log::{self, Log, Point};
use crate::source::Source;

pub(crate) fn check(
    out: &mut impl Write,
    text: &str,
    jets: &Jets,
    most_rocks: u64,
    source: &Source,
) -> Result<Verdict> {
    let log = Log::read(source)?.tidied(thousands::without_marks);
    let stated = certain::points(&log);
    let history = History::new(jets, rocks_needed(&log, &stated, most_rocks));
    let example = History::new(&Jets::parse(super::EXAMPLE)?, u64::MAX);
    let example = (!super::is_example(text)).then_some(&example);
    let day = Heights::new(jets, &history, example, most_rocks, &log);

    let chosen =
        if stated.is_empty() { log::work_out(&day, &log) } else { certain::read(&day, stated) };
    let finding = Finding::of(Input { text, jets, history: &history, day: &day }, &log, chosen);
    let context = Context { source, log: &log, day: &day, progress: &report::progress };
    report::tell(out, context, &history, &finding)
}

/// How far the true tower must be known. To go further may take seconds, if it has no cycle.
fn rocks_needed(log: &Log, stated: &[Point], most_rocks: u64) -> u64 {
    /// Enough to prove the cycle of a real input, which then gives every height.
    const SPARE_ROCKS: u64 = 10_000;

    let last_stated = stated.iter().filter_map(|point| point.step).max().unwrap_or(0);
    last_stated.min(most_rocks).max(log.lines().count() as u64 + SPARE_ROCKS)
}
