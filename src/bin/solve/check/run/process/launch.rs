//! Giving a command its input: in a file named by `{}`, on standard input, or in a copy.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

use super::dead_end::DeadEnd;
use super::guard::{Guard, SIGNATURE};
use super::own_file;
use super::{Dismissal, Process};
use crate::check::run::copy::{PrivateCopy, Project};
use crate::check::run::report;

/// Python would hold back what it has printed, colour would hide Cargo's lines from us, and a
/// backtrace would bury a panic's message.
const SETTINGS: [(&str, &str); 3] =
    [("PYTHONUNBUFFERED", "1"), ("CARGO_TERM_COLOR", "never"), ("RUST_BACKTRACE", "0")];

pub(crate) struct Launcher {
    pub(crate) command: Vec<OsString>,
    /// The user's input, unless it was piped in.
    pub(crate) file: Option<PathBuf>,
    /// What that input holds. Any other text is a trial's.
    text: String,
    pub(crate) project: Project,
    /// Where the runs are made, if not in the real folder.
    pub(crate) copy: Option<PrivateCopy>,
    pub(crate) runs: u32,
    pub(crate) has_run_trial: bool,
    guard: Guard,
    dead_end: DeadEnd,
}

impl Launcher {
    /// The `text` is what the `file` holds.
    pub(crate) fn new(command: &[OsString], file: Option<&Path>, text: &str) -> Result<Self> {
        let file = file.filter(|file| file.is_file());
        let guard = Guard::new(file, text).context(report::CANNOT_WRITE)?;
        let project = Project::around(file, &guard.folder).context(report::NO_FOLDER)?;
        let dead_end = DeadEnd::open().context(report::NO_PORT)?;
        let (command, file, text) = (command.into(), file.map(PathBuf::from), text.into());
        Ok(Self {
            command,
            file,
            text,
            project,
            copy: None,
            runs: 0,
            has_run_trial: false,
            guard,
            dead_end,
        })
    }

    /// Whether the command has a `{}`.
    pub(crate) fn names_file(&self) -> bool {
        self.command[1..].iter().any(|argument| argument.to_string_lossy().contains("{}"))
    }

    /// Makes the later runs in a copy of the project, and says whether one could be made.
    pub(crate) fn enter_copy(&mut self) -> bool {
        self.copy = PrivateCopy::make(&self.project, &self.command);
        self.copy.is_some()
    }

    pub(crate) fn run(
        &mut self,
        text: &str,
        limit: Duration,
        dismissal: Dismissal<'_>,
    ) -> Result<Process> {
        self.runs += 1;
        // Each run has a new file, as Windows may still hold the last one.
        let named = self.guard.folder.join(format!("input-{}.txt", self.runs));
        self.write_input(text, &named).context(report::CANNOT_WRITE)?;
        let piped = if self.names_file() { String::new() } else { text.into() };

        let mut command = self.command(&named);
        // The user's own input needs the network: to build, and to fetch again what a trial emptied.
        if text != self.text {
            self.has_run_trial = true;
            self.dead_end.impose_on(&mut command);
        }

        report::progress(Some(self.runs));
        let run = super::run(command, piped, limit, dismissal, &mut self.guard);
        report::progress(None);
        let _ = fs::remove_file(named);
        if let Some(file) = &mut self.guard.own_file {
            file.after_run().context(report::CANNOT_RESTORE)?;
        }
        let mut run = run.map_err(|error| report::cannot_start(&self.command[0], error))?;
        // The guard's shell always starts, so it is the shell that tells if the program did not.
        if run.streams[1].starts_with(SIGNATURE) {
            let (_, why) = run.streams[1].rsplit_once(": ").unwrap_or_default();
            return Err(report::cannot_start(&self.command[0], why));
        }
        run.was_cut_off = self.dead_end.was_tried();
        drop_cargos_lines(&mut run.streams[1]);
        if let Some(copy) = &self.copy {
            run.streams = run.streams.map(|text| copy.with_real_paths(&text));
        }
        Ok(run)
    }

    fn write_input(&self, text: &str, named: &Path) -> io::Result<()> {
        self.guard.own_file.iter().try_for_each(|file| file.before_run(text))?;
        if self.names_file() {
            own_file::write(named, text)?;
        }
        let mut in_copy = self.copy.iter().flat_map(|copy| &copy.inputs);
        in_copy.try_for_each(|file| own_file::write(file, text))
    }

    fn command(&self, named: &Path) -> Command {
        let mut command = self.guard.command(&self.word(&self.command[0]));
        command.args(self.command[1..].iter().map(|word| self.argument(word, named)));
        command.envs(SETTINGS);
        if let Some(copy) = &self.copy {
            copy.confine(&mut command);
        }
        command
    }

    /// An argument, with the `named` file in place of `{}`.
    fn argument(&self, word: &OsStr, named: &Path) -> OsString {
        // Beside a `{}` of its own, any other is more likely part of a script.
        let has_lone = self.command[1..].iter().any(|word| word == "{}");
        match word.to_str() {
            Some("{}") => named.into(),
            Some(word) if word.contains("{}") && !has_lone => {
                word.replace("{}", &named.to_string_lossy()).into()
            }
            _ => self.word(word),
        }
    }

    fn word(&self, word: &OsStr) -> OsString {
        self.copy.as_ref().map_or_else(|| word.into(), |copy| copy.argument(word))
    }
}

/// Cargo prints on standard error before the program does, and more when it has to build:
///
/// ```text
///    Compiling day17 v0.1.0 (/home/u1234/day17)
///     Finished `dev` profile [unoptimized] target(s) in 0.31s
///      Running `target/debug/day17`
/// ```
fn drop_cargos_lines(errors: &mut String) {
    let is_finished =
        |line: &str| line.starts_with("    Finished ") && line.contains(" target(s) in ");
    let lines = || errors.split_inclusive('\n');
    if let Some(finished) = lines().position(is_finished) {
        let mut rest = lines().skip(finished + 1).peekable();
        rest.next_if(|line| line.starts_with("     Running `"));
        *errors = rest.collect();
    }
}
