//! A height in part 2, divided by the rocks, is the rate at which its owner's cycle grows.
//!
//! About one random number in a hundred fits some cycle, so one number "fits" a cause, and no more.

use solve::day17::{Cycle, History, Jets, PART_2_ROCKS};

use crate::first_repeat::FirstRepeat;

#[derive(Clone, Copy)]
pub(super) enum Rate {
    /// With the periods by which the height is out, if they are whole.
    Right(Option<u128>),
    /// With the rows, the rocks and the likely source of a cycle that it fits.
    Wrong(Option<(u128, u128, Source)>),
}

#[derive(Clone, Copy)]
pub(super) enum Source {
    /// With the rocks before it.
    FirstRepeat(u64),
    Example,
    Other,
    FiveTimesTheJets,
}

/// None if there is no cycle, or so few rocks that almost any number fits one.
pub(super) fn of(jets: &Jets, history: &History, rocks: u64, answer: u128) -> Option<Rate> {
    let cycle = history.cycle().filter(|_| rocks >= PART_2_ROCKS)?;
    let (true_gain, true_period) = (u128::from(cycle.gain()), u128::from(cycle.period()));
    let (right, rocks) = (history.after(rocks).ok()?.height(), u128::from(rocks));
    let fitting = |period: u128, source| {
        let gain = (answer * period + rocks / 2) / rocks;
        let fits = (answer * period).abs_diff(rocks * gain) <= 2 * gain * period;
        // No rock adds more than four rows.
        let is_false = (1..=4 * period).contains(&gain) && gain * true_period != true_gain * period;
        (fits && is_false).then_some((gain, period, source))
    };
    let repeat = |from| {
        let FirstRepeat { start, period, gain } = FirstRepeat::find(jets, history, from)?;
        fitting(period.into(), Source::FirstRepeat(start)).filter(|fit| fit.0 == gain.into())
    };
    // Of the periods that give one rate, the nearest to the true one shows the slip best.
    let others =
        (5..=2 * true_period).step_by(5).filter_map(|period| fitting(period, Source::Other));
    let fit = (repeat(1).or_else(|| repeat(0)))
        .or_else(|| fitting(35, Source::Example).filter(|fit| fit.0 == 53))
        .or_else(|| others.min_by_key(|fit| fit.1.abs_diff(true_period)))
        .or_else(|| fitting(5 * jets.count() as u128, Source::FiveTimesTheJets));
    let error = right.abs_diff(answer);
    let whole = (error % true_gain == 0 && error <= right / 1000).then_some(error / true_gain);
    let is_near = error <= 2 * true_gain || error <= right / 1_000_000 && fit.is_none();
    Some(if is_near || whole.is_some() { Rate::Right(whole) } else { Rate::Wrong(fit) })
}

/// Rows enough for a key: if these are alike at two moments, so is all that any rock meets after.
/// None if rocks fall ever deeper.
pub(super) fn depth(history: &History) -> Option<u128> {
    let cycle = history.cycle().filter(|cycle| cycle.shafts().count() == 0)?;
    let rocks = history.after(cycle.start() + 2 * cycle.period()).ok()?.landings();
    // A rock meets a jet in each row that it visits, four of them above the tower.
    rocks.map(|rock| rock.jets - 3).max()
}

/// Whether this is the height at the end of the last whole period of a cycle that starts where
/// programs find it: soon after the true start, or where part 1 or some round count ends.
pub(super) fn lacks_remainder(history: &History, cycle: &Cycle, rocks: u64, answer: i64) -> bool {
    let soon = (cycle.period().saturating_sub(30)..).take(cycle.start() as usize + 400);
    soon.chain([2021, 2022, 2023, 5000, 10_000]).any(|start| {
        let end = history.after(rocks - (rocks - start) % cycle.period());
        end.is_ok_and(|end| end.height() == answer as u128)
    })
}
