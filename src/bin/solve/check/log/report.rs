//! What both days say about a log.

use std::io::{self, Write};

use anyhow::{Error, anyhow};

use super::fit::Match;
use super::lines::Log;
use super::reading::{Doubt, Judged, Run};
use super::truth::Truth;
use crate::check::quote;
use crate::describe::quantity;
use crate::source::Source;

/// The error for a log with no verdict. The day shows the certain `shape`.
pub(crate) fn refusal(source: &Source, log: &Log, doubt: Doubt, shape: &str) -> Error {
    if log.text.contains('\0') {
        return anyhow!("{source}: the log may be UTF-16: save it as UTF-8");
    }
    let why = match doubt {
        Doubt::NoReading => "no reading of this log is beyond doubt. It may be of another input",
        Doubt::OnlyExample => "this log seems to be of the example, and not of this input",
        Doubt::Leftover(line) => &format!("line {line} is like the others, but may be no step"),
        Doubt::TwoReadings(line) => &format!("this log can be read in two ways at line {line}"),
        Doubt::Cut(line) => &format!("line {line} may be cut short: remove it, and check again"),
        Doubt::Label(line) => &format!("line {line} names another instruction than the path has"),
    };
    anyhow!("{source}: {why}\nhint: {shape}")
}

/// The verdict, how the log was read, and the lines that matter. The day says how far a run `got`.
pub(crate) fn opening(
    out: &mut impl Write,
    (log, truth): (&Log, &Truth<'_>),
    Judged { reading, points, runs }: &Judged,
    wrong: Option<(&Run, Match)>,
    got: impl Fn(u64) -> String,
) -> io::Result<()> {
    let agreed: usize = runs.iter().filter(|run| run.is_asked).map(|run| run.fit().agreed).sum();
    let lines = quantity(agreed as u64, "line");
    match wrong {
        Some((_, wrong)) => writeln!(out, "Your log goes wrong at line {}.", wrong.point.line)?,
        None => writeln!(out, "Your log agrees, in the {lines} compared.")?,
    }
    if let Some(fields) = reading.fields {
        let (unit, base) = (&truth.units[reading.unit], 1 - reading.lacks);
        let places = Vec::from_iter(truth.fields.iter().zip(fields).map(|(name, at)| match at {
            0.. => format!("the {name} as number {}", at + 1),
            _ => format!("the {name} as number {} from the end", -at),
        }));
        let timing = if reading.is_after { "after" } else { "before" };
        let repeats = if unit.is_loose { ", repeats aside" } else { "" };
        let sign = if reading.sign < 0 { ", and negative" } else { "" };
        writeln!(out, "It was read as a line {timing} each {}{repeats},", unit.name)?;
        writeln!(out, "with {}, counted from {base}{sign}.", places.join(" and "))?;
    }
    let is_earlier = |run: &&Run| wrong.is_none_or(|(wrong, _)| wrong.points != run.points);
    for run in runs.iter().take_while(is_earlier).take(6) {
        let [first, last] = [run.points.start, run.points.end - 1].map(|point| points[point].line);
        let (source, got) = (truth.sources[run.source], got(run.fit().reached()));
        write!(out, "Lines {first} to {last} ")?;
        match run.is_asked {
            true => writeln!(out, "agree with {source}, as far as {got}.")?,
            false => writeln!(out, "are taken for a run of {source}, and not judged.")?,
        }
    }
    let Some((run, wrong)) = wrong else { return Ok(()) };
    let width = wrong.point.line.to_string().len();
    writeln!(out)?;
    let last = run.fit().last.map(|last| ("agrees", last));
    for (role, shown) in last.into_iter().chain([("differs", wrong)]) {
        let (line, text) = log.texts().nth(shown.point.line as usize - 1).unwrap_or_default();
        writeln!(out, "  {role:7} {line:width$} | {}", quote::line(text))?;
    }
    writeln!(out)
}
