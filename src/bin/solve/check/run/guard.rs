//! A private folder, and the end of all that a run started, even if `solve` is interrupted.
//!
//! The standard library can neither signal a process group nor catch Ctrl-C. So on Unix each run
//! has a group of its own, and a small shell waits on a pipe from us to clear up after it.

use std::ffi::OsStr;
use std::fs::{self, DirBuilder, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, Stdio};

/// Each line names the group that now runs, if any, and ends the one before it.
const WATCH: &str = r#"group=; end() { [ -z "$group" ] || kill -s KILL -- "-$group"; }
while read -r next; do end; group=$next; done; end; rm -rf -- "$1""#;
/// A group in the background is stopped if it touches the terminal, unless it ignores that. The
/// command is passed as arguments, which the shell does not interpret.
const START: &str = r#"trap "" TTIN TTOU; exec "$@""#;
/// How that shell signs its own errors.
pub(super) const SIGNATURE: &str = "solve-start";

pub(super) struct Guard {
    pub(super) folder: PathBuf,
    shell: Option<Child>,
}

impl Guard {
    pub(super) fn new() -> io::Result<Self> {
        let name = format!("solve-{:016x}", RandomState::new().hash_one(()));
        let (folder, builder) =
            (path::absolute(std::env::temp_dir().join(name))?, &mut DirBuilder::new());
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        builder.create(&folder)?;
        let shell = shell(WATCH).and_then(|mut shell| {
            shell.arg(&folder).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            shell.spawn().ok()
        });
        Ok(Self { folder, shell })
    }

    pub(super) fn command(&self, program: &OsStr) -> Command {
        let Some(mut shell) = self.shell.as_ref().and(shell(START)) else {
            return Command::new(program);
        };
        shell.arg(program);
        shell
    }

    /// Ends the last run's processes, and takes charge of this child's.
    pub(super) fn watch(&mut self, child: Option<&Child>) {
        let line = child.map_or("\n".into(), |child| format!("{}\n", child.id()));
        if let Some(pipe) = self.shell.as_mut().and_then(|shell| shell.stdin.as_mut()) {
            let _ = pipe.write_all(line.as_bytes());
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting closes the pipe.
        let _ = self.shell.as_mut().map(Child::wait);
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// Writes a file that is for its owner alone.
pub(super) fn write(path: &Path, text: &str) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(true).open(path)?.write_all(text.as_bytes())
}

/// A shell that leads a new group.
fn shell(script: &str) -> Option<Command> {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script, SIGNATURE]);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut shell, 0);
    cfg!(unix).then_some(shell)
}
