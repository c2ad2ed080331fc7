//! What a parser put right, which the user's own program may not.

use std::fmt;
use std::ops::Range;

/// A flaw in an input that could mean only one thing, and was put right. It displays as a
/// sentence that names its line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    line: usize,
    flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Flaw {
    Title { last_line: usize },
    Fence,
    Indentation,
}

impl Warning {
    /// The line that was put right, counted from 1. Of several, it is the first.
    pub fn line(&self) -> usize {
        self.line
    }

    pub(super) fn title(text: &str, bytes: Range<usize>) -> Self {
        let last_line = line(text, text[..bytes.end].trim_ascii_end().len());
        Self { line: line(text, bytes.start), flaw: Flaw::Title { last_line } }
    }

    pub(super) fn fence(text: &str, offset: usize) -> Self {
        Self { line: line(text, offset), flaw: Flaw::Fence }
    }

    pub(crate) fn indentation(text: &str, offset: usize) -> Self {
        Self { line: line(text, offset), flaw: Flaw::Indentation }
    }
}

fn line(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line;
        match self.flaw {
            Flaw::Title { last_line } if last_line > line => {
                write!(f, "line {line} to line {last_line} were skipped, as a title or a fence")
            }
            Flaw::Title { .. } => write!(f, "line {line} was skipped, as a title or a fence"),
            Flaw::Fence => write!(f, "the Markdown fence on line {line} was skipped"),
            Flaw::Indentation => write!(
                f,
                "line {line} was given the indentation of line {}, as only then does the board \
                 fold. Your own program probably misreads this file too",
                line + 1
            ),
        }
    }
}
