//! Following one reading of a log, line by line.

use std::{array, iter};

use super::lines::{Likeness, Log};
use super::track::{Entry, Style, Truth};

/// The most lines in a row that are passed over, and that may be wrong. Walks that part often meet
/// again, and what agrees after that still tells how the log is to be read.
const STRAYS: u32 = 8;
const MISSES: u32 = 24;
/// What a wrong line takes off the score and off the bits.
const PENALTY: i32 = 2;

/// A way to lay a track along lines that are alike.
#[derive(Clone, Copy)]
pub(crate) struct Reading<const N: usize> {
    pub(crate) track: usize,
    pub(crate) likeness: Likeness,
    pub(crate) fields: [usize; N],
    /// What the log's values lack: 1 if they count from 0.
    pub(crate) lacks: i32,
    /// The first line, by its index in the log.
    pub(crate) line: usize,
    /// Its entry: 0 if lines come before their steps, and 1 if after.
    pub(crate) entry: usize,
}

/// A line, by its index in the log, with its values and the entry that it is held against.
#[derive(Clone, Copy)]
pub(crate) struct Match<const N: usize> {
    pub(crate) line: usize,
    pub(crate) seen: [i32; N],
    pub(crate) due: Entry<N>,
}

/// How a reading fares.
#[derive(Clone, Copy)]
pub(crate) struct Fit<const N: usize> {
    pub(crate) reading: Reading<N>,
    /// The first line that is wrong, the last that agrees before it, and how many do.
    pub(crate) wrong: Option<Match<N>>,
    pub(crate) last: Option<Match<N>>,
    pub(crate) agreed: usize,
    /// The changes of value that agree, and the evidence against chance, when the score peaks.
    pub(crate) score: i32,
    pub(crate) bits: i32,
    /// The evidence from before the wrong line.
    pub(crate) early_bits: i32,
    /// The lines that are wrong, and whether any agrees after the first.
    pub(crate) misses: u32,
    pub(crate) recovers: bool,
    /// The lines whose values change on a turn, which suggests that they are out of step.
    pub(crate) jumps: u32,
    /// The lines looked at.
    pub(crate) work: usize,
}

impl<const N: usize> Reading<N> {
    /// `links` leads from each line to the next that is like it.
    pub(crate) fn follow(self, log: &Log, links: &[u32], truth: &mut Truth<'_, N>) -> Fit<N> {
        let mut work = 0;
        let next = |&line: &usize| Some(links[line] as usize).filter(|&line| line < links.len());
        let lines = iter::successors(Some(self.line), next).inspect(|_| work += 1);
        let mut lines = lines.filter_map(|line| Some((line, self.values(log, line)?))).peekable();

        let track = &mut truth.tracks[self.track];
        let mut fit = Fit {
            reading: self,
            wrong: None,
            last: None,
            agreed: 0,
            score: 0,
            bits: 0,
            early_bits: 0,
            misses: 0,
            recovers: false,
            jumps: 0,
            work: 0,
        };
        let (mut entry, mut before, mut last_change) = (self.entry, None, [0; N]);
        let (mut score, mut bits, mut strays, mut misses) = (0, 0, 0, 0);
        let mut kinds = vec![log.lines[self.line].kind()];
        while strays <= STRAYS
            && misses <= MISSES
            && bits >= -4 * PENALTY
            && let Some((line, seen)) = lines.next()
            && let Some(due) = track.get(entry)
        {
            let kind = log.lines[line].kind();
            if track.style == Style::Changes && before == Some(seen) {
                continue;
            } else if seen == due.values {
                let previous = track.get(entry.saturating_sub(1)).unwrap_or(due).values;
                let change = array::from_fn(|index| seen[index] - previous[index]);
                score += i32::from(change != [0; N]);
                bits += (truth.bits)(seen, change, last_change);
                if score >= fit.score {
                    (fit.score, fit.bits) = (score, bits);
                }
                (last_change, strays, misses, fit.recovers) = (change, 0, 0, fit.wrong.is_some());
                if fit.wrong.is_none() {
                    (fit.last, fit.agreed) = (Some(Match { line, seen, due }), fit.agreed + 1);
                    fit.early_bits = bits;
                }
                if !kinds.contains(&kind) && kinds.len() < 64 {
                    kinds.push(kind);
                }
            } else if !kinds.contains(&kind)
                || seen.iter().any(|value| (truth.is_answer)(value - self.lacks))
            {
                strays += 1;
                continue;
            } else {
                let both = [Some(seen), lines.peek().map(|&(_, values)| values)];
                let mut opening =
                    |first| [first, first + 1].map(|entry| Some(track.get(entry)?.values));
                let starts_over = fit.score > 2 && (opening(0) == both || opening(1) == both);
                if starts_over || fit.wrong.is_none() && fit.skips_to(log, line) {
                    break;
                }
                fit.misses += 1;
                fit.wrong.get_or_insert(Match { line, seen, due });
                (score, bits, misses) = (score - PENALTY, bits - PENALTY, misses + 1);
            }
            fit.jumps += u32::from(due.is_turn && before.is_some_and(|before| before != seen));
            (entry, before) = (entry + 1, Some(seen));
        }
        Fit { work, ..fit }
    }

    /// How far along the line its last field stands from its first.
    pub(crate) fn spacing(self, log: &Log) -> Option<isize> {
        let place = |field| self.likeness.place(field, log.numbers(self.line).len());
        Some(place(self.fields[N - 1])? as isize - place(self.fields[0])? as isize)
    }

    fn values(self, log: &Log, line: usize) -> Option<[i32; N]> {
        let (numbers, mut values) = (log.numbers(line), [0; N]);
        for (value, field) in values.iter_mut().zip(self.fields) {
            *value = numbers[self.likeness.place(field, numbers.len())?] + self.lacks;
        }
        Some(values)
    }
}

impl<const N: usize> Fit<N> {
    /// Whether some other number has counted the lines so far, and jumps ahead on this one.
    fn skips_to(&self, log: &Log, line: usize) -> bool {
        let Some(last) = self.last.filter(|_| self.agreed >= 8) else { return false };
        let [first, last, next] =
            [self.reading.line, last.line, line].map(|line| log.numbers(line));
        let mut columns = first.iter().zip(last).zip(next);
        columns.any(|((&first, &last), &next)| {
            matches!(first, 0 | 1)
                && last - first + 1 == self.agreed as i32
                && next > last + 1
                && !self.last.is_some_and(|own| own.seen.contains(&(last + self.reading.lacks)))
        })
    }
}
