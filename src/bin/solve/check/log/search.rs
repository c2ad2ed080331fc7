//! Working out how to read a log, by holding it against the truth.
//!
//! Every line that has a track's first values starts a reading. Those that agree by more than
//! chance would are candidates, and the one that agrees most is taken. Several often tie, such as
//! the two halves of `3 4 -> 3 5`, and then the earliest wrong line is the one to blame. A fault
//! in the first few lines may leave two readings that blame different lines, and then none is.

use std::cmp::Reverse;

use super::fit::{Fit, Reading};
use super::lines::{Likeness, Log};
use super::starts::Starts;
use super::track::{Style, Track, Truth};

/// The bits that rule out chance, for a reading from the first of its lines.
const ENOUGH: i32 = 12;
/// The bits of a reading that has gone on for long.
const LONG: i32 = 3 * ENOUGH;
/// The further bits for each doubling of the lines before it. A wrong walk may well pass the start
/// later on, and follow the right one for a while.
const PER_DOUBLING: i32 = 8;
/// The most lines to look at for each likeness, which bounds the time.
const WORK: usize = 20_000_000;

/// A fit that is beyond chance.
#[derive(Clone, Copy)]
struct Candidate<const N: usize> {
    fit: Fit<N>,
    /// Its score, raised if the count of its lines confirms it, and lowered if it is a last resort.
    weight: i32,
}

impl<const N: usize> Candidate<N> {
    /// Judges a fit whose first line has `earlier` like it before it, and `lines` from it on.
    fn of(fit: Fit<N>, track: &mut Track<'_, N>, earlier: u32, lines: usize) -> Option<Self> {
        // There may be a line for the start as well.
        let counts = [lines, lines + fit.reading.entry - 1].map(Style::Counted);
        let lateness = PER_DOUBLING * earlier.max(1).ilog2() as i32;
        let (needed, weight) = match (track.style, fit.wrong) {
            // The more lines there are, the less likely it is that their count is right by chance.
            (style, _) if counts.contains(&style) => {
                (ENOUGH - lines.ilog2().min(8) as i32, fit.score + 4)
            }
            (Style::Counted(_) | Style::Plain, _) | (Style::Rare, None) => {
                (ENOUGH + lateness, fit.score)
            }
            (Style::Changes, None) => (ENOUGH + lateness, fit.score / 2),
            (Style::Changes | Style::Rare, Some(_)) => (LONG + lateness, fit.score / 2),
        };
        let is_whole_walk = (earlier, fit.misses) == (0, 0)
            && fit.agreed > 1
            && track.get(fit.reading.entry + fit.agreed).is_none();
        // What agrees after a wrong line had more chances to.
        let is_beyond_chance = fit.early_bits >= needed || fit.bits >= needed + ENOUGH;
        (is_beyond_chance || is_whole_walk).then_some(Self { fit, weight })
    }

    /// Long readings of the same lines differ a little, by where they start and what they pass
    /// over. And a lone slip is a fault, even if other lines or fields can be read without meeting
    /// it, but not if it comes of taking the row from one tile and the column from another.
    fn ties_with(self, top: Self, log: &Log) -> bool {
        let score = self.weight.min(self.fit.score);
        let slack = if self.fit.recovers { (top.fit.score / 4).min(8) } else { 0 };
        let may_blame = (self.fit.misses <= 2 || top.fit.wrong.is_some())
            && self.fit.reading.spacing(log) == top.fit.reading.spacing(log);
        self.weight == top.weight
            || self.fit.bits >= LONG && score + slack >= top.fit.score && may_blame
    }
}

/// The best reading, if any is beyond doubt.
pub(crate) fn best<const N: usize>(log: &Log, truth: &mut Truth<'_, N>) -> Option<Fit<N>> {
    let (starts, mut all, mut rivals) = (Starts::find(log, truth), Vec::new(), Vec::new());
    for likeness in Likeness::ALL {
        all.extend(candidates(log, truth, &starts, likeness, &mut rivals));
    }
    let Candidate { fit: best, weight } = choose(log, all, truth.prefers_last)?;
    // A short reading may owe its evidence to the very fault, which shifts the log onto its track.
    let disputes = |rival: &Fit<N>| {
        rival.reading.track != best.reading.track
            && rival.agreed >= best.agreed
            && rival.wrong.zip(best.wrong).is_some_and(|(one, other)| one.line != other.line)
    };
    let is_count_right = weight > best.score;
    (best.bits >= LONG || is_count_right || !rivals.iter().any(disputes)).then_some(best)
}

fn choose<const N: usize>(
    log: &Log,
    mut all: Vec<Candidate<N>>,
    prefers_last: bool,
) -> Option<Candidate<N>> {
    let top =
        *all.iter().max_by_key(|candidate| (candidate.weight, candidate.fit.wrong.is_some()))?;
    all.retain(|candidate| candidate.ties_with(top, log));

    let last_run = all.iter().map(|tied| tied.fit.reading.line).max().filter(|_| prefers_last);
    let reaches = |fit: Fit<N>, line| fit.wrong.or(fit.last).is_some_and(|end| end.line >= line);
    all.retain(|tied| last_run.is_none_or(|line| reaches(tied.fit, line)));
    all.into_iter().min_by_key(|Candidate { fit, .. }| {
        // Among short readings, one that fails on an earlier step has likely taken a wrong field.
        // One that starts later has left a line out to fit.
        let reach = fit.wrong.map_or(u32::MAX, |wrong| wrong.due.cause);
        let doubt = (top.fit.bits < LONG).then_some((fit.jumps, Reverse(reach), fit.reading.line));
        let blamed = fit.wrong.map_or(usize::MAX, |wrong| wrong.line);
        // The rest only chooses the plainest way to say how the log was read.
        let kinds = [fit.reading.line, fit.last.map_or(0, |last| last.line)]
            .map(|line| log.lines[line].kind());
        (
            doubt,
            blamed,
            Reverse(fit.agreed.saturating_sub(if kinds[0] == kinds[1] { 0 } else { 3 })),
            fit.reading.likeness,
        )
    })
}

/// The readings that are beyond chance. Any that follows a counted track from the first of its
/// lines, beyond chance or not, goes to `rivals`.
fn candidates<const N: usize>(
    log: &Log,
    truth: &mut Truth<'_, N>,
    starts: &Starts<'_, N>,
    likeness: Likeness,
    rivals: &mut Vec<Fit<N>>,
) -> Vec<Candidate<N>> {
    let links = log.links(likeness);
    // How many lines like it come before each line, and how many from it on.
    let (mut earlier, mut later) = (vec![0_u32; links.len() + 1], vec![0_u32; links.len() + 1]);
    (0..links.len()).for_each(|line| earlier[links[line] as usize] = earlier[line] + 1);
    (0..links.len()).rev().for_each(|line| later[line] = later[links[line] as usize] + 1);

    let (mut candidates, mut work) = (Vec::new(), 0);
    for mut reading in starts.readings(likeness) {
        let style = truth.tracks[reading.track].style;
        let lines = later[reading.line] as usize;
        // With one line too few, and one before them, that one shows a wrong start.
        if (reading.entry, earlier[reading.line], style) == (1, 1, Style::Counted(lines + 1)) {
            let first = (0..reading.line).rfind(|&line| links[line] as usize == reading.line);
            work += reading.line - first.unwrap_or_default();
            reading = Reading { line: first.unwrap_or_default(), entry: 0, ..reading };
        }
        let fit = reading.follow(log, &links, truth);
        let track = &mut truth.tracks[reading.track];
        let earlier = earlier[reading.line];
        candidates.extend(Candidate::of(fit, track, earlier, later[reading.line] as usize));
        if earlier == 0 && fit.agreed > 1 && matches!(style, Style::Counted(_)) {
            rivals.push(fit);
        }
        // Setting a reading up costs about as much as this many lines.
        work += 30 + fit.work;
        if work > WORK {
            break;
        }
    }
    candidates
}
