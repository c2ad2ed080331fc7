//! Proving, from a log of landings, that they repeat forever.
//!
//! # The prediction
//!
//! A *stretch* is an end of the log in which rocks one *period* apart have the same shape, first
//! jet, next jet and column, and the tower grows by the same `G` rows between them. The later rock
//! lands higher than the earlier by its *gain*, the same in every period. A rock that has fallen
//! only once in the stretch is taken to gain `G`. The prediction is that all this goes on.
//!
//! Rocks with the same gain form a *front*. Most towers have one, the surface. Where an open shaft
//! grows faster than it fills, a slower front trails ever further behind and no state ever repeats:
//!
//! ```text
//!                 |  ###  |  surface, gain G
//!                 |#### . |
//!                 |#### . |  } a band
//!  |  ###  |      |#### . |  } a band     A gap gains only whole bands,
//!  |#### . |      |#### . |  } a band     so a rock falls further
//!  |#### . |  ->  |#### # |               but arrives just as before.
//!  |#### # |      |#### # |  front in the shaft, gain g
//!  |#### # |      |#### # |
//!  |~~~~~~~|      |~~~~~~~|  base: no rock looks below this any more
//! ```
//!
//! Below a front its own rocks form a finished pattern, which repeats every `gain` rows. So the
//! *gap* below the fastest few fronts repeats every lcm of their gains, and together with the `J`
//! jets every *band* of lcm(those gains, `J`) rows. A *round* is the fewest periods that move each
//! front by a multiple of every faster gain. With one front there is no gap, and a round is one
//! period.
//!
//! # The conditions
//!
//! These must hold in the first period of the log's last round. They then hold ever after.
//!
//! 1. **Order.** The fastest gain is `G`, and the slowest, `g`, is positive.
//! 2. **Gaps.** Between each front and the next slower one lie at least seven bands and four rows.
//! 3. **Clearance.** The slowest front lands at least one row above the *base*: the height when
//!    the stretch began, plus `G - g`.
//!
//! # Why they suffice
//!
//! Run the prediction backwards, past the start of the stretch, to get an ideal tower. The real
//! rocks from before the stretch lie below the base, and so do the ideal ones: each is at least `g`
//! lower than a rock of the stretch's first period, in which the tower grows by `G`. So from the
//! base up the two towers are the same. By 2 and 3 every rock of the last round lands clear of the
//! base. That round thus lies within the stretch, and read neither the floor nor any row below the
//! base.
//!
//! Suppose the prediction has held so far, and compare the next rock with its twin, one round
//! earlier. Around each front the tower is as the twin found it, only higher: the front has moved
//! by whole copies of its own pattern and of all faster ones, and slower fronts are still below.
//! Only the fastest front sets the height, so the rock starts like its twin. It copies the twin
//! until that lands or enters a gap.
//!
//! That gap has grown by whole bands. A round moves the fronts on both sides of it by multiples of
//! every gain above it, and by amounts equal modulo `J`: a rock uses one jet a row, and starts and
//! ends on the same jets in every period, so its gain is `G` modulo `J`.
//!
//! Extra bands change nothing. A push never swaps two rocks of one shape, so the column in which a
//! rock leaves a band is a monotone function of the column in which it entered. From band to band
//! the column thus moves one way only, and it has at most six moves to make. No front lies in the
//! gap, so the twin fell through seven bands, and left the last in the column in which it entered
//! it. The rock does the same in each extra band, and reaches the next front in its twin's column,
//! on its twin's jet. The same holds for each further gap.
//!
//! So the rock lands as predicted, and by induction so do all the rest.

use std::collections::BTreeMap;

use super::rock::Shape;
use super::tower::Record;

const SHAPES: usize = Shape::ALL.len();
/// One band for each column that a rock can be in.
const BANDS: i128 = 7;
/// The height of the tallest rock.
const ROCK: u32 = 4;

/// A part of a tower's growth that is proved to repeat forever.
#[derive(Clone, Debug)]
pub struct Cycle {
    pub(super) stretch: Stretch,
    /// Fastest first: the surface, then any fronts in shafts.
    fronts: Vec<Front>,
}

/// An open shaft that deepens faster than it fills, so that falls down it get ever longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shaft {
    /// The rocks of each period that land in it.
    pub rocks: u64,
    /// The rows that each period adds to its floor.
    pub gain: u64,
}

/// An end of a log that repeats so far.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stretch {
    /// The rocks that fall before it.
    start: usize,
    /// The rocks in one period.
    period: usize,
    /// The rows that one period adds to the tower's height.
    gain: u32,
}

/// The rocks of a period that share a gain.
#[derive(Clone, Copy, Debug)]
struct Front {
    gain: i64,
    rocks: usize,
    /// The least and greatest `y` among them, in the log's last period.
    lowest: u32,
    highest: u32,
}

/// The condition that a stretch fails.
#[derive(Debug, PartialEq, Eq)]
enum Doubt {
    Order,
    Gaps,
    Clearance,
}

impl Cycle {
    /// The rocks that fall before it begins.
    pub fn start(&self) -> u64 {
        self.stretch.start as u64
    }

    /// The rocks in one period.
    pub fn period(&self) -> u64 {
        self.stretch.period as u64
    }

    /// The rows that one period adds to the tower's height.
    pub fn gain(&self) -> u64 {
        self.stretch.gain.into()
    }

    /// The tower's open shafts, highest floor first. Few towers have any.
    pub fn shafts(&self) -> impl Iterator<Item = Shaft> {
        let below_surface = self.fronts[1..].iter();
        below_surface.map(|front| Shaft { rocks: front.rocks as u64, gain: front.gain as u64 })
    }

    /// The shortest cycle that `log` proves. The landings read are taken out of `budget`.
    pub(super) fn find(log: &[Record], jets: usize, budget: &mut u64) -> Option<Self> {
        let last = log.len() - 1;
        let earlier = log.iter().rev().enumerate().step_by(SHAPES).skip(1);
        let same_jet = earlier.filter(|(_, landing)| landing.next_jet == log[last].next_jet);

        // A stretch that fails may still hold many periods. Each multiple of its period would read
        // it again, which makes the search quadratic, so the next period tried must outreach it.
        // That can put a proof off until a later search, but never lets a wrong one through.
        let mut shortest_worth_trying = 0;
        for (period, _) in same_jet {
            if period < shortest_worth_trying {
                continue;
            }
            let stretch = Stretch::longest(log, period);
            if let Ok(cycle) = Self::prove(log, stretch, jets) {
                return Some(cycle);
            }
            let rocks_read = last - stretch.start;
            *budget = budget.saturating_sub(rocks_read as u64);
            if *budget == 0 {
                break;
            }
            shortest_worth_trying = rocks_read - period;
        }
        None
    }

    fn prove(log: &[Record], stretch: Stretch, jets: usize) -> Result<Self, Doubt> {
        let fronts = stretch.fronts(log);
        let (fastest, slowest) = (fronts[0], fronts[fronts.len() - 1]);
        if fastest.gain != i64::from(stretch.gain) || slowest.gain <= 0 {
            return Err(Doubt::Order);
        }

        // A round or a band too large for 64 bits is larger than any gap.
        let (round, bands) = round_and_bands(&fronts, jets as i64).ok_or(Doubt::Gaps)?;
        let round_began =
            |y: u32, gain: i64| i128::from(y) - i128::from(round - 1) * i128::from(gain);
        for (pair, band) in fronts.windows(2).zip(bands) {
            let ceiling = round_began(pair[0].lowest, pair[0].gain);
            let floor = round_began(pair[1].highest + ROCK, pair[1].gain);
            if ceiling - floor < BANDS * i128::from(band) + i128::from(ROCK) {
                return Err(Doubt::Gaps);
            }
        }

        let base = i64::from(log[stretch.start].height) + fastest.gain - slowest.gain;
        if round_began(slowest.lowest, slowest.gain) <= i128::from(base) {
            return Err(Doubt::Clearance);
        }
        Ok(Self { stretch, fronts })
    }
}

impl Stretch {
    /// The longest stretch with this period. The log must end on the jet it had a period earlier.
    fn longest(log: &[Record], period: usize) -> Self {
        let last = log.len() - 1;
        let gain = log[last].height - log[last - period].height;
        let repeats = |rock: usize| {
            let twin = rock + period;
            log[rock - 1].next_jet == log[twin - 1].next_jet
                && log[rock - 1].height + gain == log[twin - 1].height
                && log[rock].x == log[twin].x
                && (twin + period > last || rise(log, rock, twin) == rise(log, twin, twin + period))
        };
        let start = (1..=last - period).rfind(|&rock| !repeats(rock)).unwrap_or(0);
        Self { start, period, gain }
    }

    /// The gain of a rock in the log's last period.
    pub(super) fn gain_of(self, log: &[Record], rock: usize) -> i64 {
        if rock > self.start + self.period {
            rise(log, rock - self.period, rock)
        } else {
            self.gain.into()
        }
    }

    fn fronts(self, log: &[Record]) -> Vec<Front> {
        let first = log.len() - self.period;
        let repeated = first.max(self.start + self.period + 1);
        let mut surface = Front::empty(self.gain.into());
        let mut others = BTreeMap::new();
        for landing in &log[first..repeated] {
            surface.include(landing);
        }
        for rock in repeated..log.len() {
            match self.gain_of(log, rock) {
                gain if gain == surface.gain => surface.include(&log[rock]),
                gain => others.entry(gain).or_insert(Front::empty(gain)).include(&log[rock]),
            }
        }
        let mut fronts: Vec<_> = others.into_values().chain([surface]).collect();
        fronts.retain(|front| front.rocks > 0);
        fronts.sort_by_key(|front| -front.gain);
        fronts
    }
}

impl Front {
    fn empty(gain: i64) -> Self {
        Self { gain, rocks: 0, lowest: u32::MAX, highest: 0 }
    }

    fn include(&mut self, landing: &Record) {
        self.rocks += 1;
        self.lowest = self.lowest.min(landing.y);
        self.highest = self.highest.max(landing.y);
    }
}

/// The periods in a round, and the rows in a band of each gap.
fn round_and_bands(fronts: &[Front], jets: i64) -> Option<(i64, Vec<i64>)> {
    let (mut round, mut bands, mut pattern) = (1, Vec::new(), 1);
    for pair in fronts.windows(2) {
        pattern = lcm(pattern, pair[0].gain)?;
        round = lcm(round, pattern / gcd(pattern, pair[1].gain))?;
        bands.push(lcm(pattern, jets)?);
    }
    Some((round, bands))
}

fn rise(log: &[Record], from: usize, to: usize) -> i64 {
    i64::from(log[to].y) - i64::from(log[from].y)
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn lcm(a: i64, b: i64) -> Option<i64> {
    (a / gcd(a, b)).checked_mul(b)
}

#[cfg(test)]
mod tests;
