//! What both days say about a log.

use std::io::{self, Write};

use anyhow::{Error, anyhow};

use super::day::{Day, Repeats, Subject};
use super::doubt::Doubt;
use super::lines::Log;
use super::reading::{Place, Reading, Timing};
use super::subject::Run;
use super::trial::{Fault, Trial};
use crate::check::quote;
use crate::describe::quantity;
use crate::source::Source;

/// More would bury the verdict.
const MOST_RUNS_LISTED: usize = 6;

/// What every report on a log draws on.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) source: &'a Source,
    pub(crate) log: &'a Log,
    pub(crate) day: &'a dyn Day,
    /// Puts in words how far a run got, given its last rock or instruction.
    pub(crate) progress: &'a dyn Fn(u64) -> String,
}

/// The error for a log with no verdict. The day's `hint` shows the certain shape.
pub(crate) fn refusal(context: Context<'_>, doubt: Doubt, hint: &str) -> Error {
    let Context { source, log, .. } = context;
    if log.may_be_utf_16() {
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
    anyhow!("{source}: {why}\nhint: {hint}")
}

/// Opens the report on a log that agrees.
pub(crate) fn agreement(
    out: &mut impl Write,
    context: Context<'_>,
    trial: &Trial,
) -> io::Result<()> {
    let judged = trial.runs.iter().filter(|run| run.is_judged);
    let lines: usize = judged.map(|run| run.comparison().lines()).sum();
    writeln!(out, "Your log agrees, in the {} compared.", quantity(lines as u64, "line"))?;
    how_it_was_read(out, context.day, trial.reading)?;
    runs(out, context, trial, &trial.runs)
}

/// Opens the report on a log that goes wrong, and quotes the lines that matter.
pub(crate) fn fault(
    out: &mut impl Write,
    context: Context<'_>,
    trial: &Trial,
    fault: Fault,
) -> io::Result<()> {
    writeln!(out, "Your log goes wrong at line {}.", fault.line())?;
    how_it_was_read(out, context.day, trial.reading)?;
    runs(out, context, trial, &trial.runs[..fault.run])?;
    writeln!(out)?;
    let width = fault.line().to_string().len();
    let last_right = trial.runs[fault.run].comparison().last_right;
    let agrees = last_right.map(|last| ("agrees", last.point.line));
    for (role, line) in agrees.into_iter().chain([("differs", fault.line())]) {
        writeln!(out, "  {role:7} {line:width$} | {}", quote::line(context.log.line(line)))?;
    }
    writeln!(out)
}

pub(crate) fn subject_name(subject: Subject) -> String {
    match subject {
        Subject::Input => "this input".into(),
        Subject::Part(part) => format!("part {part}"),
        Subject::Example => "the example".into(),
    }
}

/// The certain shape needs no word on this.
fn how_it_was_read(out: &mut impl Write, day: &dyn Day, reading: Reading) -> io::Result<()> {
    let Some(places) = reading.places else { return Ok(()) };
    let unit = &day.units()[reading.unit];
    let timing = if reading.timing == Timing::AfterItsStep { "after" } else { "before" };
    let repeats = if unit.repeats == Repeats::PassOver { ", repeats aside" } else { "" };
    writeln!(out, "It was read as a line {timing} each {}{repeats},", unit.name)?;

    let values = day.value_names().iter().zip(places.each());
    let values = Vec::from_iter(values.map(|(name, place)| format!("the {name} as {}", at(place))));
    let base = 1 - reading.scale.offset;
    let sign = if reading.scale.sign < 0 { ", and negative" } else { "" };
    writeln!(out, "with {}, counted from {base}{sign}.", values.join(" and "))
}

fn at(place: Place) -> String {
    match place {
        Place::FromStart(index) => format!("number {}", index + 1),
        Place::FromEnd(index) => format!("number {} from the end", index + 1),
    }
}

/// Tells of runs in which no fault was found.
fn runs(out: &mut impl Write, context: Context<'_>, trial: &Trial, runs: &[Run]) -> io::Result<()> {
    for run in runs.iter().take(MOST_RUNS_LISTED) {
        let (first, last) = (trial.first_line(run), trial.points[run.points.end - 1].line);
        let subject = subject_name(context.day.subjects()[run.subject]);
        write!(out, "Lines {first} to {last} ")?;
        if run.is_judged {
            let progress = (context.progress)(run.comparison().reached());
            writeln!(out, "agree with {subject}, as far as {progress}.")?;
        } else {
            writeln!(out, "are taken for a run of {subject}, and not judged.")?;
        }
    }
    Ok(())
}
