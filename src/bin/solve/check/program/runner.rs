//! Running someone's program once, with bounds on its time and on the output that is kept.

use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, anyhow};

use super::guard::Guard;
use crate::check::quote;

/// The bytes kept from each end of each stream.
const KEPT: usize = 2 << 20;
/// Output beyond this is taken to be endless.
const FLOOD: usize = 1 << 30;

const HOW_TO_START: &str = "hint: give it unquoted, as in `python3 day22.py {}` or `./day22 {}`";

pub(super) struct Runner<'a> {
    command: &'a [OsString],
    /// Where experiments go, if not to standard input.
    file: Option<PathBuf>,
    guard: Option<Guard>,
}

pub(super) struct Run {
    /// Standard output and standard error.
    pub(super) streams: [Vec<u8>; 2],
    /// None if we had to end it.
    pub(super) status: Option<ExitStatus>,
    pub(super) time: Duration,
    pub(super) is_flood: bool,
}

impl<'a> Runner<'a> {
    pub(super) fn new(command: &'a [OsString]) -> Self {
        let name = format!("solve-{:016x}.txt", RandomState::new().hash_one(()));
        let has_file = command[1..].iter().any(|argument| argument == "{}");
        Self { command, file: has_file.then(|| env::temp_dir().join(name)), guard: None }
    }

    pub(super) fn has_file(&self) -> bool {
        self.file.is_some()
    }

    pub(super) fn run(&mut self, experiment: String, limit: Duration) -> Result<Run> {
        let mut command = Command::new(&self.command[0]);
        command.args(self.command[1..].iter().map(|argument| match &self.file {
            Some(file) if argument == "{}" => file.as_os_str(),
            _ => argument,
        }));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        self.guard.get_or_insert_with(|| Guard::new(self.file.as_deref())).take_in(&mut command);
        let _file =
            self.file.as_deref().map(|path| Temporary::new(path, &experiment)).transpose()?;

        let name = quote::line(&self.command[0].to_string_lossy());
        let mut child = command
            .spawn()
            .map_err(|error| anyhow!("`{name}` cannot be started: {error}\n{HOW_TO_START}"))?;
        if let Some(mut input) = child.stdin.take().filter(|_| self.file.is_none()) {
            // The program need not read it, so this may block or fail.
            thread::spawn(move || input.write_all(experiment.as_bytes()));
        }
        let run =
            watch(&mut child, limit).with_context(|| format!("`{name}` cannot be watched"))?;
        if run.status.is_none() {
            let _ = child.kill().and_then(|()| child.wait());
            self.guard = None;
        }
        Ok(run)
    }
}

/// Collects output until the child has ended or its time is up.
fn watch(child: &mut Child, limit: Duration) -> io::Result<Run> {
    let (sender, chunks) = mpsc::sync_channel(16);
    child.stdout.take().into_iter().for_each(|pipe| forward(pipe, 0, sender.clone()));
    child.stderr.take().into_iter().for_each(|pipe| forward(pipe, 1, sender.clone()));
    drop(sender);

    let (start, mut bytes) = (Instant::now(), 0);
    let mut run =
        Run { streams: Default::default(), status: None, time: Duration::ZERO, is_flood: false };
    while start.elapsed() < limit && !run.is_flood {
        let chunk = chunks.recv_timeout(Duration::from_millis(100));
        // A process that it started may keep the pipes open, so silence after its end is enough.
        let had_ended = run.status.is_some();
        if !had_ended {
            (run.status, run.time) = (child.try_wait()?, start.elapsed());
        }
        match chunk {
            Ok((stream, chunk)) => {
                let kept = &mut run.streams[stream];
                bytes += chunk.len();
                run.is_flood = bytes >= FLOOD;
                kept.extend(chunk);
                if kept.len() > 3 * KEPT {
                    kept.splice(KEPT..kept.len() - KEPT, *b"\n");
                }
            }
            Err(_) if had_ended => break,
            Err(RecvTimeoutError::Disconnected) if run.status.is_none() => {
                thread::sleep(start.elapsed() / 64);
            }
            Err(_) => {}
        }
    }
    Ok(run)
}

fn forward(mut pipe: impl Read + Send + 'static, stream: usize, to: SyncSender<(usize, Vec<u8>)>) {
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && to.send((stream, buffer[..length].into())).is_ok()
        {}
    });
}

/// A new file, which is removed when this is dropped.
struct Temporary<'a>(&'a Path);

impl<'a> Temporary<'a> {
    fn new(path: &'a Path, text: &str) -> Result<Self> {
        let failure = || format!("{} cannot be written", quote::line(&path.to_string_lossy()));
        let mut file = File::create_new(path).with_context(failure)?;
        let temporary = Self(path);
        file.write_all(text.as_bytes()).with_context(failure)?;
        Ok(temporary)
    }
}

impl Drop for Temporary<'_> {
    fn drop(&mut self) {
        let _ = fs::remove_file(self.0);
    }
}
