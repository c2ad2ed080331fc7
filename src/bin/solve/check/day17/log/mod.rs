//! A log of heights.
//!
//! `heights` tells the shared reader about this day, and `certain` reads the shape that we ask for.
//! The `finding` adds what only this day knows, such as the `naming` of a mistake.

mod certain;
mod finding;
mod heights;
mod naming;
mod report;

use std::io::Write;

use anyhow::Result;
use solve::day17::{History, Jets};

use self::finding::{Finding, Input};
use self::heights::{EACH_ROCK, Heights};
use crate::check::Verdict;
use crate::check::log::report::Context;
use crate::check::log::{self, Doubt, Log, Outcome, Point, Reading, Timing, Trial};
use crate::source::Source;

pub(crate) fn check(
    out: &mut impl Write,
    text: &str,
    jets: &Jets,
    most_rocks: u64,
    source: &Source,
) -> Result<Verdict> {
    let log = Log::read(source)?;
    let stated = certain::points(&log);
    let last = stated.iter().filter_map(|point| point.step).max().unwrap_or(0).min(most_rocks);
    let history = History::new(jets, last.max(log.lines().count() as u64 + 3000));
    let example = History::new(&Jets::parse(super::EXAMPLE)?, u64::MAX);
    let example = (!text.contains(super::EXAMPLE.trim())).then_some(&example);
    let day = Heights::new(jets, &history, example, most_rocks);

    let chosen = read(&day, &log, stated);
    let finding = Finding::of(Input { text, jets, history: &history }, &log, chosen);
    let context = Context { source, log: &log, day: &day, progress: &report::progress };
    report::tell(out, context, &history, &finding)
}

fn read(day: &Heights<'_>, log: &Log, stated: Vec<Point>) -> Result<Trial, Doubt> {
    let Some(first) = stated.first() else { return log::work_out(day, log) };
    let is_short = first.step == Some(1) && first.values[0] == 0;
    let certain = Trial::new(day, Reading::certain(EACH_ROCK), stated);
    match certain.outcome() {
        // The same words may be printed before each rock. A height that is one short stays wrong.
        Outcome::Wrong(fault) if certain.runs[fault.run].comparison().lines() < 3 => {
            let is_better = |other: &Trial| {
                other.lines_agreed() >= certain.lines_agreed() + 3
                    && (!is_short || other.reading.timing == Timing::BeforeItsStep)
            };
            Ok(log::work_out(day, log).ok().filter(is_better).unwrap_or(certain))
        }
        _ => Ok(certain),
    }
}
