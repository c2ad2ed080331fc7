//! Experiments: a path goes in, and what the program made of it comes out.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fmt::Write as _;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use solve::day22::{Instruction, Map, Notes, Pose, Step};

use super::choice::{self, Known};
use super::runner::{Run, Runner};
use super::slot::{self, Slot};
use super::trial::{Failure, Trial};
use crate::check::quote;
use crate::request::Part;

/// The time limit until there are runs to take one from.
const FIRST_LIMIT: Duration = Duration::from_secs(20);

/// The user's input, and the truth about it.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub(super) text: &'a str,
    pub(super) notes: &'a Notes,
    pub(super) part: Part,
    pub(super) map: &'a Map<'a>,
    /// The map of the other part.
    pub(super) other: Option<&'a Map<'a>>,
}

pub(super) struct Lab<'a> {
    pub(super) subject: Subject<'a>,
    runner: Runner<'a>,
    /// Where the answer stands, once that is known.
    slot: Option<Slot>,
    /// A line that held it.
    pub(super) sample: String,
    /// Whether it fails as a rule, as when part 2 is unwritten. Its exit code then says nothing.
    always_fails: bool,
    trials: HashMap<String, Trial>,
    runs: u32,
    /// The time of the slowest run that ended, and the length of the longest path in one.
    most: Option<(Duration, usize)>,
}

impl<'a> Lab<'a> {
    /// Learns where the answer stands, from basic paths and some on which the two parts differ.
    pub(super) fn open(
        subject: Subject<'a>,
        command: &'a [OsString],
        basics: &[Vec<Instruction>],
        telling: Vec<Vec<Instruction>>,
    ) -> Result<Self> {
        let (runner, trials) = (Runner::new(command), HashMap::new());
        let mut lab = Self {
            subject,
            runner,
            slot: None,
            sample: String::new(),
            always_fails: false,
            trials,
            runs: 0,
            most: None,
        };
        let first = lab.run(&lab.written(basics[0].iter().copied()))?;
        if first.status.is_none() {
            let Failure { what, last_lines, .. } = Failure::of(&first);
            let hint = if first.is_flood {
                ""
            } else {
                "\nhint: if it was still being built, build it first"
            };
            bail!("on its first, short path your program {what}{}{hint}", below(&last_lines));
        }
        // The first run may have included a build.
        lab.most = None;

        let (mut runs, mut known) = (Vec::new(), Vec::new());
        for path in basics.iter().chain(&telling) {
            let (text, right) =
                (lab.written(path.iter().copied()), end(subject.map, path.iter().copied()));
            let run = lab.run(&text)?;
            let other = subject.other.map(|map| end(map, path.iter().copied()).password());
            let has_failed = !run.status.is_some_and(|end| end.success());
            known.push(Known {
                numbers: slot::numbers(&run),
                right: right.password(),
                other,
                has_failed,
            });
            runs.push((text, right, run));
        }
        lab.always_fails = known.iter().all(|run| run.has_failed);
        lab.slot = choice::choose(subject.part, &known, &slot::numbers(&first));
        let Some(slot) = lab.slot else { return Err(lab.why_no_answer(&known, &runs[0].2)) };
        if let Some(((.., run), number)) =
            runs.iter().zip(&known).find_map(|(run, known)| Some((run, known.numbers.get(&slot)?)))
        {
            let output = String::from_utf8_lossy(&run.streams[slot.stream]);
            lab.sample = quote::line(output.lines().nth(number.line).unwrap_or_default());
        }
        for (path, right, run) in runs {
            lab.record(path, right, &run);
        }
        Ok(lab)
    }

    /// Makes an experiment, unless it has been made before.
    pub(super) fn try_path(&mut self, path: &[Instruction]) -> Result<Trial> {
        self.try_any(|| path.iter().copied())
    }

    /// The same for a path that may be too long to list.
    pub(super) fn try_any<I>(&mut self, path: impl Fn() -> I) -> Result<Trial>
    where
        I: Iterator<Item = Instruction>,
    {
        let text = self.written(path());
        if let Some(trial) = self.trials.get(&text) {
            return Ok(trial.clone());
        }
        let run = self.run(&text)?;
        Ok(self.record(text, end(self.subject.map, path()), &run))
    }

    /// Ends the progress line and the program, and gives the number of runs.
    pub(super) fn close(self) -> u32 {
        self.runs
    }

    /// A path as programs expect it: with a number at each end and between any two turns.
    pub(super) fn written(&self, path: impl Iterator<Item = Instruction>) -> String {
        let mut text = String::new();
        let lacks_number = |text: &str| !text.ends_with(|last: char| last.is_ascii_digit());
        for instruction in path {
            let is_turn = matches!(instruction, Instruction::Turn(_));
            let zero = if is_turn && lacks_number(&text) { "0" } else { "" };
            let _ = write!(text, "{zero}{instruction}");
        }
        text.extend(lacks_number(&text).then_some('0'));
        if self.subject.notes.path().contains(['l', 'r']) { text.to_lowercase() } else { text }
    }

    fn run(&mut self, path: &str) -> Result<Run> {
        self.runs += 1;
        progress(&format!("Running your program: experiment {}", self.runs));
        let Subject { text, notes, .. } = self.subject;
        let (before, after) = text.rsplit_once(notes.path()).expect("the text holds its path");
        let limit = self.most.map_or(FIRST_LIMIT, |(time, length)| {
            Duration::from_secs(2) + 5 * time * path.len().div_ceil(length.max(20)) as u32
        });
        let run = self.runner.run([before, path, after].concat(), limit)?;
        if run.status.is_some() {
            let (time, length) = self.most.unwrap_or_default();
            self.most = Some((time.max(run.time), length.max(path.len())));
        }
        Ok(run)
    }

    fn record(&mut self, path: String, right: Pose, run: &Run) -> Trial {
        let ended_as_usual = run.status.is_some_and(|end| end.success() || self.always_fails);
        let number = self.slot.and_then(|slot| slot::numbers(run).remove(&slot));
        // A crash after the right answer belongs to the other part.
        let answer = number.map(|number| number.value);
        let answer = answer.filter(|&answer| ended_as_usual || answer == right.password());
        let trial = Trial { path, right, answer: answer.ok_or_else(|| Failure::of(run)) };
        self.trials.insert(trial.path.clone(), trial.clone());
        trial
    }

    fn why_no_answer(&self, known: &[Known], run: &Run) -> anyhow::Error {
        let Subject { part, map, other, .. } = self.subject;
        let change = match self.runner.has_file() {
            true => "hint: make it read the file that is named in place of `{}`",
            false => "hint: make it read standard input, or a file named by an argument `{}`",
        };
        let is_own = |number| other.into_iter().chain([map]).any(|map| map.password() == number);
        let Failure { what, last_lines, .. } = Failure::of(run);
        let output = below(&run.streams.iter().flat_map(|s| quote::ending(s)).collect::<Vec<_>>());
        match choice::constants(known).max_by_key(|&number| (is_own(number), number)) {
            constant if self.always_fails && !constant.is_some_and(is_own) => {
                anyhow!("your program {what} on every experiment{}\n{change}", below(&last_lines))
            }
            // The puzzle's year is a constant too.
            Some(number) if is_own(number) || number != 2022 && !choice::has_other_part(known) => {
                anyhow!(
                    "your program prints {number} whatever the path, so it seems to ignore the \
                 experiment and read its own file\n{change}"
                )
            }
            _ if known[0].has_failed => anyhow!(
                "your program {what}, and gave too few answers to go by{}",
                below(&last_lines)
            ),
            _ if output.is_empty() => {
                anyhow!("your program prints nothing, so no answer was found")
            }
            _ => anyhow!(
                "the answer to part {part} cannot be told in your program's output, which ends:\
                 {output}\nhint: make it print the password after `Part {part}:`"
            ),
        }
    }
}

impl Drop for Lab<'_> {
    fn drop(&mut self) {
        progress("");
    }
}

fn progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{text:40}\r");
    }
}

fn below(lines: &[String]) -> String {
    lines.iter().map(|line| format!("\n{line}")).collect()
}

/// What each instruction of any path does.
pub(super) fn steps(
    map: &Map<'_>,
    path: impl Iterator<Item = Instruction>,
) -> impl Iterator<Item = Step> {
    path.scan(map.board().start(), |pose, instruction| {
        map.step(*pose, instruction).inspect(|step| *pose = step.to)
    })
}

fn end(map: &Map<'_>, path: impl Iterator<Item = Instruction>) -> Pose {
    steps(map, path).last().map_or(map.board().start(), |step| step.to)
}
