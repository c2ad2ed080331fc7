//! A check leaves the user's project as it found it.

use std::fs;
use std::io::read_to_string;
use std::os::unix::fs::symlink;
use std::process::Stdio;

use super::scripts::{HANG, Project, TINY};
use crate::harness::{JETS, assert_says, output};

/// A Cargo project for day 17, which takes few runs. `INPUT` is how it gets its text.
fn cargo_project(input: &str) -> Project {
    let main = r#"use std::{io::Write, process::{Command, Stdio}};
        fn main() {
            let mut solve = Command::new("solve");
            let mut solve = solve.arg("day17").stdin(Stdio::piped()).spawn().unwrap();
            solve.stdin.take().unwrap().write_all(INPUT.as_bytes()).unwrap();
            solve.wait().unwrap();
        }"#;
    let project = Project::new(&[]);
    project.write("input.txt", JETS);
    project.write("Cargo.toml", "[package]\nname = 'mine'\nedition = '2021'\n[workspace]\n");
    // The settings of whoever runs the tests may name another.
    project.write(".cargo/config.toml", "build.target-dir = 'target'\n");
    project.write("src/main.rs", &main.replace("INPUT", input));
    project
}

/// The standard output of a line that must succeed, with no Cargo settings but its own.
#[track_caller]
fn printed(project: &Project, line: &str) -> String {
    let mut shell = project.shell(line);
    for name in ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"] {
        shell.env_remove(name);
    }
    let output = shell.output().unwrap();
    assert!(output.status.success(), "{line}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

const CHECK: &str = "solve day17 --part 2 --timeout 300 input.txt --my-program";

#[test]
#[ignore = "slow"]
fn a_shared_target_folder_keeps_the_users_own_build() {
    let project = cargo_project(r#"include_str!("../input.txt")"#);
    let shared = tempfile::tempdir().unwrap();
    for name in ["CARGO_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"] {
        let setting = format!("export {name}={}/{name}", shared.path().display());
        let report = printed(&project, &format!("{setting}; {CHECK} cargo run -q"));
        assert_says(&report, "No fault was found");
        assert_eq!(printed(&project, &format!("{setting}; cargo run -q")), output("day17", JETS));
    }
}

#[test]
fn a_project_that_is_already_built_is_built_anew_in_the_copy() {
    let read =
        r#"std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/input.txt")).unwrap()"#;
    let project = cargo_project(read);
    for command in ["cargo run -q --release", "sh -c 'cargo build -q && target/debug/mine'"] {
        let report = printed(&project, &format!("{command} >/dev/null; {CHECK} {command}"));
        assert_says(&report, "No fault was found");
    }
    // The program alone has the real folder compiled in.
    let error = printed(&project, &format!("! {CHECK} target/release/mine 2>&1"));
    assert_says(&error, "such as `cargo run`");
}

#[test]
fn an_unfinished_program_is_quoted_and_cargo_is_not() {
    let project = cargo_project("");
    project.write(
        "Cargo.toml",
        "[package]\nname = 'mine'\nversion = '1.0.4321'\nedition = '2021'\n[workspace]\n",
    );
    let main = r#"fn main() {
        let unused = 1;
        println!("{} lines", std::io::stdin().lines().count());
    }"#;
    project.write("src/main.rs", main);
    for command in ["cargo run", "cargo run -q"] {
        let error = printed(&project, &format!("! {CHECK} {command} 2>&1"));
        assert_says(&error, "looks like an answer to part 2. It ends:\n  | 1 lines\n");
    }
}

#[test]
fn a_build_tool_finds_no_old_product_in_the_copy() {
    let make =
        "[ -e build/mine ] || { mkdir -p build; echo \"solve day22 $PWD/input.txt\" >build/mine; }
        sh build/mine";
    Project::new(&[("make", make)]).assert_passes(&["./make"]);
}

#[test]
fn uv_syncs_a_private_environment_in_the_copy() {
    let sync = "env=${UV_PROJECT_ENVIRONMENT:-.venv}; mkdir -p $env/lib; pwd >$env/lib/synced";
    let mine = format!("{sync}; solve day22 input.txt");
    let project = Project::new(&[("mine", &mine), (".venv/pyvenv.cfg", "")]);
    project.assert_passes(&["./mine"]);
    assert_eq!(project.at(project.read(".venv/lib/synced").trim()), project.at(""));
}

#[test]
fn uv_does_not_sync_the_active_environment_from_the_copy() {
    let mine = "pwd >${VIRTUAL_ENV:-.}/synced; solve day22";
    for lock in ["uv.lock", "python/uv.lock"] {
        let project = Project::new(&[("mine", mine), (".venv/pyvenv.cfg", ""), (lock, "")]);
        printed(&project, "VIRTUAL_ENV=$REAL/.venv solve day22 -p 2 input.txt --my-program ./mine");
        assert_eq!(project.at(project.read(".venv/synced").trim()), project.at(""), "{lock}");
    }
}

#[test]
fn other_tools_keep_the_active_environment() {
    let project = Project::new(&[("mine", r#"[ -n "$VIRTUAL_ENV" ] && solve day22 input.txt"#)]);
    let line = "VIRTUAL_ENV=$REAL/.venv solve day22 -p 2 input.txt --my-program ./mine";
    assert_says(&printed(&project, line), "No fault was found");
}

#[test]
fn hatch_does_not_install_the_copy_into_the_projects_environment() {
    let install =
        "env=${HATCH_ENV_TYPE_VIRTUAL_PATH:-.venv}; mkdir -p $env/lib; pwd >$env/lib/installed";
    let mine = format!("{install}; solve day22 input.txt");
    let project = Project::new(&[("mine", &mine), (".venv/pyvenv.cfg", "")]);
    project.assert_passes(&["./mine"]);
    assert_eq!(project.at(project.read(".venv/lib/installed").trim()), project.at(""));
}

/// Starts a script that changes nothing when it runs on the user's own input.
const ONLY_ON_TRIALS: &str = "grep -q ^1R1L1R1$ $1 ||";

#[test]
fn a_trial_that_the_program_saves_over_the_users_file_is_taken_back() {
    for save in ["cp $1 $REAL/input.txt", r#"printf %s "$(cat $1)" >$REAL/input.txt"#] {
        let project =
            Project::new(&[("mine", &format!("{ONLY_ON_TRIALS} {save}; solve day22 $1"))]);
        let (code, report) = project.check(&["./mine", "{}"]);
        assert_eq!((code, &*project.read("input.txt")), (0, TINY), "{save}: {report}");
        assert!(!report.contains("failed"), "{report}");
        assert_eq!(report.matches("your own text was put back").count(), 1, "{report}");
        project.assert_no_private_files();
    }
}

#[test]
fn a_refusal_too_says_that_the_file_was_put_back() {
    let project = Project::new(&[("mine", &format!("{ONLY_ON_TRIALS} cp $1 $REAL/input.txt"))]);
    assert_says(&project.refusal(&["./mine", "{}"]), "your own text was put back");
    assert_eq!(project.read("input.txt"), TINY);
}

#[test]
fn any_other_change_to_the_file_is_left_and_the_earlier_text_is_kept() {
    let shortened = TINY.replace("R1\n", "");
    for (change, left) in [
        ("echo my new input >input.txt", "my new input\n"),
        (r#"printf %s "$(cat $1)" >input.txt"#, TINY.trim_end()),
        (&format!("head -c {} $1 >input.txt", shortened.len()), &shortened),
        (": >input.txt", ""),
        ("echo more >>input.txt", &format!("{TINY}more\n")),
    ] {
        let text = format!("[ -e done ] || {change}; touch done; solve day22 $1");
        let project = Project::new(&[("mine", &text)]);
        let (code, report) = project.check(&["./mine", "{}"]);
        assert_eq!((code, &*project.read("input.txt")), (0, left), "{change}: {report}");
        assert!(!report.contains("failed"), "{report}");
        project.assert_kept(&report);
    }
}

#[test]
fn half_a_trial_is_left_and_the_earlier_text_is_kept() {
    let text = format!("{ONLY_ON_TRIALS} head -2 $1 >$REAL/input.txt; solve day22 $1");
    let project = Project::new(&[("mine", &text)]);
    let (code, report) = project.check(&["./mine", "{}"]);
    assert!(code == 0 && !report.contains("failed"), "{report}");
    project.assert_kept(&report);
    assert_eq!(project.read("input.txt"), " .\n...\n");
}

#[test]
fn an_edit_is_put_back_if_a_trial_is_later_saved_over_it() {
    let save = "if [ -e edited ]; then cat $1; else touch edited; echo new; fi >$REAL/input.txt";
    let project = Project::new(&[("mine", &format!("{ONLY_ON_TRIALS} {save}; solve day22 $1"))]);
    project.assert_kept(&project.check(&["./mine", "{}"]).1);
    assert_eq!(project.read("input.txt"), "new\n");
}

#[test]
fn the_copy_keeps_each_time_of_change() {
    let make = "[ pyproject.toml -nt .venv/bin/day22 ] || [ src -nt .venv/bin/day22 ] &&
        pwd >.venv/lib/installed; solve day22 input.txt";
    let empty =
        [".venv/pyvenv.cfg", ".venv/lib/installed", ".venv/bin/day22", "pyproject.toml", "src/a"];
    let project = Project::new(&[("make", make)]);
    empty.iter().for_each(|name| project.write(name, ""));
    printed(
        &project,
        "touch -t 202212010000 pyproject.toml src; touch -t 202212220000 .venv/bin/day22",
    );
    project.assert_passes(&["./make"]);
    assert_eq!(project.read(".venv/lib/installed"), "");
}

#[test]
fn the_home_folder_is_never_copied() {
    let text = "[ -e ../.git ] || ! [ -e ../.ssh ] || touch $REAL/copied; solve day22 input.txt";
    let home = Project::new(&[("aoc/mine", text), (".git/HEAD", ""), (".ssh/key", "")]);
    home.write("aoc/input.txt", TINY);
    let check = "HOME=$REAL solve day22 --part 2 input.txt --my-program";
    assert_says(&printed(&home, &format!("cd aoc; {check} ./mine")), "No fault was found");
    assert!(!home.at("copied").exists());
    assert_says(&printed(&home, &format!("! {check} aoc/mine 2>&1")), "your home folder");
}

#[test]
fn a_cache_among_packages_stays_private() {
    let caches = ["node_modules/.cache/last", "node_modules/cache/last", "node_modules/tool/last"];
    let saving = |files: &[&str]| format!("cat input.txt | tee {} | solve day22", files.join(" "));
    let project = Project::new(&[("all", &saving(&caches)), ("some", &saving(&caches[..2]))]);
    caches.iter().for_each(|cache| project.write(cache, ""));
    project.assert_passes(&["./all"]);
    // Packages that are too large to copy are shared, but the caches beside them are not.
    project.write_vast("node_modules/tool/vast");
    project.assert_passes(&["./some"]);
    assert_eq!(caches.map(|cache| project.read(cache)), [TINY; 3]);
}

#[test]
fn nothing_is_written_through_the_copy() {
    let outside = Project::new(&[("notes", "")]);
    let text = "solve day22 $1
        [ -e .git ] || for f in $1 alias far/notes target/log node_modules/log; do echo >$f; done";
    let project = Project::new(&[
        ("mine", text),
        (".git/HEAD", ""),
        ("target/log", ""),
        ("node_modules/log", ""),
    ]);
    fs::hard_link(project.at("input.txt"), project.at("hard.txt")).unwrap();
    symlink(project.at("input.txt"), project.at("inner.txt")).unwrap();
    symlink(outside.at("input.txt"), project.at("outer.txt")).unwrap();
    symlink(outside.at(""), project.at("far")).unwrap();
    symlink(outside.at("notes"), project.at("alias")).unwrap();
    symlink(".", project.at("loop")).unwrap();
    let files = ["hard.txt", "inner.txt", "outer.txt", "far/input.txt"];
    let kept = files.into_iter().chain(["alias", "target/log", "node_modules/log"]);
    let contents = || Vec::from_iter(kept.clone().map(|name| project.read(name)));
    let before = contents();
    for file in files {
        project.assert_passes_in("", file, &["./mine", file]);
        assert_eq!(contents(), before, "{file}");
    }
}

/// Starts a process that tells if it is alive when the test asks. See `survivors`.
const LINGER: &str = "exec 5>&-; (read -r _ <&4; echo survived >&3) &";

/// Checks a command, and gives what its lingering processes say once all has been cleared up.
///
/// Descriptor 5 is held by `solve` and its watcher alone, so its end shows that they are done. The
/// end of descriptor 4 then wakes any process that is left, and it answers on descriptor 3.
fn survivors(project: &Project, command: &str) -> String {
    let line = format!(
        "exec 3>&1 4<&0 5>&2 >/dev/null 2>&1 </dev/null
        exec solve day22 --part 2 input.txt --my-program {command}"
    );
    let mut shell = project.shell(&line);
    shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut solve = shell.spawn().unwrap();
    read_to_string(solve.stderr.take().unwrap()).unwrap();
    String::from_utf8(solve.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn what_a_run_started_is_ended_with_it() {
    let text = format!("{LINGER}\necho started >&3; solve day22 $1");
    let said = survivors(&Project::new(&[("mine", &text)]), "./mine {}");
    assert!(said.contains("started") && !said.contains("survived"), "{said}");
}

#[test]
fn an_interrupt_ends_the_program_and_removes_the_copy() {
    for signal in ["TERM", "KILL"] {
        let text = format!(
            "solve day22 input.txt; [ -e .git ] && exit
            {LINGER}\necho started >&3; kill -{signal} $PPID; wait"
        );
        let project = Project::new(&[("mine", &text), (".git/HEAD", "")]);
        assert_eq!(survivors(&project, "./mine"), "started\n", "{signal}");
        project.assert_no_private_files();
    }
}

/// Checks a program that does something on the first trial, which must end `solve`. It gives what
/// is then printed on standard error.
fn interrupted(action: &str) -> (Project, String) {
    let text = format!("solve day22 $1; cmp -s $1 $REAL/input.txt && exit\n{action}; {HANG}");
    let project = Project::new(&[("mine", &text)]);
    let line = "exec solve day22 --part 2 input.txt --my-program ./mine {}";
    let output = project.shell(line).output().unwrap();
    assert_eq!(output.status.code(), None, "{output:?}");
    (project, String::from_utf8(output.stderr).unwrap())
}

#[test]
fn an_interrupt_takes_back_a_saved_trial() {
    let (project, _) = interrupted("cp $1 $REAL/input.txt; kill -KILL $PPID");
    assert_eq!(project.read("input.txt"), TINY);
    project.assert_no_private_files();
}

#[test]
fn an_interrupt_leaves_any_other_change_and_says_where_the_earlier_text_is() {
    let (project, message) = interrupted("head -2 $1 >$REAL/input.txt; kill -KILL $PPID");
    assert_eq!(project.read("input.txt"), " .\n...\n");
    project.assert_kept(&message);
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_to_every_process_still_takes_back_a_saved_trial() {
    for signal in ["TERM", "HUP"] {
        let children = r#"$(grep -ls "^PPid:.$PPID$" /proc/[0-9]*/status | cut -d/ -f3)"#;
        // Under `nohup`, `solve` itself ignores HUP.
        let (project, _) = interrupted(&format!(
            "cp $1 $REAL/input.txt; trap '' {signal}; kill -{signal} {children}; kill -TERM $PPID"
        ));
        assert_eq!(project.read("input.txt"), TINY, "{signal}");
        project.assert_no_private_files();
    }
}
