//! `--my-log`: the first line at which someone's own debugging output goes wrong.
//!
//! A right program may print numbers that follow the true ones for a while and then leave them, such
//! as each rock's own top. Those look just like a bug. So there are two ways through a log:
//!
//! | Module | The log | The most that it can say |
//! |---|---|---|
//! | `stated` | Has *stated lines*, which say what they are: `rock 12: height 17` | This line is wrong |
//! | `other` | Has any other layout | A *lead*: these numbers leave the true ones here |
//!
//! A `stated::Fault` is made from a stated line, and only its report gives `Verdict::Differs`.
//!
//! Both hold the log's `lines` against each `track` of right values. A *step* is one thing that a
//! program does, such as to drop a rock. A *run* is one pass of the program, and a log may hold
//! several: the example, part 1, part 2. This folder knows neither day: each describes itself in a
//! `day::Day`.

mod day;
mod lines;
mod numbers;
pub(super) mod other;
pub(super) mod report;
pub(super) mod stated;
mod track;

pub(super) use day::Day;
pub(super) use lines::Log;
pub(super) use numbers::{VAST, lone_number, numbers};
pub(super) use track::{Entry, Subject, Track, Values};
