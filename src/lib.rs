//! Exact answers to days 17 and 22 of [Advent of Code 2022](https://adventofcode.com/2022).
//!
//! [`day17::answers`] and [`day22::answers`] each parse an input and return both parts. They never
//! panic and never guess: an input that cannot be solved gives an error that says why.

mod cold;
pub mod day17;
pub mod day22;
mod input;
mod svg;

pub use input::{INPUT_LIMIT, InputError};

/// What the command, the tests and the benchmark are built from. It is not part of the library's
/// interface, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub mod day22 {
        pub use crate::day22::explain::explain;
        pub use crate::day22::notes::Notes;
        pub use crate::day22::picture::svg;
        pub use crate::day22::surface::{Surface, may_have_lost_indentation, passwords};
        pub use crate::day22::text::{Ink, draw, trace};
    }
}
