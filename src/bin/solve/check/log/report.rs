//! What both days say about a log.

use std::io::{self, Write};

use anyhow::{Error, anyhow};

use super::fit::Fit;
use super::lines::{Likeness, Log};
use crate::describe::quantity;
use crate::source::Source;

/// The error for a log that no reading fits. `what` a log must give is shown by a few `lines`.
pub(crate) fn unreadable(
    source: &Source,
    log: &Log,
    what: &str,
    lines: impl Iterator<Item = String>,
) -> Error {
    let encoding =
        if log.bytes.contains(&0) { "\nhint: the log may be UTF-16: save it as UTF-8" } else { "" };
    anyhow!(
        "{source}: no reading of this log agrees for long enough to rule out chance\n\
         hint: it may be of another input, or go wrong in its first few lines. It needs a line\n\
         {what}. For this input, it could begin:{}{encoding}",
        String::from_iter(lines.map(|line| format!("\n  {line}")))
    )
}

/// The verdict, how the log was read, and the lines that matter. A line is for each `unit`, and its
/// fields have these `names`.
pub(crate) fn opening<const N: usize>(
    out: &mut impl Write,
    log: &Log,
    fit: &Fit<N>,
    unit: &str,
    names: [&str; N],
    base: &str,
) -> io::Result<()> {
    let number = |line: usize| log.lines[line].number;
    let reading = fit.reading;
    match fit.wrong {
        Some(wrong) => writeln!(out, "Your log goes wrong at line {}.", number(wrong.line))?,
        None => writeln!(
            out,
            "Your log agrees, in all {} that were read.",
            quantity(fit.agreed as u64, "line")
        )?,
    }
    let timing = if reading.entry == 0 { "before" } else { "after" };
    let side = if reading.likeness == Likeness::Ending { " from the end" } else { "" };
    let fields = names
        .iter()
        .zip(reading.fields)
        .map(|(name, field)| format!("{name} as number {}", field + 1));
    writeln!(out, "It was read as a line {timing} each {unit},")?;
    writeln!(out, "with {}{side}{base}.\n", Vec::from_iter(fields).join(" and "))?;

    let last = fit.last.map(|last| last.line);
    let quoted = match fit.wrong {
        Some(wrong) => [("agrees", last), ("differs", Some(wrong.line))],
        None => [("first", Some(reading.line)), ("last", last)],
    };
    let width = quoted[1].1.map_or(0, |line| number(line).to_string().len());
    for (role, line) in quoted.into_iter().filter_map(|(role, line)| Some((role, line?))) {
        writeln!(out, "  {role:7} {:width$} | {}", number(line), log.quote(line))?;
    }
    writeln!(out)?;
    let unread = last.filter(|_| fit.wrong.is_none()).map_or(0, |last| log.lines.len() - last - 1);
    if unread > 0 {
        writeln!(
            out,
            "Not compared: {} with numbers after that.",
            quantity(unread as u64, "line")
        )?;
    }
    Ok(())
}
