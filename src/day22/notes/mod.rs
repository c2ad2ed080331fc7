//! The whole input: a board, and then a path.

mod damage;
mod path;
mod rows;

use std::str::FromStr;

pub(super) use path::{Leg, Path};

use super::board::{Board, Outline};
use super::cube::{FoldError, Net};
use super::step::Instruction;
use crate::input::{self, Content, InputError, Warning};

const INSTRUCTION: &str = "a number or a turn (`L` or `R`)";
const NO_PATH: &str = "the path is missing, so the input may have been cut short: save it again.
If the path is in another file, put the two together:
  (cat board.txt; echo; cat path.txt) > input.txt";

/// A board and a path.
#[derive(Clone, Debug)]
pub struct Notes {
    board: Board,
    net: Result<Net, FoldError>,
    pub(super) path: Path,
    warnings: Vec<Warning>,
}

impl Notes {
    /// Parses the notes. Blank lines around either section, and trailing spaces, are ignored. A
    /// title or a Markdown fence is skipped, and a top row that must be indented like the second
    /// for the board to fold is so indented, each with a warning.
    ///
    /// # Errors
    ///
    /// If the text is not a board, with an open tile in its top row, and then a path. If the
    /// board does not fold, and looks like a real one or a net that was damaged. Or if there is not
    /// enough memory for the board.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let Content { text, start, mut warnings } = input::content(text, *b".#")?;
        let outline = rows::parse(text, start)?;
        if !text[start..outline.row_starts[1] as usize].contains('.') {
            return Err(InputError::at(
                text,
                outline.first_tile(),
                "an open tile (`.`) to start on",
            )
            .found("only walls in the top row"));
        }
        let path_start = skip_blank_lines(text, outline.end());
        // These two come first, as half a board may well have every row indented.
        if path_start == text.len() {
            return Err(no_path(text));
        }
        if text[skip_spaces(text, path_start)..].starts_with(['.', '#']) {
            return Err(InputError::at(text, path_start, INSTRUCTION)
                .found("more tiles")
                .hint("a blank line ends the board, so it cannot have one inside"));
        }
        if outline.is_all_indented() {
            return Err(InputError::at(
                text,
                outline.first_tile(),
                "some row to start in column 1",
            )
            .found("a board with every row indented")
            .hint("no row starts in column 1, and extra indentation would shift the password"));
        }
        let (path, net) = (parse_final_path(text, path_start)?, Net::fold(&outline));
        if net.as_ref().is_err_and(FoldError::suggests_lost_indentation)
            && let Some((aligned, outline, net)) = with_top_row_aligned(text, &outline)
        {
            warnings.push(Warning::indentation(text, start));
            return Ok(Self {
                board: Board::new(&aligned, outline)?,
                net: Ok(net),
                path,
                warnings,
            });
        }
        if net.is_err()
            && let Some(error) = damage::find(text, &outline)
        {
            return Err(error);
        }
        Ok(Self { board: Board::new(text, outline)?, net, path, warnings })
    }

    /// What was put right to read the text.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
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

impl FromStr for Notes {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::parse(text)
    }
}

/// The board's text with its top row indented like its second, if that folds. A trim or a paste
/// changes the indentation of the first line alone.
#[cold]
fn with_top_row_aligned(text: &str, outline: &Outline) -> Option<(String, Outline, Net)> {
    let second = outline.blocks.iter().find(|block| block.rows.contains(&1))?;
    let aligned =
        " ".repeat(second.columns.start as usize) + &text[outline.first_tile()..outline.end()];
    let new = rows::parse(&aligned, 0).ok().filter(|new| !new.is_all_indented())?;
    // With faces of one tile, the top two rows need not line up.
    let net = Net::fold(&new).ok().filter(|net| net.size() > 1)?;
    Some((aligned, new, net))
}

#[cold]
fn no_path(text: &str) -> InputError {
    let is_above = text.trim_ascii_start().lines().next().is_some_and(path::has_turns);
    InputError::at(text, text.trim_ascii_end().len(), "a blank line and a path")
        .found("the end of the input")
        .hint(if is_above { rows::BOARD_FIRST } else { NO_PATH })
}

/// Parses the path at byte `start`, after which only blank lines may come.
fn parse_final_path(text: &str, start: usize) -> Result<Path, InputError> {
    let (path, end) = Path::parse(text, start)?;
    let rest = skip_blank_lines(text, end);
    let stray = skip_spaces(text, rest);
    if rest == text.len() {
        Ok(path)
    } else if rest == end {
        let hint = "the path has no spaces: remove them, and any text after the path";
        Err(InputError::at(text, end, INSTRUCTION).hint((stray > end).then_some(hint)))
    } else {
        let hint = match path.may_go_on_with(text[stray..].lines().next().unwrap_or("")) {
            true => "the path is one line, and this looks like more of it: join the lines",
            false => "the path is one line: remove any text after the path, such as pasted answers",
        };
        Err(InputError::at(text, stray, "nothing after the path").hint(hint))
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
