//! `--my-log`, on logs of every shape that people print.

pub mod campaign;
pub mod generator;
mod naming;
pub mod near_misses;
mod near_the_shape;

use std::fs;

use fastrand::Rng;

use self::generator::{Event, Fault};
use crate::harness::{JETS, NOTES, Outcome, assert_says, output, run_with, table};
use crate::reference::walk::Board;

const DAY_17: &str = include_str!("../../../inputs/day17-full-size.txt");
const DAY_22: &str = include_str!("../../../inputs/day22-full-size.txt");

pub fn check(arguments: &str, input: &str, log: impl AsRef<[u8]>) -> Outcome {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, log).unwrap();
    run_with(arguments.split(' ').chain(["--my-log", file.path().to_str().unwrap()]), input)
}

/// Checks that the right log agrees, and that the wrong one is blamed where the two first differ.
#[track_caller]
fn assert_blames(arguments: &str, input: &str, right: &str, wrong: &str) -> String {
    let Outcome { code, out, err } = check(arguments, input, right);
    assert_eq!(code, 0, "{out}{err}\n{right:.300}");
    let line =
        right.lines().zip(wrong.lines()).position(|(right, wrong)| right != wrong).unwrap() + 1;
    let Outcome { code, out, err } = check(arguments, input, wrong);
    assert!(
        code == 3 && out.starts_with(&format!("Your log goes wrong at line {line}.\n")),
        "line {line}: {out}{err}\n{wrong:.300}"
    );
    assert_eq!(check(arguments, input, wrong.replace('\n', "\r\n")).out, out);
    out
}

/// Checks the exit code and some words of the report or the error, and returns that.
#[track_caller]
fn assert_reports(arguments: &str, input: &str, log: &str, code: i32, words: &str) -> String {
    let outcome = check(arguments, input, log);
    let report = outcome.out + &outcome.err;
    assert_eq!(outcome.code, code, "{report}\n{log:.300}");
    assert_says(&report, words);
    report
}

fn events(notes: &str, part: u8, fault: Fault) -> Vec<Event<'_>> {
    let (rows, path) = notes.trim_end().split_once("\n\n").unwrap();
    generator::walk(
        &if part == 1 { Board::flat(rows) } else { Board::cube(rows).unwrap() },
        path,
        fault,
    )
}

/// The log of a walk, counted from 0.
fn walk(notes: &str, part: u8, fault: Fault, layout: usize) -> String {
    generator::text(&generator::walk_lines(&events(notes, part, fault), layout, 0, 1))
}

#[test]
fn our_own_traces_are_read() {
    let right = output("day22 --trace --part 2", NOTES);
    let report = assert_blames(
        "day22 --part 2",
        NOTES,
        &right,
        include_str!("../../cases/unreversed-seam.tsv"),
    );
    assert_says(&report, "Instruction 9 is a move of 4, from row 11, column 11, facing down.");
    let early = right.replace("\t11\t15\t", "\t11\t14\t");
    assert_says(&assert_blames("day22 --part 2", NOTES, &right, &early), "crosses edge G");
    assert_says(&check("day22 --part 1", NOTES, &right).out, "give --part 2");
    assert_says(&check("day22", NOTES, &right).out, "agree with part 2");
    assert_says(&check("day22 --part 2", NOTES, &right).out, "as far as instruction 13 of 13");

    let right = output("day17 --trace", JETS);
    assert_blames("day17", JETS, &right, &right.replace("\t3068\n", "\t3069\n"));
    assert_says(&check("day17 --rocks 10", JETS, &right).out, "as far as 10 rocks.");
}

#[test]
fn each_run_is_judged_alone() {
    let twice = output("day22 --trace --part 2", DAY_22).repeat(2);
    assert_says(
        &check("day22 --part 2", DAY_22, twice).out,
        "Lines 4004 to 8004 agree with part 2",
    );
    let (right, slip) = (Fault::None, Fault::Seam(4, 0));
    let all = |one, two| {
        [walk(NOTES, 1, right, 0), walk(DAY_22, 1, one, 0), walk(DAY_22, 2, two, 0)].concat()
    };
    for (arguments, wrong) in [
        ("day22 --part 1", all(slip, right)),
        ("day22 --part 2", all(right, slip)),
        ("day22", all(slip, right)),
        ("day22", all(right, slip)),
    ] {
        let report = assert_blames(arguments, DAY_22, &all(right, right), &wrong);
        assert_says(&report, "Lines 1 to 13 are taken to be of the example");
    }
    assert_eq!(check("day22 --part 1", DAY_22, all(right, slip)).code, 0);
    assert_eq!(check("day22 --part 2", DAY_22, all(slip, right)).code, 0);
    assert_says(&check("day22", DAY_22, walk(NOTES, 1, right, 0)).err, "fits the puzzle's example");
}

#[test]
fn a_wrong_line_that_looks_like_the_end_of_a_run_is_blamed() {
    for row in table("logs.tsv") {
        let [log, input] =
            [0, 1].map(|field| fs::read_to_string(format!("tests/cases/{}", row[field])).unwrap());
        let Outcome { out, err, .. } =
            check(&format!("day{} --part {}", row[2], row[3]), &input, log);
        assert_says(&(out + &err), &format!("Your log goes wrong at line {}.", row[4]));
    }
}

#[test]
fn the_certain_shape_is_read_as_it_says() {
    for (day, input, log, code, words) in [
        (17, JETS, "rock 1: height 1", 0, "as far as 1 rock."),
        (17, JETS, "rock 1: height 2", 3, "After rock 1, the height should be 1. Your log has 2."),
        (17, JETS, "rock 1: height 0\nrock 2: height 3", 3, "wrong at line 1."),
        (17, JETS, "3 4\n[i] rock 10: height 17 (ok)\n5 6\nrock 2022: height 3,099", 3, "line 4."),
        (17, JETS, "rock 0: height 1\nrock 100: height 157", 0, "as far as 101 rocks"),
        (17, JETS, "rock 1000000000000: height 1514285714288", 0, "agrees"),
        (17, JETS, "rock 1000000000000: height 1514285714289", 3, "should be 1514285714288"),
        (22, NOTES, "10: row 1, column 11", 0, "as far as instruction 1 of 13"),
        (22, NOTES, "10: row 1, column 12", 3, "it should have row 1, column 11"),
        (
            22,
            NOTES,
            "1 9\n10: row 1, column 11\nR: row 1, column 11\n7\n5: row 6, column 12",
            3,
            "line 5.",
        ),
        (22, NOTES, "10: row 1, column 11\n5: row 6, column 11", 0, "as far as instruction 3"),
        (22, NOTES, "7: row 1, column 10", 1, "line 1 does not name the instruction"),
    ] {
        let Outcome { code: own, out, err } = check(&format!("day{day}"), input, log);
        assert_eq!(own, code, "{log}: {out}{err}");
        assert_says(&(out + &err), words);
    }
    let before = (1..)
        .zip(heights(JETS, 30))
        .map(|(rock, height)| format!("rock {rock}: height {height}\n"));
    assert_eq!(check("day17", JETS, String::from_iter(before)).code, 0);
}

#[test]
fn the_right_place_is_given_as_the_log_counts() {
    let log = |fault| generator::text(&generator::walk_lines(&events(DAY_22, 2, fault), 9, 0, -1));
    let (right, wrong) = (log(Fault::None), log(Fault::Seam(9, 3)));
    let report = assert_blames("day22 --part 2", DAY_22, &right, &wrong);
    let line = right.lines().zip(wrong.lines()).find(|(right, wrong)| right != wrong).unwrap().0;
    let numbers =
        Vec::from_iter(line.split("int64(").skip(1).map(|rest| rest.split(')').next().unwrap()));
    assert_says(&report, &format!("it should have row {}, column {}.", numbers[0], numbers[1]));
}

#[test]
fn a_log_of_the_tile_ahead_is_never_accused() {
    let board = Board::cube(DAY_22.split_once("\n\n").unwrap().0).unwrap();
    // It may be the place beyond the edge, the tile across it, or both. A wall may be tried again.
    for (places, tries, code) in [(0..1, 1, 0), (1..2, 1, 0), (0..2, 1, 1), (1..2, 99, 0)] {
        let mut log = String::new();
        for (step, poses) in events(DAY_22, 2, Fault::None) {
            let poses = poses.iter().chain([&poses[poses.len() - 1]].repeat(tries - 1));
            for &pose @ ((row, column), facing) in poses.take(step.parse().unwrap_or(0)) {
                let beyond = (row + [0, 1, 0, -1][facing], column + [1, 0, -1, 0][facing]);
                let mut tiles = [beyond, board.step(pose).0][places.clone()].to_vec();
                tiles.dedup();
                log.extend(tiles.iter().map(|tile| format!("next {tile:?}\n")));
            }
        }
        let outcome = check("day22 --part 2", DAY_22, log);
        assert_eq!(outcome.code, code, "{places:?} {tries}: {outcome:?}");
    }
}

#[test]
fn what_is_no_log_of_numbers_gets_its_own_hint() {
    let drawn = check("day17", JETS, output("day17 --draw --rocks 10", JETS));
    assert!(drawn.code == 1 && drawn.err.contains("FILE --draw --rocks N"), "{drawn:?}");
    let wide = check("day17", JETS, b"\xff\xfe1\0\n\0").err;
    assert!(wide.contains("UTF-16") && wide.lines().count() == 1, "{wide}");
    assert_says(&check("day22", NOTES, "1j\n".repeat(3_000_001)).err, "over 3 million lines");
}

fn heights(jets: &str, rocks: u32) -> Vec<i64> {
    let trace = output(&format!("day17 --trace --rocks {rocks}"), jets);
    let heights =
        trace.lines().skip(1).map(|line| line.rsplit('\t').next().unwrap().parse().unwrap());
    [0].into_iter().chain(heights).collect()
}

#[test]
fn a_long_column_of_heights_is_blamed_however_early_it_goes_wrong() {
    let right = &heights(DAY_17, 300)[1..];
    for (rock, label) in (1..8).zip(["", "top: "].into_iter().cycle()) {
        let log = |heights: &[i64]| {
            String::from_iter(heights.iter().map(|height| format!("{label}{height}\n")))
        };
        // From there on it is some other tower.
        let other = heights(&DAY_17[99..], 300).split_off(rock + 1);
        let wrong = right[..rock]
            .iter()
            .copied()
            .chain(other.iter().map(|own| own - other[0] + right[rock] + 1));
        assert_blames("day17", DAY_17, &log(right), &log(&Vec::from_iter(wrong)));
    }
}

#[test]
fn the_rock_that_goes_wrong_is_told_and_drawn() {
    let report = check("day17", JETS, "1\n4\n6\n7\n9\n10\n13\n15\n18\n").out;
    assert_says(&report, "After rock 9, the height should be 17. Your log has 18.");
    assert_says(&report, "Rock 9 is the tall one.\nFrom jet 38 of 40, it meets <>>>>>\n");
    assert_says(&report, "|....@..|\n|....@..|\n|....@#.|\n|....@#.|\n|..####.|\n");
}

#[test]
fn a_log_that_starts_over_or_follows_each_rocks_own_top_is_not_blamed() {
    let lines =
        String::from_iter(heights(JETS, 50)[1..].iter().map(|height| format!("{height}\n")));
    assert_eq!(check("day17", JETS, lines.repeat(2)).code, 0);
    let jets = solve::day17::Jets::parse(JETS).unwrap();
    let history = solve::day17::History::new(&jets, 99);
    let tops =
        history.after(99).unwrap().landings().map(|rock| rock.y + u128::from(rock.shape.height()));
    let outcome = check("day17", JETS, String::from_iter(tops.map(|top| format!("{top}\n"))));
    assert_eq!(outcome.code, 0, "{}", outcome.out);
}

#[test]
fn a_log_of_something_else_is_an_error_that_shows_what_would_work() {
    let mut logs = vec![
        String::new(),
        "no numbers\n".into(),
        "1\n4\n6\n".into(),
        DAY_22.into(),
        "1\n".repeat(50_000),
    ];
    logs.push((0..999).map(|n| format!("{n} {} {}\n", n * n, n / 3)).collect());
    logs.push((0..40_000).map(|n| format!("{} {}\n", n / 200, n % 200)).collect());
    logs.iter().for_each(|log| assert_is_refused_on_any_input(log));
}

#[test]
#[ignore = "slow"]
fn random_numbers_are_no_log() {
    let mut rng = Rng::with_seed(3);
    for most in [5, 12, 16, 60, 200].repeat(4) {
        let line = |_| format!("{} {} {}\n", rng.u8(..most), rng.u8(..most), rng.u8(..most));
        assert_is_refused_on_any_input(&String::from_iter((0..20_000).map(line)));
    }
}

fn assert_is_refused_on_any_input(log: &str) {
    for (day, input) in [("day17", JETS), ("day17", DAY_17), ("day22", NOTES), ("day22", DAY_22)] {
        let Outcome { code, out, err } = check(day, input, log);
        assert_eq!((code, &*out), (1, ""), "{day} {log:.99}");
        assert_says(&err, "it could be:\n  ");
    }
}

#[test]
fn a_quoted_line_is_clipped_and_escaped() {
    let log = heights(JETS, 20)
        .into_iter()
        .map(|height| height - i64::from(height == 36))
        .map(|height| format!("{height} \x07\u{202e}{}\n", "x".repeat(999)));
    let report = check("day17", JETS, [String::from_iter(log).as_bytes(), b"\xff"].concat()).out;
    assert_says(&report, "35 \\u{7}\\u{202e}xxx");
    assert!(report.lines().all(|line| line.len() < 130), "{report}");
}

#[test]
fn a_move_without_end_does_not_hang() {
    for board in [".", "..."] {
        assert_eq!(check("day22", &format!("{board}\n\n{}", u64::MAX), "0 0\n0 5\n").code, 1);
    }
}

#[test]
fn a_lone_wrong_line_is_blamed_though_the_others_read_without_it() {
    let right = output("day22 --trace --part 2", DAY_22);
    for index in [20, 21, 4000, 4001] {
        let line = right.lines().nth(index).unwrap();
        let mut fields = Vec::from_iter(line.split('\t'));
        fields[3] = "151";
        let wrong = right.replace(&format!("\n{line}\n"), &format!("\n{}\n", fields.join("\t")));
        assert_blames("day22 --part 2", DAY_22, &right, &wrong);
    }
}

#[test]
fn a_wrong_start_and_a_vast_number_are_blamed() {
    let right = walk(DAY_22, 1, Fault::None, 2);
    assert_says(
        &assert_blames("day22", DAY_22, &right, &right.replacen("c = 50", "c = 51", 1)),
        "the start",
    );
    let right = walk(DAY_22, 1, Fault::None, 0);
    let lines = Vec::from_iter(right.split_inclusive('\n'));
    // An unsigned column that wraps around is no answer to pass over.
    assert_blames("day22", DAY_22, &right, &(lines[..90].concat() + "4294967295 7 2\n"));
}

#[test]
fn our_cap_on_a_number_is_not_told_as_the_users() {
    for (day, input, log) in [
        ("day17", JETS, "rock 1: height 18446744073709551615\n"),
        ("day22", NOTES, "10: row 1, column 18446744073709551615\n"),
    ] {
        let report = assert_reports(day, input, log, 3, "18446744073709551615");
        assert!(!report.contains(&(1_u64 << 60).to_string()), "{report}");
    }
}

#[test]
fn a_part_2_that_starts_on_a_wrong_tile_may_be_another_part() {
    for (layout, words) in [(0, "or the log starts over there"), (3, "If another part starts")] {
        let [one, two] = [1, 2].map(|part| walk(DAY_22, part, Fault::None, layout));
        let elsewhere = String::from_iter(two.split_inclusive('\n').skip(20));
        for arguments in ["day22", "day22 --part 2"] {
            assert_reports(arguments, DAY_22, &format!("{one}{elsewhere}"), 1, words);
        }
    }
}

#[test]
fn a_right_log_that_cannot_be_read_is_told_that_its_layout_may_be_why() {
    let log = "28 (54+0j) 1\n7 (54+3j) 1j\n9 (51+3j) -1\n";
    assert_reports("day22", DAY_22, log, 1, "Their layout may be one that `solve` cannot read");
}

#[test]
fn a_right_log_with_lines_left_out_or_unlike_the_rest_is_not_blamed() {
    let heights = heights(DAY_17, 500);
    let shapes: [&dyn Fn(usize, i64) -> String; 4] = [
        &|rock, height| {
            format!("rock {rock}: {height}\n").repeat((rock < 20 || rock % 100 == 0).into())
        },
        &|rock, height| format!("{height}\n").repeat((height > heights[rock - 1]).into()),
        &|rock, height| {
            format!("{}{rock} {height} {}\n", "> 3 -9\n3 -9 1\n".repeat(9), rock % 135 == 0)
        },
        &|_, height| {
            format!("{}\n", if height < 700 { height.to_string() } else { "1,000".into() })
        },
    ];
    for (shape, is_all_read) in shapes.into_iter().zip([true, true, true, false]) {
        let Outcome { code, out, err } = check(
            "day17",
            DAY_17,
            String::from_iter((1..=500).map(|rock| shape(rock, heights[rock]))),
        );
        assert_eq!(code, (!is_all_read).into(), "{out}{err}");
    }
}

#[test]
fn a_row_is_not_paired_with_the_column_of_another_tile() {
    let rows = format!("{}{}\n", " ".repeat(50), ".".repeat(90)).repeat(3);
    let notes = format!("{rows}#\n\n9R1L9R0R4L0L9R0R4L0L30");
    let right = walk(&notes, 1, Fault::None, 5);
    assert_blames("day22", &notes, &right, &right.replace("-> 1 99", "-> 1 9"));
}

/// A line for each of 2022 right rocks, given the rock, and the height before and after it.
fn tower(line: impl Fn(usize, i64, i64) -> String) -> String {
    let log = crate::planted::tower::build(DAY_17, "", 2022);
    (1..=2022).map(|rock| line(rock, log[rock - 1].height, log[rock].height) + "\n").collect()
}

#[test]
fn words_that_only_look_certain_are_not_taken_at_their_word() {
    let layouts: [fn(usize, i64, i64) -> String; 4] = [
        |rock, before, _| format!("rock {rock}: height {before}"),
        |rock, before, after| format!("rock {rock}: height {before} -> {after}"),
        |rock, _, after| format!("rock {}: height {after}", (rock - 1) % 5),
        |rock, _, after| {
            format!("rock {rock}: height {} + {} = {after}", after.min(9), (after - 9).max(0))
        },
    ];
    for (layout, last_right) in layouts.into_iter().zip([6, 6, 6, 60]) {
        let slip = |height| if height > last_right { height + 1 } else { height };
        let wrong = tower(|rock, before, after| layout(rock, slip(before), slip(after)));
        assert_blames("day17", DAY_17, &tower(layout), &wrong);
    }
    let from_0 = tower(|rock, _, after| format!("rock {}: height {after}", rock - 1));
    for last in ["rock 2022: height 3208", "cycle at rock 1900: height 2747"] {
        assert_eq!(check("day17", DAY_17, format!("{from_0}{last}\n")).code, 0, "{last}");
    }
    let trace = output("day22 --trace", DAY_22);
    let fields = trace.lines().skip(1).map(|line| Vec::from_iter(line.split('\t')));
    let counted = fields.map(|step| format!("{}: row {}, column {}\n", step[0], step[2], step[3]));
    assert_eq!(check("day22", DAY_22, String::from_iter(counted).repeat(2)).code, 0);
}

#[test]
fn a_line_that_is_cut_short_is_not_accused() {
    let right = tower(|rock, _, after| format!("rock {rock}: height {after}"));
    let cut = &right[..right.len() - 3];
    for (log, words) in [
        (cut.into(), "line 2022 may be cut short"),
        (format!("{cut}^CTraceback\n"), "line 2022 may be cut short"),
    ] {
        assert_says(&check("day17", DAY_17, log).err, words);
    }
    assert_eq!(check("day17", DAY_17, format!("{cut}\n")).code, 3);
}

#[test]
fn a_wrong_series_does_not_pass_behind_a_right_one() {
    let log = crate::planted::tower::build(DAY_17, "", 2022);
    let placed = |slip| {
        tower(|rock, _, after| {
            format!("landed at {}, top {}", log[rock].y, after + if rock > 700 { slip } else { 0 })
        })
    };
    assert_eq!(check("day17", DAY_17, placed(0)).code, 0);
    assert_says(&check("day17", DAY_17, placed(1)).out, "wrong at line 701");
    let progress = "rock 1: height 1\rrock 2: height 5\r";
    assert_says(&check("day17", DAY_17, progress).out, "wrong at line 2.");
}

#[test]
fn a_steady_error_and_a_missing_last_move_are_pointed_out() {
    let with_floor = tower(|rock, _, after| format!("rock {rock}: height {}", after + 1));
    assert_says(&check("day17", DAY_17, with_floor).out, "Every height is 1 too high");
    let trace = output("day22 --trace", NOTES);
    let short = trace.trim_end().rsplit_once('\n').unwrap().0;
    assert_says(&check("day22", NOTES, short).out, "stops just short");
    assert!(!check("day22", NOTES, &trace).out.contains("stops just short"));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn three_million_lines_of_many_numbers_fit_in_a_gibibyte() {
    let log = tempfile::NamedTempFile::new().unwrap();
    // Each column begins as heights may, so that many readings are followed to the end.
    let columns = |two: &[i64]| {
        let (a, b) = (two[0], two[1]);
        let all = [a, b, a - 1, b - 1, -a, -b, 1 - a, 1 - b, a + 3, b + 3, b + 4];
        all.map(|number| number.to_string()).join(" ") + "\n"
    };
    let head = String::from_iter(heights(JETS, 300).windows(2).map(columns));
    let rest = "1 1 1 1 1 1 1 1 1 1 1\n4 4 4 4 4 4 4 4 4 4 4\n".repeat(1_499_850);
    fs::write(&log, head + &rest).unwrap();
    let script = r#"ulimit -v 1048576 && exec "$0" day17 inputs/day17-example.txt --my-log "$1""#;
    let mut command = std::process::Command::new("sh");
    let output =
        command.args(["-c", script, crate::harness::SOLVE]).arg(log.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    assert_says(&String::from_utf8_lossy(&output.stderr), "it could be:");
}
