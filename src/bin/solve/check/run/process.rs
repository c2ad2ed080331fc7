//! One run of a command, with bounds on its time and on the output that is kept.

use std::io::{self, ErrorKind, PipeReader, Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use super::guard::Guard;

/// The bytes kept from each end of each stream.
const KEPT: usize = 2 << 20;
/// Output beyond this is taken to be endless.
const FLOOD: usize = 1 << 30;
/// We write this to a stream when the run is over, as a stray process may keep it open for ever.
const END: &[u8] = b"\xff\0end of run\0\xff";

#[derive(Clone, Copy)]
pub(crate) enum End {
    Exited(ExitStatus),
    /// It was stopped after this long.
    Stalled(Duration),
    Flooded,
}

pub(super) struct Run {
    /// Standard output and standard error.
    pub(super) streams: [Vec<u8>; 2],
    /// Whether the middle of a stream was dropped.
    pub(super) is_clipped: bool,
    pub(super) end: End,
    /// When it exited or, if it had to be stopped, when it last printed.
    pub(super) time: Duration,
    pub(super) has_read_input: bool,
}

impl Run {
    pub(super) fn has_ended(&self) -> bool {
        matches!(self.end, End::Exited(_))
    }

    pub(super) fn has_failed(&self) -> bool {
        !matches!(self.end, End::Exited(status) if status.success())
    }
}

pub(super) fn run(
    mut command: Command,
    input: String,
    limit: Duration,
    guard: &mut Guard,
) -> io::Result<Run> {
    let ((mut unread, mut feed), output, errors) = (io::pipe()?, io::pipe()?, io::pipe()?);
    command.stdin(unread.try_clone()?).stdout(output.1.try_clone()?).stderr(errors.1.try_clone()?);
    let (length, bytes, is_over) = (input.len(), AtomicUsize::new(0), AtomicBool::new(false));
    // The program need not read its input, so this may block until we take back the rest.
    thread::Builder::new().spawn(move || feed.write_all(input.as_bytes()))?;
    let mut child = command.spawn()?;
    drop(command);
    guard.watch(Some(&child));

    thread::scope(|scope| {
        let readers = [output, errors].map(|(pipe, ours)| {
            (thread::Builder::new().spawn_scoped(scope, || collect(pipe, &bytes, &is_over)), ours)
        });
        let ending = wait(&mut child, limit, &bytes);
        guard.watch(None);
        let _ = child.kill().and_then(|()| child.wait());
        is_over.store(true, SeqCst);
        let [output, errors] = readers.map(|(reader, mut ours)| {
            while ours.write(END).is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {}
            reader.map(|reader| reader.join().unwrap_or_default())
        });
        let (streams, (end, time)) = ([output?, errors?], ending?);
        let is_clipped = bytes.load(SeqCst) > streams[0].len() + streams[1].len() + KEPT / 2;
        let has_read_input = io::copy(&mut unread, &mut io::sink()).ok() != Some(length as u64);
        Ok(Run { streams, is_clipped, end, time, has_read_input })
    })
}

fn wait(child: &mut Child, limit: Duration, bytes: &AtomicUsize) -> io::Result<(End, Duration)> {
    let (mut time, mut printed, mut last_print) = (Duration::ZERO, 0, Duration::ZERO);
    loop {
        let tick = Instant::now();
        thread::sleep((time / 32).clamp(Duration::from_micros(100), Duration::from_millis(10)));
        // A long tick means that we were suspended, which is not the program's doing.
        time += tick.elapsed().min(Duration::from_millis(50));
        if bytes.load(SeqCst) > printed {
            (printed, last_print) = (bytes.load(SeqCst), time);
        }
        match child.try_wait()? {
            Some(status) => return Ok((End::Exited(status), time)),
            None if printed >= FLOOD => return Ok((End::Flooded, last_print)),
            None if time >= limit => return Ok((End::Stalled(limit), last_print)),
            None => {}
        }
    }
}

fn collect(mut pipe: PipeReader, bytes: &AtomicUsize, is_over: &AtomicBool) -> Vec<u8> {
    let (mut kept, mut buffer) = (Vec::new(), [0; 1 << 16]);
    while let Ok(length @ 1..) = pipe.read(&mut buffer) {
        let from = kept.len().saturating_sub(END.len());
        kept.extend(&buffer[..length]);
        bytes.fetch_add(length, SeqCst);
        if is_over.load(SeqCst)
            && let Some(place) = kept[from..].windows(END.len()).position(|bytes| bytes == END)
        {
            kept.truncate(from + place);
            break;
        }
        if kept.len() > 3 * KEPT {
            kept.splice(KEPT..kept.len() - KEPT, *b"\n");
        }
    }
    kept
}
