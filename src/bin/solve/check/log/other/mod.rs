//! Following a log in any other layout. This finds an agreement or a lead, and never a fault.
//!
//! 1. `groups` gathers the lines that look alike.
//! 2. A `Pick` takes a number from each line of a group for each value, counted from 0 or from 1.
//! 3. A value that repeats the one before it is dropped, in the log and in the tracks alike. Then it
//!    does not matter whether a line comes before or after its step, or for each jet, or for a turn.
//! 4. The values follow a track from its start. Where they leave it, they may start another.
//! 5. The pick that follows for longest is taken, and `report` has the words.

mod groups;
pub(crate) mod report;

use std::cmp::Reverse;

use self::groups::{Group, groups};
use super::report::Span;
use super::{Day, Entry, Log, Subject, Track, Values};

/// Fewer values may follow by chance: squares start 0, 1, 4, as heights do.
const ENOUGH_VALUES: u64 = 8;

/// Which numbers of a line are taken for its values, and what they lack.
#[derive(Clone, Copy)]
struct Pick {
    places: (usize, Option<usize>),
    offset: Values,
}

/// Lines that follow one track from its start.
struct Stretch {
    span: Span,
    /// The values that it follows, without the start and without repeats.
    values: u64,
    /// What the track has next, and whether it got to its end.
    due: Option<Entry>,
    is_whole: bool,
}

/// How far one pick follows the tracks.
pub(crate) struct Following {
    pick: Pick,
    /// There is one at least.
    stretches: Vec<Stretch>,
    /// The first line that does not follow.
    exit: Option<u32>,
}

/// None if no numbers follow a track for long enough. The tracks must have no repeats.
pub(crate) fn follow(day: &Day, log: &Log, tracks: &[Track<'_>]) -> Option<Following> {
    let mut all = Vec::new();
    for group in groups(log) {
        let picks = picks(day, group.width);
        let followings = picks.filter_map(|pick| Following::of(day, &group, pick, tracks));
        all.extend(followings.min_by_key(|following| following.rank(day)));
    }
    all.sort_by_key(|following| following.rank(day));
    let best = all.first()?;
    // Part 2 may have other words than part 1, and must not pass behind it.
    let later_lead = all.iter().position(|other| {
        best.exit.is_none() && other.exit.is_some() && other.comes_after(best, day)
    });
    Some(all.swap_remove(later_lead.unwrap_or(0)))
}

/// Each way to take the day's values from so many numbers: one place, or two that differ.
fn picks(day: &Day, width: usize) -> impl Iterator<Item = Pick> {
    let pairs = (0..width).flat_map(move |first| (0..width).map(move |second| (first, second)));
    let places = pairs.map(|(first, second)| (first, Some(second).filter(|&other| other != first)));
    let places = places.filter(|(_, second)| 1 + second.iter().count() == day.value_names.len());
    places.flat_map(|places| [[0, 0], day.from_0].map(|offset| Pick { places, offset }))
}

impl Pick {
    fn values(self, numbers: &[i64]) -> Values {
        let (first, second) = (numbers[self.places.0], self.places.1.map_or(0, |at| numbers[at]));
        [first + self.offset[0], second + self.offset[1]]
    }
}

impl Following {
    fn of(day: &Day, group: &Group, pick: Pick, tracks: &[Track<'_>]) -> Option<Self> {
        let (mut stretches, mut next) = (Vec::<Stretch>::new(), 0);
        while next < group.lines.len() {
            // Both parts start alike, so the one that was asked about settles a tie.
            let (last, asked) = (stretches.last(), day.asked.map(Subject::Part));
            // Of tracks that do equally well, `max_by_key` takes the last. We want the first.
            let each =
                tracks.iter().rev().filter_map(|one| Stretch::of(day, group, next, pick, one));
            let best =
                each.max_by_key(|stretch| (stretch.values, Some(stretch.span.subject) == asked));
            let Some(stretch) = best.filter(|stretch| stretch.is_no_chance(last)) else { break };
            next += stretch.span.compared;
            stretches.push(stretch);
        }
        let last = stretches.last()?;
        // Lines beyond the rocks that were asked about, or of a part that was not, are no lead.
        let is_beyond = last.due.is_none() && day.steps.is_none();
        let is_other_part =
            day.asked.map(|part| Subject::Part(part.other())) == Some(last.span.subject);
        let is_no_lead = is_beyond || is_other_part && has_judged(day, &stretches);
        let exit = group.lines.get(next).copied().filter(|_| !is_no_lead);
        Some(Self { pick, stretches, exit })
    }

    /// Less is better. The longest following comes first, and among equals the earliest lead.
    fn rank(&self, day: &Day) -> impl Ord + use<> {
        let values: u64 = self.stretches.iter().map(|stretch| stretch.values).sum();
        (!has_judged(day, &self.stretches), Reverse(values), self.exit.unwrap_or(u32::MAX))
    }

    fn last(&self) -> &Stretch {
        &self.stretches[self.stretches.len() - 1]
    }

    fn comes_after(&self, other: &Self, day: &Day) -> bool {
        has_judged(day, &self.stretches)
            && self.stretches[0].span.lines.start() > other.last().span.lines.end()
    }
}

impl Stretch {
    /// The lines of the group from this index on, as far as they follow the track.
    fn of(day: &Day, group: &Group, from: usize, pick: Pick, track: &Track<'_>) -> Option<Self> {
        let (mut at, mut due, mut values, mut compared) = (track.get(0)?, track.get(1), 0, 0);
        for numbers in group.numbers[from * group.width..].chunks(group.width) {
            let seen = pick.values(numbers);
            if let Some(next) = due.filter(|due| due.values == seen) {
                values += 1;
                (at, due) = (next, track.get(values + 1));
            } else if seen != at.values && !day.answers.contains(&numbers[pick.places.0]) {
                break;
            }
            compared += 1;
        }
        let lines = group.lines[from]..=*group.lines[from..from + compared].last()?;
        let span = Span { lines, compared, reached: at.step, subject: track.subject };
        // Lines that come before their steps never show the last entry.
        Some(Self { span, values, due, is_whole: track.get(values + 2).is_none() })
    }

    /// A whole walk on the example has only six values. And after a whole run, another is due.
    fn is_no_chance(&self, previous: Option<&Self>) -> bool {
        self.values >= ENOUGH_VALUES
            || self.is_whole && self.values >= ENOUGH_VALUES / 2
            || previous.is_some_and(|previous| previous.is_whole) && self.values > 0
    }
}

fn has_judged(day: &Day, stretches: &[Stretch]) -> bool {
    stretches.iter().any(|stretch| day.judges(stretch.span.subject))
}
