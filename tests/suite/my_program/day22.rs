//! `--my-program`, on a day 22 solution with mistakes planted in it.

use std::fs;

use assert_cmd::Command;
use fastrand::Rng;

use crate::generate::{self, REAL_NET};
use crate::harness::{NOTES, Outcome, assert_says, output, run_with};
use crate::planted::FAULTY_DAY22;
use crate::reference::shapes::nets_and_others;

/// Each mistake in the basics, and the words that must name it.
const BASICS: [(&str, &str); 16] = [
    ("start-below", "the start is wrong: "),
    ("sum-from-0", "sum counts rows and columns from 0"),
    ("sum-facing-from-1", "sum counts right, down, left, up as 1, 2, 3, 4"),
    ("sum-no-facing", "sum leaves the facing out"),
    ("sum-within", "sum uses rows and columns within a face"),
    ("sum-shifted", " columns too low"),
    ("sum-transposed", "sum has the row and the column swapped"),
    ("drop-last", "the last number is ignored"),
    ("drop-digit", "the last digit of the last number is ignored"),
    ("last-digits", "only the last digit of each number counts"),
    ("repeat-turn", "the last turn is made again"),
    ("swapped", "left and right turns are swapped"),
    ("bad-turn", "a right turn from up gives down"),
    ("no-walls", "a wall does not stop a move"),
    ("too-far", "every move goes one step too far"),
    ("too-short", "every move stops one step short"),
];
/// The same for mistakes on one way.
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
            generate::path(&mut rng, 60, 1..=13)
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
    let timeout = if options.contains("hang") { "3" } else { "20" };
    let arguments = ["day22", "--part", &part, "--timeout", timeout, "--my-program", &FAULTY_DAY22];
    run_with(arguments.into_iter().chain(options.split_whitespace()), notes)
}

/// Checks that the report has just these findings, and that the path of each really fails.
#[track_caller]
fn assert_finds(part: u8, notes: &str, options: &str, expected: &[&str]) -> String {
    assert_findings(check(part, notes, options), (part, notes, options), expected)
}

#[track_caller]
fn assert_findings(
    Outcome { code, out, err }: Outcome,
    (part, notes, options): (u8, &str, &str),
    expected: &[&str],
) -> String {
    let context = format!("part {part}, {options}:\n{out}{err}\n{notes}");
    assert_eq!(code, 3, "{context}");
    assert!(expected.iter().all(|words| out.contains(words)), "{expected:?} in {context}");
    assert_eq!(out.matches("To see it").count(), expected.len(), "{context}");
    assert!(!out.contains('\x1b'), "{context}");

    assert_says(&out, "On your own file it ");

    let board = notes.split_once("\n\n").unwrap().0;
    for path in out.lines().filter_map(|line| line.strip_prefix("  To see it, use the path ")) {
        let notes = format!("{board}\n\n{path}\n");
        let mut program = Command::new(&*FAULTY_DAY22);
        program.arg(format!("only-{part}")).args(options.split_whitespace()).write_stdin(&*notes);
        if !options.contains("hang") {
            let answer = String::from_utf8(program.output().unwrap().stdout).unwrap();
            let answer = answer.split_inclusive('\n').next_back().unwrap_or_default();
            assert_ne!(answer, output(&format!("day22 --part {part}"), &notes), "{context}");
        }
    }
    out
}

/// Checks that every way that is reported has this in its heading, and counts them.
#[track_caller]
fn assert_ways(part: u8, notes: &str, options: &str, words: &str) -> usize {
    let outcome = check(part, notes, options);
    let count = outcome.out.matches("\noff face").count();
    let report = assert_findings(outcome, (part, notes, options), &vec![words; count]);
    let mut headings = report.lines().filter(|line| line.starts_with("off face"));
    assert!(headings.all(|line| line.contains(words)), "{report}");
    for line in ["\n  From row", "\n  Yours ", "\n  Your own path "] {
        assert_eq!(report.matches(line).count(), count, "{report}");
    }
    count
}

fn open_board() -> String {
    generate::board(&mut Rng::with_seed(1), &REAL_NET, 6, 0.0)
}

#[test]
fn a_right_solution_passes_in_every_style_of_output() {
    let styles = ["", "{}", "as-lines", "as-pair", "as-backwards", "as-timed", "as-fancy"];
    let mut noises = ["", "chatty", "chatty", ""].into_iter().cycle();
    for style in styles {
        for (part, noise) in (1..=2).zip(&mut noises) {
            let Outcome { code, out, err } = check(part, NOTES, &format!("{style} {noise}"));
            assert_eq!((code, &*err), (0, ""), "part {part}, {style} {noise}: {out}");
            assert_says(&out, "8 of the 8 turns");
            assert_says(&out, ", which is right.");
        }
    }
}

#[test]
fn a_fault_is_found_in_every_style_of_output() {
    let notes = &inputs()[0];
    let styles =
        ["only-2 {}", "as-lines", "as-pair chatty", "as-timed", "as-fancy", "only-2 running"];
    for (index, style) in styles.iter().enumerate() {
        let with = |mistake| format!("{style} {mistake}");

        assert_finds(2, notes, &with("sum-no-facing"), &["leaves the facing out"]);
        if index % 2 == 0 {
            assert_finds(2, notes, &with("reversed-4-left"), &["off face 4 going left: reversed"]);
        } else {
            assert_eq!(assert_ways(2, notes, &with("flat"), "that of the other part"), 14);
        }
    }
}

#[test]
fn a_right_solution_passes_on_any_net_and_size_and_is_told_what_was_out_of_reach() {
    let mut rng = Rng::with_seed(10);
    for (faces, size) in nets_and_others().0.iter().step_by(16).zip([1, 2, 3, 5]) {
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
fn a_real_size_input_takes_at_most_120_runs_all_on_paths_like_its_own() {
    let notes = fs::read_to_string("inputs/day22-full-size.txt").unwrap();
    let Outcome { code, out, .. } = check(1, &notes, "only-1 most-50");
    let runs: u32 = out.split_once(" runs").unwrap().0.rsplit(' ').next().unwrap().parse().unwrap();
    assert!(code == 0 && runs <= 120, "{out}");
    assert_says(&out, "14 of the 14 ways off the net");
    assert!(!out.contains("could be reached"), "{out}");
}

#[test]
fn no_path_has_a_longer_move_than_the_users() {
    for (path, most) in [("1R1L1", 1), ("2L3R1", 3)] {
        let notes = format!("{}\n\n{path}\n", open_board());
        let Outcome { code, out, err } = check(2, &notes, &format!("most-{most}"));
        assert!(code == 0 && out.contains("14 of the 14"), "{out}{err}");
        // Nor has any that is used to find a fault.
        let report = assert_finds(2, &notes, &format!("most-{most} swapped"), &["swapped"]);
        assert!(!report.contains("crashed"), "{report}");
    }
}

#[test]
fn a_start_that_is_walled_in_is_left_by_a_way_that_has_passed() {
    let mut rows = Vec::from_iter(open_board().lines().map(String::from));
    rows[0].replace_range(7..8, "#");
    rows[1].replace_range(6..7, "#");
    let notes = format!("{}\n\n5R4R3L2\n", rows.join("\n"));
    let Outcome { code, out, err } = check(2, &notes, "most-5");
    assert!(code == 0 && out.contains("14 of the 14") && out.contains("8 of the 8"), "{out}{err}");
    assert_finds(2, &notes, "reversed-5-down", &["off face 5 going down: reversed"]);
}

#[test]
fn each_mistake_in_the_basics_is_named_alone() {
    for (notes, (mistake, words)) in inputs().iter().cycle().zip(BASICS) {
        let report = assert_finds(2, notes, &format!("only-2 {mistake}"), &[words]);
        assert!(report.contains("in the basics") && !report.contains("or else"), "{report}");
    }
    assert_finds(1, NOTES, "last-digits", &["only the last digit of each number counts"]);
    assert_says(&assert_finds(1, NOTES, "sum-negative", &["no known habit"]), "Yours is -");
}

#[test]
fn causes_that_the_runs_cannot_tell_apart_are_all_given() {
    let report = assert_finds(2, &inputs()[0], "extra-turn", &["an extra turn left"]);
    assert_says(&report, "sum counts right, down, left, up as 3, 0, 1, 2");
}

#[test]
fn a_sum_that_the_users_own_path_rules_out_is_not_named() {
    let notes = include_str!("../../../inputs/day22-full-size.txt");
    let report = assert_finds(1, notes, "only-1 sum-from-0", &["counts rows and columns from 0"]);
    assert!(!report.contains("within a face"), "{report}");
}

#[test]
fn the_edges_wait_for_the_basics() {
    let report = assert_finds(2, &inputs()[0], "bad-turn reversed-4-left", &["a right turn"]);
    assert!(report.contains("The edges wait") && !report.contains("reversed"), "{report}");
}

#[test]
fn no_cause_is_named_for_mistakes_that_no_habit_models() {
    let (mut rng, inputs) = (Rng::with_seed(14), inputs());
    for round in 0..15 {
        let mistake = match round % 5 {
            0 => format!("tired-{}", 2 * rng.u8(1..=4)),
            1 => format!("cap-{}", rng.u8(1..=4)),
            2 => format!("bounce-{}", rng.u8(1..=3)),
            3 => format!("thin-{}", rng.u8(0..4)),
            _ => [rng.usize(1..7), rng.usize(10..16)].map(|index| BASICS[index].0).join(" "),
        };
        let Outcome { code, out, err } = check(2, &inputs[round % 3], &format!("only-2 {mistake}"));
        let heading = out.split("\n\n").nth(1).unwrap_or_default();
        let is_unnamed = heading.starts_with("instruction ") || heading.starts_with("it fails on");
        assert!(code == 3 && is_unnamed, "{mistake}: {out}{err}");
    }
}

#[test]
fn each_mistake_on_a_way_is_named_and_nine_fit_in_70_lines() {
    let inputs = inputs();
    for (index, notes) in inputs.iter().enumerate() {
        let mistakes = ON_A_WAY.iter().cycle().skip(index);
        let planted = ways(notes).into_iter().zip(mistakes);
        let (options, lines): (Vec<_>, Vec<_>) = planted
            .map(|((way, line), (mistake, kind))| (format!("{mistake}-{way}"), line + kind))
            .unzip();
        let lines = Vec::from_iter(lines.iter().map(String::as_str));
        assert_finds(2, notes, &options.join(" "), &lines);
        if index == 0 {
            let nine = assert_finds(2, notes, &options[..9].join(" "), &lines[..9]);
            assert!(nine.lines().count() <= 70 && !nine.contains("the same"), "{nine}");
            assert_says(&nine, "the last line of a copy of your input");
        }
    }
    let everywhere = [
        (2, "wall-turn", "turns at a wall"),
        (2, "lost", "the new facing is lost"),
        (2, "late", "on a move's last step"),
        (1, "ghost", "a wall is ignored"),
        (1, "crash", "a crash"),
        (1, "deep", "off by one"),
    ];
    for (notes, (part, mistake, words)) in inputs.iter().cycle().zip(everywhere) {
        assert!(assert_ways(part, notes, &format!("only-{part} {mistake}"), words) > 3);
    }
    assert_finds(1, NOTES, "only-1 deep-2-up", &["off face 2 going up: off by one"]);
}

#[test]
fn a_fault_that_few_tiles_show_says_which() {
    let notes = format!("{}\n\n1R1L5\n", open_board());
    let report = assert_finds(2, &notes, "twice-4-left", &["seen only at an end tile"]);
    assert_says(&report, "which is right.");
    assert_says(&report, "Your own path never takes this way.");
    let words = "wrong landing, seen only where a wall should stop it";
    assert!(assert_ways(2, &inputs()[0], "hop", words) > 3);
}

#[test]
fn the_users_path_is_bisected_unless_it_meets_a_fault() {
    let notes = format!("{}\n\n1R1L{}1L3L4\n", open_board(), "1R".repeat(40));
    let slip = "instruction 58 or 59 goes wrong, from a pose that was right";
    let report = assert_finds(2, &notes, "tired-58", &[slip]);
    assert_says(&report, "keep the first 59 instructions of your path");
    assert_finds(2, &notes, "tired-58 reversed-6-down", &["never takes this way", slip]);
    assert_finds(2, &notes, "tired-58 reversed-1-up", &["takes this way, at instruction 87"]);
}

#[test]
fn a_crash_and_a_hang_are_findings_with_their_message() {
    let notes = format!("{}\n\n1R1L5\n", open_board());
    let expected = ["off face 1 going up: a hang", "off face 6 going down: a crash"];
    let report = assert_finds(2, &notes, "only-2 hang-1-up crash-6-down", &expected);
    assert_says(&report, "| no rule for \\u{1b}[31m6-down");
    assert!(!report.contains("BACKTRACE"), "{report}");
}

#[test]
fn a_crash_after_part_1_is_a_crash() {
    assert_eq!(assert_ways(2, &inputs()[0], "as-two-prints crash", "a crash"), 14);
    let Outcome { code, out, err } = check(2, NOTES, "as-unwritten");
    assert_eq!((code, &*out), (1, ""));
    assert_says(&err, "| not yet implemented: part 2");
    assert_eq!(check(1, NOTES, "as-unwritten").code, 0);
}

#[test]
fn a_check_that_cannot_be_made_says_why() {
    for (part, options, message) in [
        (2, "inputs/day22-example.txt", "prints 5031 for every input"),
        (2, "extra-turn as-timed inputs/day22-example.txt {}", "read the file named there"),
        (1, "absent.txt", "On the first of them it crashed"),
    ] {
        let Outcome { code, out, err } = check(part, NOTES, options);
        assert_eq!((code, &*out), (1, ""), "{err}");
        assert_says(&err, message);
        assert_says(&err, "On your own file ");
    }
}

#[test]
fn a_file_that_we_repaired_is_told() {
    let Outcome { code, err, .. } = check(1, &NOTES.replace("\n\n", "\n"), "");
    assert!(code == 1 && err.contains("no blank line") && !err.contains("{}"), "{err}");
    let report = check(1, &format!("Day 22\n{NOTES}"), "only-1");
    assert_says(&(report.out + &report.err), "may not:\n  line 1 was skipped");
}
