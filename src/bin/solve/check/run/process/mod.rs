//! One run of a command, with a bound on its time.
//!
//! `launch` gives the command its input, and a trial a `dead_end` for a proxy. `pace` sets the bound,
//! and `stream` collects what it prints. `guard` clears up after it, with `own_file` for the user's
//! input. A `failure` keeps the lines that may say why it gave no answer.

mod dead_end;
pub(super) mod failure;
mod guard;
pub(super) mod launch;
mod own_file;
pub(super) mod pace;
mod stream;

use std::io::{self, Write};
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use self::guard::Guard;
use self::stream::Stream;

/// Output beyond this is taken to be endless.
const FLOOD: u64 = 1 << 30;
/// How often the output is looked at, to see whether the run may be stopped.
const GLANCE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub(crate) enum End {
    Exited(ExitStatus),
    /// It seemed to have printed all that was wanted, so it was stopped.
    Dismissed,
    /// It was stopped after this long.
    Stalled(Duration),
    Flooded,
}

impl End {
    /// Whether the run was stopped for taking too long or printing too much.
    pub(crate) fn is_hang(self) -> bool {
        matches!(self, Self::Stalled(_) | Self::Flooded)
    }
}

/// Standard output and standard error.
pub(super) type Streams = [String; 2];

/// Whether a run has printed enough. It is stopped if that still holds a glance later.
pub(super) type Dismissal<'a> = Option<&'a dyn Fn(&Streams) -> bool>;

/// What a run printed, and how it ended.
pub(crate) struct Process {
    pub(super) streams: Streams,
    /// Whether the middle of a stream was dropped.
    pub(super) is_clipped: bool,
    /// For each stream, whether the program opened it by name, which can spoil what it printed there.
    pub(super) was_opened_by_name: [bool; 2],
    pub(super) end: End,
    pub(super) time: Duration,
    pub(super) has_read_input: bool,
    /// Whether it tried to use the network, and was kept from that.
    pub(super) was_cut_off: bool,
}

impl Process {
    /// Whether it ended by itself, with an error.
    pub(super) fn has_crashed(&self) -> bool {
        matches!(self.end, End::Exited(status) if !status.success())
    }

    pub(super) fn has_failed(&self) -> bool {
        self.end.is_hang() || self.has_crashed()
    }

    /// Whether it printed all that it had to print.
    pub(super) fn is_complete(&self) -> bool {
        matches!(self.end, End::Exited(status) if status.success())
    }
}

fn run(
    mut command: Command,
    input: String,
    limit: Duration,
    dismissal: Dismissal<'_>,
    guard: &mut Guard,
) -> io::Result<Process> {
    let (mut unread, mut feed) = io::pipe()?;
    let open = |name| Stream::open(&guard.folder.join(name));
    let mut streams = [open("output")?, open("errors")?];
    command.stdin(unread.try_clone()?).stdout(streams[0].inlet()?).stderr(streams[1].inlet()?);
    let mut child = command.spawn()?;
    guard.watch(&child, &mut feed);

    // The program need not read its input, so this may block until we take back the rest.
    let length = input.len() as u64;
    let feeder = thread::Builder::new().spawn(move || feed.write_all(input.as_bytes()));
    let ending = feeder.and_then(|_| wait(&mut child, &mut streams, limit, dismissal));
    guard.end(&mut child);

    let (texts, is_clipped) = (texts(&mut streams)?, streams.iter().any(Stream::is_clipped));
    let was_opened_by_name = streams.each_ref().map(|stream| stream.was_opened_by_name);
    let has_read_input = io::copy(&mut unread, &mut io::sink()).ok() != Some(length);
    let (end, time) = ending?;
    Ok(Process {
        streams: texts,
        is_clipped,
        was_opened_by_name,
        end,
        time,
        has_read_input,
        was_cut_off: false,
    })
}

fn texts([output, errors]: &mut [Stream; 2]) -> io::Result<Streams> {
    Ok([output.text()?, errors.text()?])
}

fn wait(
    child: &mut Child,
    streams: &mut [Stream; 2],
    limit: Duration,
    dismissal: Dismissal<'_>,
) -> io::Result<(End, Duration)> {
    let (mut time, mut next_glance, mut had_enough) = (Duration::ZERO, GLANCE, false);
    loop {
        time += pause(time);
        if let Some(status) = child.try_wait()? {
            return Ok((End::Exited(status), time));
        } else if streams[0].length()? + streams[1].length()? >= FLOOD {
            return Ok((End::Flooded, time));
        } else if time >= limit {
            return Ok((End::Stalled(limit), time));
        }
        streams.iter_mut().try_for_each(Stream::empty_if_large)?;
        if let Some(has_enough) = dismissal.filter(|_| time >= next_glance) {
            let glance = Instant::now();
            let has_enough = has_enough(&texts(streams)?);
            if has_enough && had_enough {
                return Ok((End::Dismissed, time));
            }
            had_enough = has_enough;
            time += glance.elapsed().min(GLANCE);
            next_glance = time + GLANCE;
        }
    }
}

/// Sleeps a little, and longer as a run goes on. It gives the time to count against the run.
fn pause(so_far: Duration) -> Duration {
    let start = Instant::now();
    thread::sleep((so_far / 32).clamp(Duration::from_micros(100), Duration::from_millis(10)));
    // A long sleep means that we were suspended, which is not the program's doing.
    start.elapsed().min(Duration::from_millis(50))
}
