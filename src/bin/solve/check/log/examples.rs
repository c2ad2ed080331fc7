//! For the unit tests of rules: checking a small log from end to end, and the right lines for one.
//!
//! The example's heights are 1, 4, 6, 7, 9, 10, 13, 15, 17, 17, 18, 21, and so on. Its walk starts
//! at 1 9, and its moves end at 1 11, 6 11, 6 4, 8 4, 8 8, 6 8 and 6 8.

use std::fmt::Display;

use solve::day17::{History, Jets};
use solve::day22::Notes;

use crate::check::{Verdict, day17, day22};
use crate::request::Part;
use crate::source::Source;

pub(crate) const JETS: &str = include_str!("../../../../../inputs/day17-example.txt");
pub(crate) const NOTES: &str = include_str!("../../../../../inputs/day22-example.txt");
/// Its heights are 1, 4, 7, 9, 9, 10, 10, 13, and so on.
pub(crate) const REAL_JETS: &str = include_str!("../../../../../inputs/day17-full-size.txt");
/// Its moves end at 1 57, 16 57, 16 55 and 31 55. Then the parts differ.
pub(crate) const REAL_NOTES: &str = include_str!("../../../../../inputs/day22-full-size.txt");

/// What the user is told, with the line that it is about.
#[derive(Debug, PartialEq)]
pub(crate) enum Told {
    Agrees,
    Wrong(u32),
    Refused(u32),
}

pub(crate) fn day_17(input: &str, log: &str) -> Told {
    let jets = Jets::parse(input).unwrap();
    told(log, |out, source| day17::log::check(out, input, &jets, u64::MAX, source))
}

pub(crate) fn day_22(input: &str, part: Option<Part>, log: &str) -> Told {
    let notes = Notes::parse(input).unwrap();
    told(log, |out, source| day22::log::check(out, &notes, part, source))
}

fn told(log: &str, check: impl Fn(&mut Vec<u8>, &Source) -> anyhow::Result<Verdict>) -> Told {
    let (file, mut out) = (tempfile::NamedTempFile::new().unwrap(), Vec::new());
    std::fs::write(&file, log).unwrap();
    let first_number = |text: &str| super::numbers(text).next().unwrap() as u32;
    match check(&mut out, &Source::File(file.path().into())) {
        Ok(Verdict::Agrees) => Told::Agrees,
        Ok(Verdict::Differs) => Told::Wrong(first_number(&String::from_utf8_lossy(&out))),
        Err(error) => {
            let error = error.to_string();
            Told::Refused(first_number(error.lines().find(|line| line.contains(" | ")).unwrap()))
        }
    }
}

/// A line for each item.
pub(crate) fn lines(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| format!("{item}\n")).collect()
}

/// A log written on one line, with `, ` for each line end.
pub(crate) fn log(text: &str) -> String {
    lines(text.split(", "))
}

/// The right heights, from 0 rocks up to so many.
pub(crate) fn heights(input: &str, rocks: u64) -> Vec<i64> {
    let history = History::new(&Jets::parse(input).unwrap(), rocks);
    (0..=rocks).map(|rock| history.after(rock).unwrap().height() as i64).collect()
}

/// The right tile after each of so many moves, as `row column`.
pub(crate) fn moves(input: &str, part: Part, count: usize) -> Vec<String> {
    let notes = Notes::parse(input).unwrap();
    let map = part.map(&notes).unwrap();
    let tiles = map.steps().step_by(2).take(count).map(|step| step.to.tile);
    tiles.map(|tile| format!("{} {}", tile.row, tile.column)).collect()
}
