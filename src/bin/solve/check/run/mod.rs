//! Running someone's program, and finding the answer in its output. This knows neither day.
//!
//! A `program` is run first on the user's own file, which is the *control*, and then on cases with
//! known answers. `launch` gives it each input, in a `copy` of the working directory if need be.
//! `process` bounds a run, and `guard` clears up after it. `choice` then finds the `slot` of the
//! `output` that holds the answer.

mod choice;
mod copy;
mod guard;
mod launch;
mod output;
mod process;
mod program;
pub(super) mod report;
mod slot;

pub(super) use choice::Reader;
pub(super) use output::{Answer, Case, Failure, Output};
pub(super) use process::End;
pub(super) use program::Program;
