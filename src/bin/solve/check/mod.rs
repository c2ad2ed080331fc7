//! Checks hold someone's own answer, log or program against ours. `README.md` here is their manual.
//!
//! `run` and `log` know neither day, and each day's folder has what is its own. A large check
//! gathers evidence, judges it into a value, and leaves the words to a `report`. If a check cannot be
//! made, that is an error. It names a cause only if that gives all the evidence, and else says what
//! it saw.

mod colour;
mod comparison;
pub(crate) mod day17;
pub(crate) mod day22;
mod log;
mod quote;
mod random;
mod run;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Agrees,
    Differs,
}
