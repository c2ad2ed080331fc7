//! Errors that say what is wrong with an input, where, and what probably caused it.

use std::fmt;

use thiserror::Error;

use super::cause;

/// The most bytes that an input may have: 64 MiB. The costliest found, a board of lone tiles,
/// takes up to 10 s and 2.8 GB. If that much memory is refused, parsing gives an error.
// It lets every index into an input be a `u32`.
pub const INPUT_LIMIT: usize = 64 << 20;

/// Text that is not a puzzle input. It displays as a message with an excerpt and, where the cause
/// can be told, a hint on the last line.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(transparent)]
pub struct InputError(Box<Problem>);

#[derive(Clone, Debug, PartialEq, Eq, Error)]
enum Problem {
    #[error("the input is over the limit of {} MiB", INPUT_LIMIT >> 20)]
    TooLarge,
    #[error("there is not enough memory for an input of this size and shape")]
    OutOfMemory,
    #[error("the input is empty")]
    Empty,
    #[error("{0}")]
    Unexpected(Unexpected),
}

impl InputError {
    /// The line of the fault, from 1. A text that is blank or too large has none.
    pub fn line(&self) -> Option<usize> {
        self.unexpected().map(|unexpected| unexpected.line)
    }

    /// The column of the fault, in characters from 1, if it has a line.
    pub fn column(&self) -> Option<usize> {
        self.unexpected().map(|unexpected| unexpected.column)
    }

    /// Whether the text looks like an input of the other day.
    pub fn is_for_other_day(&self) -> bool {
        self.unexpected().is_some_and(|unexpected| unexpected.is_for_other_day)
    }

    fn unexpected(&self) -> Option<&Unexpected> {
        match &*self.0 {
            Problem::Unexpected(unexpected) => Some(unexpected),
            Problem::TooLarge | Problem::OutOfMemory | Problem::Empty => None,
        }
    }

    pub(super) fn too_large() -> Self {
        Self(Box::new(Problem::TooLarge))
    }

    #[cold]
    pub(super) fn out_of_memory() -> Self {
        Self(Box::new(Problem::OutOfMemory))
    }

    pub(super) fn empty() -> Self {
        Self(Box::new(Problem::Empty))
    }

    /// The character at byte `offset` of `text` is not the `expected` one.
    #[cold]
    pub(crate) fn at(text: &str, offset: usize, expected: &'static str) -> Self {
        let (before, after) = text.split_at(offset);
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        let found = after.chars().next();
        let (excerpt, caret) = excerpt(&before[line_start..], after.lines().next().unwrap_or(""));
        Self(Box::new(Problem::Unexpected(Unexpected {
            line: before.matches('\n').count() + 1,
            column: before[line_start..].chars().count() + 1,
            found: found.map_or("the end of the input".into(), name),
            expected,
            excerpt,
            caret,
            hint: cause::of(text, offset).map(String::from),
            is_for_other_day: false,
        })))
    }

    /// Names what was found, where that is more than one character.
    pub(crate) fn found(mut self, found: &str) -> Self {
        if let Problem::Unexpected(unexpected) = &mut *self.0 {
            unexpected.found = found.into();
        }
        self
    }

    /// Adds the likely cause, unless the text itself gave one away.
    pub(crate) fn hint<'a>(mut self, hint: impl Into<Option<&'a str>>) -> Self {
        if let Problem::Unexpected(unexpected) = &mut *self.0 {
            unexpected.hint = unexpected.hint.take().or(hint.into().map(String::from));
        }
        self
    }

    /// Says that the text is the other day's.
    pub(crate) fn other_day(mut self, hint: &'static str) -> Self {
        if let Problem::Unexpected(unexpected) = &mut *self.0 {
            (unexpected.hint, unexpected.is_for_other_day) = (Some(hint.into()), true);
        }
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Unexpected {
    line: usize,
    column: usize,
    found: String,
    expected: &'static str,
    excerpt: String,
    caret: usize,
    hint: Option<String>,
    is_for_other_day: bool,
}

impl fmt::Display for Unexpected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: ", self.line, self.column)?;
        writeln!(f, "found {}, expected {}", self.found, self.expected)?;
        write!(f, "  {}\n  {}^", self.excerpt, " ".repeat(self.caret))?;
        self.hint.as_ref().map_or(Ok(()), |hint| write!(f, "\nhint: {hint}"))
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
