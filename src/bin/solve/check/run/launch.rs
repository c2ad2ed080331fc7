//! Giving a command its input: in a file named by `{}`, on standard input, or in a copy.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use super::copy::Copy;
use super::guard::{self, Guard, SIGNATURE};
use super::process::{self, End, Run};
use super::report;

/// Python would hold back what it has printed, and a backtrace would bury a panic's message.
const SETTINGS: [(&str, &str); 2] = [("PYTHONUNBUFFERED", "1"), ("RUST_BACKTRACE", "0")];

pub(super) struct Launcher<'a> {
    command: &'a [OsString],
    /// The user's input, if it is a file under the working directory.
    place: Option<PathBuf>,
    copy: Option<Copy>,
    guard: Guard,
    pub(super) runs: u32,
}

impl<'a> Launcher<'a> {
    pub(super) fn new(command: &'a [OsString], file: Option<&Path>) -> Result<Self> {
        let guard = Guard::new().context(report::NO_FILE)?;
        Ok(Self { command, place: file.and_then(Copy::place_of), copy: None, guard, runs: 0 })
    }

    pub(super) fn names_file(&self) -> bool {
        self.command[1..].iter().any(|argument| argument.to_string_lossy().contains("{}"))
    }

    /// Makes the later runs in a copy, and says whether that is new. None if it cannot be made.
    pub(super) fn enter_copy(&mut self) -> Option<bool> {
        let Some(place) = self.place.take() else { return Some(false) };
        self.copy = Some(Copy::make(&place, &self.guard.folder)?);
        Some(true)
    }

    pub(super) fn run(&mut self, text: &str, limit: Duration) -> Result<Run> {
        self.runs += 1;
        // Windows may still hold the last run's file.
        let file = self.guard.folder.join(format!("input-{}.txt", self.runs));
        let own = self.copy.as_ref().map(|copy| &copy.file);
        for path in own.into_iter().chain(self.names_file().then_some(&file)) {
            guard::write(path, text).context(report::NO_FILE)?;
        }
        let mut command = self.guard.command(&self.argument(&self.command[0], None));
        command.args(self.command[1..].iter().map(|word| self.argument(word, Some(&file))));
        if let Some(copy) = &self.copy {
            // Python's caches would be written through the links of an environment.
            command.current_dir(&copy.root).env("PWD", &copy.root);
            command.env("PYTHONDONTWRITEBYTECODE", "1");
        }
        command.envs(SETTINGS);

        let input = if self.names_file() { String::new() } else { text.into() };
        let run = process::run(command, input, limit, &mut self.guard).and_then(|run| {
            let is_ours = run.streams[1].starts_with(SIGNATURE.as_bytes());
            match run.end {
                End::Exited(status) if is_ours && status.code() == Some(127) => {
                    Err(io::Error::new(ErrorKind::NotFound, "not found"))
                }
                _ if is_ours => Err(ErrorKind::PermissionDenied.into()),
                _ => Ok(run),
            }
        });
        let _ = fs::remove_file(file);
        run.map_err(|error| report::cannot_start(&self.command[0], &error))
    }

    fn argument(&self, word: &OsStr, file: Option<&Path>) -> OsString {
        // Beside a `{}` of its own, any other is more likely part of a script.
        let has_lone = self.command[1..].iter().any(|word| word == "{}");
        match (file, word.to_str(), &self.copy) {
            (Some(file), Some("{}"), _) => file.into(),
            (Some(file), Some(word), _) if word.contains("{}") && !has_lone => {
                word.replace("{}", &file.to_string_lossy()).into()
            }
            (.., Some(copy)) => copy.argument(word.as_ref()).into(),
            _ => word.into(),
        }
    }
}
