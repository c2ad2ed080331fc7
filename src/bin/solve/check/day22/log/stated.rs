//! Finding the stated lines: `10: row 1, column 11`, or those of our own trace.

use solve::day22::{Instruction, Turn};

use super::tiles::Each;
use crate::check::log::stated::StatedLine;
use crate::check::log::{self, Log};

pub(super) struct Stated {
    pub(super) lines: Vec<StatedLine>,
    /// The instruction that each of them names.
    pub(super) labels: Vec<Instruction>,
    pub(super) each: Each,
}

/// None if the log has no such lines.
pub(super) fn lines(log: &Log) -> Option<Stated> {
    let is_trace = log.lines().any(|(_, text)| text.ends_with("instruction\trow\tcolumn\tfacing"));
    let stated = |(line, text)| {
        let fields = traced(text).filter(|_| is_trace).or_else(|| worded(text));
        let (number, [label, row, column]) = fields?;
        let values = [log::lone_number(row)?, log::lone_number(column)?];
        let stated =
            StatedLine { line, number, values, may_be_answer: false, opens_the_input: false };
        Some((stated, instruction(label)?))
    };
    let mut all = log.lines().filter_map(stated).peekable();
    let mut stated = Stated { lines: Vec::new(), labels: Vec::new(), each: Each::Move };
    while let Some((line, label)) = all.next() {
        if line.number.is_none() && gives_the_start(label, all.peek().map(|next| next.1)) {
            continue;
        } else if matches!(label, Instruction::Turn(_)) || line.number.is_some() {
            stated.each = Each::Instruction;
        }
        stated.lines.push(line);
        stated.labels.push(label);
    }
    (!stated.lines.is_empty() && !runs_negative(&stated.lines)).then_some(stated)
}

/// A move of 0 would have a turn after it:
///
/// ```text
/// 0: row 1, column 9      <- no instruction
/// 10: row 1, column 11
/// ```
fn gives_the_start(label: Instruction, next: Option<Instruction>) -> bool {
    label == Instruction::Move(0) && !matches!(next, Some(Instruction::Turn(_)))
}

/// Some programs let rows run downwards from 0 or from -1. That is no fault of one line:
///
/// ```text
/// 10: row 0, column 10
/// 5: row -5, column 10
/// ```
fn runs_negative(lines: &[StatedLine]) -> bool {
    let rows = || lines.iter().map(|line| line.values[0]);
    rows().all(|row| row <= 0) && rows().any(|row| row < 0)
}

/// A line's own number, if it has one, and the text of its label, its row and its column.
type Fields<'a> = (Option<u64>, [&'a str; 3]);

fn worded(text: &str) -> Option<Fields<'_>> {
    let (before, after) = text.split_once(": row ")?;
    let (row, after) = after.split_once(", column ")?;
    let label = before.rsplit(|c: char| !c.is_ascii_alphanumeric()).next()?;
    // In `Part 1: row 6, column 8`, the number is no instruction.
    let is_result = before.to_lowercase().ends_with(&format!("part {label}"));
    (!is_result).then_some((None, [label, row, without_facing(after)]))
}

fn traced(text: &str) -> Option<Fields<'_>> {
    let [step, label, row, column, _] = Vec::from_iter(text.split('\t').take(6))[..] else {
        return None;
    };
    Some((Some(step.parse().ok()?), [label, row, column]))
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
