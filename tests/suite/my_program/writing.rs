//! Trials are made in a copy, and the last run is made there too, on the user's own input.

use std::fs;
use std::os::unix::fs::symlink;

use super::scripts::{HANG, Project, TINY};
use crate::harness::{JETS, assert_says, output};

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
fn a_file_in_the_project_is_appended_to_once() {
    let project = Project::new(&[("mine", "solve day22 | tee -a answer.txt")]);
    project.assert_passes(&["./mine"]);
    assert_eq!(project.read("answer.txt"), output("day22", TINY));
}

#[test]
fn a_backup_in_the_project_keeps_the_older_result() {
    let project = Project::new(&[("mine", "mv out.txt out.bak; solve day22 | tee out.txt")]);
    project.write("out.txt", "older");
    project.assert_passes(&["./mine"]);
    assert_eq!(project.read("out.bak"), "older");
}

/// Starts a script that does something in the last run: on the user's own input, after a trial.
fn in_the_last_run(action: &str) -> String {
    format!(
        "if ! cmp -s $1 $REAL/input.txt; then touch $REAL/.git/tried
        elif [ -e $REAL/.git/tried ]; then {action}; fi"
    )
}

#[test]
fn a_last_run_that_is_cut_short_leaves_the_first_runs_result() {
    for (end, code) in [("kill -KILL $PPID; exit", None), (HANG, Some(0))] {
        let text = format!("exec 3>out.txt; {}; solve day22 $1 >&3", in_the_last_run(end));
        let project = Project::new(&[("mine", &(text + "; cat out.txt")), (".git/HEAD", "")]);
        let line = "exec solve day22 -p 2 input.txt --timeout 3 --my-program ./mine {}";
        let outcome = project.shell(line).output().unwrap();
        assert_eq!(project.read("out.txt"), output("day22", TINY), "{end}");
        assert_eq!(outcome.status.code(), code, "{outcome:?}");
    }
}

#[test]
fn nothing_is_read_from_the_last_run() {
    for action in ["exit 1", "echo Part 2: 1234; exit"] {
        let text = format!("{}; solve day22 $1", in_the_last_run(action));
        Project::new(&[("mine", &text), (".git/HEAD", "")]).assert_passes(&["./mine", "{}"]);
    }
}

#[test]
fn a_source_that_is_half_edited_during_the_check_does_not_hide_the_finding() {
    let text = "cmp -s $1 $REAL/input.txt && exec solve day17 $1
        echo 'if [' >$REAL/mine; echo Part 2: $(($(solve day17 -p 2 $1) + 1))";
    let project = Project::new(&[("mine", text)]);
    project.write("input.txt", JETS);
    let line = "solve day17 -p 2 input.txt --my-program ./mine {}";
    let outcome = project.shell(line).output().unwrap();
    assert_eq!(outcome.status.code(), Some(3), "{outcome:?}");
}

#[test]
fn an_answer_that_is_written_out_of_sight_is_the_users_own_at_the_end() {
    for (setting, file) in [
        ("cd aoc", "build/answer.txt"),
        ("cd aoc", "../answers/17.txt"),
        ("cd aoc; export HOME=$REAL/home", "~/answer.txt"),
        ("cd aoc; export HOME=$PWD", "out/17.txt"),
    ] {
        for (read, command) in [("", "./mine"), ("$1", "./mine {}")] {
            let text = format!("solve day22 {read} >{file} && cat {file}");
            let project = Project::new(&[("aoc/mine", &text)]);
            let folders = "mkdir answers home aoc/build aoc/out; cp input.txt aoc";
            let line = format!("{folders}; {setting}; check input.txt --my-program {command}");
            let (code, report) = checked(&project, &format!("{line} && echo File: && cat {file}"));
            let due = format!("File:\n{}", output("day22", TINY));
            assert!(code == 0 && report.ends_with(&due), "{file}: {report}");
        }
    }
}

#[test]
fn a_file_that_only_trials_would_write_is_untouched() {
    for write in ["solve day22 $1 | cmp -s - kept ||", "grep -q ^1R1L1R1$ $1 ||"] {
        let text = format!("{write} solve day22 $1 >kept; solve day22 $1");
        let project = Project::new(&[("mine", &text)]);
        project.write("kept", &output("day22", TINY));
        let date = || fs::metadata(project.at("kept")).unwrap().modified().unwrap();
        let before = date();
        let (code, report) = project.check(&["./mine", "{}"]);
        assert!(code == 0 && date() == before && !report.contains("changed"), "{report}");
    }
}

/// Checks a program that keeps its answers in this folder until its input is newer. It gives the
/// outcome, and what the program then prints for the user's file.
fn checked_with_cache(folder: &str, options: &str) -> (i32, String, String) {
    let text = format!(
        "mkdir -p {folder}; c={folder}/answers
        [ -e $c ] && ! [ $1 -nt $c ] || solve day22 $1 >$c; cat $c"
    );
    let project = Project::new(&[("aoc/mine", &text)]);
    let setting = "export HOME=$REAL; cd aoc; [ -e input.txt ] || cp ../input.txt .";
    let line = format!("{setting}; touch -t 202212220000 input.txt");
    let (code, report) =
        checked(&project, &format!("{line}; solve day22 {options} --my-program ./mine {{}} 2>&1"));
    (code, report, checked(&project, &format!("{setting}; ./mine input.txt")).1)
}

#[test]
fn a_cache_in_the_project_is_untouched() {
    let (code, report, afterwards) = checked_with_cache(".cache", "-p 2 input.txt");
    assert_eq!((code, afterwards), (0, output("day22", TINY)), "{report}");
}

#[test]
fn a_cache_in_the_home_folder_ends_with_the_users_own_data() {
    for options in ["-p 1 input.txt", "-p 2 input.txt"] {
        let (code, report, afterwards) = checked_with_cache("~/.cache", options);
        assert_eq!((code, afterwards), (0, output("day22", TINY)), "{report}");
    }
}

#[test]
fn an_input_that_is_edited_during_the_check_does_not_spoil_it() {
    let edit =
        "grep -q ^1R1L1R1$ input.txt || printf ' .\\n...\\n .\\n .\\n\\n2\\n' >$REAL/input.txt";
    let project = Project::new(&[("mine", &format!("{edit}; solve day22 input.txt"))]);
    let (code, report) = project.check(&["./mine"]);
    assert_eq!(code, 0, "{report}");
    project.assert_kept(&report);
}

#[test]
fn every_exit_names_the_real_files_that_trials_changed() {
    let write = "grep -q ^1R1L1R1$ $1 && solve day22 $1 && exit; echo | tee $REAL/one >$REAL/two";
    for (rest, due) in [("solve day22 $1", 0), ("exit 1", 1), ("solve day22 $1 | tr 0 1", 3)] {
        let project = Project::new(&[("mine", &format!("{write}; {rest}"))]);
        let (code, report) = project.check(&["./mine", "{}"]);
        assert_eq!(code, due, "{report}");
        assert_says(&report, "`one`, `two` changed during the check");
    }
}

#[test]
fn the_last_run_is_made_before_a_refusal_too() {
    let text = "cp $1 ~/last; grep -q ^1R1L1R1$ $1 && solve day22 $1";
    let project = Project::new(&[("aoc/mine", text)]);
    let line = "cd aoc; HOME=$REAL check ../input.txt --my-program ./mine {}";
    assert_eq!((checked(&project, line).0, &*project.read("last")), (1, TINY));
}

#[test]
fn a_tool_that_fails_in_the_copy_leaves_no_environment_behind() {
    for name in ["POETRY_VIRTUALENVS_PATH", "WORKON_HOME", "HATCH_DATA_DIR"] {
        let tool = format!(
            "[ $PWD = ${{REAL}}aoc ] || {{ mkdir -p ${{{name}:-~/cache}}/new; exit 1; }}; solve day22"
        );
        let project = Project::new(&[("aoc/tool", &tool)]);
        let line = "cd aoc; HOME=$REAL check ../input.txt --my-program ./tool";
        let (code, report) = checked(&project, line);
        assert!(
            code == 0 && !report.contains("failed") && !project.at("cache").exists(),
            "{report}"
        );
    }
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
fn builds_caches_and_other_programs_files_do_not_keep_the_trials_from_the_real_folder() {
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
fn no_run_in_the_real_folder_is_stopped_while_it_holds_a_file_open() {
    let text = "exec 3>notes; solve day17 $1; [ $PWD/ != $REAL ] || sleep 4; echo done >&3";
    let project = Project::new(&[("mine", text)]);
    let line = "echo '<>>' | solve day17 --part 1 --my-program ./mine {}";
    assert_eq!((checked(&project, line).0, &*project.read("notes")), (0, "done\n"));
}
