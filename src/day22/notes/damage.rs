//! Telling a damaged input from a board that was made by hand.
//!
//! Part 1 can be walked on any board, so a real one that lost a row or its indentation would give a
//! wrong password. Every real board folds. One that does not, and yet has the rows of a real board
//! or of a net, is refused.

use crate::day22::board::Outline;
use crate::input::InputError;

/// A real board has faces of 50, and one or two of them in each of its 200 rows.
const REAL_ROWS: [usize; 2] = [50, 100];
const REAL_HEIGHT: u32 = 200;
const REAL_TILES: u32 = 15_000;
/// The example's faces. A board made by hand may have the tiles for six smaller ones by chance.
const SMALLEST_FACE: usize = 4;

const SAVE_AGAIN: &str = "this looks like a real input that was damaged: save it again";
const KEEP_SPACES: &str =
    "indentation may have been lost: save the input again, with the spaces that start its rows";
const BY_HAND: &str = "if you made the board by hand, add a column of `#` well to its right, \
    with spaces before it. That changes no walk of part 1";

/// What is amiss with a board that does not fold, if it looks damaged.
#[cold]
pub(super) fn find(text: &str, outline: &Outline) -> Option<InputError> {
    let (height, tiles) = (outline.height(), outline.tiles());
    let hint = |cause| format!("{cause}\nhint: {BY_HAND}");
    if looks_real(outline) {
        if let Some((row, length)) = rows(outline).find(|(_, length)| !REAL_ROWS.contains(length)) {
            let first_tile = super::skip_spaces(text, outline.row_starts[row] as usize);
            let error = InputError::at(text, first_tile, "50 or 100");
            return Some(error.found(&format!("a row of {length} tiles")).hint(&*hint(SAVE_AGAIN)));
        }
        if (height, tiles) != (REAL_HEIGHT, REAL_TILES) {
            let error = InputError::at(text, outline.first_tile(), "200 rows and 15000 tiles");
            let found = format!("a board of {height} rows and {tiles} tiles");
            return Some(error.found(&found).hint(&*hint(SAVE_AGAIN)));
        }
    }
    has_the_rows_of_a_net(outline).then(|| {
        InputError::at(text, outline.first_tile(), "the net of a cube")
            .found("six faces that do not fold")
            .hint(&*hint(KEEP_SPACES))
    })
}

/// Whether it has ten rows or more of each length that real rows have.
fn looks_real(outline: &Outline) -> bool {
    REAL_ROWS.iter().all(|real| rows(outline).filter(|(_, length)| length == real).count() >= 10)
}

/// Whether it has the tiles for six faces, in rows of whole faces. If the rows are all equally
/// long, it may be a plain rectangle.
fn has_the_rows_of_a_net(outline: &Outline) -> bool {
    let tiles = outline.tiles() as usize;
    let size = (tiles / 6).isqrt();
    size >= SMALLEST_FACE
        && tiles == 6 * size * size
        && rows(outline).all(|(_, length)| length.is_multiple_of(size))
        && rows(outline).any(|(_, length)| length * outline.height() as usize != tiles)
}

/// Each row, counted from 0, and the tiles in it.
fn rows(outline: &Outline) -> impl Iterator<Item = (usize, usize)> {
    outline.bands().flat_map(|band| {
        let length = band.iter().map(|block| block.columns.len()).sum();
        band[0].rows.clone().map(move |row| (row as usize, length))
    })
}
