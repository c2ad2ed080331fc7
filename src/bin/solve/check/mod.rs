//! Checks hold someone's own work against ours: one module for each thing that they can bring.
//!
//! A check reads the library's public values, writes a report to `out` and returns a verdict. If it
//! cannot be made, that is an error. It states what it saw, and never a guess as a fact.

pub(crate) mod answer;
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
