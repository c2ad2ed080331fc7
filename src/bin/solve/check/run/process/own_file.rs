//! The user's input file, which a program may write to and the user may edit during a check.
//!
//! Only a whole trial of ours is taken out of it. Any other change may be the user's own, so it is
//! left alone, and the text from before the check stays in a file beside our private folder.
//!
//! That folder has two files for the `guard`'s watcher: the `trial` that is being run, and the
//! `latest` text of the user's, to put in its place.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::source::Source;

const PUT_BACK: &str =
    "Your program saved our test inputs over your file, so your own text was put back.";

pub(super) struct OwnFile {
    path: PathBuf,
    /// Our private folder, and the file that keeps the text from before the check.
    folder: PathBuf,
    kept: PathBuf,
    /// That text.
    text: Vec<u8>,
    /// Whether a trial was taken out.
    was_put_back: bool,
}

impl OwnFile {
    pub(super) fn keep(file: &Path, text: &str, folder: &Path) -> io::Result<Self> {
        let (path, kept) = (file.canonicalize()?, folder.with_extension("txt"));
        write(&kept, text)?;
        write(&folder.join("latest"), text)?;
        Ok(Self { path, folder: folder.into(), kept, text: text.into(), was_put_back: false })
    }

    pub(super) fn for_watcher(&self) -> [OsString; 3] {
        [self.path.clone().into(), self.kept.clone().into(), self.warning().into()]
    }

    /// Notes an edit by the user, and then the text that the next run is given.
    pub(super) fn before_run(&self, text: &str) -> io::Result<()> {
        let latest = self.bytes();
        let (own, now) = (squeezed(&self.text), squeezed(&latest));
        // A program may save the user's own text trimmed, and that is not the text to put back.
        if now != own {
            write(&self.folder.join("latest"), latest)?;
        }
        let is_trial = ![own, now].contains(&squeezed(text.as_bytes()));
        write(&self.folder.join("trial"), if is_trial { text } else { "" })
    }

    /// Puts the user's text back, if the program has saved the trial over it, even trimmed.
    pub(super) fn after_run(&mut self) -> io::Result<()> {
        let trial = fs::read(self.folder.join("trial"))?;
        if !trial.is_empty() && squeezed(&self.bytes()) == squeezed(&trial) {
            fs::write(&self.path, fs::read(self.folder.join("latest"))?)?;
            self.was_put_back = true;
        }
        Ok(())
    }

    fn has_changed(&self) -> bool {
        self.bytes() != self.text
    }

    fn warning(&self) -> String {
        let changed = "your input file changed during the check, and was left as it is";
        format!(
            "warning: {changed}.\nIts earlier text is kept in {}",
            Source::File(self.kept.clone())
        )
    }

    fn bytes(&self) -> Vec<u8> {
        Source::File(self.path.clone()).bytes().unwrap_or_default()
    }
}

impl Drop for OwnFile {
    fn drop(&mut self) {
        if self.was_put_back {
            let _ = writeln!(io::stderr(), "{PUT_BACK}");
        }
        if self.has_changed() {
            let _ = writeln!(io::stderr(), "{}", self.warning());
        } else {
            let _ = fs::remove_file(&self.kept);
        }
        // This leaves the watcher nothing to do or to say.
        _ = ["trial", "latest"].map(|name| fs::remove_file(self.folder.join(name)));
    }
}

fn squeezed(text: &[u8]) -> Vec<u8> {
    text.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect()
}

/// Writes a file that is for its owner alone.
pub(super) fn write(path: &Path, text: impl AsRef<[u8]>) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create(true).truncate(true).open(path)?;
    file.write_all(text.as_ref())?;
    // A build or a cache must take this for newer than what the run before made, and on macOS `make`
    // and `sh` compare whole seconds.
    file.set_modified(SystemTime::now() + Duration::from_secs(1))
}
