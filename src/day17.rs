//! Day 17, Pyroclastic Flow: the height of a tower of falling rocks.
//!
//! The modules read best in this order:
//!
//! 1. `jets` parses the pattern, and `rock` makes each rock one machine word.
//! 2. `tower` drops a rock, and says where it landed.
//! 3. `cycle` proves, from a log of landings, that they repeat forever.
//! 4. `history` drops rocks until there is such a proof, and `moment` then gives any height.
//!
//! The views, `text`, `explain` and `picture`, only read a history. The drawings share `top`.

mod cycle;
pub(crate) mod explain;
pub(crate) mod history;
pub(crate) mod jets;
mod moment;
pub(crate) mod picture;
mod rock;
pub(crate) mod text;
mod top;
mod tower;

use crate::input::InputError;
use history::{History, Unproved};
use jets::Jets;

/// Why a day 17 input has no answers.
#[derive(Debug, thiserror::Error)]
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
pub fn answers(text: &str) -> Result<(u64, u64), Error> {
    let history = History::new(&Jets::parse(text)?, History::PART_2);
    // A rock adds at most four rows, so these two heights fit.
    let height = |rocks| history.after(rocks).map(|moment| moment.height() as u64);
    Ok((height(History::PART_1)?, height(History::PART_2)?))
}
