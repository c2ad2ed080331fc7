//! A log as numbered lines of text.

use anyhow::{Result, ensure};

use crate::check::colour::without_colours;
use crate::source::Source;

/// This bounds time and memory.
const MOST_LINES: usize = 3_000_000;

pub(crate) struct Log {
    /// As the program printed it, to be quoted.
    printed: Lines,
    /// Without what would be misread, such as colour codes.
    tidy: Lines,
}

struct Lines {
    text: String,
    /// Where each line starts in the text, and then where the last one ends.
    bounds: Vec<u32>,
}

impl Log {
    pub(crate) fn read(source: &Source) -> Result<Self> {
        // A progress line ends in a bare carriage return.
        let mut text = String::from_utf8_lossy(&source.bytes()?).replace("\r\n", "\n");
        text = text.replace('\r', "\n");
        let too_long = "it has over 3 million lines: give the first of them";
        ensure!(text.lines().nth(MOST_LINES).is_none(), "{source}: {too_long}");
        Ok(Self { tidy: Lines::new(without_colours(&text)), printed: Lines::new(text) })
    }

    /// Changes how the text is read, but not how it is quoted. `tidy` must keep every line end.
    pub(crate) fn tidied(self, tidy: impl Fn(&str) -> String) -> Self {
        Self { tidy: Lines::new(tidy(&self.tidy.text)), printed: self.printed }
    }

    /// Each line with its number, counted from 1.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (u32, &str)> {
        (1..).zip(self.tidy.text.lines())
    }

    pub(crate) fn line(&self, number: u32) -> &str {
        self.tidy.with_its_end(number).trim_end_matches('\n')
    }

    pub(super) fn printed_line(&self, number: u32) -> &str {
        self.printed.with_its_end(number).trim_end_matches('\n')
    }

    /// Whether the program may have been stopped in the middle of this line.
    pub(super) fn may_be_cut_at(&self, number: u32) -> bool {
        let line = self.printed.with_its_end(number);
        !line.ends_with('\n') || line.contains("^C")
    }

    /// Windows PowerShell saves output as UTF-16, in which every other byte is 0.
    pub(super) fn may_be_utf_16(&self) -> bool {
        self.printed.text.contains('\0')
    }
}

impl Lines {
    fn new(text: String) -> Self {
        let mut bounds = vec![0];
        for line in text.split_inclusive('\n') {
            bounds.push(bounds[bounds.len() - 1] + line.len() as u32);
        }
        Self { text, bounds }
    }

    fn with_its_end(&self, number: u32) -> &str {
        let [start, end] = [number - 1, number].map(|index| self.bounds[index as usize] as usize);
        &self.text[start..end]
    }
}
