//! The parser of the board's rows.

use std::ops::Range;

use super::path;
use crate::day22::board::Outline;
use crate::input::{self, InputError, room};

pub(super) const BOARD_FIRST: &str = "the board comes first, then a blank line, then the path";

/// Parses rows up to a blank line or the path. The first, at byte `start`, must not be blank.
pub(super) fn parse(text: &str, start: usize) -> Result<Outline, InputError> {
    let mut outline = Outline::starting_at(start);
    let mut runs = Vec::new();
    loop {
        match parse_row(text, outline.end(), &mut runs)? {
            RowEnd::Next(start) if !runs.is_empty() => outline.add_row(&runs, start)?,
            RowEnd::Next(_) => return Ok(outline),
            RowEnd::Stray(_) if outline.height() > 0 && starts_path(&text[outline.end()..]) => {
                return Ok(outline);
            }
            RowEnd::Stray(offset) => return Err(not_a_tile(text, offset, runs.is_empty())),
        }
    }
}

enum RowEnd {
    /// The next row starts at this byte.
    Next(usize),
    /// This byte does not belong in a row.
    Stray(usize),
}

/// Lists the columns of each run of tiles in the row at byte `start`.
#[inline]
fn parse_row(text: &str, start: usize, runs: &mut Vec<Range<u32>>) -> Result<RowEnd, InputError> {
    runs.clear();
    let mut offset = start;
    loop {
        let rest = &text.as_bytes()[offset..];
        match rest {
            [b' ', ..] => offset += input::span(rest, |byte| byte == b' '),
            [b'.' | b'#', ..] => {
                let column = (offset - start) as u32;
                offset += input::span(rest, |byte| (byte == b'.') | (byte == b'#'));
                room::push(runs, column..(offset - start) as u32)?;
            }
            [b'\n', ..] => return Ok(RowEnd::Next(offset + 1)),
            [b'\r', b'\n', ..] => return Ok(RowEnd::Next(offset + 2)),
            [] | [b'\r'] => return Ok(RowEnd::Next(text.len())),
            _ => return Ok(RowEnd::Stray(offset)),
        }
    }
}

/// A line that has a tile is a damaged row, whatever it starts with.
fn starts_path(text: &str) -> bool {
    let line = text.lines().next().unwrap_or("");
    line.bytes().next().is_some_and(path::is_instruction) && !line.contains(['.', '#'])
}

#[cold]
fn not_a_tile(text: &str, offset: usize, starts_row: bool) -> InputError {
    let error = InputError::at(text, offset, "a tile (`.` or `#`) or a space");
    let is_jets =
        |line: &str| line.contains(['<', '>']) && line.trim_matches(['<', '>', ' ']).is_empty();
    if !text.contains(['.', '#']) && text.lines().any(is_jets) {
        return error.other_day("this looks like day 17 jets");
    }
    let rest = text[offset..].lines().next().unwrap_or("");
    let is_first_line = !text[..offset].trim_ascii_start().contains('\n');
    error.hint(if rest.starts_with('\t') {
        Some("a tab has no fixed width: use spaces")
    } else if path::has_turns(rest) {
        Some(if starts_row { BOARD_FIRST } else { "the path needs a line of its own" })
    } else if is_first_line && rest.starts_with(char::is_alphabetic) {
        Some("if this line is a title, remove it: one is skipped only if it has no `.` or `#`")
    } else {
        None
    })
}
