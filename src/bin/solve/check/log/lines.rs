//! A log as numbered lines of text.

use anyhow::{Result, ensure};

use crate::source::Source;

/// This bounds time and memory.
const MOST_LINES: usize = 3_000_000;

pub(crate) struct Log {
    text: String,
    /// Where each line starts in the text, and then where the last one ends.
    bounds: Vec<usize>,
}

impl Log {
    pub(crate) fn read(source: &Source) -> Result<Self> {
        // A progress line ends in a bare carriage return.
        let text = String::from_utf8_lossy(&source.bytes()?).replace("\r\n", "\n");
        let text = text.replace('\r', "\n");
        let too_long = "it has over 3 million lines: give the first of them";
        ensure!(text.lines().nth(MOST_LINES).is_none(), "{source}: {too_long}");
        Ok(Self::new(text))
    }

    pub(crate) fn new(text: String) -> Self {
        let mut bounds = vec![0];
        for line in text.split_inclusive('\n') {
            bounds.push(bounds[bounds.len() - 1] + line.len());
        }
        Self { text, bounds }
    }

    /// Each line with its number, counted from 1.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (u32, &str)> {
        (1..).zip(self.text.lines())
    }

    pub(crate) fn line(&self, number: u32) -> &str {
        self.line_with_its_end(number).trim_end_matches('\n')
    }

    /// Whether the program may have been stopped in the middle of this line.
    pub(super) fn may_be_cut_at(&self, number: u32) -> bool {
        let line = self.line_with_its_end(number);
        !line.ends_with('\n') || line.contains("^C")
    }

    /// Windows PowerShell saves output as UTF-16, in which every other byte is 0.
    pub(super) fn may_be_utf_16(&self) -> bool {
        self.text.contains('\0')
    }

    fn line_with_its_end(&self, number: u32) -> &str {
        &self.text[self.bounds[number as usize - 1]..self.bounds[number as usize]]
    }
}
