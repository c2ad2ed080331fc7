//! What the user asks for. Every value of these types is a request that makes sense.

use std::ffi::OsString;
use std::fmt;
use std::time::Duration;

use clap::ValueEnum;
use solve::day17::{PART_1_ROCKS, PART_2_ROCKS};
use solve::day22::{FoldError, Map, Notes};

use crate::source::Source;

pub(crate) struct Request {
    pub(crate) input: Source,
    pub(crate) day: Day,
}

pub(crate) enum Day {
    Day17(Day17),
    /// With the number of instructions to follow, if not all.
    Day22(Day22, Option<u64>),
}

pub(crate) enum Day17 {
    Heights(Asked<u64>),
    Trace { rocks: u64 },
    Draw { rocks: u64, rows: u16 },
    Explain(Asked<u64>),
    Picture { rocks: u64, rows: u16 },
    MyAnswer { rocks: u64, answer: i128 },
    MyLog { most_rocks: u64, log: Source },
    MyProgram(MyProgram),
}

pub(crate) enum Day22 {
    Passwords(Asked<Part>),
    Trace(Part),
    Draw(Part),
    Explain(Asked<Part>),
    Picture(Part),
    MyAnswer(Part, i128),
    MyLog(Option<Part>, Source),
    MyProgram(MyProgram),
}

/// The user's program, and the part of it to check.
#[derive(Clone)]
pub(crate) struct MyProgram {
    pub(crate) part: Part,
    /// The program and its arguments.
    pub(crate) command: Vec<OsString>,
    /// The limit of one run.
    pub(crate) timeout: Duration,
}

/// One question, which is a part or a count of rocks, or else both of the puzzle's.
#[derive(Clone, Copy)]
pub(crate) enum Asked<T> {
    One(T),
    Both,
}

impl<T: From<Part>> Asked<T> {
    /// Each question, with the label that its answer needs.
    pub(crate) fn each(self) -> Vec<(&'static str, T)> {
        match self {
            Self::One(question) => vec![("", question)],
            Self::Both => vec![("Part 1: ", Part::One.into()), ("Part 2: ", Part::Two.into())],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ValueEnum)]
pub(crate) enum Part {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
}

impl Part {
    pub(crate) fn of(map: &Map<'_>) -> Self {
        if map.net().is_some() { Self::Two } else { Self::One }
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::One { Self::Two } else { Self::One }
    }

    /// This part's map of day 22.
    pub(crate) fn map(self, notes: &Notes) -> Result<Map<'_>, FoldError> {
        if self == Self::One { Ok(Map::flat(notes)) } else { Map::cube(notes) }
    }
}

/// The rocks that a part of day 17 asks about.
impl From<Part> for u64 {
    fn from(part: Part) -> Self {
        match part {
            Part::One => PART_1_ROCKS,
            Part::Two => PART_2_ROCKS,
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8 + 1).fmt(f)
    }
}
