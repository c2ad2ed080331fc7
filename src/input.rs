//! What both parsers share: a bounded read, fast scans, and errors that point at their place.

mod error;
mod scan;

use std::io::Read;

pub use error::InputError;
pub(crate) use error::Problem;
pub(crate) use scan::{bits_from, pack, span};

/// The most bytes an input may have. It lets every index into an input be a `u32`.
const LIMIT: usize = 64 << 20;

/// Reads UTF-8 text, and gives up as soon as there is too much of it.
pub fn read(source: impl Read) -> Result<String, InputError> {
    // Room for a real input, so that one read takes it all.
    let mut bytes = Vec::with_capacity(32 << 10);
    let mut bounded = source.take(LIMIT as u64 + 1);
    bounded.read_to_end(&mut bytes).map_err(Problem::Io)?;
    if bytes.len() > LIMIT {
        return Err(Problem::TooLarge.into());
    }
    Ok(String::from_utf8(bytes).map_err(|_| Problem::NotUtf8)?)
}

/// The text without its byte order mark, once known to be neither blank nor too large.
pub(crate) fn content(text: &str) -> Result<&str, InputError> {
    if text.len() > LIMIT {
        return Err(Problem::TooLarge.into());
    }
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    if text.trim_ascii_start().is_empty() {
        return Err(Problem::Empty.into());
    }
    Ok(text)
}
