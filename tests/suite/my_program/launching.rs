//! How a command is started, and given its input.

use std::fs;
use std::path::Path;

use super::scripts::{Project, counted, counted_with, script};
use crate::harness::{JETS, NOTES, assert_says, run_apart};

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
    let project = Project::new(&[("mine", "solve day22 \"${1#--input=}\"")]);
    project.assert_passes(&["./mine", "--input={}"]);
}

#[test]
fn a_program_is_not_stopped_for_touching_the_terminal() {
    let (outcome, _) = counted("kill -TTOU $$");
    assert_eq!(outcome.code, 0, "{outcome:?}");
}

#[test]
fn endless_output_and_unread_input_do_not_block() {
    let jets = crate::generate::jets(&mut fastrand::Rng::with_seed(1), 200_000);
    let flood = run_apart(["day17", "--part", "1", "--my-program", "yes", "--", "--help"], jets);
    assert_eq!(flood.code, 1);
    assert_says(&flood.err, "did not end");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn stray_processes_and_vast_output_fit_in_1_gib() {
    let text = "[ -e $0.seen ] || seq 3000000; touch $0.seen
        setsid sh -c 'while echo; do :; done' & yes >&2 & solve day22 $1";
    let project = Project::new(&[("mine", text)]);
    let line = "ulimit -v 1048576; solve day22 --part 2 input.txt --my-program ./mine {}";
    let output = project.shell(line).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_stray_process_cannot_go_on_writing_to_the_disk() {
    // It has a group of its own, and holds descriptor 3 until a write fails, or for a minute.
    let stray =
        "setsid timeout 60 sh -c 'echo >$0; while echo; do :; done; echo stopped >&3' $READY &";
    let text =
        format!("[ -p $READY ] && {{ {stray} read -r _ <$READY; rm $READY; }}; solve day17 $1");
    let (project, outside) = (Project::new(&[("mine", &text)]), Project::new(&[]));
    let line = "mkfifo $READY; echo '<>>' | solve day17 -p 2 --my-program ./mine {} 3>&1 >&2";
    let output = project.shell(line).env("READY", outside.at("ready")).output().unwrap();
    assert_eq!(output.stdout, b"stopped\n", "{output:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_opens_its_output_by_name_is_never_accused() {
    let each_to = |device: &str| {
        format!(r#"for part in 1 2; do echo $("$0" day22 -p $part "$1") >/dev/{device}; done"#)
    };
    let labelled = r#""$0" day22 "$1" | while read -r line; do echo $line >/dev/stdout; done"#;
    for text in [&each_to("stdout"), &each_to("stderr"), labelled] {
        let (outcome, _) = counted_with("day22 --part 1", text, NOTES);
        assert!(outcome.code == 1 && outcome.err.contains("`/dev/stdout`"), "{text}: {outcome:?}");
        assert_eq!(counted_with("day22 --part 2", text, NOTES).0.code, 0, "{text}");
    }
    // Debugging lines on the other stream cannot hide the answer.
    let wrong = r#"echo >/dev/stderr; echo $(($("$0" day22 -p 2 "$1") + 4))"#;
    assert_eq!(script(wrong, NOTES).code, 3);
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_appends_to_its_output_by_name_is_never_accused() {
    let answers = r#"one=$("$0" day22 -p 1 "$1"); two=$("$0" day22 -p 2 "$1")"#;
    for (part, text) in [
        (2, "echo Part 2: $two >>/dev/stdout; echo Finished"),
        (2, "echo Start; echo $two >>/dev/stdout; echo The flat walk gave $one"),
        (1, "echo $one >>/dev/stdout; echo $two"),
    ] {
        let text = format!("{answers}; {text}");
        let (outcome, _) = counted_with(&format!("day22 --part {part}"), &text, NOTES);
        assert_eq!(outcome.code, 0, "{text}: {outcome:?}");
    }
    let after_much = "yes | head -40000; echo Part 2: $two >>/dev/stdout; echo Finished";
    let outcome = script(&format!("{answers}; {after_much}"), NOTES);
    assert!(outcome.code == 1 && outcome.err.contains("`/dev/stdout`"), "{outcome:?}");
}

#[test]
#[ignore = "slow"]
fn output_that_is_opened_by_name_after_a_wait_is_read_whole() {
    let text = r#"sleep 0.4; "$0" day17 -p 1 "$1" >/dev/stdout"#;
    let (outcome, _) = counted_with("day17 --part 1", text, JETS);
    assert!(outcome.code == 0 && !outcome.out.contains("failed"), "{outcome:?}");
}
