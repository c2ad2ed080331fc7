//! The tests that see `solve` from outside, as one program so that they can share their helpers.

mod cases;
mod command;
mod day17;
mod day22;
mod generate;
mod hostile;
mod logs;
mod messages;
mod mistaken;
mod mistakes;
mod my_answer;
mod my_log;
mod my_program;
mod pictures;
#[cfg(unix)]
mod readme;
mod reference;
mod run;
#[cfg(unix)]
mod runner;
mod sweeps;
#[cfg(unix)]
mod terminal;
mod views;
