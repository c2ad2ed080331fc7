//! What both parsers share: fast scans, and errors that point at their place.

mod error;
mod scan;

pub use error::{INPUT_LIMIT, InputError};
pub(crate) use scan::{bits_from, pack, span};

/// The text without its byte order mark, once known to be neither blank nor too large.
pub(crate) fn content(text: &str) -> Result<&str, InputError> {
    if text.len() > INPUT_LIMIT {
        return Err(InputError::too_large());
    }
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    if text.trim_ascii_start().is_empty() {
        return Err(InputError::empty());
    }
    Ok(text)
}
