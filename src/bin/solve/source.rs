//! Reading a file or standard input, up to a limit.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use solve::INPUT_LIMIT;

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Source {
    StandardInput,
    File(PathBuf),
}

impl Source {
    pub(crate) fn named(path: PathBuf) -> Self {
        if path.as_os_str() == "-" { Self::StandardInput } else { Self::File(path) }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    pub(crate) fn text(&self) -> Result<String> {
        String::from_utf8(self.bytes()?)
            .map_err(|_| anyhow!("{self}: the input is not UTF-8 text: save it as UTF-8"))
    }

    /// Gives up as soon as there are too many.
    pub(crate) fn bytes(&self) -> Result<Vec<u8>> {
        // Room for a real input, so that one read takes it all.
        let mut bytes = Vec::with_capacity(32 << 10);
        let mut read =
            |from: &mut dyn Read| from.take(INPUT_LIMIT as u64 + 1).read_to_end(&mut bytes);
        match self {
            Self::StandardInput => read(&mut io::stdin()),
            Self::File(path) => File::open(path).and_then(|mut file| read(&mut file)),
        }
        .with_context(|| format!("{self}: cannot be read"))?;
        ensure!(
            bytes.len() <= INPUT_LIMIT,
            "{self}: it is over the limit of {} MiB",
            INPUT_LIMIT >> 20
        );
        Ok(bytes)
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::StandardInput => f.write_str("standard input"),
            Self::File(path) => path.to_string_lossy().replace(char::is_control, "\u{fffd}").fmt(f),
        }
    }
}
