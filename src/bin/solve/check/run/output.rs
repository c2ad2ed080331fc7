//! An input with known answers, and what a program printed for it.

use std::collections::HashMap;

use super::process::{End, Run};
use super::slot::{self, Number, Slot};
use crate::check::quote;
use crate::request::Part;

#[derive(Clone)]
pub(crate) struct Case {
    pub(crate) text: String,
    /// The right answer to each part, where there is one.
    pub(crate) answers: [Option<i64>; 2],
    /// What the time of a run grows with.
    pub(crate) size: usize,
}

pub(crate) struct Output {
    pub(super) run: Run,
    pub(super) numbers: HashMap<Slot, Number>,
    answers: [Option<i64>; 2],
}

/// A run that gave no answer.
#[derive(Clone)]
pub(crate) struct Failure {
    pub(crate) end: End,
    /// The end of its output, as quoted lines that follow a sentence, and the one that says most.
    pub(crate) ending: String,
    pub(crate) message: String,
}

pub(crate) type Answer = Result<i64, Failure>;

impl Output {
    pub(super) fn new(case: &Case, run: Run) -> Self {
        Self { numbers: slot::numbers(&run), run, answers: case.answers }
    }

    pub(crate) fn right(&self, part: Part) -> Option<i64> {
        self.answers[part as usize]
    }

    pub(super) fn value(&self, slot: &Slot) -> Option<i64> {
        self.numbers.get(slot).map(|number| number.value)
    }

    pub(super) fn holds(&self, part: Part) -> bool {
        self.numbers.values().any(|number| Some(number.value) == self.right(part))
    }

    /// Whether the two parts differ here.
    pub(super) fn is_telling(&self) -> bool {
        matches!(self.answers, [Some(one), Some(two)] if one != two)
    }

    /// The slots whose numbers are large enough for an answer.
    pub(super) fn large(&self) -> impl Iterator<Item = (&Slot, i64)> {
        self.numbers.iter().map(|(slot, number)| (slot, number.value)).filter(|n| n.1 >= 1000)
    }

    pub(super) fn failure(&self) -> Failure {
        let [output, errors] = &self.run.streams;
        let is_quiet = errors.trim_ascii().is_empty();
        let text = String::from_utf8_lossy(if is_quiet { output } else { errors });
        let is_noise = |line: &&str| {
            line.trim().is_empty() || line.contains("RUST_BACKTRACE") || line.starts_with("Node.js")
        };
        let mut lines = Vec::from_iter(text.lines().rev().filter(|line| !is_noise(line)).take(200));
        lines.reverse();
        // A stack below its first frame would push out the error above it.
        lines.dedup_by(|a, b| [a, b].iter().all(|line| line.trim_start().starts_with("at ")));
        let is_error = |line: &&str| {
            !line.starts_with([' ', '\t'])
                && ["Error", "Exception", "panic:"].iter().any(|word| line.contains(word))
        };
        let panic = lines.iter().rposition(|line| line.contains("panicked at"));
        let message = panic.map(|line| line + 1).or(lines.iter().rposition(is_error));
        let message = message.unwrap_or(usize::MAX).min(lines.len().saturating_sub(1));
        let shown = lines.iter().skip(lines.len().saturating_sub(6).min(message)).take(6);
        let quoted = |line: &&str| format!("\n  | {}", quote::line(line));
        let message = lines.get(message).map(quoted).unwrap_or_default();
        Failure { end: self.run.end, ending: shown.map(quoted).collect(), message }
    }
}
