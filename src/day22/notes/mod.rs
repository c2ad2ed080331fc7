//! The whole input: a board, a blank line and a path.

mod path;
mod rows;

pub(super) use path::{Leg, Path};

use super::board::Board;
use super::cube::{FoldError, Net};
use super::pose::Tile;
use super::step::Instruction;
use crate::input::{self, InputError};

const INSTRUCTION: &str = "a number or a turn (`L` or `R`)";

/// A board and a path.
#[derive(Clone, Debug)]
pub struct Notes {
    board: Board,
    net: Result<Net, FoldError>,
    pub(super) path: Path,
}

impl Notes {
    /// Parses the notes. Blank lines around either section, and trailing spaces, are ignored.
    ///
    /// # Errors
    ///
    /// If the text is not a board, with an open tile in its top row, and then a path.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let text = input::content(text)?;
        let outline = rows::parse(text, skip_blank_lines(text, 0))?;
        let top_row = &text[outline.row_starts[0] as usize..outline.row_starts[1] as usize];
        let Some(column) = top_row.find('.') else {
            return Err(InputError::at(
                text,
                outline.first_tile(),
                "an open tile (`.`) to start on",
            )
            .found("only walls in the top row"));
        };
        let path_start = skip_blank_lines(text, outline.end());
        // This comes first, as half a board may well have every row indented.
        if text[skip_spaces(text, path_start)..].starts_with(['.', '#']) {
            return Err(InputError::at(text, path_start, INSTRUCTION)
                .found("more tiles")
                .hint("a blank line ends the board, so it cannot have one inside"));
        }
        if outline.blocks.iter().all(|block| block.columns.start > 0) {
            return Err(InputError::at(
                text,
                outline.first_tile(),
                "some row to start in column 1",
            )
            .found("a board with every row indented")
            .hint("no row starts in column 1, and extra indentation would shift the password"));
        }
        let (path, net) = (parse_final_path(text, path_start)?, Net::fold(&outline));
        let start = Tile { row: 1, column: column as u32 + 1 };
        Ok(Self { board: Board::new(text, outline, start), net, path })
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How the board folds.
    ///
    /// # Errors
    ///
    /// If it is not the net of a cube.
    pub fn net(&self) -> Result<&Net, FoldError> {
        self.net.as_ref().map_err(FoldError::clone)
    }

    /// The path, as it was written.
    pub fn path(&self) -> &str {
        self.path.as_str()
    }

    /// The path, one number or letter at a time.
    pub fn instructions(&self) -> impl Iterator<Item = Instruction> {
        self.path.instructions()
    }

    /// Cuts the path short, if it has more than this many instructions.
    pub fn stop_after(&mut self, instructions: u64) {
        self.path.truncate(instructions);
    }
}

/// Parses the path at byte `start`, after which only blank lines may come.
fn parse_final_path(text: &str, start: usize) -> Result<Path, InputError> {
    if start == text.len() {
        return Err(InputError::at(text, text.trim_ascii_end().len(), "a blank line and a path")
            .found("the end of the input")
            .hint("the path is missing"));
    }
    let (path, end) = Path::parse(text, start)?;
    let rest = skip_blank_lines(text, end);
    let stray = skip_spaces(text, rest);
    if rest == text.len() {
        Ok(path)
    } else if rest == end {
        let hint = "the path has no spaces: remove them, and any text after the path";
        Err(InputError::at(text, end, INSTRUCTION).hint((stray > end).then_some(hint)))
    } else {
        Err(InputError::at(text, stray, "nothing after the path")
            .hint("the path is one line: remove any text after the path, such as pasted answers"))
    }
}

/// Moves `offset` past every line end that only spaces come before.
fn skip_blank_lines(text: &str, mut offset: usize) -> usize {
    let bytes = text.as_bytes();
    loop {
        let end = skip_spaces(text, offset);
        offset = match bytes[end..] {
            [] | [b'\r'] => return bytes.len(),
            [b'\n', ..] => end + 1,
            [b'\r', b'\n', ..] => end + 2,
            _ => return offset,
        };
    }
}

fn skip_spaces(text: &str, offset: usize) -> usize {
    offset + input::span(&text.as_bytes()[offset..], |byte| byte == b' ')
}
