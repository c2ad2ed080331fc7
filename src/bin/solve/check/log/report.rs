//! What both days say about a log.

use std::io::{self, Write};

use anyhow::{Error, anyhow};

use super::audit::{Audit, Fault};
use super::day::{Day, NUMBERED_UNIT, Repeats, Subject};
use super::doubt::{Doubt, Reason};
use super::lines::Log;
use super::reading::{Place, Reading, Timing};
use super::subject::Run;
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
    let Context { source, log, day, .. } = context;
    if log.may_be_utf_16() {
        return anyhow!("{source}: the log may be UTF-16: save it as UTF-8");
    }
    let Some(line) = doubt.line else {
        return anyhow!("{source}: the log is empty\nhint: {hint}");
    };
    let (why, text) = (why(day, doubt.reason, line), quote::line(log.printed_line(line)));
    anyhow!("{source}: {why}\n  {line} | {text}\nhint: {hint}")
}

fn why(day: &dyn Day, reason: Reason, line: u32) -> String {
    let values = day.value_names().join(" and ");
    let step = day.units()[NUMBERED_UNIT].name;
    match reason {
        Reason::NoReading => format!(
            "cannot match lines such as line {line} to the right {values}.\n\
             Their layout may be one that `solve` cannot read.\n\
             Or the log may be too short, wrong from the start, or of another input."
        ),
        Reason::TwoReadings => format!(
            "cannot tell whether line {line} is wrong.\n\
             It is unclear whether it is printed before or after its {step}, or what its numbers count."
        ),
        Reason::TwoUnits(units) => {
            let [usual, other] = units.map(|unit| day.units()[unit].name);
            format!(
                "cannot tell whether line {line} is wrong.\n\
                 The log may have the {values} for each {usual}, or a line for each {other}."
            )
        }
        Reason::OtherNumbersDiffer => format!(
            "cannot tell which numbers are the {values}.\n\
             Some are right to the end, but others are right only until line {line}."
        ),
        Reason::Offset(more) => format!(
            "cannot tell whether line {line} is wrong.\n\
             Lines like it have {} {} than expected. If they show the {values}, that is a bug.",
            more.abs(),
            if more > 0 { "more" } else { "less" },
        ),
        Reason::OnlyExample => format!(
            "up to line {line}, this log fits the puzzle's example.\n\
             If it is of the example, check it against that file. If not, give more lines of it."
        ),
        Reason::NothingCompared => format!(
            "no {step} could be compared, up to the last at line {line}.\n\
             The log shows only the start, or only {step}s beyond those that are checked.\n\
             Log from the first {step} on."
        ),
        Reason::UnknownFirstRun => format!(
            "cannot tell which input or part the lines from line {line} on are for.\n\
             The log starts over later, so give the lines of one input and one part alone."
        ),
        Reason::RunInOtherWords => format!(
            "the log has two kinds of lines with a {values}, and only one can be checked.\n\
             Line {line} begins the other kind. Give each kind in a file of its own."
        ),
        Reason::TooManyRuns => format!(
            "the log starts over too often to be followed past line {line}.\n\
             Give the lines before that one."
        ),
        Reason::MayBeNoStep => format!(
            "cannot tell whether line {line} has a wrong {values}, or is other output.\n\
             If it is a heading or a result, remove it."
        ),
        Reason::MayStartARun => format!(
            "cannot tell whether line {line} is wrong, or the log starts over there.\n\
             If it starts over, give each piece in a file of its own."
        ),
        Reason::PastTheEnd => format!(
            "line {line} comes after the last {step}, and all before it agree.\n\
             If another part starts there, give each part in a file of its own."
        ),
        Reason::LinesLeftOut => format!(
            "cannot tell whether line {line} is wrong, or some lines before it were not printed."
        ),
        Reason::LinesAdded => {
            format!("cannot tell whether line {line} is wrong, or an extra line among right ones.")
        }
        Reason::AfterRepeats => format!(
            "the log seems to go wrong at line {line}, or at one of the equal lines just before it.\n\
             Put the {step}'s number on each line to find which."
        ),
        Reason::CutShort => format!("line {line} may be cut short: remove it, and check again."),
        Reason::OtherLabel => format!(
            "line {line} does not name the {step} that your input has there.\n\
             Your program may have misread it, or the log may leave lines out or add some."
        ),
    }
}

/// Opens the report on a log that agrees.
pub(crate) fn agreement(
    out: &mut impl Write,
    context: Context<'_>,
    audit: &Audit,
) -> io::Result<()> {
    let judged = audit.runs.iter().filter(|run| run.is_judged);
    let lines: usize = judged.map(|run| run.comparison().lines()).sum();
    writeln!(out, "Your log agrees, in the {} compared.", quantity(lines as u64, "line"))?;
    how_it_was_read(out, context.day, audit.reading)?;
    runs(out, context, audit, &audit.runs)
}

/// Opens the report on a log that goes wrong, and quotes the lines that matter.
pub(crate) fn fault(
    out: &mut impl Write,
    context: Context<'_>,
    audit: &Audit,
    fault: Fault,
) -> io::Result<()> {
    writeln!(out, "Your log goes wrong at line {}.", fault.line())?;
    how_it_was_read(out, context.day, audit.reading)?;
    runs(out, context, audit, &audit.runs[..fault.run])?;
    writeln!(out)?;
    let width = fault.line().to_string().len();
    let run = audit.points_of(&audit.runs[fault.run]).iter();
    let last_right = run.rev().find(|point| point.line < fault.line() && !point.is_aside);
    let agrees = last_right.map(|point| ("agrees", point.line));
    for (role, line) in agrees.into_iter().chain([("differs", fault.line())]) {
        writeln!(
            out,
            "  {role:7} {line:width$} | {}",
            quote::line(context.log.printed_line(line))
        )?;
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

/// Says what was assumed, so that the user can see if it is false.
fn how_it_was_read(out: &mut impl Write, day: &dyn Day, reading: Reading) -> io::Result<()> {
    // The certain shape needs a word only where it was not taken as it stands.
    let is_early_or_late = reading.timing == Timing::BeforeItsStep || reading.timing.shift() != 0;
    if is_early_or_late || !reading.is_certain_shape() {
        writeln!(out, "It was read as {}.", when(day, reading))?;
    }
    if reading.scale.offset == 1 {
        writeln!(out, "Its {} seemed to count from 0.", day.value_names().join(" and "))?;
    }
    let Some(layout) = reading.layout else { return Ok(()) };
    if let Some(counter) = layout.counter {
        writeln!(
            out,
            "A line's {} was taken to count the {}s.",
            at(counter),
            day.units()[reading.unit].name
        )?;
    }
    let values = day.value_names().iter().zip(layout.values.each());
    let values = Vec::from_iter(values.map(|(name, place)| format!("{} as the {name}", at(place))));
    let sign = if reading.scale.sign < 0 { ", and negative" } else { "" };
    writeln!(out, "`solve` took a line's {}{sign}.", values.join(" and its "))
}

fn when(day: &dyn Day, reading: Reading) -> String {
    let unit = &day.units()[reading.unit];
    let name = unit.name;
    let repeats = if unit.repeats == Repeats::PassOver { ", ignoring repeated lines" } else { "" };
    match reading.timing {
        Timing::BeforeItsStep => format!("a line before each {name}{repeats}"),
        Timing::AfterItsStep => format!("a line after each {name}{repeats}"),
        Timing::AsNumbered { shift: 0 } => format!("lines that say how many {name}s are done"),
        Timing::AsNumbered { shift: 1.. } => {
            format!("lines after their {name}, which counts from 0")
        }
        Timing::AsNumbered { .. } => format!("lines before their {name}"),
    }
}

/// As in "a line's 2nd number".
fn at(place: Place) -> String {
    let ordinal =
        |index: usize| format!("{}{}", index + 1, ["st", "nd", "rd"].get(index).unwrap_or(&"th"));
    match place {
        Place::FromStart(index) => format!("{} number", ordinal(index)),
        Place::FromEnd(0) => "last number".into(),
        Place::FromEnd(index) => format!("{} number from the end", ordinal(index)),
    }
}

/// Tells of runs in which no fault was found.
fn runs(out: &mut impl Write, context: Context<'_>, audit: &Audit, runs: &[Run]) -> io::Result<()> {
    for run in runs.iter().take(MOST_RUNS_LISTED) {
        let (first, last) = (audit.first_line(run), audit.points[run.points.end - 1].line);
        let (lines, agree, are) = if first == last {
            (format!("Line {first}"), "agrees", "is")
        } else {
            (format!("Lines {first} to {last}"), "agree", "are")
        };
        let subject = subject_name(context.day.subjects()[run.subject]);
        if !run.is_judged {
            writeln!(out, "{lines} {are} taken to be of {subject}, and not judged.")?;
        } else if run.comparison().lines() > 0 {
            let progress = (context.progress)(run.comparison().reached());
            writeln!(out, "{lines} {agree} with {subject}, as far as {progress}.")?;
        }
    }
    Ok(())
}
