//! Checks hold someone's own work against ours: one module for each thing that they can bring.
//!
//! A check reads the library's public values, writes a report to `out` and returns a verdict. If it
//! cannot be made, that is an error. It states what it saw, and never a guess as a fact.

pub(crate) mod answer;
pub(crate) mod log;
mod password;
pub(crate) mod program;
mod quote;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Agrees,
    Differs,
}
