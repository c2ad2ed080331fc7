//! The sentences that stated lines and other layouts share.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use anyhow::{Error, anyhow};

use super::day::Day;
use super::lines::Log;
use super::track::{Subject, Values};
use crate::check::quote;
use crate::describe::quantity;

/// More would bury the result.
const MOST_RUNS_LISTED: usize = 6;

/// A run in which nothing was found amiss.
pub(super) struct Span {
    pub(super) lines: RangeInclusive<u32>,
    /// How many of those lines were compared, and the last step that they show.
    pub(super) compared: usize,
    pub(super) reached: u64,
    pub(super) subject: Subject,
}

/// The error for a log whose layout allows no verdict, with the line to print.
pub(super) fn refusal(day: &Day, log: &Log, why: &str) -> Error {
    anyhow!("{}: {why}\nhint: {}", log.source, day.what_to_print)
}

/// A pass, with all that it covers. `how` says how the log was read, in whole lines.
pub(super) fn pass(
    out: &mut impl Write,
    day: &Day,
    log: &Log,
    how: &str,
    spans: &[Span],
) -> io::Result<()> {
    let judged = spans.iter().filter(|span| day.judges(span.subject));
    let compared: usize = judged.map(|span| span.compared).sum();
    let all = quantity(log.len() as u64, "line");
    writeln!(out, "Your log agrees, as far as it was compared: {compared} of its {all}.")?;
    write!(out, "{how}{}", runs(day, spans))?;
    writeln!(out, "This says nothing of your final answer: check that with --my-answer.")
}

/// A line for each run.
pub(super) fn runs(day: &Day, spans: &[Span]) -> String {
    let run = |span: &Span| {
        let (lines, agree, are) = match span.lines.clone().into_inner() {
            (first, last) if first == last => (format!("Line {first}"), "agrees", "is"),
            (first, last) => (format!("Lines {first} to {last}"), "agree", "are"),
        };
        let (subject, reached) = (subject_name(span.subject), progress(day, span.reached));
        if !day.judges(span.subject) {
            format!("{lines} {are} taken to be of {subject}, and not judged.\n")
        } else {
            format!("{lines} {agree} with {subject}, at least as far as {reached}.\n")
        }
    };
    spans.iter().take(MOST_RUNS_LISTED).map(run).collect()
}

fn progress(day: &Day, reached: u64) -> String {
    match day.steps {
        Some(all) => format!("{} {reached} of {all}", day.step),
        None => quantity(reached, day.step),
    }
}

pub(crate) fn subject_name(subject: Subject) -> String {
    match subject {
        Subject::Input => "this input".into(),
        Subject::Part(part) => format!("part {part}"),
        Subject::Example => "the example".into(),
    }
}

/// As in `row 1, column 11`.
pub(crate) fn values(day: &Day, values: Values) -> String {
    let named = day.value_names.iter().zip(values).map(|(name, value)| format!("{name} {value}"));
    Vec::from_iter(named).join(", ")
}

/// Quotes these lines, each after a word for what it is.
pub(super) fn quoted(log: &Log, lines: impl IntoIterator<Item = (&'static str, u32)>) -> String {
    let width = log.len().to_string().len();
    let line =
        |(role, line)| format!("  {role:7} {line:width$} | {}\n", quote::line(log.line(line)));
    lines.into_iter().map(line).collect()
}

/// Says what was assumed. A log with an offset can be right, and its answer wrong for that.
pub(super) fn counting(day: &Day, offset: Values) -> String {
    if offset == [0, 0] {
        return String::new();
    }
    let (names, off) = (day.value_names.join(" and "), off_by(offset[0]));
    let how = if offset == day.from_0 { "to count from 0" } else { "to count in another way" };
    format!("Its {names} seemed {how}: each is {off}. Your answer must not have that offset.\n")
}

/// For a value that lacks so much.
pub(super) fn off_by(offset: i64) -> String {
    format!("{} too {}", offset.abs(), if offset > 0 { "low" } else { "high" })
}
