//! Day 17, Pyroclastic Flow: the height of a tower of falling rocks.
//!
//! [`answers`] gives both parts. For anything else, parse the [`Jets`], drop rocks into a
//! [`History`], and ask it for a [`Moment`]:
//!
//! ```
//! use solve::day17::{History, Jets, Shape};
//!
//! let jets = Jets::parse(">>><<><>><<<>><>>><<<>>><<<><<<>><>><<>>")?;
//! let history = History::new(&jets, u64::MAX);
//! assert_eq!(history.after(1_000_000)?.height(), 1_514_288);
//!
//! let third = history.after(10)?.landings().nth(2).unwrap();
//! assert_eq!((third.shape, third.x, third.y), (Shape::Corner, 0, 3));
//!
//! let cycle = history.cycle().unwrap();
//! assert_eq!((cycle.start(), cycle.period(), cycle.gain()), (15, 35, 53));
//! # Ok::<(), solve::day17::Error>(())
//! ```
//!
//! The source reads best in this order:
//!
//! 1. `jets` parses the pattern, and `rock` makes each rock one machine word.
//! 2. `tower` drops a rock, and records where it landed.
//! 3. `cycle` proves, from a log of those records, that they repeat forever.
//! 4. `history` drops rocks until there is such a proof, and `moment` then gives any landing.

mod cycle;
mod history;
mod jets;
mod moment;
mod rock;
mod tower;

pub use cycle::{Cycle, Shaft};
pub use history::{History, Unproved};
pub use jets::{Jet, Jets};
pub use moment::{Landing, Moment};
pub use rock::Shape;

use crate::input::InputError;

/// The rocks that part 1 asks about.
pub const PART_1_ROCKS: u64 = 2022;
/// The rocks that part 2 asks about.
pub const PART_2_ROCKS: u64 = 1_000_000_000_000;

/// Why a day 17 input has no answers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a pattern of jets.
    #[error(transparent)]
    Input(#[from] InputError),
    /// No cycle was proved within the budget of work.
    #[error(transparent)]
    Unproved(#[from] Unproved),
}

/// The tower's height after 2,022 rocks and after 1,000,000,000,000.
///
/// ```
/// let answers = solve::day17::answers(">>><<><>><<<>><>>><<<>>><<<><<<>><>><<>>")?;
/// assert_eq!(answers, (3068, 1514285714288));
/// # Ok::<(), solve::day17::Error>(())
/// ```
///
/// # Errors
///
/// If the text is not a pattern of jets, or is one of the rare patterns with no provable cycle.
pub fn answers(text: &str) -> Result<(u64, u64), Error> {
    let history = History::new(&Jets::parse(text)?, PART_2_ROCKS);
    // A rock adds at most four rows, so these two heights fit.
    let height = |rocks| history.after(rocks).map(|moment| moment.height() as u64);
    Ok((height(PART_1_ROCKS)?, height(PART_2_ROCKS)?))
}
