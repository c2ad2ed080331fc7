//! Working out how to read a log, by holding it against the truth.
//!
//! A *track* is one thing that a log may follow, such as the tile after each move. Its entry `k`
//! is the truth after `k` steps. A *reading* lays a track along lines that are alike: it says where
//! they start, which of their numbers to take, and whether those count from 0 or 1.
//!
//! Every line that has a track's first values starts a reading. The one that agrees longest wins,
//! if it agrees by more than chance would. That is judged in *bits*, which each track gives for a
//! value that could not have been foreseen.

use std::cmp::Reverse;

use super::lines::{Likeness, Log};

/// The bits that rule out chance, for a reading from the first of its lines.
const ENOUGH: u32 = 12;
/// The most lines in a row that a reading passes over.
const STRAYS: u32 = 8;
/// The most lines to start from, and to compare for each likeness. They bound the time.
const STARTS: usize = 100_000;
const WORK: u32 = 25_000_000;

pub(super) struct Track<'a, const N: usize> {
    /// The entries so far, and the rest, which may be endless.
    known: Vec<[i32; N]>,
    rest: Box<dyn Iterator<Item = [i32; N]> + 'a>,
    /// Whether a line that repeats the last is passed over.
    pub(super) skips_repeats: bool,
    /// Whether it must agree twice as long as another track to be preferred.
    pub(super) is_unusual: bool,
}

impl<'a, const N: usize> Track<'a, N> {
    pub(super) fn new(entries: impl Iterator<Item = [i32; N]> + 'a) -> Self {
        Self {
            known: Vec::new(),
            rest: Box::new(entries.fuse()),
            skips_repeats: false,
            is_unusual: false,
        }
    }

    pub(super) fn get(&mut self, entry: usize) -> Option<[i32; N]> {
        while self.known.len() <= entry {
            self.known.push(self.rest.next()?);
        }
        Some(self.known[entry])
    }
}

/// All that a day's log may follow, with `N` values in each entry.
pub(super) struct Truth<'a, const N: usize> {
    pub(super) tracks: Vec<Track<'a, N>>,
    /// The bits for a value that agrees, given the change to it and the change before that.
    pub(super) bits: fn([i32; N], [i32; N], [i32; N]) -> u32,
    /// Whether a value is rather an answer, on a line that only looks like the others.
    pub(super) is_answer: Box<dyn Fn(i32) -> bool>,
    /// Whether to take the last, where the log starts over and its runs agree equally long.
    pub(super) prefers_last: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Reading<const N: usize> {
    pub(super) track: usize,
    pub(super) likeness: Likeness,
    pub(super) fields: [usize; N],
    /// What the log's values lack: 1 if they count from 0.
    pub(super) lacks: i32,
    /// At entry 0 if lines come before their steps, and else at 1.
    pub(super) first: Match,
}

/// A line, by its index in the log, and the entry that it is held against.
#[derive(Clone, Copy)]
pub(super) struct Match {
    pub(super) line: usize,
    pub(super) entry: usize,
}

/// How a reading fares.
#[derive(Clone, Copy)]
pub(super) struct Fit<const N: usize> {
    pub(super) reading: Reading<N>,
    /// The last line that agrees before any that does not, and how many do up to there.
    pub(super) last: Match,
    pub(super) agreed: u32,
    pub(super) wrong: Option<(Match, [i32; N])>,
    /// The changes of value that agree. Unlike lines, they are the same for all likenesses.
    pub(super) score: u32,
    bits: u32,
    /// Whether it agrees again after its wrong line.
    recovers: bool,
}

/// The best reading that is beyond doubt.
pub(super) fn best<const N: usize>(log: &Log, truth: &mut Truth<'_, N>) -> Option<Fit<N>> {
    let mut openings = Vec::new();
    for (index, track) in truth.tracks.iter_mut().enumerate() {
        for (entry, lacks) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            openings.extend(
                track
                    .get(entry)
                    .map(|values| (index, entry, lacks, values.map(|value| value - lacks))),
            );
        }
    }
    let may_start = |&line: &usize| {
        openings
            .iter()
            .any(|(.., values)| values.iter().all(|value| log.numbers(line).contains(value)))
    };
    let starts = Vec::from_iter((0..log.lines.len()).filter(may_start).take(STARTS));

    let mut fits = Vec::new();
    for likeness in Likeness::ALL {
        let (links, mut work) = (log.links(likeness), WORK);
        // How many lines like it come before each. The more there are, the more chances were had.
        let mut earlier = vec![0_u32; links.len() + 1];
        (0..links.len()).for_each(|line| earlier[links[line] as usize] = earlier[line] + 1);
        'starts: for &line in &starts {
            for &(track, entry, lacks, values) in &openings {
                for fields in fields(log.numbers(line), likeness, values) {
                    let reading =
                        Reading { track, likeness, fields, lacks, first: Match { line, entry } };
                    let fit = follow(log, &links, truth, reading, &mut work);
                    let is_whole = fit.wrong.is_none()
                        && fit.agreed > 1
                        && truth.tracks[track].get(fit.last.entry + 1).is_none();
                    if fit.bits >= ENOUGH + 2 * earlier[line].max(1).ilog2()
                        || is_whole && earlier[line] == 0
                    {
                        fits.push(fit);
                    }
                    if work == 0 {
                        break 'starts;
                    }
                }
            }
        }
    }

    let most = fits.iter().map(|fit| fit.score).max()?;
    // A lone slip in a long reading is a fault, even if other lines or fields read without one.
    let is_slip = |fit: &Fit<N>| fit.recovers && fit.bits >= 3 * ENOUGH;
    fits.retain(|fit| fit.score == most || is_slip(fit) && fit.score + 2 >= most);
    let latest = fits.iter().map(|fit| fit.reading.first.line).max().filter(|_| truth.prefers_last);
    fits.into_iter().filter(|fit| latest.is_none_or(|line| fit.last.line >= line)).min_by_key(
        |fit| {
            let blamed = fit.wrong.map_or(usize::MAX, |(wrong, _)| wrong.line);
            (
                fit.recovers && !is_slip(fit),
                blamed,
                truth.tracks[fit.reading.track].skips_repeats,
                Reverse(fit.agreed),
                Reverse(fit.last.entry),
            )
        },
    )
}

/// Every choice of different fields that have these values.
fn fields<const N: usize>(
    numbers: &[i32],
    likeness: Likeness,
    values: [i32; N],
) -> Vec<[usize; N]> {
    let mut choices = vec![[usize::MAX; N]];
    for (index, value) in values.into_iter().enumerate() {
        let places = (0..numbers.len()).filter(|&place| numbers[place] == value);
        let fields = places.filter_map(|place| likeness.place(place, numbers.len()));
        let with = |field| {
            choices.iter().filter(move |choice| !choice.contains(&field)).map(
                move |&(mut choice)| {
                    choice[index] = field;
                    choice
                },
            )
        };
        choices = fields.flat_map(with).collect();
    }
    choices
}

/// Follows a reading to its second wrong line, so that one slip cannot hide all that agrees after
/// it. The lines read are taken out of `work`.
fn follow<const N: usize>(
    log: &Log,
    links: &[u32],
    truth: &mut Truth<'_, N>,
    reading: Reading<N>,
    work: &mut u32,
) -> Fit<N> {
    *work = work.saturating_sub(10);
    let Reading { likeness, fields, lacks, first, .. } = reading;
    let values = |line: usize| {
        let (numbers, mut values) = (log.numbers(line), [0; N]);
        for (value, field) in values.iter_mut().zip(fields) {
            *value = numbers[likeness.place(field, numbers.len())?] + lacks;
        }
        Some(values)
    };
    let next = |&line: &usize| Some(links[line] as usize).filter(|&line| line < links.len());
    let lines =
        std::iter::successors(Some(first.line), next).inspect(|_| *work = work.saturating_sub(1));
    let mut lines = lines.filter_map(|line| Some((line, values(line)?))).peekable();

    let track = &mut truth.tracks[reading.track];
    let mut fit =
        Fit { reading, last: first, agreed: 0, wrong: None, score: 0, bits: 0, recovers: false };
    let (mut entry, mut before, mut last_change) = (first.entry, None, [0; N]);
    let (mut kinds, mut strays) = (Vec::new(), 0);
    while let Some((line, seen)) = lines.next()
        && let Some(due) = track.get(entry)
    {
        let (here, kind) = (Match { line, entry }, log.lines[line].kind());
        if track.skips_repeats && before == Some(seen) {
            continue;
        }
        if seen == due {
            let previous = track.get(entry.saturating_sub(1)).unwrap_or(due);
            let change: [i32; N] = std::array::from_fn(|index| due[index] - previous[index]);
            fit.bits += (truth.bits)(due, change, last_change);
            fit.score += u32::from(change != [0; N]);
            (last_change, strays, fit.recovers) = (change, 0, fit.wrong.is_some());
            if fit.wrong.is_none() {
                (fit.last, fit.agreed) = (here, fit.agreed + 1);
            }
            if !kinds.contains(&kind) && kinds.len() < 64 {
                kinds.push(kind);
            }
        } else if !kinds.contains(&kind)
            || seen.iter().any(|value| (truth.is_answer)(value - lacks))
        {
            strays += 1;
            if strays > STRAYS {
                break;
            }
            continue;
        } else {
            let both = [Some(seen), lines.peek().map(|&(_, values)| values)];
            let starts_over = (0..2).any(|entry| [track.get(entry), track.get(entry + 1)] == both);
            if starts_over || fit.wrong.is_some() {
                break;
            }
            fit.wrong = Some((here, seen));
        }
        (entry, before) = (entry + 1, Some(seen));
    }
    fit.score >>= u32::from(track.is_unusual);
    fit
}
