//! Trials are made only where a run on the user's own input left the real project unchanged.

use std::os::unix::fs::symlink;

use super::scripts::{HANG, Project, TINY};
use crate::harness::{assert_says, output};

/// The exit code and all that is printed by a line, in which `check` checks part 2 of day 22.
fn checked(project: &Project, line: &str) -> (i32, String) {
    let line = format!("check() {{ solve day22 --part 2 \"$@\" 2>&1; }}; {line}");
    let output = project.shell(&line).output().unwrap();
    project.assert_no_private_files();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn a_result_that_is_written_to_a_file_is_that_of_the_users_own_input() {
    for (text, command) in [
        ("solve day22 | tee answer.txt", &["./mine"][..]),
        ("solve day22 $1 | tee answer.txt", &["./mine", "{}"]),
        ("solve day22 | tee -a answer.txt", &["./mine"]),
    ] {
        let project = Project::new(&[("mine", text)]);
        project.assert_passes(command);
        assert_eq!(project.read("answer.txt"), output("day22", TINY), "{text}");
    }
}

#[test]
fn a_file_that_is_written_again_just_as_it_was_counts_as_changed() {
    for file in ["answer.txt", ".results/answer.txt", "cache/answer.txt"] {
        let project = Project::new(&[("mine", &format!("solve day22 | tee {file}"))]);
        project.write(file, &output("day22", TINY));
        project.assert_passes(&["./mine"]);
        assert_eq!(project.read(file), output("day22", TINY), "{file}");
    }
}

#[test]
fn a_script_in_bin_is_no_build_product() {
    let project = Project::new(&[("bin/mine", "solve day22 | tee bin/answer.txt")]);
    project.assert_passes(&["bin/mine"]);
    assert_eq!(project.read("bin/answer.txt"), output("day22", TINY));
}

#[test]
fn a_file_that_only_trials_write_is_named() {
    let project = Project::new(&[("mine", "cmp -s $1 input.txt || echo >log; solve day22 $1")]);
    assert_says(&project.check(&["./mine", "{}"]).1, "`log` changed during the check");
}

#[test]
fn an_input_that_is_saved_under_another_name_stays_the_users() {
    for line in ["cat other.txt | check", "check other.txt"] {
        let project = Project::new(&[("mine", "cat >input.txt; solve day22 input.txt")]);
        project.write("other.txt", TINY);
        let (code, report) = checked(&project, &format!("{line} --my-program ./mine"));
        assert_eq!((code, &*project.read("input.txt")), (0, TINY), "{line}: {report}");
    }
}

#[test]
fn a_program_that_writes_past_the_copy_is_refused_before_any_trial() {
    for (text, file) in [
        ("solve day22 input.txt | tee -a $REAL/answers", "answers"),
        ("solve day22 | tee -a $REAL/answers", "answers"),
        ("solve day22 input.txt | tee -a .venv/lib/answers", ".venv/lib/answers"),
        ("solve day22 | tee -a node_modules/tool/answers", "node_modules/tool/answers"),
    ] {
        let project =
            Project::new(&[("mine", text), (".venv/pyvenv.cfg", ""), (".venv/lib/a", "")]);
        project.write_vast("node_modules/tool/vast");
        assert_says(&project.refusal(&["./mine"]), &format!("`{file}` changed in your real"));
        assert_eq!(project.read(file), output("day22", TINY).repeat(2), "{text}");
    }
}

#[test]
fn a_program_that_writes_where_no_copy_can_be_made_is_refused_before_any_trial() {
    let mine = "solve day22 | tee -a $(dirname $0)/answers";
    for (line, file) in [
        ("check input.txt --my-program ./mine", "answers"),
        ("rm vast; HOME=$REAL check input.txt --my-program ./mine", "answers"),
        ("rm vast; HOME=$REAL check input.txt --my-program aoc/mine", "aoc/answers"),
    ] {
        let project = Project::new(&[("mine", mine), ("aoc/mine", mine)]);
        project.write_vast("vast");
        let (code, error) = checked(&project, line);
        assert!(code == 1 && error.contains(&format!("`{file}` changed during")), "{error}");
        assert_eq!(project.read(file), output("day22", TINY), "{line}");
    }
}

#[test]
fn builds_caches_and_other_programs_files_leave_the_trials_in_the_real_folder() {
    let writing = |folders: &str| {
        format!(
            "for f in {folders}; do mkdir -p $f; echo >>$f/log; done; [ $PWD/ = $REAL ] && solve day22"
        )
    };
    let mine = writing("target src/__pycache__ .mypy_cache .git");
    let project = Project::new(&[("mine", &mine), ("at-home", &writing("Library"))]);
    symlink(".", project.at("loop")).unwrap();
    project.assert_passes(&["./mine"]);
    assert_eq!(checked(&project, "HOME=$REAL check input.txt --my-program ./at-home").0, 0);
}

#[test]
fn a_program_that_fails_before_it_writes_gets_its_trials_in_the_copy() {
    for failure in ["exit 1", HANG] {
        let text = format!("grep -q ^1R1L1R1$ $1 && {failure}; solve day22 $1 | tee answer.txt");
        let project = Project::new(&[("mine", &text)]);
        project.write("answer.txt", "mine");
        let (code, report) = project.check_in("", "input.txt --timeout 1", &["./mine", "{}"]);
        assert!(code != 0 && project.read("answer.txt") == "mine", "{report}");
    }
}

#[test]
fn one_that_fails_and_does_not_run_in_the_copy_is_checked_in_the_real_folder() {
    let text = "[ -e .git ] || exit 9; solve day22; exit 1";
    Project::new(&[("mine", text), (".git/HEAD", "")]).assert_passes(&["./mine"]);
}

#[test]
#[ignore = "slow"]
fn the_first_run_is_not_stopped_while_it_holds_a_file_open() {
    let text = "exec 3>notes; solve day17 $1; [ $PWD/ != $REAL ] || sleep 4; echo done >&3";
    let project = Project::new(&[("mine", text)]);
    let line = "echo '<>>' | solve day17 --part 1 --my-program ./mine {}";
    assert_eq!((checked(&project, line).0, &*project.read("notes")), (0, "done\n"));
}
