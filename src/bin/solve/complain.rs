//! Errors and warnings, with the input's name and the hints that only the command can give.

use std::io::{self, Write};

use anyhow::Error;
use solve::day17::Unproved;
use solve::day22::FoldError;
use solve::{InputError, Warning};

use crate::request::{Day, Day17, Day22, Request};

pub(crate) const FILE_FIRST: &str =
    "name the FILE before --my-program, as all that follows that is your command";

pub(crate) fn error(request: &Request, error: &Error) {
    let input = &request.input;
    let message = if let Some(error) = error.downcast_ref::<InputError>() {
        match request.day {
            Day::Day17(..) if error.is_for_other_day() => {
                format!("{input}: {error}: try `solve day22`")
            }
            Day::Day22(..) if error.is_for_other_day() => {
                format!("{input}: {error}: try `solve day17`")
            }
            Day::Day17(Day17::MyProgram(..)) | Day::Day22(Day22::MyProgram(..), _)
                if input.path().is_none() =>
            {
                format!("{input}: {error}\nhint: {FILE_FIRST}")
            }
            _ => format!("{input}: {error}"),
        }
    } else if let Some(error) = error.downcast_ref::<Unproved>() {
        format!(
            "{input}: {error}\nhint: counts up to `--rocks {}` can be simulated",
            error.simulated()
        )
    } else if error.is::<FoldError>() {
        format!("{input}: {error}")
    } else if failed_write(error).is_some() {
        format!("cannot write to standard output: {error}")
    } else {
        format!("{error:#}")
    };
    say("error", message);
}

/// Every other I/O error is given a context, so a bare one is a failed write.
pub(crate) fn failed_write(error: &Error) -> Option<&io::Error> {
    error.chain().next()?.downcast_ref()
}

/// What the parser put right, and any `doubt` that the input is whole.
pub(crate) fn warnings(request: &Request, put_right: &[Warning], doubt: Option<String>) {
    for warning in put_right.iter().map(Warning::to_string).chain(doubt) {
        say("warning", format!("{}: {warning}", request.input));
    }
}

fn say(level: &str, message: String) {
    // `eprintln!` would panic on a closed pipe, and there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{level}: {message}");
}
