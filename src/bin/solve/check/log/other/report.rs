//! Every sentence about a log in another layout. All but a pass are errors.

use std::io::Write;
use std::iter;

use anyhow::Result;

use super::{Following, Pick, has_judged};
use crate::check::log::report::{self, subject_name};
use crate::check::log::{Day, Log};

/// Tells of a pass, or else gives the error: a lead if there is one, and the line to print.
pub(crate) fn tell(
    out: &mut impl Write,
    day: &Day,
    log: &Log,
    following: Option<Following>,
) -> Result<()> {
    let why = match following {
        None => nothing_follows(day, log),
        Some(ref following @ Following { exit: Some(exit), .. }) => lead(day, log, following, exit),
        Some(following) if !has_judged(day, &following.stretches) => format!(
            "this log fits {}, which is not what was to be checked.",
            subject_name(following.last().span.subject)
        ),
        Some(Following { pick, stretches, .. }) => {
            let spans = Vec::from_iter(stretches.into_iter().map(|stretch| stretch.span));
            return Ok(report::pass(out, day, log, &how_it_was_read(day, pick), &spans)?);
        }
    };
    Err(report::refusal(day, log, &why))
}

fn nothing_follows(day: &Day, log: &Log) -> String {
    if log.lines().all(|(_, text)| text.trim().is_empty()) {
        return "the log is empty".into();
    }
    format!(
        "`solve` could not match this log's numbers to the right {}.\n\
         Its layout may be one that `solve` cannot read, as when it leaves steps out.\n\
         Or it may be too short, wrong from the start, or of another input.",
        day.value_names.join(" and ")
    )
}

fn lead(day: &Day, log: &Log, following: &Following, exit: u32) -> String {
    let (pick, stretch) = (following.pick, following.last());
    let (subject, last) = (subject_name(stretch.span.subject), *stretch.span.lines.end());
    let due = match stretch.due {
        Some(due) => {
            let written = [0, 1].map(|axis| due.values[axis] - pick.offset[axis]);
            let (step, values) = (day.step, report::values(day, written));
            format!("The next new value that was due is {values}, at {step} {}.", due.step)
        }
        None => format!("Nothing more was due, as {subject} ends there."),
    };
    format!(
        "this log gets no verdict, but here is a lead.\n\
         Its numbers follow {subject} as far as line {last}, and leave it at line {exit}.\n\
         {}\n{}\n{due}\n\
         This is the fault only if those numbers are what your program takes for the {}.\n\
         A right program may print other numbers that follow the right ones for a while.",
        how_it_was_read(day, pick),
        report::quoted(log, [("follows", last), ("leaves", exit)]),
        day.value_names.join(" and "),
    )
}

/// Says what was assumed, so that the user can see if it is false.
fn how_it_was_read(day: &Day, Pick { places: (first, second), offset }: Pick) -> String {
    let taken = iter::once(first).chain(second).zip(day.value_names).map(|(place, name)| {
        let ending = ["st", "nd", "rd"].get(place).unwrap_or(&"th");
        format!("{}{ending} number as the {name}", place + 1)
    });
    let taken = Vec::from_iter(taken).join(" and its ");
    format!("`solve` took a line's {taken}, and passed over repeats.\n")
        + &report::counting(day, offset)
}
