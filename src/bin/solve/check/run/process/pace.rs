//! How long a run may take.
//!
//! Every run has the whole of `--timeout`, until a trial hangs. More are then likely to, as a hang
//! at one edge is often a hang at all of them. So from there on the limit follows the slowest run.

use std::time::Duration;

/// A run has ample time with this and five times as long as the slowest took.
const SLACK: Duration = Duration::from_secs(2);
/// The first run in a copy has ten times the limit, and this at least.
const LEAST_FOR_BUILD: Duration = Duration::from_secs(60);
/// All the hangs of one check may take six times the limit, and this at least.
const LEAST_PATIENCE: Duration = Duration::from_secs(120);

pub(crate) struct Pace {
    timeout: Duration,
    /// The time of each run that did not hang, shortest first.
    times: Vec<Duration>,
    /// The time spent on runs that hung.
    waited: Duration,
    /// Whether one of those had not answered, after some run had ended.
    has_hung: bool,
}

impl Pace {
    pub(crate) fn new(timeout: Duration) -> Self {
        Self { timeout, times: Vec::new(), waited: Duration::ZERO, has_hung: false }
    }

    pub(crate) fn limit(&self) -> Duration {
        if self.has_hung { self.timeout.min(self.ample()) } else { self.timeout }
    }

    /// A program that only just kept to the limit must not be stopped while it writes a file.
    pub(crate) fn limit_of_last_run(&self) -> Duration {
        self.timeout.max(self.ample())
    }

    fn ample(&self) -> Duration {
        SLACK + 5 * self.times.last().copied().unwrap_or_default()
    }

    pub(crate) fn limit_with_build(&self) -> Duration {
        if self.has_hung { self.limit() } else { LEAST_FOR_BUILD.max(10 * self.timeout) }
    }

    pub(crate) fn note_end(&mut self, time: Duration) {
        self.times.push(time);
        self.times.sort();
    }

    /// Whether a limit is so near the usual time that a run which passes it may just be slow.
    pub(crate) fn is_tight(&self, limit: Duration) -> bool {
        self.times.get(self.times.len() / 2).is_some_and(|&usual| 5 * usual > limit)
    }

    /// A run that had printed its part 1 says nothing of how soon the next will.
    pub(crate) fn note_wait(&mut self, time: Duration) {
        self.waited += time;
    }

    pub(crate) fn note_hang(&mut self, time: Duration) {
        self.note_wait(time);
        // Until some run has ended, there is no slowest to go by.
        self.has_hung = !self.times.is_empty();
    }

    /// Whether there is time left for so many more hangs.
    pub(crate) fn has_time_for(&self, hangs: u32) -> bool {
        self.waited + hangs * self.limit() <= LEAST_PATIENCE.max(6 * self.timeout)
    }
}
