//! What one wrong height shows, as data.

use crate::check::day17::count::OtherCount;
use crate::check::day17::cycle::TrueCycle;
use crate::check::day17::mistake::Mistake;
use crate::check::day17::rate::Rate;

pub(super) enum Finding {
    Overflow,
    OtherCount(OtherCount),
    /// For a count as large as part 2's.
    Rate {
        rate: Rate,
        cycle: TrueCycle,
        /// If it is the height after so many rocks more, or fewer.
        more_rocks: Option<i64>,
    },
    /// For a smaller count: the mistakes that give it, if any.
    Fits(Vec<Mistake>),
}
