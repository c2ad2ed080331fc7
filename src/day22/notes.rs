//! The whole input: a board, a blank line and a path.

use super::board::Board;
use super::path::Path;
use crate::input::{self, InputError};

const INSTRUCTION: &str = "a number or a turn (`L` or `R`)";

/// A board with an open tile to start on, and a path.
pub struct Notes {
    pub(super) board: Board,
    pub(super) path: Path,
}

impl Notes {
    /// Parses the notes. Blank lines around either section, and trailing spaces, are ignored.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let text = input::content(text)?;
        let board = Board::parse(text, skip_blank_lines(text, 0))?;
        let path_start = skip_blank_lines(text, board.outline.end());
        // This comes first, as half a board may well have every row indented.
        if text[skip_spaces(text, path_start)..].starts_with(['.', '#']) {
            return Err(InputError::at(text, path_start, INSTRUCTION)
                .found("more tiles")
                .hint("a blank line ends the board, so it cannot have one inside"));
        }
        if board.outline.blocks.iter().all(|block| block.columns.start > 0) {
            return Err(InputError::at(
                text,
                board.outline.first_tile(),
                "some row to start in column 1",
            )
            .found("a board with every row indented")
            .hint("no row starts in column 1, and extra indentation would shift the password"));
        }
        Ok(Self { board, path: parse_final_path(text, path_start)? })
    }

    /// Cuts the path short, after this many instructions.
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
