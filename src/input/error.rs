//! Errors that say what is wrong with an input, where, and what probably caused it.

use std::{fmt, io};

use thiserror::Error;

use super::LIMIT;

/// Input that cannot be read or parsed.
#[derive(Debug, Error)]
#[error(transparent)]
pub struct InputError(Box<Problem>);

#[derive(Debug, Error)]
pub(crate) enum Problem {
    #[error("cannot be read: {0}")]
    Io(io::Error),
    #[error("the input is over the limit of {} MiB", LIMIT >> 20)]
    TooLarge,
    #[error("the input is not UTF-8 text: save it as UTF-8")]
    NotUtf8,
    #[error("the input is empty")]
    Empty,
    #[error("{0}")]
    Unexpected(Unexpected),
}

impl From<Problem> for InputError {
    fn from(problem: Problem) -> Self {
        Self(Box::new(problem))
    }
}

impl InputError {
    /// The character at byte `offset` of `text` is not the `expected` one.
    #[cold]
    pub(crate) fn at(text: &str, offset: usize, expected: &'static str) -> Self {
        let (before, after) = text.split_at(offset);
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        let found = after.chars().next();
        let (excerpt, caret) = excerpt(&before[line_start..], after.lines().next().unwrap_or(""));
        Problem::Unexpected(Unexpected {
            line: before.matches('\n').count() + 1,
            column: before[line_start..].chars().count() + 1,
            found: found.map_or("the end of the input".into(), name),
            expected,
            excerpt,
            caret,
            hint: match found {
                Some('\0') => Some("the file may be UTF-16: save it as UTF-8"),
                Some('\r') => Some("lines end in LF or CRLF: save the file with either"),
                _ if text.starts_with("<!") || text.starts_with("<html") => {
                    Some("this looks like a web page, saved in place of the input")
                }
                _ => None,
            },
        })
        .into()
    }

    /// Names what was found, where that is more than one character.
    pub(crate) fn found(mut self, found: &str) -> Self {
        if let Problem::Unexpected(unexpected) = &mut *self.0 {
            unexpected.found = found.into();
        }
        self
    }

    /// Adds the likely cause, unless the text itself gave one away.
    pub(crate) fn hint(mut self, hint: impl Into<Option<&'static str>>) -> Self {
        if let Problem::Unexpected(unexpected) = &mut *self.0 {
            unexpected.hint = unexpected.hint.or(hint.into());
        }
        self
    }
}

#[derive(Debug)]
pub(crate) struct Unexpected {
    line: usize,
    column: usize,
    found: String,
    expected: &'static str,
    excerpt: String,
    caret: usize,
    hint: Option<&'static str>,
}

impl fmt::Display for Unexpected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: ", self.line, self.column)?;
        writeln!(f, "found {}, expected {}", self.found, self.expected)?;
        write!(f, "  {}\n  {}^", self.excerpt, " ".repeat(self.caret))?;
        self.hint.map_or(Ok(()), |hint| write!(f, "\nhint: {hint}"))
    }
}

fn name(character: char) -> String {
    match character {
        ' ' => "a space".into(),
        '\t' => "a tab".into(),
        '\r' => "a carriage return".into(),
        '\u{a0}' => "a no-break space (U+00A0)".into(),
        '\u{feff}' => "a byte order mark (U+FEFF)".into(),
        '!'..='~' => format!("`{character}`"),
        _ if character.is_control() => format!("the control code U+{:04X}", u32::from(character)),
        _ => format!("the character U+{:04X}", u32::from(character)),
    }
}

/// The middle of the line `before` + `after`, and the offset in it at which `after` starts.
fn excerpt(before: &str, after: &str) -> (String, usize) {
    let mut left = clip(before.chars().rev());
    left.reverse();
    let left = left.concat();
    let caret = left.chars().count();
    (left + &clip(after.chars()).concat(), caret)
}

/// The characters that fit on one side of a caret. All but printable ASCII are escaped, which
/// keeps the terminal safe and the caret aligned.
fn clip(characters: impl Iterator<Item = char>) -> Vec<String> {
    const WIDTH: usize = 32;

    let mut shown = Vec::new();
    let mut width = 0;
    for character in characters {
        let text = match character {
            ' '..='~' => character.to_string(),
            _ => character.escape_default().to_string(),
        };
        width += text.len();
        if width > WIDTH {
            shown.push("…".into());
            break;
        }
        shown.push(text);
    }
    shown
}
