//! Exact answers to days 17 and 22 of [Advent of Code 2022](https://adventofcode.com/2022).
//!
//! [`day17::answers`] and [`day22::answers`] each parse an input and return both parts. The two
//! modules also show the work behind them, as small values in the puzzles' terms: a rock's
//! landing, a cycle, a step of the walk, a seam of the net.
//!
//! Nothing here reads a file, prints or panics. An answer is exact for the text as it was parsed,
//! and an input that cannot be solved gives an error that says why. The parsers do guess at damage:
//! they put a few flaws right, with a [`Warning`], and refuse what looks like a damaged input. The
//! `solve` command, in `src/bin/solve`, is built on these items alone.

#![warn(missing_docs, missing_debug_implementations, unnameable_types)]

mod cold;
pub mod day17;
pub mod day22;
mod input;

pub use input::{INPUT_LIMIT, InputError, Warning};
