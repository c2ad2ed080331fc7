//! The command line, resolved once into a request.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser};

use crate::complain::FILE_FIRST;
use crate::number;
use crate::request::{Asked, Day, Day17, Day22, MyProgram, Part, Request};
use crate::source::Source;

/// The most rocks that `--trace` lists.
const TRACE_LIMIT: u64 = 10_000_000;
/// The limit of one run of the user's program, and the most seconds that `--timeout` takes.
const TIMEOUT: Duration = Duration::from_secs(20);
const MOST_SECONDS: f64 = 1e9;

/// Exact answers to Advent of Code 2022, days 17 and 22, with the work shown
#[derive(Parser)]
#[command(
    name = "solve",
    version,
    propagate_version = true,
    after_help = "\
Examples:
  solve day17 input.txt                   both answers
  solve day22 --part 2 input.txt          one bare number
  solve 22 -p 2 input.txt                 the same, for short
  solve day17 --rocks 1e15 input.txt      the height after any count
  solve day22 --explain input.txt         why the answers are what they are

Checks:
  --my-program COMMAND                    the bug in your program
  --my-log LOG                            where your own output goes wrong
  --my-answer N                           what your rejected number shows

Exit codes: 0 success, 1 input that cannot be read, solved or checked,
2 usage, 3 a check found a fault"
)]
enum Command {
    /// Pyroclastic Flow: the height of a tower of falling rocks
    #[command(alias = "17")]
    #[command(after_help = "\
A view or a check replaces the answers. A view shows part 1 unless told
otherwise, but --explain covers both parts.

Examples:
  solve day17 input.txt
  solve day17 --rocks 1e15 input.txt
  solve day17 --draw --part 2 --rows 20 input.txt
  solve day17 --part 1 input.txt --my-program python3 day17.py
  solve day17 input.txt --my-log heights.txt
  solve day17 --part 2 input.txt --my-answer 1514285714290")]
    Day17(Day17Args),
    /// Monkey Map: the password after a walk over a flat board and a cube
    #[command(alias = "22")]
    #[command(after_help = "\
A view or a check replaces the answers. A view takes part 1 unless told
otherwise, but --explain and --my-log cover both parts.

Examples:
  solve day22 input.txt
  solve day22 --explain --stop-after 20 input.txt
  solve day22 --svg --part 2 input.txt > cube.svg
  solve day22 --part 2 input.txt --my-log walk.txt
  solve day22 --part 2 input.txt --my-program python3 day22.py")]
    Day22(Day22Args),
}

// Help is wrapped by hand, to fit 80 columns.
#[derive(Args)]
struct Day17Args {
    #[command(flatten)]
    common: Common,
    /// Give the height after N rocks: 0 to 2^64-1, also written
    /// 1_000_000 or 1e12
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    #[arg(conflicts_with = "part", verbatim_doc_comment)]
    rocks: Option<u64>,
    /// Show the top N rows with --draw or --svg: 1 to 10000,
    /// or else 40
    #[arg(long, value_name = "N", value_parser = rows, allow_negative_numbers = true)]
    #[arg(verbatim_doc_comment)]
    rows: Option<u16>,
}

#[derive(Args)]
struct Day22Args {
    #[command(flatten)]
    common: Common,
    /// Follow only the first N instructions (a number
    /// or a letter each)
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["my_answer", "my_log", "my_program"], verbatim_doc_comment)]
    stop_after: Option<u64>,
}

#[derive(Args)]
struct Common {
    /// The puzzle input; `-` or none reads standard input
    file: Option<PathBuf>,
    /// Take one part, 1 or 2; its answer comes bare
    #[arg(short, long, hide_possible_values = true)]
    part: Option<Part>,
    /// List every step, tab-separated
    #[arg(long, group = "task", help_heading = "Views")]
    trace: bool,
    /// Draw the result in the puzzle's own notation
    #[arg(long, group = "task", help_heading = "Views")]
    draw: bool,
    /// Say why the answer is what it is
    #[arg(long, group = "task", help_heading = "Views")]
    explain: bool,
    /// Write a picture, as SVG
    #[arg(long, group = "task", help_heading = "Views")]
    svg: bool,
    /// Say what your answer to one part shows
    #[arg(long, value_name = "N", value_parser = answer, allow_negative_numbers = true)]
    #[arg(group = "task", help_heading = "Checks")]
    my_answer: Option<i128>,
    /// Find the first wrong line in your own output.
    /// Print `rock 12: height 17` after each rock, or
    /// `10: row 1, column 11` after each instruction
    #[arg(long, value_name = "LOG", group = "task", help_heading = "Checks")]
    #[arg(verbatim_doc_comment)]
    my_log: Option<PathBuf>,
    /// Find the bug in your program. It is run up to
    /// 13 times on day 17 and 150 on day 22, so turn
    /// off any submitting of answers. Test inputs run
    /// in a copy of your project where they can, and
    /// then your own input runs there again. Needs
    /// --part, and comes last. It may read its own
    /// FILE, standard input, or a file that is put in
    /// place of {} ('{}' in PowerShell)
    #[arg(long, value_name = "COMMAND", num_args = 1.., allow_hyphen_values = true)]
    #[arg(group = "task", help_heading = "Checks", verbatim_doc_comment)]
    my_program: Vec<OsString>,
    /// Stop one run of your program after this long;
    /// 20 unless given
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    #[arg(help_heading = "Checks", verbatim_doc_comment)]
    timeout: Option<Duration>,
}

/// Why arguments that clap accepts make no request.
type Refusal = &'static str;

/// Parses the arguments, and exits if they are wrong or ask for help.
pub(crate) fn request() -> Request {
    let (name, request) = match Command::parse() {
        Command::Day17(args) => ("day17", args.resolve()),
        Command::Day22(args) => ("day22", args.resolve()),
    };
    request.unwrap_or_else(|refusal| {
        let mut solve = Command::command();
        solve.build();
        let day = solve.find_subcommand_mut(name).expect("each day is a subcommand");
        day.error(ErrorKind::ValueValidation, refusal).exit()
    })
}

impl Day17Args {
    fn resolve(self) -> Result<Request, Refusal> {
        let Self { common, rocks, rows } = self;
        if rows.is_some() && !common.draw && !common.svg {
            return Err("--rows goes with --draw or --svg");
        }
        let count = rocks.or(common.part.map(u64::from));
        let (rows, most_rocks) = (rows.unwrap_or(40), count.unwrap_or(u64::MAX));
        let (asked, rocks) =
            (count.map_or(Asked::Both, Asked::One), count.unwrap_or(Part::One.into()));
        let task = match common {
            Common { trace: true, .. } if rocks > TRACE_LIMIT => {
                return Err("--trace lists at most 10000000 rocks: ask for fewer with --rocks N");
            }
            Common { trace: true, .. } => Day17::Trace { rocks },
            Common { draw: true, .. } => Day17::Draw { rocks, rows },
            Common { explain: true, .. } => Day17::Explain(asked),
            Common { svg: true, .. } => Day17::Picture { rocks, rows },
            Common { my_answer: Some(answer), .. } => Day17::MyAnswer {
                rocks: count.ok_or("--my-answer needs --part or --rocks")?,
                answer,
            },
            Common { my_log: Some(ref log), .. } => {
                Day17::MyLog { most_rocks, log: Source::named(log.clone()) }
            }
            _ if !common.my_program.is_empty() => Day17::MyProgram(common.my_program()?),
            _ => Day17::Heights(asked),
        };
        Ok(Request { input: common.input()?, day: Day::Day17(task) })
    }
}

impl Day22Args {
    fn resolve(self) -> Result<Request, Refusal> {
        let Self { common, stop_after } = self;
        let (asked, part) =
            (common.part.map_or(Asked::Both, Asked::One), common.part.unwrap_or(Part::One));
        let task = match common {
            Common { trace: true, .. } => Day22::Trace(part),
            Common { draw: true, .. } => Day22::Draw(part),
            Common { explain: true, .. } => Day22::Explain(asked),
            Common { svg: true, .. } => Day22::Picture(part),
            Common { my_answer: Some(answer), .. } if answer > u64::MAX.into() => {
                return Err("a password is a whole number below 2^64");
            }
            Common { my_answer: Some(answer), part, .. } => {
                Day22::MyAnswer(part.ok_or("--my-answer needs --part")?, answer)
            }
            Common { my_log: Some(ref log), part, .. } => {
                Day22::MyLog(part, Source::named(log.clone()))
            }
            _ if !common.my_program.is_empty() => Day22::MyProgram(common.my_program()?),
            _ => Day22::Passwords(asked),
        };
        Ok(Request { input: common.input()?, day: Day::Day22(task, stop_after) })
    }
}

impl Common {
    fn my_program(&self) -> Result<MyProgram, Refusal> {
        let part = self.part.ok_or("--my-program needs --part, before it")?;
        let timeout = self.timeout.unwrap_or(TIMEOUT);
        Ok(MyProgram { part, command: self.my_program.clone(), timeout })
    }

    fn input(self) -> Result<Source, Refusal> {
        if self.timeout.is_some() && self.my_program.is_empty() {
            return Err("--timeout goes with --my-program");
        }
        let is_piped = |path: &PathBuf| Source::named(path.clone()) == Source::StandardInput;
        if self.my_log.as_ref().is_some_and(is_piped) && self.file.as_ref().is_none_or(is_piped) {
            return Err("the input and the log cannot both come from standard input");
        }
        match self.file {
            Some(file) => Ok(Source::named(file)),
            None if io::stdin().is_terminal() && !self.my_program.is_empty() => Err(FILE_FIRST),
            None if io::stdin().is_terminal() => Err("no input: name a FILE, or pipe the input in"),
            None => Ok(Source::StandardInput),
        }
    }
}

fn rows(text: &str) -> Result<u16, &'static str> {
    match count(text) {
        Ok(rows @ 1..=10_000) => Ok(rows as u16),
        _ => Err("expected a whole number from 1 to 10000"),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=MOST_SECONDS) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected a number of seconds above 0, such as 60 or 2.5"),
    }
}

fn answer(text: &str) -> Result<i128, &'static str> {
    number::whole(text).ok_or("expected a whole number, such as 3068, 3068.0 or 1,514,285,714,288")
}

fn count(text: &str) -> Result<u64, &'static str> {
    let text = text.replace('_', "");
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
    let value = || {
        let scale = 10_u64.checked_pow(exponent.parse().ok()?)?;
        scale.checked_mul(digits.parse().ok()?)
    };
    value().ok_or("expected a whole number up to 2^64-1, such as 2022, 1_000_000 or 1e12")
}
