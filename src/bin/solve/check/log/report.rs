//! What both days say about a log.

use std::io::{self, Write};

use anyhow::{Error, anyhow};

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
        Doubt::Leftover(line) => {
            &format!("line {line} is like the others, but may be no step of their run")
        }
        Doubt::TwoReadings(line) => {
            &format!("this log can be read in two ways, which part at line {line}")
        }
        Doubt::Label(line) => {
            &format!("line {line} names another instruction than the path has there")
        }
    };
    anyhow!("{source}: {why}\nhint: {shape}")
}

/// The verdict, how the log was read, and the lines that matter. The day says how far a run `got`.
pub(crate) fn opening(
    out: &mut impl Write,
    (log, truth): (&Log, &Truth<'_>),
    Judged { reading, points, runs }: &Judged,
    wrong: Option<&Run>,
    got: impl Fn(u64) -> String,
) -> io::Result<()> {
    let agreed: usize = runs.iter().filter(|run| run.is_asked).map(|run| run.fit().agreed).sum();
    match wrong.and_then(|run| run.fit().wrong) {
        Some(wrong) => writeln!(out, "Your log goes wrong at line {}.", wrong.point.line)?,
        None => writeln!(
            out,
            "Your log agrees, in all {} that were read.",
            quantity(agreed as u64, "line")
        )?,
    }
    if let Some(fields) = reading.fields {
        let (unit, timing) =
            (&truth.units[reading.unit], if reading.is_after { "after" } else { "before" });
        let places = truth.fields.iter().zip(fields).map(|(name, field)| match field {
            0.. => format!("the {name} as number {}", field + 1),
            _ => format!("the {name} as number {} from the end", -field),
        });
        let repeats = if unit.is_loose { ", repeats aside" } else { "" };
        let sign = if reading.sign < 0 { ", and negative" } else { "" };
        writeln!(out, "It was read as a line {timing} each {}{repeats},", unit.name)?;
        let (places, base) = (Vec::from_iter(places).join(" and "), 1 - reading.lacks);
        writeln!(out, "with {places}, counted from {base}{sign}.")?;
    }
    let earlier =
        runs.iter().take_while(|&run| wrong.is_none_or(|wrong| wrong.points != run.points));
    for run in earlier.take(6) {
        let [first, last] = [run.points.start, run.points.end - 1].map(|point| points[point].line);
        let (source, cause) =
            (truth.sources[run.source], run.fit().last.map_or(0, |last| last.due.cause));
        match run.is_asked {
            true => writeln!(
                out,
                "Lines {first} to {last} agree with {source}, as far as {}.",
                got(cause)
            )?,
            false => writeln!(
                out,
                "Lines {first} to {last} are taken for a run of {source}, and not judged."
            )?,
        }
    }
    let Some(fit) = wrong.map(Run::fit) else { return Ok(()) };
    let width = fit.wrong.map_or(0, |wrong| wrong.point.line.to_string().len());
    writeln!(out)?;
    for (role, shown) in [("agrees", fit.last), ("differs", fit.wrong)] {
        if let Some((line, text)) =
            shown.and_then(|shown| log.texts().nth(shown.point.line as usize - 1))
        {
            writeln!(out, "  {role:7} {line:width$} | {}", quote::line(text))?;
        }
    }
    writeln!(out)
}
