//! The readings that are worth following: those whose first line agrees.

use super::fit::Reading;
use super::lines::{Likeness, Log};
use super::track::Truth;

/// The most lines to start from, which bounds the time.
const MOST: usize = 100_000;

pub(super) struct Starts<'a, const N: usize> {
    log: &'a Log,
    /// Each way to begin a track, with the values that its first line must have.
    openings: Vec<(Reading<N>, [i32; N])>,
    /// The lines that have the values of some opening.
    lines: Vec<usize>,
}

impl<'a, const N: usize> Starts<'a, N> {
    pub(super) fn find(log: &'a Log, truth: &mut Truth<'_, N>) -> Self {
        let (likeness, fields, mut openings) = (Likeness::Words, [0; N], Vec::new());
        for (index, track) in truth.tracks.iter_mut().enumerate() {
            for (entry, lacks) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                let reading = Reading { track: index, likeness, fields, lacks, line: 0, entry };
                let values = track.get(entry).map(|first| first.values.map(|value| value - lacks));
                openings.extend(values.map(|values| (reading, values)));
            }
        }
        // Most tracks begin alike.
        let mut sought = Vec::from_iter(openings.iter().map(|&(_, values)| values));
        sought.sort_unstable();
        sought.dedup();
        let is_start = |&line: &usize| sought.iter().any(|values| has(log.numbers(line), values));
        let lines = (0..log.lines.len()).filter(is_start).take(MOST).collect();
        Self { log, openings, lines }
    }

    /// In the order of their first lines.
    pub(super) fn readings(&self, likeness: Likeness) -> impl Iterator<Item = Reading<N>> {
        self.lines.iter().flat_map(move |&line| {
            let numbers = self.log.numbers(line);
            let present = self.openings.iter().filter(|(_, values)| has(numbers, values));
            present.flat_map(move |&(reading, values)| {
                let choices = fields(numbers, likeness, values).into_iter();
                choices.map(move |fields| Reading { likeness, fields, line, ..reading })
            })
        })
    }
}

fn has(numbers: &[i32], values: &[i32]) -> bool {
    values.iter().all(|value| numbers.contains(value))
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
