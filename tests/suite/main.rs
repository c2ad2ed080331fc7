//! The tests that see `solve` from outside, as one program so that they can share their helpers.
//!
//! Those that sweep many inputs or wait for seconds are marked `#[ignore = "slow"]`. `.ci/run` runs
//! them too, and so does `cargo test -- --ignored`.

mod cases;
mod command;
mod damage;
mod day17;
mod day22;
mod generate;
mod harness;
mod hostile;
mod messages;
mod my_answer;
mod my_log;
mod my_program;
mod pictures;
mod planted;
#[cfg(unix)]
mod readme;
mod reference;
mod sweeps;
#[cfg(unix)]
mod terminal;
mod views;
