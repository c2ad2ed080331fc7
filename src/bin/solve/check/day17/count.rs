//! Slips that leave the tower right: another count of rocks, or too few bits to count in.

use solve::day17::{History, PART_1_ROCKS};

/// From this count on, a height within a period or two of the true one is no chance.
const VAST: u64 = 100_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct OtherCount {
    pub(super) rocks: u64,
    /// Whether the answer is that height exactly, or only close to it.
    pub(super) is_exact: bool,
}

/// A count with a zero too few or too many, as when 10^11 is typed for 10^12, or else part 1's.
pub(super) fn mistyped(history: &History, rocks: u64, answer: i128) -> Option<OtherCount> {
    let powers = (3..=19).map(|zeros| 10_u64.pow(zeros));
    let longer = [10, 100, 1000].into_iter().filter_map(|scale| rocks.checked_mul(scale));
    let shorter =
        [10, 100, 1000].into_iter().filter(|scale| rocks.is_multiple_of(*scale)).map(|s| rocks / s);
    powers
        .chain(longer)
        .chain(shorter)
        .chain([PART_1_ROCKS])
        .filter(|&other| other != rocks)
        .find_map(|other| {
            let error = answer.abs_diff(history.after(other).ok()?.height() as i128);
            let slack =
                history.cycle().filter(|_| other >= VAST).map_or(0, |cycle| 2 * cycle.gain());
            (error <= slack.into()).then_some(OtherCount { rocks: other, is_exact: error == 0 })
        })
}

/// Whether the right answer outgrows 32 bits, and this one is negative, or is what they keep of it.
pub(super) fn has_overflowed(answer: i128, right: i128) -> bool {
    right > i32::MAX.into() && (answer < 0 || answer != right && answer == right % (1 << 32))
}

/// By how many rocks the count is out, if the answer is the height a few rocks earlier or later.
pub(super) fn out_by_a_few(history: &History, rocks: u64, answer: i128) -> Option<i64> {
    let height = |more| Some(history.after(rocks.checked_add_signed(more)?).ok()?.height() as i128);
    [1, -1, 2, -2, 3, -3].into_iter().find(|&more| height(more) == Some(answer))
}
