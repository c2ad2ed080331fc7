//! The `solve` command: dispatch and exit codes.
//!
//! `args` turns the command line into a `request`. Each kind of request has one arm here, which
//! calls the library and then a `view`, which shows our work, or a `check`, which judges the
//! user's. They share their wording through `describe`.

mod args;
mod check;
mod complain;
mod describe;
mod first_repeat;
mod grid;
mod number;
mod real_input;
mod request;
mod source;
mod view;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Error, Result};
use check::Verdict;
use describe::day22::Stop;
use request::{Day, Day17, Day22, Part, Request};
use solve::day17::{History, Jets};
use solve::day22::Notes;

fn main() -> ExitCode {
    let request = args::request();
    let mut out = BufWriter::new(io::stdout().lock());
    let done = match &request.day {
        Day::Day17(task) => day17(&mut out, &request, task),
        Day::Day22(task, stop_after) => day22(&mut out, &request, task, *stop_after),
    };
    // Flushed in any case, so that part 1 comes before an error in part 2.
    let flushed = out.flush();
    let is_closed = |error: &Error| {
        complain::failed_write(error).is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    };
    let error = match (done, flushed.map_err(Error::from)) {
        (Err(error), _) if is_closed(&error) => return ExitCode::SUCCESS,
        (Err(error), _) => error,
        (Ok(_), Err(error)) if !is_closed(&error) => error,
        (Ok(None | Some(Verdict::Agrees)), _) => return ExitCode::SUCCESS,
        (Ok(Some(Verdict::Differs)), _) => return ExitCode::from(3),
    };
    complain::error(&request, &error);
    ExitCode::FAILURE
}

fn day17(out: &mut impl Write, request: &Request, task: &Day17) -> Result<Option<Verdict>> {
    let text = request.input.text()?;
    let jets = Jets::parse(&text)?;
    let doubt = real_input::check_jets(&request.input, &text, &jets)?;
    complain::warnings(request, jets.warnings(), doubt);
    let history = |rocks| History::new(&jets, rocks);
    match *task {
        Day17::Heights(asked) => {
            let counts = asked.each();
            let history = history(counts[counts.len() - 1].1);
            for (label, rocks) in counts {
                writeln!(out, "{label}{}", history.after(rocks)?.height())?;
            }
        }
        Day17::Trace { rocks } => view::day17::trace(out, history(rocks).after(rocks)?)?,
        Day17::Draw { rocks, rows } => view::day17::draw(out, history(rocks).after(rocks)?, rows)?,
        // The cycle is described even if the count is too small to need it.
        Day17::Explain(asked) => view::day17::explain(out, &jets, &history(u64::MAX), asked)?,
        Day17::Picture { rocks, rows } => {
            view::day17::picture(out, history(rocks).after(rocks)?, rows)?;
        }
        Day17::MyAnswer { rocks, answer } => {
            return check::day17::answer::check(out, &text, &jets, rocks, answer).map(Some);
        }
        Day17::MyLog { most_rocks, ref log } => {
            return check::day17::log::check(out, &text, &jets, most_rocks, log).map(Some);
        }
        Day17::MyProgram(ref program) => {
            return check::day17::program::check(out, program, &request.input, &text).map(Some);
        }
    }
    Ok(None)
}

fn day22(
    out: &mut impl Write,
    request: &Request,
    task: &Day22,
    stop_after: Option<u64>,
) -> Result<Option<Verdict>> {
    let text = request.input.text()?;
    let mut notes = Notes::parse(&text)?;
    let doubt = real_input::check_notes(&request.input, &text, &notes)?;
    complain::warnings(request, notes.warnings(), doubt);
    let stop = stop_after.map(|after| Stop { after, of: notes.instructions().count() as u64 });
    if let Some(Stop { after, .. }) = stop {
        notes.stop_after(after);
    }
    let map = |part: Part| part.map(&notes);
    match *task {
        Day22::Passwords(asked) => {
            for (label, part) in asked.each() {
                writeln!(out, "{label}{}", map(part)?.password())?;
            }
        }
        Day22::Trace(part) => view::day22::trace(out, &map(part)?)?,
        Day22::Draw(part) => view::day22::draw(out, &map(part)?)?,
        Day22::Explain(asked) => {
            for (gap, (_, part)) in ["", "\n"].into_iter().zip(asked.each()) {
                let map = map(part)?;
                write!(out, "{gap}")?;
                view::day22::explain(out, &map, stop)?;
            }
        }
        Day22::Picture(part) => view::day22::picture(out, &map(part)?, stop)?,
        Day22::MyAnswer(part, answer) => {
            return check::day22::answer::check(out, &notes, &map(part)?, answer).map(Some);
        }
        Day22::MyLog(part, ref log) => {
            return check::day22::log::check(out, &notes, part, log).map(Some);
        }
        Day22::MyProgram(ref program) => {
            let (input, map) = (&request.input, map(program.part)?);
            return check::day22::program::check(out, program, input, &text, &notes, &map)
                .map(Some);
        }
    }
    Ok(None)
}
