//! The repeats that a program may take for the cycle: two moments with the same next shape and the
//! same next jet. Most people's keys hold those two, and too little of the tower's top.

use std::collections::HashMap;

use solve::day17::{History, Jets, Shape};

use crate::first_repeat::FirstRepeat;

/// No program looks further for its cycle, and this bounds our memory.
const MOST_ROCKS: u64 = 200_000;

#[derive(Clone, Copy)]
pub(super) struct Repeat {
    /// The rocks before the earlier moment, and the rocks and the rows between the two.
    pub(super) start: u64,
    pub(super) period: u64,
    pub(super) gain: u64,
    /// Whether it is the first, which a key with nothing of the top finds.
    pub(super) is_first: bool,
}

/// Every repeat until the true cycle has been gone through twice, the first ones first.
pub(super) fn all(jets: &Jets, history: &History) -> Vec<Repeat> {
    let firsts = firsts(jets, history).map(|FirstRepeat { start, period, gain }| Repeat {
        start,
        period,
        gain,
        is_first: true,
    });
    let mut repeats = Vec::from_iter(firsts);
    let rocks = history.cycle().map_or(0, |cycle| cycle.start() + 2 * cycle.period());
    let Ok(end) = history.after(rocks.min(MOST_ROCKS)) else { return repeats };

    let (mut seen, mut jet) = (HashMap::new(), 0);
    for landing in end.landings() {
        jet = (jet + landing.jets) % jets.count() as u128;
        let key = (landing.rock % Shape::ALL.len() as u64, jet);
        if let Some((start, height)) = seen.insert(key, (landing.rock, landing.height)) {
            let (period, gain) = (landing.rock - start, (landing.height - height) as u64);
            repeats.push(Repeat { start, period, gain, is_first: false });
        }
    }
    repeats
}

/// The heights that a program may give if it takes the first repeat for the cycle. It may look the
/// last few rocks up from the earlier moment, or go on to drop them from the later one.
pub(super) fn heights_by_first(jets: &Jets, history: &History, rocks: u64) -> Vec<i128> {
    let from_both = |repeat: FirstRepeat| {
        [repeat, FirstRepeat { start: repeat.start + repeat.period, ..repeat }]
    };
    let repeats = firsts(jets, history).flat_map(from_both);
    repeats.filter_map(|repeat| Some(repeat.height(history, rocks)? as i128)).collect()
}

/// Some programs note the empty chamber as a moment, and some do not.
fn firsts(jets: &Jets, history: &History) -> impl Iterator<Item = FirstRepeat> {
    [1, 0].into_iter().filter_map(|from| FirstRepeat::find(jets, history, from))
}
