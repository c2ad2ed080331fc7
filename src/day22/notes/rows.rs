//! The parser of the board's rows.

use std::ops::Range;

use crate::day22::board::Outline;
use crate::input::{self, InputError};

/// Parses rows up to a blank line. The first, at byte `start`, must not be blank.
pub(super) fn parse(text: &str, start: usize) -> Result<Outline, InputError> {
    let mut outline = Outline::starting_at(start);
    let mut runs = Vec::new();
    loop {
        let end = parse_row(text, outline.end(), &mut runs)?;
        if runs.is_empty() {
            return Ok(outline);
        }
        outline.add_row(&runs, end);
    }
}

/// Lists the columns of each run of tiles in the row at byte `start`, and finds the next row.
fn parse_row(text: &str, start: usize, runs: &mut Vec<Range<u32>>) -> Result<usize, InputError> {
    runs.clear();
    let mut offset = start;
    loop {
        let rest = &text.as_bytes()[offset..];
        match rest {
            [b' ', ..] => offset += input::span(rest, |byte| byte == b' '),
            [b'.' | b'#', ..] => {
                let column = (offset - start) as u32;
                offset += input::span(rest, |byte| (byte == b'.') | (byte == b'#'));
                runs.push(column..(offset - start) as u32);
            }
            [b'\n', ..] => return Ok(offset + 1),
            [b'\r', b'\n', ..] => return Ok(offset + 2),
            [] | [b'\r'] => return Ok(text.len()),
            _ => return Err(not_a_tile(text, offset, runs.is_empty())),
        }
    }
}

#[cold]
fn not_a_tile(text: &str, offset: usize, starts_row: bool) -> InputError {
    let mut opening = text.trim_ascii_start().bytes().take(20);
    let error = InputError::at(text, offset, "a tile (`.` or `#`) or a space");
    let hint = match text.as_bytes()[offset] {
        b'<' | b'>' if opening.all(|byte| b"<> \r\n".contains(&byte)) => {
            return error.other_day("this looks like day 17 jets");
        }
        b'0'..=b'9' | b'L' | b'R' | b'l' | b'r' if starts_row => {
            Some("the board comes first, then a blank line, then the path")
        }
        b'\t' => Some("a tab has no fixed width: use spaces"),
        _ => None,
    };
    error.hint(hint)
}
