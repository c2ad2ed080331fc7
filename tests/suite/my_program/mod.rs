//! `--my-program`. The tests of the runner use shell scripts for programs.

#[cfg(unix)]
mod answer_place;
#[cfg(unix)]
mod chance;
mod day17;
mod day22;
#[cfg(unix)]
mod harm;
#[cfg(unix)]
mod hints;
#[cfg(unix)]
mod launching;
#[cfg(unix)]
mod layouts;
#[cfg(unix)]
mod scripts;
#[cfg(unix)]
mod submitting;
#[cfg(unix)]
mod time;
#[cfg(unix)]
mod writing;
