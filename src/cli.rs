//! The command line.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{ArgGroup, Args, CommandFactory, Parser, ValueEnum};
use solve::internal::day17::History;

/// The most rocks that `--trace` lists.
const TRACE_LIMIT: u64 = 10_000_000;

/// Exact answers to Advent of Code 2022, days 17 and 22, with the work shown
#[derive(Parser)]
#[command(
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
pub(crate) enum Day {
    /// Pyroclastic Flow: the height of a tower of falling rocks
    #[command(after_help = "\
A view replaces the answers. It shows part 1 unless told otherwise; --explain covers both parts.

Examples:
  solve day17 input.txt
  solve day17 --rocks 1e15 input.txt
  solve day17 --trace --rocks 100 input.txt | cut -f 1,6
  solve day17 --draw --part 2 --rows 20 input.txt")]
    Day17(Day17),
    /// Monkey Map: the password after a walk over a flat board and a folded cube
    #[command(after_help = "\
A view replaces the answers. It shows part 1 unless told otherwise; --explain covers both parts.

Examples:
  solve day22 input.txt
  solve day22 --trace --part 2 input.txt | diff - mine.tsv
  solve day22 --draw --stop-after 20 input.txt
  solve day22 --svg --part 2 input.txt > cube.svg")]
    Day22(Day22),
}

#[derive(Args)]
#[command(group = ArgGroup::new("drawing").args(["draw", "svg"]))]
pub(crate) struct Day17 {
    #[command(flatten)]
    pub(crate) common: Common,
    /// Give the height after N rocks: 0 to 2^64-1, also written 1_000_000 or 1e12
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    #[arg(conflicts_with = "part")]
    rocks: Option<u64>,
    /// Show the top N rows with --draw or --svg, at most 10000
    #[arg(long, value_name = "N", value_parser = rows)]
    #[arg(default_value_t = 40, requires = "drawing", allow_negative_numbers = true)]
    pub(crate) rows: u16,
}

#[derive(Args)]
pub(crate) struct Day22 {
    #[command(flatten)]
    pub(crate) common: Common,
    /// Follow only the first N instructions (a number or a letter each)
    #[arg(long, value_name = "N", value_parser = count, allow_negative_numbers = true)]
    pub(crate) stop_after: Option<u64>,
}

#[derive(Args)]
pub(crate) struct Common {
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

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Part {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum View {
    Trace,
    Draw,
    Explain,
    Svg,
}

impl Day {
    /// Parses the arguments, and exits if they are wrong or ask for help.
    pub(crate) fn from_arguments() -> Self {
        let day = Self::parse();
        if let Self::Day17(day17) = &day
            && day17.common.trace
            && day17.counts()[0] > TRACE_LIMIT
        {
            day.refuse("--trace lists at most 10000000 rocks: ask for fewer with --rocks N");
        }
        if day.common().file.is_none() && io::stdin().is_terminal() {
            day.refuse("no input: name a FILE, or pipe the input in");
        }
        day
    }

    pub(crate) fn common(&self) -> &Common {
        match self {
            Self::Day17(Day17 { common, .. }) | Self::Day22(Day22 { common, .. }) => common,
        }
    }

    fn refuse(&self, why: &str) -> ! {
        let name = match self {
            Self::Day17(_) => "day17",
            Self::Day22(_) => "day22",
        };
        let mut solve = Self::command();
        solve.build();
        let day = solve.find_subcommand_mut(name).expect("each day is a subcommand");
        day.error(ErrorKind::ValueValidation, why).exit()
    }
}

impl Day17 {
    /// The counts of rocks asked about, in rising order.
    pub(crate) fn counts(&self) -> Vec<u64> {
        let rocks = |part: &Part| match part {
            Part::One => History::PART_1,
            Part::Two => History::PART_2,
        };
        match self.rocks {
            Some(rocks) => vec![rocks],
            None => self.common.parts().iter().map(rocks).collect(),
        }
    }
}

impl Common {
    /// The file to read, or none for standard input.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.file.as_deref().filter(|file| file.as_os_str() != "-")
    }

    pub(crate) fn view(&self) -> Option<View> {
        let flags = [
            (self.trace, View::Trace),
            (self.draw, View::Draw),
            (self.explain, View::Explain),
            (self.svg, View::Svg),
        ];
        flags.into_iter().find_map(|(given, view)| given.then_some(view))
    }

    /// The parts asked about.
    pub(crate) fn parts(&self) -> &[Part] {
        match (&self.part, self.view()) {
            (Some(part), _) => std::slice::from_ref(part),
            (None, None | Some(View::Explain)) => &[Part::One, Part::Two],
            (None, Some(_)) => &[Part::One],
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
