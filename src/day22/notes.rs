//! The whole input: a board, a blank line and a path.

use super::board::Board;
use super::path::Path;
use crate::input::{self, InputError};

/// A board with an open tile to start on, and a path.
pub struct Notes {
    pub(super) board: Board,
    pub(super) path: Path,
}

impl Notes {
    /// Parses the notes. Blank lines around either section, and trailing spaces, are ignored.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        const INSTRUCTION: &str = "a number or a turn (`L` or `R`)";

        let text = input::content(text)?;
        let board = Board::parse(text, skip_blank_lines(text, 0))?;

        let path_start = skip_blank_lines(text, board.outline.end());
        if path_start == text.len() {
            return Err(InputError::at(
                text,
                text.trim_ascii_end().len(),
                "a blank line and a path",
            )
            .found("the end of the input")
            .hint("the path is missing"));
        }
        let (path, path_end) = Path::parse(text, path_start)?;

        let rest = skip_blank_lines(text, path_end);
        if rest == text.len() {
            Ok(Self { board, path })
        } else if rest == path_end {
            let is_row = rest == path_start && text[rest..].trim_start().starts_with(['.', '#']);
            let hint =
                is_row.then_some("a blank line ends the board, so it cannot have one inside");
            Err(InputError::at(text, rest, INSTRUCTION).hint(hint))
        } else {
            let offset = rest + input::span(&text.as_bytes()[rest..], |byte| byte == b' ');
            Err(InputError::at(text, offset, "nothing after the path").hint(
                "the path is one line: remove any text after the path, such as pasted answers",
            ))
        }
    }

    /// Cuts the path short, after this many instructions.
    pub fn stop_after(&mut self, instructions: u64) {
        self.path.truncate(instructions);
    }
}

/// Moves `offset` past every line end that only spaces come before.
fn skip_blank_lines(text: &str, mut offset: usize) -> usize {
    let bytes = text.as_bytes();
    loop {
        let end = offset + bytes[offset..].iter().take_while(|&&byte| byte == b' ').count();
        offset = match bytes[end..] {
            [] | [b'\r'] => return bytes.len(),
            [b'\n', ..] => end + 1,
            [b'\r', b'\n', ..] => end + 2,
            _ => return offset,
        };
    }
}
