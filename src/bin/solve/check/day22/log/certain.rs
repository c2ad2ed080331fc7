//! Reading a log that is in the certain shape: `10: row 1, column 11`, or our own trace.

use solve::day22::{Instruction, Turn};

use super::walks::{EACH_INSTRUCTION, EACH_MOVE, Walks};
use crate::check::log::{self, Audit, Doubt, Log, Point, Reading, Scale, Timing};

/// The lines that have our words.
pub(super) struct Stated {
    pub(super) points: Vec<Point>,
    /// The instruction that each of them names.
    pub(super) labels: Vec<Instruction>,
}

/// None if the log has no such lines, or if one of them has a number that is not plain.
pub(super) fn lines(log: &Log) -> Option<Stated> {
    let is_trace = log.lines().any(|(_, text)| text.ends_with("instruction\trow\tcolumn\tfacing"));
    let mut stated = Stated { points: Vec::new(), labels: Vec::new() };
    for (line, text) in log.lines() {
        let Some(fields) = traced(text).filter(|_| is_trace).or_else(|| worded(text)) else {
            continue;
        };
        let Some(label) = instruction(fields.label) else { continue };
        let values = [log::lone_number(fields.row)?, log::lone_number(fields.column)?];
        stated.points.push(Point { line, values, step: fields.step, is_aside: false });
        stated.labels.push(label);
    }
    (!runs_negative(stated.points.first()?)).then_some(stated)
}

/// Some programs let rows run downwards from 0. That is no wrong start:
///
/// ```text
/// 10: row -1, column 11
/// ```
fn runs_negative(first: &Point) -> bool {
    first.values[0] < 0
}

/// Takes the lines at their word, unless they clearly come before their steps or count from 0.
pub(super) fn read(
    day: &Walks<'_>,
    points: Vec<Point>,
    labels: &[Instruction],
) -> Result<Audit, Doubt> {
    let has_turns = labels.iter().any(|label| matches!(label, Instruction::Turn(_)));
    let unit = if has_turns || points[0].step.is_some() { EACH_INSTRUCTION } else { EACH_MOVE };
    let reading = |timing, offset| Reading {
        unit,
        timing,
        layout: None,
        scale: Scale { offset, ..Scale::PLAIN },
    };
    let plain = Audit::new(day, reading(Timing::AfterItsStep, 0), points);
    let variants = [
        reading(Timing::AfterItsStep, 1),
        reading(Timing::BeforeItsStep, 0),
        reading(Timing::BeforeItsStep, 1),
    ];
    match log::best_variant(day, &plain, variants) {
        Some(variant) => log::prefer_variant(&plain, variant),
        None => Ok(plain),
    }
}

/// The pieces of a line, as text.
struct Fields<'a> {
    step: Option<u64>,
    label: &'a str,
    row: &'a str,
    column: &'a str,
}

fn worded(text: &str) -> Option<Fields<'_>> {
    let (before, after) = text.split_once(": row ")?;
    let (row, after) = after.split_once(", column ")?;
    let label = before.rsplit(|c: char| !c.is_ascii_alphanumeric()).next()?;
    Some(Fields { step: None, label, row, column: without_facing(after) })
}

fn traced(text: &str) -> Option<Fields<'_>> {
    let [step, label, row, column, _] = Vec::from_iter(text.split('\t').take(6))[..] else {
        return None;
    };
    Some(Fields { step: Some(step.parse().ok()?), label, row, column })
}

/// A facing is the one number that may follow the column:
///
/// ```text
/// 10: row 1, column 11, facing 0
/// ```
fn without_facing(text: &str) -> &str {
    match text.split_once(", facing ") {
        Some((column, facing)) if log::numbers(facing).nth(1).is_none() => column,
        _ => text,
    }
}

fn instruction(label: &str) -> Option<Instruction> {
    match label {
        "L" | "l" => Some(Instruction::Turn(Turn::Left)),
        "R" | "r" => Some(Instruction::Turn(Turn::Right)),
        _ => label.parse().ok().map(Instruction::Move),
    }
}

#[cfg(test)]
mod tests {
    use crate::check::log::examples::*;

    #[test]
    fn a_facing_may_follow_the_column() {
        assert_eq!(day_22(NOTES, None, "10: row 1, column 12, facing 0\n"), Told::Wrong(1));
    }

    #[test]
    fn a_negative_row_makes_the_shape_uncertain() {
        assert_eq!(day_22(NOTES, None, "10: row -1, column 11\n"), Told::Refused(1));
    }

    #[test]
    fn any_other_number_makes_the_shape_uncertain() {
        assert_eq!(day_22(NOTES, None, "10: row 1, column 9 -> 11\n"), Told::Refused(1));
    }
}
