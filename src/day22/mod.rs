//! Day 22, Monkey Map: the password at the end of a walk over a flat board or a folded cube.
//!
//! [`answers`] gives both parts. For anything else, parse the [`Notes`], and join the board's edges
//! into a [`Map`]:
//!
//! ```
//! use solve::day22::{Facing, Map, Notes, Tile};
//!
//! let notes = Notes::parse(" .\n....\n .\n\n2R1\n")?;
//! assert_eq!(Map::flat(&notes).password(), 2009);
//!
//! let first = Map::cube(&notes)?.steps().next().unwrap();
//! assert_eq!(first.crossings[0].to.tile, Tile { row: 2, column: 3 });
//! assert_eq!((first.to.facing, first.wall), (Facing::Left, None));
//!
//! assert_eq!(notes.net()?.seams().len(), 14);
//! # Ok::<(), solve::day22::Error>(())
//! ```
//!
//! The source reads best in this order:
//!
//! 1. `pose` has the nouns, and `notes` parses the input into a board and a path.
//! 2. `board` is an index that makes a move in any facing one bit scan.
//! 3. `walk` is the only walker. It is given a `wrap`, and can report each `step`.
//! 4. `flat` is the wrap of part 1. `cube` folds the net, and is the wrap of part 2.
//! 5. `map` puts a wrap and the path together.

mod board;
mod cube;
mod flat;
mod map;
mod notes;
mod pose;
mod step;
mod walk;
mod wrap;

pub use board::Board;
pub use cube::{Edge, FoldError, Net, Seam};
pub use map::Map;
pub use notes::Notes;
pub use pose::{Facing, Pose, Tile, Turn};
pub use step::{Crossing, Instruction, Step};

use crate::input::InputError;

/// Why a day 22 input has no answers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a board and a path.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The board is not the net of a cube.
    #[error(transparent)]
    Fold(#[from] FoldError),
}

/// The passwords on the flat board and on the cube.
///
/// ```
/// let answers = solve::day22::answers(" .\n....\n .\n\n2R1\n")?;
/// assert_eq!(answers, (2009, 2011));
/// # Ok::<(), solve::day22::Error>(())
/// ```
///
/// # Errors
///
/// If the text is not a board and a path, or the board does not fold. [`Map::flat`] gives part 1
/// of such a board.
pub fn answers(text: &str) -> Result<(u64, u64), Error> {
    let notes = Notes::parse(text)?;
    let (flat, cube) = (Map::flat(&notes), Map::cube(&notes)?);
    Ok(walk::ends([flat.wrap(), cube.wrap()], &notes.path).map(Pose::password).into())
}
