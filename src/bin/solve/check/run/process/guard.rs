//! Clearing up, even if `solve` is interrupted: ending all that a run started, seeing to the user's
//! `own_file`, and removing our private folder.
//!
//! The standard library can neither signal a process group nor catch Ctrl-C. So on Unix each run
//! has a group of its own, and a small shell waits on a pipe from us. The pipe closes however we
//! end, and then the shell clears up.

use std::ffi::OsStr;
use std::fs::{self, DirBuilder};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, Stdio};

use super::own_file::OwnFile;

/// The shell that waits. If we are no longer there, it does what `OwnFile` would have done.
const WATCH: &str = r#"
trap '' HUP INT TERM TTOU
folder=$1 file=$2 kept=$3 warning=$4 group=
end_run() { [ -z "$group" ] || kill -s KILL -- "-$group"; }
squeezed() { LC_ALL=C tr -d ' \t\r\n' <"$1"; }

exec 3>&2 2>/dev/null
# Each line ends the last run, and names the group of the next, if any.
while read -r next; do end_run; group=$next; done
end_run

if [ -s "$folder/trial" ] && [ "$(squeezed "$file")" = "$(squeezed "$folder/trial")" ]; then
    cat "$folder/latest" >"$file"
fi
cmp -s "$kept" "$file" && rm -f -- "$kept"
[ -e "$folder/latest" ] && [ -e "$kept" ] || warning=
chmod -R u+rwX "$folder"
rm -rf -- "$folder"
[ -z "$warning" ] || printf '%s\n' "$warning" >&3
"#;
/// The shell that becomes the program. It waits for a first line, which `watch` sends once the
/// watcher knows of it. A group in the background is stopped if it touches the terminal, unless it
/// ignores that. The command is passed as arguments, which the shell does not interpret.
const START: &str = r#"read -r _ || exit; trap "" TTIN TTOU; exec "$@""#;
/// How that shell signs its own errors.
pub(super) const SIGNATURE: &str = "solve-start";

pub(super) struct Guard {
    pub(super) folder: PathBuf,
    /// None if the input was piped in.
    pub(super) own_file: Option<OwnFile>,
    watcher: Option<Child>,
}

impl Guard {
    /// The `text` is what the user's `file` holds.
    pub(super) fn new(file: Option<&Path>, text: &str) -> io::Result<Self> {
        let folder = private_folder()?;
        let own_file = file.map(|file| OwnFile::keep(file, text, &folder)).transpose()?;
        let watcher = shell(WATCH).and_then(|mut shell| {
            shell.arg(&folder).args(own_file.iter().flat_map(OwnFile::for_watcher));
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().ok()
        });
        Ok(Self { folder, own_file, watcher })
    }

    /// A command whose processes can all be ended at once.
    pub(super) fn command(&self, program: &OsStr) -> Command {
        let Some(mut shell) = self.watcher.as_ref().and(shell(START)) else {
            return Command::new(program);
        };
        shell.arg(program);
        shell
    }

    /// Takes charge of a run, and lets it start through the pipe to its standard input.
    pub(super) fn watch(&mut self, child: &Child, feed: &mut impl Write) {
        if self.watcher.is_some() {
            self.tell(&child.id().to_string());
            let _ = feed.write_all(b"\n");
        }
    }

    /// Ends a run's process, and all that it started.
    pub(super) fn end(&mut self, child: &mut Child) {
        self.tell("");
        if cfg!(windows) && matches!(child.try_wait(), Ok(None)) {
            let tree = ["/T", "/F", "/PID", &child.id().to_string()];
            let _ = Command::new("taskkill").args(tree).output();
        }
        let _ = child.kill().and_then(|()| child.wait());
    }

    fn tell(&mut self, line: &str) {
        if let Some(pipe) = self.watcher.as_mut().and_then(|watcher| watcher.stdin.as_mut()) {
            let _ = pipe.write_all(format!("{line}\n").as_bytes());
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        drop(self.own_file.take());
        // Waiting closes the pipe.
        let _ = self.watcher.as_mut().map(Child::wait);
        let _ = fs::remove_dir_all(&self.folder);
    }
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

/// A shell that leads a new group.
fn shell(script: &str) -> Option<Command> {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script, SIGNATURE]);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut shell, 0);
    cfg!(unix).then_some(shell)
}
