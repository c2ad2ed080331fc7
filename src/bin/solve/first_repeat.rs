//! The trap in day 17: taking the first repeat of a shape and a next jet for the cycle.

use solve::day17::{History, Jets, Shape};

/// The first two moments with the same next shape and next jet.
#[derive(Clone, Copy)]
pub(crate) struct FirstRepeat {
    /// The rocks before the earlier moment.
    pub(crate) start: u64,
    /// The rocks and the rows between the two.
    pub(crate) period: u64,
    pub(crate) gain: u64,
}

impl FirstRepeat {
    /// Looks from the moment after this many rocks: 1, or 0 to count the empty chamber. None if it
    /// lies beyond what is known of the tower.
    pub(crate) fn find(jets: &Jets, history: &History, from: usize) -> Option<Self> {
        let known =
            history.after(u64::MAX).or_else(|limit| history.after(limit.simulated())).ok()?;
        let (shapes, count) = (Shape::ALL.len(), jets.count());
        let states = || {
            let later = known.landings().scan(0, move |jet, landing| {
                *jet = (*jet + landing.jets as usize) % count;
                Some((
                    shapes * *jet + landing.rock as usize % shapes,
                    (landing.rock, landing.height),
                ))
            });
            [(0, (0, 0))].into_iter().chain(later).skip(from)
        };
        // One bit for each state, as a long pattern has too many to keep a rock for each.
        let mut seen = vec![0_u8; (shapes * count).div_ceil(8)];
        let (state, (end, top)) = states().find(|&(state, _)| {
            let before = seen[state / 8];
            seen[state / 8] |= 1 << (state % 8);
            seen[state / 8] == before
        })?;
        let (_, (start, bottom)) = states().find(|&(other, _)| other == state)?;
        Some(Self { start, period: end - start, gain: (top - bottom) as u64 })
    }

    /// The height that it would give, as a cycle.
    pub(crate) fn height(self, history: &History, rocks: u64) -> Option<u128> {
        let periods = rocks.saturating_sub(self.start) / self.period;
        let rest = history.after(rocks - periods * self.period).ok()?.height();
        Some(rest + u128::from(periods) * u128::from(self.gain))
    }
}
