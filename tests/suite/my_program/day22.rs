//! `--my-program`, on a day 22 solution with mistakes planted in it.

use std::fs;

use assert_cmd::Command;
use fastrand::Rng;

use crate::generate::{self, REAL_NET};
use crate::harness::{NOTES, Outcome, assert_says, output, run_apart};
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
    ("drop-last", "last number is ignored"),
    ("drop-digit", "the last digit of the path's last number is ignored"),
    ("last-digits", "only the last digit of each number counts"),
    ("repeat-turn", "the last turn is made again"),
    ("swapped", "left and right turns are swapped"),
    ("bad-turn", "a right turn from facing up gives facing down"),
    ("no-walls", "a wall does not stop a move"),
    ("too-far", "every move goes one step too far"),
    ("too-short", "every move stops one step short"),
];
/// The same for mistakes on one way.
const ON_A_WAY: [(&str, &str); 6] = [
    ("reversed", "reversed"),
    ("elsewhere", "it lands on the wrong face"),
    ("facing", "wrong facing"),
    ("shifted", "off by one"),
    ("deep", "off by one"),
    ("crash", "a crash"),
];

const UNNAMED: &str = "These answers do not show which mistake it makes.";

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
    let timeout = if options.contains("hang") { "1" } else { "20" };
    let arguments = ["day22", "--part", &part, "--timeout", timeout, "--my-program", &FAULTY_DAY22];
    run_apart(arguments.into_iter().chain(options.split_whitespace()), notes)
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

/// Checks that one fault is told once, briefly and in these words, and counts its ways.
#[track_caller]
fn assert_ways(part: u8, notes: &str, options: &str, words: &str) -> usize {
    let report = assert_finds(part, notes, options, &[words]);
    assert!(report.lines().count() <= 35, "{report}");
    let count = report.matches("face ").count() - report.matches("off face ").count();
    assert!(report.starts_with(&format!("Your program is wrong at {count} of")), "{report}");
    assert_says(&report, &format!("\nat {count} edges: "));
    count
}

fn open_board() -> String {
    generate::board(&mut Rng::with_seed(1), &REAL_NET, 6, 0.0)
}

#[test]
#[ignore = "slow"]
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
#[ignore = "slow"]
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
            assert_eq!(assert_ways(2, notes, &with("flat"), "it wraps as in part 1"), 14);
        }
    }
}

#[test]
#[ignore = "slow"]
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
        assert_says(&check(1, ragged, "only-1").out, "of the 4 sides of the board");
    }
}

#[test]
fn a_real_size_input_takes_at_most_120_runs_all_on_paths_like_its_own() {
    let notes = fs::read_to_string("inputs/day22-full-size.txt").unwrap();
    let Outcome { code, out, .. } = check(1, &notes, "only-1 most-50");
    let runs: u32 = out.split_once(" runs").unwrap().0.rsplit(' ').next().unwrap().parse().unwrap();
    assert!(code == 0 && runs <= 120, "{out}");
    assert_says(&out, "14 of the 14 edges of the net");
    assert!(!out.contains("No test path could"), "{out}");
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
        assert!(report.contains("even on short") && !report.contains("or this one"), "{report}");
    }
    assert_finds(1, NOTES, "last-digits", &["only the last digit of each number counts"]);
    assert_says(&assert_finds(1, NOTES, "sum-negative", &[UNNAMED]), "Yours is -");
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
fn the_edges_are_not_tested_until_the_basics_pass() {
    let report = assert_finds(2, &inputs()[0], "bad-turn reversed-4-left", &["a right turn"]);
    assert!(report.contains("edges cannot be tested") && !report.contains("reversed"), "{report}");
}

#[test]
#[ignore = "slow"]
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
        assert!(code == 3 && out.contains(UNNAMED), "{mistake}: {out}{err}");
    }
}

#[test]
fn each_mistake_on_a_way_is_named_and_nine_fit_in_70_lines() {
    // No name is planted three times, as that would be told as one fault.
    let nine = [&ON_A_WAY[..], &ON_A_WAY[..3]].concat();
    for (index, notes) in inputs().iter().enumerate() {
        let planted = ways(notes).into_iter().cycle().skip(5 * index).zip(&nine);
        let (options, lines): (Vec<_>, Vec<_>) = planted
            .map(|((way, line), (mistake, kind))| (format!("{mistake}-{way}"), line + kind))
            .unzip();
        let lines = Vec::from_iter(lines.iter().map(String::as_str));
        let report = assert_finds(2, notes, &options.join(" "), &lines);
        assert!(report.lines().count() <= 70 && !report.contains("They are:"), "{report}");
        assert_says(&report, "the last line of a copy of your input");
    }
    assert_finds(1, NOTES, "only-1 deep-2-up", &["off face 2 going up: off by one"]);
}

#[test]
#[ignore = "slow"]
fn one_fault_on_many_ways_is_told_once_in_at_most_35_lines() {
    let everywhere = [
        (2, "wall-turn", "changes its facing although a wall"),
        (2, "lost", "keeps the one that it had"),
        (2, "late", "if a move ends just over the edge"),
        (2, "stays", "it does not cross"),
        (2, "reversed", "reversed"),
        (1, "ghost", "a wall is ignored"),
        (1, "crash", "a crash"),
        (1, "deep", "off by one"),
    ];
    for (notes, (part, mistake, words)) in inputs().iter().cycle().zip(everywhere) {
        assert!(assert_ways(part, notes, &format!("only-{part} {mistake}"), words) > 3);
    }
}

/// The number of instructions after which a program with these options first gives a wrong answer.
fn first_wrong_instruction(notes: &str, options: &str) -> Option<usize> {
    let (board, path) = notes.trim_end().split_once("\n\n").unwrap();
    let instructions = Vec::from_iter(crate::reference::walk::instructions(path));
    (1..=instructions.len()).step_by(2).find(|&count| {
        let notes = format!("{board}\n\n{}\n", instructions[..count].concat());
        let mut program = Command::new(&*FAULTY_DAY22);
        let printed =
            program.args(options.split(' ')).write_stdin(&*notes).output().unwrap().stdout;
        printed != output("day22 --part 2", &notes).as_bytes()
    })
}

#[test]
#[ignore = "slow"]
fn the_instruction_that_is_told_is_the_first_at_which_the_fault_shows() {
    let mut rng = Rng::with_seed(21);
    for mistake in ["stays", "wall-turn", "lost", "reversed", "ghost"].repeat(2) {
        let board = generate::board(&mut rng, &REAL_NET, 12, 0.2);
        let notes = format!("{board}\n\n{}\n", generate::path(&mut rng, 200, 1..=13));
        let options = format!("only-2 {mistake}");
        let report = check(2, &notes, &options).out;
        let told = report.split(" at instruction ").skip(1).map(|rest| {
            rest.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse::<usize>().unwrap()
        });
        assert_eq!(told.min(), first_wrong_instruction(&notes, &options), "{mistake}: {report}");
    }
}

#[test]
fn a_path_that_fails_only_late_is_not_said_to_fail_early() {
    // No cut before the first `L` is tried, as a program may need both letters.
    let notes = format!("{}\n\n{}1L1\n", open_board(), "1R".repeat(1600));
    let report = assert_finds(
        2,
        &notes,
        "tired-3202",
        &["It fails on the first 3203 instructions of your path"],
    );
    assert_says(&report, "No shorter piece was tried.");
}

#[test]
fn a_start_in_the_last_row_is_named() {
    let notes = include_str!("../../../inputs/day22-full-size.txt");
    let report = assert_finds(2, notes, "only-2 start-last-row", &["row 200, column "]);
    assert!(report.contains("the start is wrong") && !report.contains(UNNAMED), "{report}");
    // With a second mistake no habit fits, and paths that only turn show the start.
    assert_finds(2, notes, "only-2 start-last-row swapped", &["it ends at row 200, column "]);
}

#[test]
fn a_trimmed_input_is_told_as_a_wrong_start_whatever_else_is_wrong() {
    let notes = &inputs()[0];
    for (part, options) in
        [(1, "only-1 trim"), (1, "only-1 trim swapped"), (1, "only-1 trim no-walls")]
    {
        let report = assert_finds(part, notes, options, &["Trimming the whole input fits"]);
        assert_says(&report, "row 1, column 1");
    }
}

#[test]
fn a_program_that_is_wrong_at_many_edges_of_the_example_is_told_that_real_nets_differ() {
    const TRY_REAL: &str = "check it on a real input";

    assert_says(&check(2, NOTES, "flat").out, TRY_REAL);
    assert!(!assert_finds(2, &inputs()[0], "flat", &["14 edges"]).contains(TRY_REAL));
}

#[test]
fn only_like_faults_are_grouped() {
    let notes = format!("{}\n\n1R1L5\n", open_board());
    let far = "far-1-up far-6-down";
    for others in ["twice-4-left twice-2-right", "middle-4-left middle-2-right"] {
        let report = assert_finds(2, &notes, &format!("{far} {others}"), &["the wrong"; 4]);
        assert_eq!(
            report.contains("only at a tile at the end"),
            others.contains("twice"),
            "{report}"
        );
    }
    assert_eq!(assert_ways(2, &notes, &format!("{far} far-4-left"), "the wrong tile"), 3);
}

#[test]
fn a_turn_at_a_wall_does_not_hide_that_only_an_end_tile_lands_wrongly() {
    let mut rows = Vec::from_iter(open_board().lines().map(String::from));
    // Across the left edge of face 4 is the left edge of face 1.
    rows[3].replace_range(6..7, "#");
    let notes = format!("{}\n\n1R1L5\n", rows.join("\n"));
    let words = "seen only at a tile at the end of the edge";
    assert_finds(2, &notes, "twice-4-left wall-turn-4-left", &[words]);
}

#[test]
fn a_facing_carried_over_from_part_1_gets_no_claim_about_a_pose() {
    let notes = include_str!("../../../inputs/day22-full-size.txt");
    let report = assert_finds(2, notes, "only-2 carried-facing", &[UNNAMED]);
    assert_says(&report, "its answer is right");
    assert_says(&report, "The cause may lie before its last move.");
}

#[test]
fn a_program_that_never_moves_is_told_where_it_stays() {
    assert_finds(
        2,
        NOTES,
        "only-2 frozen",
        &["gave the same position: row 1, column 9, facing right."],
    );
    assert_finds(
        2,
        NOTES,
        "only-2 still",
        &["the same tile, in one facing or another: row 1, column 9."],
    );
}

#[test]
fn a_faulty_program_takes_no_more_runs_than_the_help_says() {
    assert_says(&output("day22 --help", ""), "150 on day 22");
    assert_says(include_str!("../../../README.md"), "up to 150 times");
    assert_says(include_str!("../../../src/bin/solve/check/README.md"), "at most 150");
    // The user's path meets no edge and fails, so it is bisected after all 14 ways have failed.
    let notes =
        format!("{}\n\n1R1L{}1\n", inputs()[0].split_once("\n\n").unwrap().0, "1R".repeat(2000));
    let folder = tempfile::tempdir().unwrap();
    let runs = folder.path().join("runs");
    let report = check(2, &notes, &format!("only-2 stays tired-3000 count={}", runs.display())).out;
    assert_says(&report, "Ended after instruction 3001");
    assert!((90..=150).contains(&fs::read(runs).unwrap().len()));
}

#[test]
fn a_fault_that_few_tiles_show_says_which() {
    let notes = format!("{}\n\n1R1L5\n", open_board());
    let report = assert_finds(2, &notes, "twice-4-left", &["seen only at a tile at the end"]);
    assert_says(&report, "which is right.");
    assert_says(&report, "Your own path never comes to this edge.");
    let words = "the wrong tile, seen only where a wall should stop it";
    assert!(assert_ways(2, &inputs()[0], "hop", words) > 3);
}

#[test]
fn the_users_path_is_bisected_unless_it_meets_a_fault() {
    let notes = format!("{}\n\n1R1L{}1L3L4\n", open_board(), "1R".repeat(40));
    let slip =
        "ended after instruction 57, its answer is right.\nEnded after instruction 59, it is not.";
    let report = assert_finds(2, &notes, "tired-58", &[slip]);
    assert_says(&report, "keep the first 59 instructions of your path");
    assert_finds(2, &notes, "tired-58 reversed-6-down", &["never comes to", slip]);
    assert_finds(2, &notes, "tired-58 reversed-1-up", &["such a crossing at instruction 87"]);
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
fn a_hang_at_an_edge_that_the_users_own_path_meets_is_named() {
    let report = assert_finds(2, NOTES, "hang-5-down", &["off face 5 going down: a hang"]);
    assert_says(&report, "On your own file it did not end");
    assert_says(&report, "first makes such a crossing at instruction 9");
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
        (2, "notes.txt", "prints 5031 for every input"),
        (2, "extra-turn as-timed notes.txt {}", "we put an input's path there"),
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

#[test]
fn no_mistake_is_named_that_the_right_answer_for_its_own_file_rules_out() {
    // This walk ends in the first column of faces, where that column's number adds nothing.
    let notes = include_str!("../../cases/day22/full-size-1.txt");
    let report = assert_finds(2, notes, "sum-face", &[UNNAMED]);
    assert_says(&report, "164116, which is right");
}
