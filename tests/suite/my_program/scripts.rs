//! Shell scripts that stand for users' programs, and the projects that hold them.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::harness::{NOTES, Outcome, SOLVE, path_with_solve, run_apart};

/// A cube so small that a check takes few runs.
pub const TINY: &str = " .\n...\n .\n .\n\n1R1L1R1\n";
/// Never ends, as far as a test can tell.
pub const HANG: &str = "sleep 600";

/// What comes before the path of the file that keeps the user's earlier text.
const KEPT_IN: &str = "Its earlier text is kept in ";

/// Checks part 2 of day 22 with a script, in which `$0` is `solve` and `$1` the input.
pub fn script(text: &str, notes: &str) -> Outcome {
    run_apart(["day22", "--part", "2", "--my-program", "sh", "-c", text, SOLVE, "{}"], notes)
}

/// The same with a right solution after a `prelude`. It also gives the number of runs.
pub fn counted(prelude: &str) -> (Outcome, usize) {
    counted_with("day22 --part 2", &format!("{prelude}\n\"$0\" day22 \"$1\""), NOTES)
}

/// Checks a script in which `$n` counts the runs from 1, and `$d` is a folder.
pub fn counted_with(options: &str, text: &str, input: &str) -> (Outcome, usize) {
    let folder = tempfile::tempdir().unwrap();
    let text =
        format!("d={}; echo >>$d/runs; n=$(wc -l <$d/runs)\n{text}", folder.path().display());
    let command = ["--my-program", "sh", "-c", &text, SOLVE, "{}"];
    let outcome = run_apart(options.split(' ').chain(command), input);
    (outcome, fs::read(folder.path().join("runs")).unwrap().len())
}

/// A folder of files. Its scripts find `solve` on the `PATH`, and the real folder as `$REAL`.
pub struct Project {
    folder: TempDir,
    /// Where `solve` keeps its private files.
    temporary: TempDir,
}

impl Project {
    /// These scripts, and the tiny cube as `input.txt`.
    pub fn new(scripts: &[(&str, &str)]) -> Self {
        let [folder, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let project = Self { folder, temporary };
        project.write("input.txt", TINY);
        for (name, text) in scripts {
            project.write(name, &format!("#!/bin/sh\n{text}\n"));
            fs::set_permissions(project.at(name), Permissions::from_mode(0o755)).unwrap();
        }
        project
    }

    pub fn at(&self, name: &str) -> PathBuf {
        self.folder.path().canonicalize().unwrap().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.at(name).parent().unwrap()).unwrap();
        fs::write(self.at(name), text).unwrap();
    }

    /// A file that is too large to copy, and takes no room on the disk.
    pub fn write_vast(&self, name: &str) {
        self.write(name, "");
        File::create(self.at(name)).unwrap().set_len(101 << 20).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.at(name)).unwrap()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.at("")).env("TMPDIR", self.temporary.path());
        command.env("PATH", path_with_solve()).env("REAL", self.at(""));
        command
    }

    pub fn shell(&self, line: &str) -> Command {
        let mut shell = self.command("sh");
        shell.args(["-c", line]);
        shell
    }

    /// Checks a command on part 2 of `input.txt`, and gives the exit code and all that was printed.
    pub fn check(&self, command: &[&str]) -> (i32, String) {
        self.check_in("", "input.txt", command)
    }

    /// The same from within a folder, with this file and any further options.
    pub fn check_in(&self, folder: &str, arguments: &str, command: &[&str]) -> (i32, String) {
        let mut solve = self.command(SOLVE);
        solve.args(["day22", "--part", "2"]).args(arguments.split_whitespace());
        solve.arg("--my-program").args(command).current_dir(self.at(folder));
        let output = solve.output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        if !text.contains(KEPT_IN) {
            self.assert_no_private_files();
        }
        (output.status.code().unwrap(), text)
    }

    #[track_caller]
    pub fn assert_passes(&self, command: &[&str]) {
        self.assert_passes_in("", "input.txt", command);
    }

    #[track_caller]
    pub fn assert_passes_in(&self, folder: &str, arguments: &str, command: &[&str]) {
        let (code, report) = self.check_in(folder, arguments, command);
        assert!(code == 0 && !report.contains("failed"), "{command:?}: {report}");
    }

    /// The error of a check that cannot be made.
    #[track_caller]
    pub fn refusal(&self, command: &[&str]) -> String {
        let (code, error) = self.check(command);
        assert_eq!(code, 1, "{command:?}: {error}");
        error
    }

    /// Checks that the text from before the check is where a message says, and is all that is left.
    #[track_caller]
    pub fn assert_kept(&self, message: &str) {
        let path = message.split_once(KEPT_IN).expect(message).1.lines().next().unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), TINY);
        fs::remove_file(path).unwrap();
        self.assert_no_private_files();
    }

    #[track_caller]
    pub fn assert_no_private_files(&self) {
        assert_eq!(fs::read_dir(&self.temporary).unwrap().count(), 0);
    }
}
