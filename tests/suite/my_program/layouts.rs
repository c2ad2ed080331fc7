//! Programs that open their own input, in the layouts that projects have.

use super::scripts::{Project, TINY};
use crate::harness::{NOTES, assert_says};
use crate::planted::FAULTY_DAY22;

const OWN: &str = "solve day22 input.txt";

#[test]
fn a_program_finds_the_trial_by_any_path_within_its_project() {
    let project = Project::new(&[
        ("here", OWN),
        ("src/beside", "solve day22 $(dirname $0)/../input.txt"),
        ("node_modules/helper/run", OWN),
    ]);
    project.assert_passes(&["./here"]);
    project.assert_passes(&["./here", "{}"]);
    project.assert_passes(&["sh", "src/beside"]);
    project.assert_passes(&[project.at("src/beside").to_str().unwrap()]);
    project.assert_passes(&["sh", "-c", "node_modules/helper/run"]);
    project.assert_passes(&[
        "sh",
        "-c",
        "solve day22 $0",
        project.at("input.txt").to_str().unwrap(),
    ]);
}

#[test]
fn an_input_above_the_working_directory_is_copied_with_what_lies_between() {
    let project = Project::new(&[
        ("python/mine", "../helpers/solve ../inputs/22.txt"),
        ("helpers/solve", "solve day22 $1"),
    ]);
    project.write("inputs/22.txt", TINY);
    project.assert_passes_in("python", "../inputs/22.txt", &["./mine"]);
}

#[test]
fn the_copy_starts_at_the_nearest_folder_with_git() {
    let project = Project::new(&[("2022/day22/mine", "../../helper"), ("helper", OWN)]);
    project.write("2022/day22/input.txt", TINY);
    let (code, error) = project.check_in("2022/day22", "input.txt", &["./mine"]);
    assert_eq!(code, 1, "{error}");
    assert_says(&error, "it runs in your folder, but not in our copy");
    assert_says(&error, "`.git`");

    project.write(".git/HEAD", "");
    project.assert_passes_in("2022/day22", "input.txt", &["./mine"]);
}

#[test]
fn a_member_of_a_cargo_workspace_builds_in_the_workspaces_target() {
    let cargo =
        "[ -e ../.git ] || [ $CARGO_TARGET_DIR = $(dirname $PWD)/target ] && solve day22 input.txt";
    let project = Project::new(&[("day22/cargo", cargo), ("Cargo.lock", ""), (".git/HEAD", "")]);
    project.write("day22/input.txt", TINY);
    project.assert_passes_in("day22", "input.txt", &["./cargo"]);
}

#[test]
fn the_working_directory_is_copied_alone_if_the_root_is_too_large() {
    let project = Project::new(&[("day22/mine", "solve day22 $1"), (".git/HEAD", "")]);
    project.write_vast("video.mp4");
    project.write("day22/input.txt", TINY);
    for file in ["input.txt", "../input.txt"] {
        project.assert_passes_in("day22", file, &["./mine", file]);
    }
}

#[test]
fn a_folder_that_is_too_large_is_refused_unless_no_copy_is_needed() {
    let project = Project::new(&[("own", OWN), ("piped", "solve day22")]);
    project.write_vast("vast");
    let error = project.refusal(&["./own"]);
    assert!(error.contains("100 MiB") && error.contains("`'{}'`"), "{error}");
    project.assert_passes(&["./piped"]);
}

#[test]
fn each_trial_is_newer_than_what_the_last_run_built() {
    // It compares whole seconds, as `make` does on macOS.
    let make = "[ -e answers ] && [ $(date -r input.txt +%s) -le $(date -r answers +%s) ] ||
        solve day22 input.txt >answers; cat answers; touch answers";
    Project::new(&[("make", make)]).assert_passes(&["./make"]);
}

#[test]
fn src_bin_is_source() {
    // A source that is missing at first would count as a failed run, had it to be added later.
    let build = "[ -e src/bin/day22 ] || echo >>$REAL/missed; src/bin/day22";
    let project = Project::new(&[("build", build), ("src/bin/day22", OWN)]);
    project.assert_passes(&["./build"]);
    assert!(!project.at("missed").exists());
}

#[test]
fn a_command_that_does_not_build_gets_the_build_products() {
    let project = Project::new(&[
        ("target/release/day22", OWN),
        ("dist/day22", "solve day22 $(dirname $0)/../input.txt"),
        ("wrapper", "target/release/day22"),
    ]);
    project.write_vast("target/vast");
    for command in [&["target/release/day22"][..], &["sh", "dist/day22"], &["./wrapper"]] {
        project.assert_passes(command);
    }
}

#[test]
fn out_is_copied() {
    // A folder that is missing at first would leave a mark, had it to be added later.
    let text = format!("[ -e out/Main ] || echo >>$REAL/missed; {OWN}; echo >out/log");
    let project = Project::new(&[("mine", &text), ("out/Main", "")]);
    let (code, report) = project.check(&["./mine"]);
    assert!(code == 0 && !report.contains("exited"), "{report}");
    assert!(!project.at("missed").exists());
}

#[test]
fn a_build_folder_that_is_written_to_after_the_answer_is_copied() {
    let project = Project::new(&[("mine", &format!("{OWN}; echo >build/log")), ("build/log", "")]);
    let (code, report) = project.check(&["./mine"]);
    assert!(code == 0 && !report.contains("exited"), "{report}");
}

#[test]
fn a_failure_that_only_the_copy_has_is_told_as_the_copys() {
    let needs_git = "[ -e .git ] || { echo 'FileNotFoundError: .git' >&2; exit 1; }";
    let project = Project::new(&[
        ("late", &format!("{OWN}; {needs_git}")),
        ("buggy", &format!("{needs_git}; echo 'KeyError: 7' >&2; exit 1")),
        (".git/HEAD", ""),
    ]);
    assert_says(&project.check(&["./late"]).1, "exited with code 1 in our copy of your project");
    assert_says(&project.refusal(&["./buggy"]), "but not in our copy");
}

#[test]
fn a_folder_that_a_run_makes_read_only_is_removed_with_the_copy() {
    let text = format!("{OWN}; [ -e .git ] || {{ mkdir -p cache/old; chmod 500 cache; }}");
    Project::new(&[("mine", &text), (".git/HEAD", "")]).assert_passes(&["./mine"]);
}

#[test]
fn a_conda_environment_is_shared_and_does_not_count_as_sources() {
    let project = Project::new(&[("env/bin/python", OWN), ("env/conda-meta/history", "")]);
    project.write_vast("env/lib/vast");
    project.assert_passes(&["env/bin/python"]);
}

#[test]
#[ignore = "slow"]
fn a_hang_on_its_own_file_is_traced_to_its_edge_in_the_copy() {
    let project = Project::new(&[]);
    project.write("input.txt", NOTES);
    let command = [&FAULTY_DAY22, "hang-5-down", "input.txt"];
    let (code, report) = project.check_in("", "input.txt --timeout 2", &command);
    assert!(code == 3 && report.contains("off face 5 going down: a hang"), "{report}");
}
