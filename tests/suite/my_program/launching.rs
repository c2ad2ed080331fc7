//! How `--my-program` runs a command, with shell scripts for programs.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::harness::{NOTES, Outcome, SOLVE, assert_says, run_with};

/// Checks a script, in which `$0` is `solve` and `$1` the experiment.
fn script(text: &str, notes: &str) -> Outcome {
    run_with(["day22", "--part", "2", "--my-program", "sh", "-c", text, SOLVE, "{}"], notes)
}

/// The same after a `prelude`, in which `$n` counts the runs from 1, and `$d` is a folder.
fn counted(prelude: &str) -> (Outcome, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let count = format!("d={}; echo >>$d/runs; n=$(wc -l <$d/runs)", folder.path().display());
    (script(&format!("{count}; {prelude}\n\"$0\" day22 \"$1\""), NOTES), folder)
}

/// A folder with these scripts, and as `input.txt` a cube so small that it takes few runs.
fn project(scripts: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("input.txt"), " .\n...\n .\n .\n\n1R1L1R1\n").unwrap();
    for (name, text) in scripts {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, format!("#!/bin/sh\n{text}\n")).unwrap();
        fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

/// Checks a command from within a folder, and that it leaves no temporary file.
fn check_in(folder: &Path, file: &str, command: &[&str]) -> (i32, String) {
    let temporary = tempfile::tempdir().unwrap();
    let mut solve = Command::new(SOLVE);
    solve.args(["day22", "--part", "2"]).args(file.split_whitespace()).arg("--my-program");
    solve.args(command).current_dir(folder).env("TMPDIR", temporary.path()).env("SOLVE", SOLVE);
    let output = solve.output().unwrap();
    assert_eq!(fs::read_dir(temporary).unwrap().count(), 0);
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

#[test]
fn the_control_comes_first_and_each_file_is_private_and_keeps_the_users_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let notes = NOTES.replace("\n\n", "\n").replace('\n', " \r\n").to_lowercase();
    let text = format!(
        "cd {}; [ -e first ] || cp \"$1\" first; cp \"$1\" last; echo \"$1\" >>names
        ls -ld \"$1\" \"${{1%/*}}\" | cut -c 5-10 >>modes; \"$0\" day22 \"$1\"",
        folder.path().display()
    );
    assert_eq!(script(&text, &format!("\u{feff}{notes}")).code, 0);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("first"), format!("\u{feff}{notes}"));
    let without_path =
        |text: String| text.replace(|c: char| c.is_ascii_digit() || c.is_lowercase(), "");
    assert_eq!(without_path(read("last")), without_path(read("first")));
    let names = read("names");
    assert!(
        names.lines().all(|name| !Path::new(name).exists() && names.matches(name).count() == 1)
    );
    assert!(read("modes").lines().all(|mode| mode == "------"));
}

#[test]
fn braces_are_replaced_inside_an_argument() {
    let folder = project(&[("mine", "$SOLVE day22 \"${1#--input=}\"")]);
    assert_eq!(check_in(folder.path(), "input.txt", &["./mine", "--input={}"]).0, 0);
}

#[test]
fn a_program_that_is_tied_to_its_own_input_cannot_be_checked() {
    for prelude in [
        "grep -q 10R5L5 \"$1\" || { echo 'Error: 7777 is not mine' >&2; exit 1; }",
        "\"$0\" day22 \"$1\" | head -1 | tee $d/one; grep -q 6032 $d/one || { echo not mine >&2; exit 1; }",
        "grep -q '10R5L5\\|L1$' \"$1\" || { echo not mine >&2; exit 1; }",
    ] {
        let Outcome { code, out, err } = counted(prelude).0;
        assert_eq!((code, &*out), (1, ""), "{prelude}");
        for words in ["could not be checked", "not mine", "5031, which is right"] {
            assert_says(&err, words);
        }
    }
}

#[test]
fn a_failure_by_chance_is_no_fault() {
    let failures = ["exit 1", "{ echo Part 1: 1234; echo Part 2: 1234; exit; }"];
    let stall = [(30, "sleep 600")];
    for (run, failure) in [1, 2, 9, 40]
        .into_iter()
        .zip(failures.into_iter().cycle())
        .chain([(1, failures[1])])
        .chain(stall)
    {
        let Outcome { code, out, err } = counted(&format!("[ $n -eq {run} ] && {failure}")).0;
        assert_eq!(code, 0, "run {run}, {failure}: {out}{err}");
        assert_says(&out, "1 run failed, but passed when repeated");
    }
}

#[test]
fn a_program_that_hangs_after_its_first_run_is_given_up() {
    let (Outcome { code, err, .. }, folder) = counted("[ $n -gt 1 ] && sleep 600");
    assert!(code == 1 && err.contains("did not end"), "{err}");
    assert_eq!(fs::read_to_string(folder.path().join("runs")).unwrap().len(), 3);
}

#[test]
fn a_suspension_is_no_stall() {
    // The program needs a moment more once `solve` goes on, by when its 2 s have passed.
    let (outcome, _) =
        counted("[ $n -eq 30 ] && { kill -STOP $PPID; sleep 3; kill -CONT $PPID; sleep 0.1; }");
    assert!(outcome.code == 0 && !outcome.out.contains("failed"), "{outcome:?}");
}

#[test]
fn a_program_is_not_stopped_for_touching_the_terminal() {
    let (outcome, _) = counted("kill -TTOU $$");
    assert_eq!(outcome.code, 0, "{outcome:?}");
}

#[test]
fn output_without_the_answer_is_shown() {
    for text in
        ["echo 17 steps; echo done", "echo done; echo Part 1: $(\"$0\" day22 --part 1 \"$1\")"]
    {
        let Outcome { code, err, .. } = script(text, NOTES);
        assert_eq!(code, 1);
        assert_says(&err, "the answer to part 2 cannot be told");
        assert_says(&err, "| done");
    }
}

#[test]
fn endless_output_and_unread_input_do_not_block() {
    let notes = crate::generate::notes(&mut fastrand::Rng::with_seed(1), 200, 5);
    let flood = run_with(["day22", "--part", "1", "--my-program", "yes", "--", "--help"], notes);
    assert_eq!(flood.code, 1);
    assert_says(&flood.err, "did not end");
}

#[test]
#[cfg(target_os = "linux")]
fn stray_processes_and_vast_output_fit_in_1_gib() {
    let text = "[ -e $0.seen ] || seq 3000000; touch $0.seen
        setsid sh -c 'while echo; do sleep 0.1; done' & yes >&2 & $SOLVE day22 $1";
    let folder = project(&[("mine", text)]);
    let line = "ulimit -v 1048576; $SOLVE day22 --part 2 input.txt --my-program ./mine {}";
    let mut shell = Command::new("sh");
    let output =
        shell.args(["-c", line]).current_dir(&folder).env("SOLVE", SOLVE).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn what_a_run_started_is_ended_with_it() {
    let (mut reader, writer) = std::io::pipe().unwrap();
    let text = "exec 3>&2 2>/dev/null; \"$0\" day22 --part 1 - <inputs/day22-example.txt \
                --my-program sh -c 'sleep 600 &'";
    let status = Command::new("sh").args(["-c", text, SOLVE]).stderr(writer).status();
    assert_eq!(status.unwrap().code(), Some(1));
    // The sleepers hold this pipe as descriptor 3, so it ends only once they have.
    assert_eq!(std::io::read_to_string(&mut reader).unwrap(), "");
}

#[test]
fn an_interrupt_ends_the_program_and_removes_the_copy() {
    let folder = project(&[(
        "mine",
        "$SOLVE day22 input.txt; case $PWD in */copy/*) kill $PPID; sleep 600; esac",
    )]);
    let (temporary, (mut reader, writer)) =
        (tempfile::tempdir().unwrap(), std::io::pipe().unwrap());
    let text = "exec 3>&2 2>/dev/null; $SOLVE day22 --part 1 input.txt --my-program ./mine";
    let mut shell = Command::new("sh");
    shell
        .args(["-c", text])
        .current_dir(&folder)
        .env("SOLVE", SOLVE)
        .env("TMPDIR", temporary.path());
    assert!(!shell.stdout(Stdio::null()).stderr(writer).status().unwrap().success());
    drop(shell);
    std::io::read_to_string(&mut reader).unwrap();
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
}

#[test]
fn a_program_that_reads_its_own_file_is_run_in_a_copy() {
    let folder = project(&[
        ("here", "$SOLVE day22 input.txt"),
        ("src/beside", "$SOLVE day22 $(dirname $0)/../input.txt"),
        ("target/release/day22", "$SOLVE day22 input.txt"),
        ("node_modules/helper/run", "$SOLVE day22 input.txt"),
        ("wrapper", "[ -e .git ] && exit 1; target/release/day22; node_modules/helper/run"),
    ]);
    let absolute = folder.path().canonicalize().unwrap().join("src/beside");
    fs::File::create(folder.path().join("target/vast")).unwrap().set_len(1 << 32).unwrap();
    for command in [
        &["./here"][..],
        &["./here", "{}"],
        &["sh", "src/beside"],
        &[absolute.to_str().unwrap()],
        &["target/release/day22"],
        &["./wrapper"],
    ] {
        let (code, report) = check_in(folder.path(), "input.txt", command);
        assert!(code == 0 && report.contains("No fault"), "{command:?}: {report}");
    }
    let own = format!("$SOLVE day22 {}/input.txt", folder.path().display());
    let (code, report) = check_in(folder.path(), "input.txt", &["sh", "-c", &own]);
    assert!(code == 1 && report.contains("seems to ignore the experiment"), "{report}");
}

#[test]
fn nothing_is_written_through_the_copy() {
    let outside = project(&[("notes", "")]);
    let text = "$SOLVE day22 $1; [ -e .git ] || for f in $1 alias far/notes target/log node_modules/log; do echo >$f; done";
    let folder =
        project(&[("mine", text), (".git/HEAD", ""), ("target/log", ""), ("node_modules/log", "")]);
    let at = |name| folder.path().join(name);
    fs::hard_link(at("input.txt"), at("hard.txt")).unwrap();
    symlink(at("input.txt"), at("inner.txt")).unwrap();
    symlink(outside.path().join("input.txt"), at("outer.txt")).unwrap();
    symlink(outside.path(), at("far")).unwrap();
    symlink(outside.path().join("notes"), at("alias")).unwrap();
    symlink(".", at("loop")).unwrap();
    let files = ["hard.txt", "inner.txt", "outer.txt", "far/input.txt"];
    let kept = files.into_iter().chain(["alias", "target/log", "node_modules/log"]);
    let contents = || Vec::from_iter(kept.clone().map(|name| fs::read(at(name)).unwrap()));
    let before = contents();
    for file in files {
        let (code, report) = check_in(folder.path(), file, &["./mine", file]);
        assert!(code == 0 && contents() == before, "{file}: {report}");
    }
}

#[test]
fn a_folder_that_is_too_large_is_refused_unless_no_copy_is_needed() {
    let folder = project(&[("own", "$SOLVE day22 input.txt"), ("piped", "$SOLVE day22")]);
    fs::File::create(folder.path().join("vast")).unwrap().set_len(101 << 20).unwrap();
    let (code, report) = check_in(folder.path(), "input.txt", &["./own"]);
    assert!(code == 1 && report.contains("100 MiB") && report.contains("`'{}'`"), "{report}");
    assert_eq!(check_in(folder.path(), "input.txt", &["./piped"]).0, 0);
}

#[test]
fn a_command_that_cannot_start_gets_a_hint_that_fits() {
    let folder = project(&[("mine", "")]);
    for (file, command, hint) in [
        ("", &["sh", "mine", "input.txt"][..], "name the FILE before --my-program"),
        ("input.txt", &["./input.txt"], "chmod +x"),
        ("input.txt", &["mine"], "put `./` before"),
        ("input.txt", &["sh mine"], "unquoted"),
        (
            "input.txt",
            &["absent\x1b"],
            "`absent\\u{1b}` cannot be started: not found\nhint: check its spelling",
        ),
    ] {
        let (code, report) = check_in(folder.path(), file, command);
        assert_eq!(code, 1, "{report}");
        assert_says(&report, hint);
    }
}
