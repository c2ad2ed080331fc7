//! Collecting what a run prints, within a bound on memory.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

/// The bytes kept from each end. An answer stands near the start or the end of any debugging lines.
const KEPT: usize = 2 << 20;
/// We write this when the run is over, as a stray process may keep the pipe open for ever.
const END: &[u8] = b"\xff\0end of run\0\xff";

/// A pipe, and the thread that empties it.
pub(super) struct Stream {
    inlet: PipeWriter,
    collected: Arc<Mutex<Collected>>,
    collector: JoinHandle<()>,
}

#[derive(Default)]
struct Collected {
    kept: Vec<u8>,
    /// The bytes that have come, kept or not.
    length: usize,
    is_closing: bool,
}

impl Stream {
    pub(super) fn open() -> io::Result<Self> {
        let (outlet, inlet) = io::pipe()?;
        let collected = Arc::new(Mutex::default());
        let shared = Arc::clone(&collected);
        let collector = thread::Builder::new().spawn(move || collect(outlet, &shared))?;
        Ok(Self { inlet, collected, collector })
    }

    /// The end that the program writes to.
    pub(super) fn inlet(&self) -> io::Result<PipeWriter> {
        self.inlet.try_clone()
    }

    pub(super) fn length(&self) -> usize {
        lock(&self.collected).length
    }

    pub(super) fn is_clipped(&self) -> bool {
        self.length() > 3 * KEPT
    }

    /// What has come so far.
    pub(super) fn text(&self) -> String {
        String::from_utf8_lossy(&lock(&self.collected).kept).into()
    }

    /// All that was written before now.
    pub(super) fn close(self) -> String {
        let Self { mut inlet, collected, collector } = self;
        lock(&collected).is_closing = true;
        // Node.js leaves a pipe set not to block.
        while inlet.write(END).is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {}
        let _ = collector.join();
        String::from_utf8_lossy(&lock(&collected).kept).into()
    }
}

fn collect(mut outlet: PipeReader, collected: &Mutex<Collected>) {
    let mut buffer = [0; 1 << 16];
    while let Ok(count @ 1..) = outlet.read(&mut buffer) {
        let Collected { kept, length, is_closing } = &mut *lock(collected);
        // The mark may come in two pieces.
        let from = kept.len().saturating_sub(END.len());
        kept.extend(&buffer[..count]);
        *length += count;
        if *is_closing
            && let Some(place) = kept[from..].windows(END.len()).position(|bytes| bytes == END)
        {
            kept.truncate(from + place);
            return;
        }
        if kept.len() > 3 * KEPT {
            kept.splice(KEPT..kept.len() - KEPT, *b"\n");
        }
    }
}

fn lock(collected: &Mutex<Collected>) -> MutexGuard<'_, Collected> {
    collected.lock().unwrap_or_else(PoisonError::into_inner)
}
