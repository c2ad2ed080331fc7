//! The command line, resolved once into a request.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{ArgGroup, Args, CommandFactory, Parser};

use crate::request::{Asked, Day, Day17, Day22, Part, Request};
use crate::source::Source;

/// The most rocks that `--trace` lists.
const TRACE_LIMIT: u64 = 10_000_000;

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
  solve day17 --rocks 1e15 input.txt      the height after any count
  solve day22 --explain input.txt         why the answers are what they are

Exit codes: 0 success, 1 input that cannot be read or solved, 2 usage"
)]
enum Command {
    /// Pyroclastic Flow: the height of a tower of falling rocks
    #[command(after_help = "\
A view replaces the answers. It shows part 1 unless told otherwise; --explain covers both parts.

Examples:
  solve day17 input.txt
  solve day17 --rocks 1e15 input.txt
  solve day17 --trace --rocks 100 input.txt | cut -f 1,6
  solve day17 --draw --part 2 --rows 20 input.txt")]
    Day17(Day17Args),
    /// Monkey Map: the password after a walk over a flat board and a folded cube
    #[command(after_help = "\
A view replaces the answers. It shows part 1 unless told otherwise; --explain covers both parts.

Examples:
  solve day22 input.txt
  solve day22 --trace --part 2 input.txt | diff - mine.tsv
  solve day22 --draw --stop-after 20 input.txt
  solve day22 --svg --part 2 input.txt > cube.svg")]
    Day22(Day22Args),
}

#[derive(Args)]
#[command(group = ArgGroup::new("drawing").args(["draw", "svg"]))]
struct Day17Args {
    #[command(flatten)]
    common: Common,
    /// Give the height after N rocks: 0 to 2^64-1, also written 1_000_000 or 1e12
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    #[arg(conflicts_with = "part")]
    rocks: Option<u64>,
    /// Show the top N rows with --draw or --svg, at most 10000
    #[arg(long, value_name = "N", value_parser = rows)]
    #[arg(default_value_t = 40, requires = "drawing", allow_negative_numbers = true)]
    rows: u16,
}

#[derive(Args)]
struct Day22Args {
    #[command(flatten)]
    common: Common,
    /// Follow only the first N instructions (a number or a letter each)
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    stop_after: Option<u64>,
    /// Run your program on short paths, and report where it goes
    /// wrong. This comes last. An argument {} is the input's file;
    /// with none, the input goes to standard input
    #[arg(long, value_name = "COMMAND", num_args = 1.., allow_hyphen_values = true)]
    #[arg(group = "view", requires = "part", conflicts_with = "stop_after")]
    #[arg(help_heading = "Checks", verbatim_doc_comment)]
    my_program: Vec<OsString>,
}

#[derive(Args)]
struct Common {
    /// The puzzle input; `-` or none reads standard input
    file: Option<PathBuf>,
    /// Answer one part, as a bare number
    #[arg(long)]
    part: Option<Part>,
    /// List every step, tab-separated, to compare with your own log
    #[arg(long, group = "view", help_heading = "Views")]
    trace: bool,
    /// Draw the result in the puzzle's own notation
    #[arg(long, group = "view", help_heading = "Views")]
    draw: bool,
    /// Say why the answer is what it is
    #[arg(long, group = "view", help_heading = "Views")]
    explain: bool,
    /// Write a picture, as SVG
    #[arg(long, group = "view", help_heading = "Views")]
    svg: bool,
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
        let count = rocks.or(common.part.map(u64::from));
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
            _ => Day17::Heights(asked),
        };
        Ok(Request { input: common.input()?, day: Day::Day17(task) })
    }
}

impl Day22Args {
    fn resolve(self) -> Result<Request, Refusal> {
        let Self { common, stop_after, my_program } = self;
        let (asked, part) =
            (common.part.map_or(Asked::Both, Asked::One), common.part.unwrap_or(Part::One));
        let task = match common {
            Common { trace: true, .. } => Day22::Trace(part),
            Common { draw: true, .. } => Day22::Draw(part),
            Common { explain: true, .. } => Day22::Explain(asked),
            Common { svg: true, .. } => Day22::Picture(part),
            _ if !my_program.is_empty() => Day22::MyProgram(part, my_program),
            _ => Day22::Passwords(asked),
        };
        Ok(Request { input: common.input()?, day: Day::Day22(task, stop_after) })
    }
}

impl Common {
    fn input(self) -> Result<Source, Refusal> {
        match self.file {
            Some(file) => Ok(Source::named(file)),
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

fn count(text: &str) -> Result<u64, &'static str> {
    let text = text.replace('_', "");
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
    let value = || {
        let scale = 10_u64.checked_pow(exponent.parse().ok()?)?;
        scale.checked_mul(digits.parse().ok()?)
    };
    value().ok_or("expected a whole number up to 2^64-1, such as 2022, 1_000_000 or 1e12")
}
