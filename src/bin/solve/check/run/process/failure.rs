//! A run that gave no answer, and the lines of its output that may say why.

use super::{End, Process};
use crate::check::quote;

/// The lines to search from the end, and the lines to show.
const SEARCHED: usize = 200;
const SHOWN: usize = 6;

/// Lines with these words tell of our settings: no backtraces, and inputs that are dated ahead.
const NOISE: [&str; 3] = ["RUST_BACKTRACE", " s in the future", "Clock skew detected"];

/// Words in the last lines, in lower case, and what they show. The first that is found counts.
const SIGNS: [(&str, Sign); 9] = [
    ("(pdb)", Sign::WaitsForUser),
    ("bdbquit", Sign::WaitsForUser),
    ("debug>", Sign::WaitsForUser),
    ("eoferror", Sign::WaitsForUser),
    ("press enter", Sign::WaitsForUser),
    ("press any key", Sign::WaitsForUser),
    ("no line found", Sign::WaitsForUser),
    ("assert", Sign::Assertion),
    ("test failed", Sign::Assertion),
];

#[derive(Clone)]
pub(crate) struct Failure {
    pub(crate) end: End,
    /// The end of its output, safe to print.
    pub(crate) lines: Vec<String>,
    /// Which of those lines is an error's message, if any is.
    pub(crate) message: Option<usize>,
    pub(crate) sign: Option<Sign>,
}

/// A cause that the run itself shows. A hint is given only for one of these.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sign {
    /// It asks for Enter, or has stopped in a debugger.
    WaitsForUser,
    Assertion,
    /// It tried to use the network on a trial, where it cannot.
    CutOff,
}

impl Failure {
    pub(crate) fn of(process: &Process) -> Self {
        let [output, errors] = process.streams.each_ref().map(|text| last_lines(text));
        let sign = process
            .was_cut_off
            .then_some(Sign::CutOff)
            .or_else(|| sign_in(&[&output[..], &errors].concat()));
        // Unless it crashed, standard error may have only a compiler's warnings.
        let shows_errors = output.is_empty() || process.has_crashed() && !errors.is_empty();
        let lines = if shows_errors { errors } else { output };
        let message = message_in(&lines);
        // The message is shown even if a long trace follows it.
        let first = lines.len().saturating_sub(SHOWN).min(message.unwrap_or(usize::MAX));
        Self {
            end: process.end,
            lines: lines[first..].iter().take(SHOWN).map(|line| quote::line(line)).collect(),
            message: message.map(|line| line - first),
            sign,
        }
    }

    /// A signal ends a C program before it writes out what it has printed. A shell reports that as a
    /// code from 129 on, and Windows as a negative one.
    pub(crate) fn may_have_lost_output(&self) -> bool {
        let End::Exited(status) = self.end else { return false };
        matches!(status.code(), None | Some(129..=159 | ..0))
    }

    /// Whether both were stopped, or both exited alike with one kind of error, such as `KeyError`.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let kinds = [self, other].map(|one| one.lines[one.message?].split(':').next());
        match (self.end, other.end) {
            (End::Exited(one), End::Exited(two)) => one == two && kinds[0] == kinds[1],
            (one, two) => one.is_hang() && two.is_hang(),
        }
    }
}

fn last_lines(text: &str) -> Vec<&str> {
    let is_noise = |line: &&str| {
        let has_noise = NOISE.iter().any(|words| line.contains(words));
        line.trim().is_empty() || has_noise || line.starts_with("Node.js")
    };
    let mut lines =
        Vec::from_iter(text.lines().rev().filter(|line| !is_noise(line)).take(SEARCHED));
    lines.reverse();
    // Of a stack, only the first frame is of use.
    lines.dedup_by(|a, b| [a, b].iter().all(|line| line.trim_start().starts_with("at ")));
    lines
}

/// Rust puts its message below `panicked at`. Other languages name the error on an unindented line.
fn message_in(lines: &[&str]) -> Option<usize> {
    let is_error = |line: &&str| {
        !line.starts_with([' ', '\t'])
            && ["Error", "Exception", "panic:"].iter().any(|word| line.contains(word))
    };
    match lines.iter().rposition(|line| line.contains("panicked at")) {
        Some(panic) => Some((panic + 1).min(lines.len() - 1)),
        None => lines.iter().rposition(is_error),
    }
}

fn sign_in(lines: &[&str]) -> Option<Sign> {
    let text = lines.join("\n").to_ascii_lowercase();
    SIGNS.iter().find(|(words, _)| text.contains(words)).map(|&(_, sign)| sign)
}
