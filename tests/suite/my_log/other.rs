//! Logs in other layouts, which may pass or get a lead, and are never accused.

use std::fs;

use fastrand::Rng;

use super::generator::{Event, Fault, walk};
use super::{DAY_17, DAY_22, Layout, assert_reports, check, first_difference, tower};
use crate::harness::{JETS, NOTES, assert_says, table};

const BARE: Layout<'_> = &|_, _, after| after.to_string();

/// Checks that the right log agrees, and that the wrong one gets a lead near where the two differ.
#[track_caller]
fn assert_leads(arguments: &str, input: &str, right: &str, wrong: &str) {
    assert_reports(arguments, input, right, 0, "`solve` took a line's");
    let lead = assert_reports(arguments, input, wrong, 1, "This is the fault only if");
    let line = lead.split_once("leave it at line ").unwrap().1.split_once('.').unwrap().0;
    let (line, due) = (line.parse::<usize>().unwrap(), first_difference(right, wrong));
    assert!((due..due + 6).contains(&line), "line {due}: {lead}");
    assert_says(&lead, "in just this shape");
}

#[test]
fn heights_in_plain_layouts_pass_and_a_late_bug_gets_a_lead() {
    let layouts: [Layout<'_>; 6] = [
        BARE,
        &|_, before, _| before.to_string(),
        &|rock, before, _| format!("rock {rock}, height so far: {before}"),
        &|rock, _, after| format!("spawn at 2\n{rock} {} top={}\n|..#|", rock % 7, after - 1),
        &|rock, _, after| format!("[{rock}] h=np.int64({after}) jet={}", rock * 6 % 97),
        &|_, before, after| format!("h {before}\nh {before}\nh {after}"),
    ];
    for layout in layouts {
        let [right, wrong] = ["", "erase"].map(|mistake| tower(DAY_17, mistake, layout));
        assert_leads("day17", DAY_17, &right, &wrong);
        let first = tower(JETS, "", layout) + &right;
        assert_leads("day17", DAY_17, &(first.clone() + &right), &(first + &wrong));
    }
}

/// The lines of a walk, counted from 0.
fn walk_log(events: &[Event<'_>], layout: usize) -> String {
    let lines = |(step, poses): &Event<'_>| {
        let poses = Vec::from_iter(poses.iter().map(|&((r, c), f)| (r - 1, c - 1, f)));
        let ((r0, c0, f0), (r, c, f)) = (poses[0], poses[poses.len() - 1]);
        let is_move = step.parse::<u8>().is_ok();
        let each_tile =
            |line: fn(&[(i64, i64, usize)]) -> String| poses.windows(2).map(line).collect();
        match layout {
            0 => format!("{c0} {r0} {f0}\n"),
            1 => format!("{step} at {r} {c} facing {}\n", ["right", "down", "left", "up"][f]),
            2 if is_move => {
                format!("move {step}, r = {r0}, c = {c0}, face = {}\n", &"RDLU"[f0..=f0])
            }
            3 if is_move => format!("went {step} to ({r}, {c}), facing {}\n", &">v<^"[f..=f]),
            3 => format!("turned {step}\n"),
            4 => each_tile(|two| format!("{:?} -> {:?}\n", two[0], two[1])),
            5 => each_tile(|two| format!("x={} y={}\n", two[1].1 + 1, two[1].0 + 1)),
            _ => String::new(),
        }
    };
    events.iter().map(lines).collect()
}

#[test]
fn tiles_in_plain_layouts_pass_and_a_late_bug_gets_a_lead() {
    let [one, two] = [1, 2].map(|part| walk(DAY_22, part, Fault::None));
    let [wrong_one, wrong_two] = [1, 2].map(|part| walk(DAY_22, part, Fault::Seam(60, 0)));
    for layout in 0..6 {
        let [one, two, wrong_one, wrong_two] =
            [&one, &two, &wrong_one, &wrong_two].map(|events| walk_log(events, layout));
        assert_leads("day22", DAY_22, &one, &wrong_one);
        assert_leads("day22 --part 2", DAY_22, &two, &wrong_two);
        let first = walk_log(&walk(NOTES, 1, Fault::None), layout) + &one;
        assert_leads("day22", DAY_22, &(first.clone() + &two), &(first + &wrong_two));
        let example = [1, 2].map(|part| walk_log(&walk(NOTES, part, Fault::None), layout)).concat();
        assert_reports("day22", NOTES, &example, 0, "agree with part 2");
    }
}

#[test]
fn a_lead_has_both_lines_and_the_value_that_was_due() {
    let log = "0\n3\n5\n6\n8\n9\n12\n14\n16\n16\n19\n";
    let lead = assert_reports("day17", JETS, log, 1, "  follows 10 | 16\n  leaves  11 | 19\n");
    assert_says(&lead, "was due is height 17, at rock 11.");
    assert_says(&lead, "only if those numbers are what your program takes for the height");
}

#[test]
fn only_the_part_that_was_asked_about_can_pass() {
    let log = |part, fault| walk_log(&walk(DAY_22, part, fault), 0);
    let one = log(1, Fault::None);
    assert_reports("day22 --part 2", DAY_22, &one, 1, "fits part 1, which is not");
    let both = one + &log(2, Fault::Seam(9, 0));
    assert_reports("day22 --part 1", DAY_22, &both, 0, "of part 2, and not judged");
    assert_reports("day22 --part 2", DAY_22, &both, 1, "follow part 2 as far as");
    assert_reports("day17", DAY_17, &tower(JETS, "", BARE), 1, "fits the example, which is not");
}

#[test]
fn a_part_2_in_other_words_does_not_pass_behind_part_1() {
    let one = walk_log(&walk(DAY_22, 1, Fault::None), 0);
    let two = |fault| one.clone() + &walk_log(&walk(DAY_22, 2, fault), 3);
    assert_leads("day22", DAY_22, &two(Fault::None), &two(Fault::Seam(60, 0)));
}

#[test]
fn a_bare_answer_and_rocks_beyond_those_asked_about_are_no_lead() {
    let log = tower(DAY_17, "", BARE) + "3208\n1592463768116\n";
    assert_reports("day17", DAY_17, &log, 0, "2024 of its 2024 lines");
    assert_reports("day17 --rocks 20", DAY_17, &tower(DAY_17, "erase", BARE), 0, "of its 2022");
}

#[test]
fn no_log_of_the_table_is_accused_and_no_wrong_one_passes() {
    for row in table("logs.tsv") {
        let [log, input] =
            [0, 1].map(|field| fs::read_to_string(format!("tests/cases/{}", row[field])).unwrap());
        let outcome = check(&format!("day{} --part {}", row[2], row[3]), &input, log);
        let may_pass = row[4] == "none";
        assert!(outcome.code == 1 || outcome.code == 0 && may_pass, "{}: {outcome:?}", row[0]);
    }
}

#[test]
fn a_log_of_something_else_is_told_what_to_print_and_where() {
    let mut rng = Rng::with_seed(3);
    let logs = [
        "no numbers\n".into(),
        "1\n4\n6\n".into(),
        DAY_22.into(),
        "1\n".repeat(5000),
        (0..999).map(|n| format!("{n} {} {}\n", n * n, n / 3)).collect(),
        (0..5000).map(|_| format!("{} {} {}\n", rng.u8(..16), rng.u8(..16), rng.u8(..5))).collect(),
    ];
    for log in logs {
        let error = assert_reports("day17", DAY_17, &log, 1, "could not match");
        assert_says(&error, "after each rock has landed");
        assert_says(&error, "\n  rock 1: height 1\n  rock 2: height 4\n  rock 3: height 7\n");
        let error = assert_reports("day22", NOTES, &log, 1, "could not match");
        assert_says(&error, "after it is carried out");
        assert_says(&error, "\n  10: row 1, column 11\n  R: row 1, column 11\n");
    }
}

#[test]
fn a_move_without_end_does_not_hang() {
    for board in [".", "..."] {
        assert_eq!(check("day22", &format!("{board}\n\n{}", u64::MAX), "0 0\n0 5\n").code, 1);
    }
}

#[test]
fn right_heights_that_cannot_be_matched_are_not_called_wrong() {
    let log = tower(DAY_17, "", &|rock, _, after| match rock % 100 {
        0 => format!("Completed {rock} turns, height = {after}"),
        _ => String::new(),
    });
    let error = assert_reports("day17", DAY_17, &log, 1, "could not match");
    assert!(!error.contains("none of its numbers"), "{error}");
}
