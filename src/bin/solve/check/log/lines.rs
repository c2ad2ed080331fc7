//! A log as numbered lines of text.

use anyhow::{Result, ensure};

use crate::check::colour::without_colours;
use crate::source::Source;

/// This bounds time and memory.
const MOST_LINES: usize = 3_000_000;

pub(crate) struct Log {
    pub(super) source: Source,
    /// Each with its line end, and without colour codes, whose digits would be misread.
    lines: Vec<String>,
}

impl Log {
    pub(crate) fn read(source: &Source) -> Result<Self> {
        // A progress line ends in a bare carriage return.
        let mut text = String::from_utf8_lossy(&source.bytes()?).replace("\r\n", "\n");
        text = text.replace('\r', "\n");
        let too_long = "it has over 3 million lines: give the first of them";
        ensure!(text.lines().nth(MOST_LINES).is_none(), "{source}: {too_long}");
        // Windows PowerShell saves output as UTF-16, in which every other byte is 0.
        ensure!(!text.contains("\0\n\0"), "{source}: the log may be UTF-16: save it as UTF-8");
        let lines = text.split_inclusive('\n').map(without_colours).collect();
        Ok(Self { source: source.clone(), lines })
    }

    pub(crate) fn len(&self) -> usize {
        self.lines.len()
    }

    /// Each line with its number, counted from 1.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (u32, &str)> {
        (1..=self.len() as u32).map(|number| (number, self.line(number)))
    }

    pub(super) fn line(&self, number: u32) -> &str {
        self.lines[number as usize - 1].trim_end_matches('\n')
    }

    /// Whether the program may have been stopped in the middle of this line.
    pub(super) fn may_be_cut_at(&self, number: u32) -> bool {
        let line = &self.lines[number as usize - 1];
        !line.ends_with('\n') || line.contains("^C")
    }
}
