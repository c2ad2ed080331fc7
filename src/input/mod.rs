//! What both parsers share: finding the puzzle in a text, fast scans, room for tables, and errors
//! that point at their place.

mod cause;
mod error;
pub(crate) mod room;
mod scan;
mod warning;

pub use error::{INPUT_LIMIT, InputError};
pub(crate) use scan::{bits_from, pack, span};
pub use warning::Warning;

/// The puzzle within a text.
pub(crate) struct Content<'a> {
    /// Up to the puzzle's end. It keeps any title, so that an error can count its lines.
    pub(crate) text: &'a str,
    /// The byte at which the puzzle's first line starts.
    pub(crate) start: usize,
    pub(crate) warnings: Vec<Warning>,
}

/// Skips a byte order mark, a Markdown fence, and the lines above the first that has one of the
/// puzzle's `marks`. A line that has one is never skipped, as it may be part of the puzzle.
pub(crate) fn content(text: &str, marks: [u8; 2]) -> Result<Content<'_>, InputError> {
    if text.len() > INPUT_LIMIT {
        return Err(InputError::too_large());
    }
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let first_word = text.len() - text.trim_ascii_start().len();
    if first_word == text.len() {
        return Err(InputError::empty());
    }
    let line_start = |offset| text[..offset].rfind('\n').map_or(0, |end| end + 1);
    let Some(mark) = text.bytes().skip(first_word).position(|byte| marks.contains(&byte)) else {
        return Ok(Content { text, start: line_start(first_word), warnings: Vec::new() });
    };
    let mut content = Content { text, start: line_start(first_word + mark), warnings: Vec::new() };
    if first_word < content.start {
        content.warnings.push(Warning::title(text, first_word..content.start));
    }
    let trimmed = text.trim_ascii_end();
    if trimmed.ends_with("```") || trimmed.ends_with("~~~") {
        content.text = trimmed.trim_end_matches(['`', '~']);
        content.warnings.push(Warning::fence(text, content.text.len()));
    }
    Ok(content)
}
