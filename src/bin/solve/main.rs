//! The `solve` command: dispatch and exit codes.
//!
//! `args` turns the command line into a `request`. Each kind of request has one arm here, which
//! calls the library and then a `view`. They share their wording through `describe`.

mod args;
mod complain;
mod describe;
mod grid;
mod request;
mod source;
mod view;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use describe::day22::Stop;
use request::{Day, Day17, Day22, Part, Request};
use solve::day17::{History, Jets};
use solve::day22::{Map, Notes};

fn main() -> ExitCode {
    let request = args::request();
    let mut out = BufWriter::new(io::stdout().lock());
    let done = match &request.day {
        Day::Day17(task) => day17(&mut out, &request, task),
        Day::Day22(task, stop_after) => day22(&mut out, &request, task, *stop_after),
    };
    // Flushed in any case, so that part 1 comes before an error in part 2.
    let flushed = out.flush();
    let Err(error) = done.and(flushed.map_err(Into::into)) else {
        return ExitCode::SUCCESS;
    };
    if complain::failed_write(&error).is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    complain::error(&request, &error);
    ExitCode::FAILURE
}

fn day17(out: &mut impl Write, request: &Request, task: &Day17) -> Result<()> {
    let jets = Jets::parse(&request.input.text()?)?;
    jets.warnings().iter().for_each(|warning| complain::warning(request, warning));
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
        Day17::Explain(asked) => view::day17::explain(out, &history(u64::MAX), asked)?,
        Day17::Picture { rocks, rows } => {
            view::day17::picture(out, history(rocks).after(rocks)?, rows)?;
        }
    }
    Ok(())
}

fn day22(
    out: &mut impl Write,
    request: &Request,
    task: &Day22,
    stop_after: Option<u64>,
) -> Result<()> {
    let mut notes = Notes::parse(&request.input.text()?)?;
    notes.warnings().iter().for_each(|warning| complain::warning(request, warning));
    let stop = stop_after.map(|after| Stop { after, of: notes.instructions().count() as u64 });
    if let Some(Stop { after, .. }) = stop {
        notes.stop_after(after);
    }
    let map = |part| match part {
        Part::One => {
            if notes.net().is_err_and(|error| error.suggests_lost_indentation()) {
                complain::warning(request, LOST_INDENTATION);
            }
            Ok(Map::flat(&notes))
        }
        Part::Two => Map::cube(&notes),
    };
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
    }
    Ok(())
}

const LOST_INDENTATION: &str = "the board has the tiles for six faces but does not fold, so \
    indentation may have been lost, and part 1 may be wrong";
