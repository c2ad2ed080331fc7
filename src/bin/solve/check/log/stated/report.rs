//! What both days say about stated lines.

use std::io::{self, Write};

use anyhow::{Error, anyhow};

use super::{Audit, Compared, Doubt, Fault, Reading, Reason, Run};
use crate::check::log::report::{self, Span};
use crate::check::log::{Day, Log, VAST, Values};
use crate::check::{Verdict, quote};

/// Opens the report on a log that agrees.
pub(crate) fn pass(
    out: &mut impl Write,
    day: &Day,
    log: &Log,
    audit: &Audit,
) -> io::Result<Verdict> {
    report::pass(out, day, log, &how_it_was_read(day, audit.reading), &spans(&audit.runs))?;
    Ok(Verdict::Agrees)
}

/// Opens the report on a log that goes wrong, and quotes the lines that matter.
pub(crate) fn fault(
    out: &mut impl Write,
    day: &Day,
    log: &Log,
    audit: &Audit,
    fault: Fault,
) -> io::Result<Verdict> {
    let line = fault.wrong.stated.line;
    writeln!(out, "Your log goes wrong at line {line}.")?;
    write!(out, "{}", how_it_was_read(day, audit.reading))?;
    write!(out, "{}", report::runs(day, &spans(&audit.runs[..fault.run])))?;
    let last_right = audit.runs[fault.run].comparison().last_right;
    let agrees = last_right.map(|right| ("agrees", right.stated.line));
    let lines = agrees.filter(|&(_, right)| right < line).into_iter().chain([("differs", line)]);
    writeln!(out, "\n{}", report::quoted(log, lines))?;
    Ok(Verdict::Differs)
}

/// The error for stated lines with no verdict.
pub(crate) fn refusal(day: &Day, log: &Log, Doubt { line, reason }: Doubt) -> Error {
    let step = day.step;
    let why = match reason {
        Reason::NoAgreement(wrong, due) => format!(
            "{}\nIts run differs from the first {step} that it shows, so its words may mean \
             something else.\nIf they do not, the fault is there or before it.",
            lead(day, wrong, due)
        ),
        Reason::OtherStart(wrong, due) => format!(
            "{}\nAn earlier run got that {step} right, so this one may start from another state on \
             purpose.\nIf it was meant to start afresh, something was not reset.",
            lead(day, wrong, due)
        ),
        Reason::TwoReadings => format!(
            "cannot tell whether line {line} is wrong.\n\
             It may be right if it is printed before its {step}, or counts in another way."
        ),
        Reason::CutShort => format!("line {line} may be cut short: remove it, and check again."),
        Reason::OtherInput => format!(
            "the run that starts at line {line} differs early, and may be of the puzzle's example.\n\
             If it is, check it against that file. If not, give that run alone, and more lines of it."
        ),
        Reason::NothingCompared => format!(
            "no {step} could be compared, up to the last at line {line}.\n\
             The log shows only the start, or only {step}s beyond those that are checked."
        ),
        Reason::HalfASkip => format!(
            "cannot tell whether line {line} is wrong, or leaves out what your program skipped.\n\
             After a skip of cycles, count both their rocks and their rows."
        ),
        Reason::OtherLabel => format!(
            "line {line} does not name the {step} that your input has there.\n\
             Your program may have misread it, or the log may leave lines out or add some."
        ),
        Reason::TooManyRuns => format!("by line {line}, the log has started over too often."),
    };
    let why = format!("{why}\n  {line} | {}", quote::line(log.line(line)));
    if reason.may_be_another_layout() {
        report::refusal(day, log, &why)
    } else {
        anyhow!("{}: {why}", log.source)
    }
}

/// The `due` values are as the log would write them.
fn lead(day: &Day, wrong: Compared, due: Values) -> String {
    let (seen, line) = (wrong.stated.values, wrong.stated.line);
    // A vast number was capped when it was read.
    let offset = match (day.value_names, seen[0].abs() < VAST) {
        ([_], true) => format!(" Yours is {}.", report::off_by(due[0] - seen[0])),
        _ => String::new(),
    };
    format!(
        "line {line} gets no verdict, but here is a lead.\nAfter {} {}, {} was due.{offset}",
        day.step,
        wrong.due.step,
        report::values(day, due)
    )
}

/// Says what was assumed, so that the user can see if it is false.
fn how_it_was_read(day: &Day, reading: Reading) -> String {
    let when = match reading.shift {
        0 => String::new(),
        1.. => format!("It was read as lines after their {}, which counts from 0.\n", day.step),
        _ => format!("It was read as lines before their {}.\n", day.step),
    };
    let swap = if reading.is_swapped { "Its rows and columns seemed to be swapped.\n" } else { "" };
    when + swap + &report::counting(day, reading.offset)
}

fn spans(runs: &[Run]) -> Vec<Span> {
    let span = |run: &Run| {
        let with = run.comparison();
        let lines = run.lines.clone();
        Span { lines, compared: with.agreed, reached: with.reached(), subject: with.subject }
    };
    runs.iter().map(span).collect()
}
