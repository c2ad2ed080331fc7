//! A height in part 2, divided by the rocks, is the rate at which the program's cycle grows.
//!
//! About one random number in a hundred fits some cycle, so one number "fits" a cause, and no more.

use solve::day17::{Cycle, History, Jets, PART_2_ROCKS};

use super::repeat::{self, Repeat};

/// The example's cycle, which people type in.
const EXAMPLE: Fit = Fit { gain: 53, period: 35 };

#[derive(Clone, Copy)]
pub(super) enum Rate {
    /// The true rate, and a height that is out by this many whole periods.
    WholePeriods(u128),
    /// The true rate, and a slip in the sum.
    Right,
    /// That of two moments of the true tower that only look alike.
    FalseRepeat(Repeat),
    OfExample(Fit),
    /// That of a period of five times the jets, as if each rock took one.
    FiveTimesTheJets(Fit),
    /// That of some other cycle.
    Other(Fit),
    Unknown,
}

/// A cycle that gives the rate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Fit {
    pub(super) gain: u128,
    pub(super) period: u128,
}

impl Rate {
    /// None if there is no cycle, or so few rocks that almost any number fits one.
    pub(super) fn of(jets: &Jets, history: &History, rocks: u64, answer: i128) -> Option<Self> {
        let cycle = history.cycle().filter(|_| rocks >= PART_2_ROCKS)?;
        let right = history.after(rocks).ok()?.height();
        let (error, gain) = (answer.abs_diff(right as i128), u128::from(cycle.gain()));
        if error % gain == 0 && error <= right / 1000 {
            return Some(Self::WholePeriods(error / gain));
        } else if error <= 2 * gain {
            return Some(Self::Right);
        }
        // No rock adds more than four rows.
        let height = u128::try_from(answer).ok().filter(|&height| height <= 4 * u128::from(rocks));
        let fitted = height.and_then(|height| {
            Growth { height, rocks: rocks.into(), cycle }.false_cycle(jets, history)
        });
        // A rate that is out by a millionth and fits no cycle is the true one, with a large slip.
        Some(fitted.unwrap_or(if error <= right / 1_000_000 { Self::Right } else { Self::Unknown }))
    }

    pub(super) fn is_right(self) -> bool {
        matches!(self, Self::WholePeriods(_) | Self::Right)
    }
}

/// The user's height after so many rocks, and the true cycle.
struct Growth<'a> {
    height: u128,
    rocks: u128,
    cycle: &'a Cycle,
}

impl Growth<'_> {
    /// The causes that are least likely to fit by chance come first.
    fn false_cycle(&self, jets: &Jets, history: &History) -> Option<Rate> {
        let repeat = repeat::all(jets, history).into_iter().find(|repeat| {
            self.fit(repeat.period.into()).is_some_and(|fit| fit.gain == repeat.gain.into())
        });
        (repeat.map(Rate::FalseRepeat))
            .or_else(|| self.fit(EXAMPLE.period).filter(|&fit| fit == EXAMPLE).map(Rate::OfExample))
            .or_else(|| self.nearest_fit().map(Rate::Other))
            .or_else(|| self.fit(5 * jets.count() as u128).map(Rate::FiveTimesTheJets))
    }

    /// A period is a multiple of the five shapes. Of those that give one rate, such as 245 and
    /// 1715, the nearest to the true period shows the slip best.
    fn nearest_fit(&self) -> Option<Fit> {
        let true_period = u128::from(self.cycle.period());
        let fits = (5..=2 * true_period).step_by(5).filter_map(|period| self.fit(period));
        fits.min_by_key(|fit| fit.period.abs_diff(true_period))
    }

    /// The false cycle of this period, if one gives the height to within two of its periods.
    fn fit(&self, period: u128) -> Option<Fit> {
        let gain = (self.height * period + self.rocks / 2) / self.rocks;
        let is_close = (self.height * period).abs_diff(self.rocks * gain) <= 2 * gain * period;
        // Even packed tight, five rocks fill over three rows.
        let is_possible = 5 * gain > 3 * period;
        let is_false =
            gain * u128::from(self.cycle.period()) != u128::from(self.cycle.gain()) * period;
        (is_close && is_possible && is_false).then_some(Fit { gain, period })
    }
}
