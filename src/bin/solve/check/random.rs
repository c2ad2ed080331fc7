//! Numbers that look random, and are the same on every machine and in every run.

pub(super) struct Random(pub(super) u64);

impl Random {
    /// From 1 to `most`.
    pub(super) fn up_to(&mut self, most: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) % most + 1
    }
}
