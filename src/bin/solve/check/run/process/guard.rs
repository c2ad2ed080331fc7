//! Clearing up, even if `solve` is interrupted: ending all that a run started, putting the user's
//! file back, and removing our private folder.
//!
//! The standard library can neither signal a process group nor catch Ctrl-C. So on Unix each run
//! has a group of its own, and a small shell waits on a pipe from us. The pipe closes however we
//! end, and then the shell clears up.

use std::ffi::OsStr;
use std::fs::{self, DirBuilder, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::SystemTime;

use crate::source::Source;

/// The shell that waits. Its `case` is the test of `holds_trial`, for when we are no longer there.
const WATCH: &str = r#"
folder=$1 file=$2 group=
end_run() { [ -z "$group" ] || kill -s KILL -- "-$group"; }
squeezed() { LC_ALL=C tr -d ' \t\r\n' <"$1"; }

# Each line ends the last run, and names the group of the next, if any.
while read -r next; do end_run; group=$next; done
end_run

if [ -f "$file" ] && [ -f "$folder/trial" ] && ! cmp -s "$folder/own" "$file"; then
    case $(squeezed "$folder/trial") in "$(squeezed "$file")"*) cat "$folder/own" >"$file" ;; esac
fi
rm -rf -- "$folder"
"#;
/// The shell that becomes the program. It waits for a first line, which `watch` sends once the
/// watcher knows of it. A group in the background is stopped if it touches the terminal, unless it
/// ignores that. The command is passed as arguments, which the shell does not interpret.
const START: &str = r#"read -r _ || exit; trap "" TTIN TTOU; exec "$@""#;
/// How that shell signs its own errors.
pub(crate) const SIGNATURE: &str = "solve-start";

pub(crate) struct Guard<'a> {
    pub(crate) folder: PathBuf,
    /// The user's file, and the text that it must hold when the check ends.
    own: Option<(PathBuf, &'a str)>,
    watcher: Option<Child>,
}

impl<'a> Guard<'a> {
    pub(crate) fn new(file: Option<&Path>, text: &'a str) -> io::Result<Self> {
        let folder = private_folder()?;
        let file = file.and_then(|file| file.canonicalize().ok());
        let watcher = shell(WATCH).and_then(|mut shell| {
            shell.arg(&folder).args(&file);
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()
        });
        let guard = Self { folder, own: file.map(|file| (file, text)), watcher };
        write(&guard.folder.join("own"), text)?;
        Ok(guard)
    }

    /// A command whose processes can all be ended at once.
    pub(crate) fn command(&self, program: &OsStr) -> Command {
        let Some(mut shell) = self.watcher.as_ref().and(shell(START)) else {
            return Command::new(program);
        };
        shell.arg(program);
        shell
    }

    /// Tells the watcher what the next run is given.
    pub(crate) fn note_trial(&self, trial: &str) -> io::Result<()> {
        write(&self.folder.join("trial"), trial)
    }

    /// Takes charge of a run, and lets it start through the pipe to its standard input.
    pub(crate) fn watch(&mut self, child: &Child, feed: &mut impl Write) {
        if self.watcher.is_some() {
            self.tell(&child.id().to_string());
            let _ = feed.write_all(b"\n");
        }
    }

    /// Ends a run's process, and all that it started.
    pub(crate) fn end(&mut self, child: &mut Child) {
        self.tell("");
        if cfg!(windows) && matches!(child.try_wait(), Ok(None)) {
            let tree = ["/T", "/F", "/PID", &child.id().to_string()];
            let _ = Command::new("taskkill").args(tree).output();
        }
        let _ = child.kill().and_then(|()| child.wait());
    }

    /// Puts the user's text back, if the program has saved the `trial` over it. Any other change is
    /// left alone, as it may be the user's own edit.
    pub(crate) fn restore(&self, trial: &str) -> io::Result<()> {
        let Some((file, own)) = &self.own else { return Ok(()) };
        match Source::File(file.clone()).bytes() {
            Ok(now) if now != own.as_bytes() && holds_trial(&now, trial) => fs::write(file, own),
            _ => Ok(()),
        }
    }

    fn tell(&mut self, line: &str) {
        if let Some(pipe) = self.watcher.as_mut().and_then(|watcher| watcher.stdin.as_mut()) {
            let _ = pipe.write_all(format!("{line}\n").as_bytes());
        }
    }
}

impl Drop for Guard<'_> {
    fn drop(&mut self) {
        // Waiting closes the pipe.
        let _ = self.watcher.as_mut().map(Child::wait);
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// A program may trim what it saves, and one that is stopped may have saved only the beginning.
fn holds_trial(file: &[u8], trial: &str) -> bool {
    let squeezed = |text: &[u8]| {
        Vec::from_iter(text.iter().copied().filter(|byte| !byte.is_ascii_whitespace()))
    };
    squeezed(trial.as_bytes()).starts_with(&squeezed(file))
}

fn private_folder() -> io::Result<PathBuf> {
    let name = format!("solve-{:016x}", RandomState::new().hash_one(()));
    let folder = path::absolute(std::env::temp_dir().join(name))?;
    let builder = &mut DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
    builder.create(&folder)?;
    Ok(folder)
}

/// Writes a file that is for its owner alone.
pub(crate) fn write(path: &Path, text: &str) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create(true).truncate(true).open(path)?;
    file.write_all(text.as_bytes())?;
    // The system dates files by a coarse clock, so `make` could take this for no newer than what the
    // last run built from it.
    file.set_modified(SystemTime::now())
}

/// A shell that leads a new group.
fn shell(script: &str) -> Option<Command> {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script, SIGNATURE]);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut shell, 0);
    cfg!(unix).then_some(shell)
}
