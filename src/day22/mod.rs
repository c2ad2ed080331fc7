//! Day 22, Monkey Map: the password at the end of a walk over a flat board or a folded cube.
//!
//! The modules read best in this order:
//!
//! 1. `notes` parses the input into a `board`, which starts as an `outline`, and a `path`.
//! 2. `lanes` and `walls` hold the board so that a move in any facing is one bit scan.
//! 3. `walk` follows the path, given a way to wrap at the board's edge.
//! 4. `flat` is the wrap of part 1. `net` finds six faces, and `cube` folds them for part 2.
//! 5. `surface` puts a wrap and the path together, and gives the passwords.
//!
//! The views, `text`, `explain` and `picture`, watch the same walker. The drawings share `trail`.

mod board;
mod cube;
pub(crate) mod explain;
mod flat;
mod lanes;
mod net;
pub(crate) mod notes;
mod outline;
mod path;
pub(crate) mod picture;
mod pose;
pub(crate) mod surface;
pub(crate) mod text;
mod trail;
mod walk;
mod walls;

use crate::input::InputError;
pub use net::FoldError;
use notes::Notes;

/// Why a day 22 input has no answers.
#[derive(Debug, thiserror::Error)]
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
pub fn answers(text: &str) -> Result<(u64, u64), Error> {
    let (flat, cube) = surface::passwords(&Notes::parse(text)?);
    Ok((flat, cube?))
}
