//! Collecting what a run prints, within bounds on memory and on the disk.
//!
//! It goes to a file. Node.js drops what a pipe has not taken when it exits, but writes a file at once.
//! The price is that on Linux, a program that opens `/dev/stdout` by name can spoil its output:
//!
//! - `echo 6032 >/dev/stdout` empties the file. It starts with a mark, so that this shows.
//! - `echo 6032 >>/dev/stdout` writes at its end, where the next plain `echo` would write too. So
//!   blank room follows the mark, and a file that has grown beyond both that and the plain output
//!   shows it.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// The bytes kept from each end. An answer stands near the start or the end of any debugging lines.
const KEPT: usize = 2 << 20;
/// The file is emptied each time that it has grown by so much.
const ON_DISK: u64 = 32 << 20;
const MARK: u8 = b'\x01';
const ROOM: u64 = 64 << 10;

pub(super) struct Stream {
    /// The program writes to a clone of this, which shares its position.
    inlet: File,
    outlet: File,
    kept: Vec<u8>,
    /// The position up to which the file has been read, and at which it was last emptied.
    read: u64,
    emptied: u64,
    pub(super) was_opened_by_name: bool,
}

impl Stream {
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        let (mut inlet, outlet) = (File::create(path)?, File::open(path)?);
        fs::remove_file(path)?;
        inlet.write_all(&[MARK])?;
        inlet.set_len(ROOM)?;
        Ok(Self { inlet, outlet, kept: Vec::new(), read: 0, emptied: 0, was_opened_by_name: false })
    }

    /// The end that the program writes to.
    pub(super) fn inlet(&self) -> io::Result<File> {
        self.inlet.try_clone()
    }

    /// The bytes that have come, kept or not, or else the blank room.
    pub(super) fn length(&self) -> io::Result<u64> {
        Ok(self.outlet.metadata()?.len().max(self.read))
    }

    pub(super) fn is_clipped(&self) -> bool {
        self.read > 3 * KEPT as u64
    }

    /// What has come so far, without the mark and the blank room.
    pub(super) fn text(&mut self) -> io::Result<String> {
        self.collect()?;
        let text = String::from_utf8_lossy(self.kept.strip_prefix(&[MARK]).unwrap_or(&self.kept));
        Ok(Vec::from_iter(text.split('\0').filter(|piece| !piece.is_empty())).join(" "))
    }

    /// The program goes on writing at its old position, and what lies before that takes no room.
    pub(super) fn empty_if_large(&mut self) -> io::Result<()> {
        if self.length()? >= self.emptied + ON_DISK {
            self.collect()?;
            // What is written between these two calls is lost, so nothing else comes between them.
            self.read += (&self.outlet).take(KEPT as u64).read_to_end(&mut self.kept)? as u64;
            self.inlet.set_len(0)?;
            self.emptied = self.read;
        }
        Ok(())
    }

    fn collect(&mut self) -> io::Result<()> {
        // What was blank or written a moment ago may have been written over since.
        if self.emptied == 0 {
            (self.kept, self.read) = (Vec::new(), 0);
            self.was_opened_by_name = !self.has_mark()? || self.was_appended_to()?;
        }
        self.outlet.seek(SeekFrom::Start(self.read))?;
        self.read_on()?;
        let last_bytes = self.length()?.saturating_sub(KEPT as u64);
        if last_bytes > self.read {
            self.read = self.outlet.seek(SeekFrom::Start(last_bytes))?;
        }
        self.read_on()
    }

    fn has_mark(&mut self) -> io::Result<bool> {
        let mut first = [0];
        self.outlet.rewind()?;
        Ok(self.outlet.read(&mut first)? == 1 && first == [MARK])
    }

    fn was_appended_to(&mut self) -> io::Result<bool> {
        Ok(self.length()? > ROOM.max(self.inlet.stream_position()?))
    }

    fn read_on(&mut self) -> io::Result<()> {
        self.read += (&self.outlet).take(3 * KEPT as u64).read_to_end(&mut self.kept)? as u64;
        if self.kept.len() > 3 * KEPT {
            self.kept.splice(KEPT..self.kept.len() - KEPT, *b"\n");
        }
        Ok(())
    }
}

impl Drop for Stream {
    /// A stray process could go on to fill the disk. So its position is moved as far as a file can
    /// go, where every write fails.
    fn drop(&mut self) {
        (0..63).rev().for_each(|bit| _ = self.inlet.seek(SeekFrom::Current(1 << bit)));
        _ = self.inlet.set_len(0);
    }
}
