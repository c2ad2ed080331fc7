//! `--my-program`, on a solution with mistakes planted in it.

use std::fs;

use assert_cmd::Command;
use fastrand::Rng;

use crate::generate::{self, REAL_NET};
use crate::mistaken::MISTAKEN;
use crate::reference::shapes::nets_and_others;
use crate::run::{NOTES, Outcome, SOLVE, assert_says, output, run_with};

/// Each mistake in the basics, and the words that must name it.
const BASICS: [(&str, &str); 5] = [
    ("start-below", "the start is wrong"),
    ("from-0", "counts rows and columns from 0"),
    ("drop-last", "the last number is ignored"),
    ("extra-turn", "an extra turn left"),
    ("bad-turn", "a right turn from up gives down"),
];
/// The same for mistakes on every way.
const SHARED: [(&str, &str); 2] = [
    ("wall-turn", "the facing changes although a wall blocks the way"),
    ("lost", "the new facing is lost"),
];
/// And for mistakes on one way.
const ON_A_WAY: [(&str, &str); 6] = [
    ("reversed", "reversed"),
    ("elsewhere", "wrong face"),
    ("facing", "wrong facing"),
    ("shifted", "off by one"),
    ("deep", "off by one"),
    ("crash", "a crash"),
];

/// Notes on several nets, with few enough walls that every way has an open crossing.
fn inputs() -> Vec<String> {
    let (mut rng, nets) = (Rng::with_seed(9), nets_and_others().0);
    let chosen = [(&REAL_NET[..], 9), (&nets[3], 8), (&nets[40], 10)];
    let notes = |(faces, size)| {
        format!(
            "{}\n\n{}\n",
            generate::board(&mut rng, faces, size, 0.1),
            generate::path(&mut rng, 60, 1..=9)
        )
    };
    chosen.map(notes).into()
}

/// Each way off the net, as a mistake names it and as a report does.
fn ways(notes: &str) -> Vec<(String, String)> {
    let notes = solve::day22::Notes::parse(notes).unwrap();
    let ways = notes.net().unwrap().seams().iter().map(|seam| (seam.from.face, seam.from.facing));
    ways.map(|(face, to)| (format!("{face}-{to}"), format!("off face {face} going {to}: ")))
        .collect()
}

fn check(part: u8, notes: &str, options: &str) -> Outcome {
    let part = part.to_string();
    let arguments = ["day22", "--part", &part, "--my-program", &MISTAKEN];
    run_with(arguments.into_iter().chain(options.split_whitespace()), notes)
}

/// Checks that the report has just these findings, and that the path of each really fails.
#[track_caller]
fn assert_finds(part: u8, notes: &str, options: &str, expected: &[&str]) -> String {
    let Outcome { code, out, err } = check(part, notes, options);
    let context = format!("part {part}, {options}:\n{out}{err}\n{notes}");
    assert_eq!(code, 3, "{context}");
    assert!(expected.iter().all(|words| out.contains(words)), "{expected:?} in {context}");
    assert_eq!(out.matches("To see it").count(), expected.len(), "{context}");
    assert!(out.lines().count() <= 40 && !out.contains('\x1b'), "{context}");

    let board = notes.split_once("\n\n").unwrap().0;
    for path in out.lines().filter_map(|line| line.strip_prefix("  To see it, use the path ")) {
        let notes = format!("{board}\n\n{path}\n");
        let mut program = Command::new(&*MISTAKEN);
        program.arg(format!("only-{part}")).args(options.split_whitespace()).write_stdin(&*notes);
        if !options.contains("hang") {
            let answer = String::from_utf8(program.output().unwrap().stdout).unwrap();
            let answer = answer.split_inclusive('\n').next_back().unwrap_or_default();
            assert_ne!(answer, output(&format!("day22 --part {part}"), &notes), "{context}");
        }
    }
    out
}

#[test]
fn a_right_solution_passes_in_every_style_of_output() {
    for style in
        ["", "{}", "as-lines", "as-pair", "as-backwards", "as-timed", "as-fancy", "no-zero"]
    {
        for (part, noise) in [(1, ""), (2, ""), (1, "chatty"), (2, "chatty")] {
            let Outcome { code, out, err } = check(part, NOTES, &format!("{style} {noise}"));
            assert_eq!((code, &*err), (0, ""), "part {part}, {style} {noise}: {out}");
            assert_says(&out, "8 of the 8 turns");
        }
    }
}

#[test]
fn a_fault_is_found_in_every_style_of_output() {
    let notes = &inputs()[0];
    for style in [
        "{}",
        "only-2",
        "as-lines",
        "as-pair chatty",
        "as-timed",
        "as-fancy",
        "only-2 chatty",
        "only-2 running",
    ] {
        let with = |mistake| format!("{style} {mistake}");
        assert_finds(2, notes, &with("reversed-4-left"), &["off face 4 going left: reversed"]);
        assert_finds(2, notes, &with("extra-turn"), &["an extra turn"]);
        assert_finds(2, notes, &with("flat"), &["as it does in the other part"]);
    }
}

#[test]
fn a_right_solution_passes_on_any_net_and_size_and_is_told_what_was_out_of_reach() {
    let mut rng = Rng::with_seed(10);
    for (faces, size) in nets_and_others().0.iter().step_by(4).zip([1, 2, 3, 5].into_iter().cycle())
    {
        let notes = format!("{}\n\nR3LL4", generate::board(&mut rng, faces, size, 0.2));
        for part in [1, 2] {
            let Outcome { code, out, err } = check(part, &notes, "");
            assert_eq!(code, 0, "{notes}\n{out}{err}");
            assert_eq!(out.contains("Not tried"), !out.contains("14 of the 14"), "{out}");
        }
    }
    for ragged in [".\n\n1", ".#\n#.\n\n1R1", "... ..\n.#\n.....\n\n2R5"] {
        assert_says(&check(1, ragged, "only-1").out, "of the 4 ways off the board");
    }
}

#[test]
fn a_real_size_input_takes_at_most_120_runs() {
    let notes = fs::read_to_string("inputs/day22-full-size.txt").unwrap();
    let Outcome { code, out, .. } = check(1, &notes, "only-1");
    let runs: u32 = out.split_once(" runs").unwrap().0.rsplit(' ').next().unwrap().parse().unwrap();
    assert!(code == 0 && runs <= 120, "{out}");
    assert_says(&out, "14 of the 14 ways off the net: 14 at an open tile");
}

#[test]
fn each_mistake_is_named_alone() {
    for (index, notes) in inputs().iter().enumerate() {
        for (mistake, words) in BASICS.into_iter().chain(SHARED) {
            assert_finds(2, notes, mistake, &[words]);
        }
        for (mistake, words) in
            [("ghost", "a wall beyond an edge is ignored"), ("crash", "at every edge")]
        {
            assert_finds(1, notes, &format!("{mistake} only-1"), &[words]);
        }
        assert_finds(1, notes, "only-1 deep", &["every wrap is off by one"]);
        assert_finds(1, notes, "too-far", &["every move goes one step too far"]);
        assert_finds(1, notes, "no-walls", &["a wall does not stop a move"]);
        for ((way, line), (mistake, kind)) in
            ways(notes).iter().zip(ON_A_WAY.iter().cycle().skip(index))
        {
            assert_finds(2, notes, &format!("{mistake}-{way}"), &[&format!("{line}{kind}\n")]);
        }
    }
    assert_says(&assert_finds(1, NOTES, "negative", &["instruction 1 goes wrong"]), "is negative");
    assert_finds(1, NOTES, "start-corner", &["the start is wrong"]);
    assert_finds(1, NOTES, "only-1 deep-2-up", &["off face 2 going up: off by one"]);
}

#[test]
fn each_mistake_is_named_in_a_pair() {
    let inputs = inputs();
    let mut inputs = inputs.iter().cycle();
    let general = [&BASICS[..], &SHARED].concat();
    for (index, &(first, first_words)) in general.iter().enumerate() {
        // A lost facing hides a turn at a wall.
        for &(second, words) in general[index + 1..].iter().filter(|_| first != "wall-turn") {
            assert_finds(
                2,
                inputs.next().unwrap(),
                &format!("{first} {second}"),
                &[first_words, words],
            );
        }
        for (count, (mistake, kind)) in ON_A_WAY.into_iter().enumerate() {
            let notes = inputs.next().unwrap();
            let (way, line) = &ways(notes)[(index + 5 * count) % 14];
            if (first, mistake) != ("lost", "facing") {
                assert_finds(
                    2,
                    notes,
                    &format!("{first} {mistake}-{way}"),
                    &[first_words, &format!("{line}{kind}")],
                );
            }
        }
    }
    for (index, (first, first_kind)) in ON_A_WAY.into_iter().enumerate() {
        for (count, (second, kind)) in ON_A_WAY.into_iter().enumerate().skip(index) {
            let notes = inputs.next().unwrap();
            let (one, two) = (&ways(notes)[index], &ways(notes)[7 + count]);
            let lines = [format!("{}{first_kind}\n", one.1), format!("{}{kind}\n", two.1)];
            assert_finds(
                2,
                notes,
                &format!("{first}-{} {second}-{}", one.0, two.0),
                &[&lines[0], &lines[1]],
            );
        }
    }
}

#[test]
fn a_fault_on_some_ways_is_not_told_as_one_of_all() {
    let lines = ["face 1 going left: wrong facing", "face 1 going up: wrong facing"];
    let report = check(2, &inputs()[0], "reversed lost-1-left lost-1-up").out;
    assert!(lines.iter().all(|line| report.contains(line)), "{report}");
    assert!(
        report.contains("every edge is joined reversed") && !report.contains("is lost"),
        "{report}"
    );
    let report = check(2, &inputs()[0], "elsewhere-4-left flat-1-left flat-1-up").out;
    assert_eq!(report.matches("\noff face").count(), 3, "{report}");
}

#[test]
fn a_fault_on_an_end_tile_is_found_although_the_whole_path_passes() {
    let notes = format!("{}\n\n1R1\n", generate::board(&mut Rng::with_seed(1), &REAL_NET, 6, 0.0));
    assert_finds(2, &notes, "twice-4-left", &["off face 4 going left: differs"]);
}

#[test]
fn a_fault_that_only_the_whole_path_shows_is_bisected() {
    let notes = format!(
        "{}\n\n{}1\n",
        generate::board(&mut Rng::with_seed(1), &REAL_NET, 6, 0.0),
        "1R".repeat(40)
    );
    let report = assert_finds(
        2,
        &notes,
        "tired",
        &["instruction 58 goes wrong, from a pose that was right"],
    );
    assert_says(&report, "keep the first 58 instructions of your path");
    assert_finds(2, &notes, "tired no-zero", &["instruction 59 goes wrong, or the turn before it"]);
}

#[test]
fn a_crash_and_a_hang_are_findings_in_their_own_part() {
    let expected = ["off face 1 going up: a hang", "off face 6 going down: a crash"];
    let report = assert_finds(2, NOTES, "only-2 hang-1-up crash-6-down", &expected);
    assert_says(&report, "| no rule for \\u{1b}[31m6-down");
}

#[test]
fn a_check_that_cannot_be_made_says_why() {
    for (part, options, message) in [
        (2, "inputs/day22-example.txt", "prints 6032 whatever the path"),
        (
            2,
            "extra-turn as-timed inputs/day22-example.txt {}",
            "read the file that is named in place of `{}`",
        ),
        (1, "absent.txt", "on every experiment"),
    ] {
        let Outcome { code, out, err } = check(part, NOTES, options);
        assert_eq!((code, &*out), (1, ""), "{err}");
        assert_says(&err, message);
    }
    let absent = run_with(["day22", "--part", "1", "--my-program", "./absent\x1b"], NOTES);
    assert_eq!(absent.code, 1);
    assert_says(&absent.err, "`./absent\\u{1b}` cannot be started");
}

#[cfg(unix)]
mod in_a_shell {
    use super::*;

    /// Checks a script, in which `$0` is `solve` and `$1` the experiment.
    fn script(text: &str, notes: &str) -> Outcome {
        run_with(["day22", "--part", "2", "--my-program", "sh", "-c", text, SOLVE, "{}"], notes)
    }

    #[test]
    fn an_experiment_keeps_the_users_bytes_and_its_file_is_removed() {
        let folder = tempfile::tempdir().unwrap();
        let notes = format!(
            "\u{feff}{}",
            NOTES.replace("\n\n", "\n").replace('\n', " \r\n").to_lowercase()
        );
        let text = format!(
            "cp \"$1\" {0}/copy; echo \"$1\" >{0}/name; \"$0\" day22 \"$1\"",
            folder.path().display()
        );
        assert_eq!(script(&text, &notes).code, 0);
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(read("copy"), notes, "the last experiment is the whole path");
        assert!(!fs::exists(read("name").trim()).unwrap());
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
        let notes = generate::notes(&mut Rng::with_seed(1), 200, 5);
        let flood =
            run_with(["day22", "--part", "1", "--my-program", "yes", "--", "--help"], notes);
        assert_eq!(flood.code, 1);
        assert_says(&flood.err, "did not end");
    }

    #[test]
    fn a_process_that_the_program_leaves_behind_is_ended() {
        let (mut reader, writer) = std::io::pipe().unwrap();
        let text = "exec 3>&2 2>/dev/null; \"$0\" day22 --part 1 inputs/day22-example.txt \
                    --my-program sh -c 'sleep 600 >/dev/null 2>&1 &'";
        let status =
            std::process::Command::new("sh").args(["-c", text, SOLVE]).stderr(writer).status();
        assert_eq!(status.unwrap().code(), Some(1));
        // The sleepers hold this pipe as descriptor 3, so it ends only once they have.
        assert_eq!(std::io::read_to_string(&mut reader).unwrap(), "");
    }
}
