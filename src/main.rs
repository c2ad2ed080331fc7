//! The `solve` command: dispatch, output and exit codes.

mod cli;

use std::env;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use cli::{Common, Day, Day17, Day22, Part, View};
use solve::internal::day17::{self, History, Jets};
use solve::internal::day22::{self, Ink, Notes, Surface};

fn main() -> ExitCode {
    let day = Day::from_arguments();
    let mut out = BufWriter::new(io::stdout().lock());
    let solved = match &day {
        Day::Day17(options) => day17(options, &mut out),
        Day::Day22(options) => day22(options, &mut out),
    };
    // Flushed in any case, so that part 1 comes before an error in part 2.
    let flushed = out.flush();
    let Err(error) = solved.and(flushed.map_err(Into::into)) else {
        return ExitCode::SUCCESS;
    };
    // Failed reads have types of their own, so a bare I/O error is a failed write.
    match error.downcast_ref::<io::Error>().map(io::Error::kind) {
        Some(ErrorKind::BrokenPipe) => return ExitCode::SUCCESS,
        Some(_) => report(&format!("error: cannot write to standard output: {error}")),
        None => report(&format!("error: {}: {error}", name(day.common()))),
    }
    ExitCode::FAILURE
}

fn day17(options: &Day17, out: &mut impl Write) -> Result<()> {
    let (view, counts) = (options.common.view(), options.counts());
    let jets = Jets::parse(&read(&options.common)?)?;
    // An explanation describes the cycle, even if the count is too small to need it.
    let explains = view == Some(View::Explain);
    let history = History::new(&jets, if explains { u64::MAX } else { counts[counts.len() - 1] });
    if explains {
        day17::explain_cycle(out, &history)?;
    }
    for (part, &rocks) in (1..).zip(&counts) {
        let moment = history.after(rocks)?;
        match view {
            None if counts.len() == 1 => writeln!(out, "{}", moment.height()),
            None => writeln!(out, "Part {part}: {}", moment.height()),
            Some(View::Trace) => day17::trace(out, moment),
            Some(View::Draw) => day17::draw(out, moment, options.rows),
            Some(View::Explain) => day17::explain_height(out, moment),
            Some(View::Svg) => day17::svg(out, moment, options.rows),
        }?;
    }
    Ok(())
}

fn day22(options: &Day22, out: &mut impl Write) -> Result<()> {
    let (view, parts) = (options.common.view(), options.common.parts());
    let mut notes = Notes::parse(&read(&options.common)?)?;
    if let Some(instructions) = options.stop_after {
        notes.stop_after(instructions);
    }
    if parts.contains(&Part::One) && day22::may_have_lost_indentation(&notes) {
        report(&format!("warning: {}: {LOST_INDENTATION}", name(&options.common)));
    }
    if let (None, [_, _]) = (view, parts) {
        let (flat, cube) = day22::passwords(&notes);
        writeln!(out, "Part 1: {flat}")?;
        return Ok(writeln!(out, "Part 2: {}", cube?)?);
    }
    for (index, part) in parts.iter().enumerate() {
        let surface = match part {
            Part::One => Surface::flat(&notes),
            Part::Two => Surface::cube(&notes)?,
        };
        if index > 0 {
            writeln!(out)?;
        }
        match view {
            None => writeln!(out, "{}", surface.password()),
            Some(View::Trace) => day22::trace(out, &surface),
            Some(View::Draw) => day22::draw(out, &surface, ink()),
            Some(View::Explain) => day22::explain(out, &surface),
            Some(View::Svg) => day22::svg(out, &surface),
        }?;
    }
    Ok(())
}

const LOST_INDENTATION: &str = "the board has the tiles for six faces but does not fold, so \
    indentation may have been lost, and part 1 may be wrong";

fn read(options: &Common) -> Result<String> {
    Ok(match options.file() {
        Some(path) => {
            let file = File::open(path).map_err(|error| anyhow!("cannot be read: {error}"))?;
            solve::internal::read(file)?
        }
        None => solve::internal::read(io::stdin().lock())?,
    })
}

fn name(options: &Common) -> String {
    let name = options.file().map_or("standard input".into(), |path| path.to_string_lossy());
    name.replace(char::is_control, "\u{fffd}")
}

fn ink() -> Ink {
    let declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if io::stdout().is_terminal() && !declined { Ink::Colour } else { Ink::Plain }
}

fn report(message: &str) {
    // `eprintln!` would panic on a closed pipe, and there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{message}");
}
