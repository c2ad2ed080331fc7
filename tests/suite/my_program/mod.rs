//! `--my-program`.

mod day17;
mod day22;
#[cfg(unix)]
mod launching;
