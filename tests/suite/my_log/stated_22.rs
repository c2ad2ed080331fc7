//! Stated lines of day 22: `10: row 1, column 11`.

use std::fs;

use super::generator::{Event, Fault, walk};
use super::{DAY_22, assert_blames, assert_reports};
use crate::harness::{NOTES, assert_says, output};
use crate::reference::walk::Pose;

const SLIP: Fault = Fault::Seam(4, 0);

/// The tile on a line, given the first and the last pose of its instruction.
type Shown = fn(Pose, Pose) -> (i64, i64);

fn log(events: &[Event<'_>], shown: Shown) -> String {
    let line = |(label, poses): &Event<'_>| {
        let (row, column) = shown(poses[0], poses[poses.len() - 1]);
        format!("{label}: row {row}, column {column}\n")
    };
    events.iter().map(line).collect()
}

fn stated(notes: &str, part: u8, fault: Fault) -> String {
    log(&walk(notes, part, fault), |_, to| to.0)
}

#[test]
fn a_stated_line_is_taken_at_its_word() {
    for (log, code, words) in [
        ("10: row 1, column 11", 0, "as far as instruction 1 of 13"),
        ("10: row 1, column 12", 1, "After instruction 1, row 1, column 11 was due."),
        ("10: row 1, column 11\nR: row 1, column 12, facing 1", 3, "should have row 1, column 11"),
        ("10: row 1, column 11\nR: row 1, column 18446744073709551615", 3, "line 2."),
        ("1 9\n10: row 1, column 11\nR: row 1, column 11\n7\n5: row 6, column 12", 3, "line 5."),
        ("10: row 1, column 11\n5: row 6, column 11", 0, "as far as instruction 3"),
        ("10: row 1, column 11\n5: row -1, column 11", 3, "line 2."),
        ("10: row 0, column 10\nR: row 0, column 10\n5: row 9, column 10", 3, "line 3."),
        ("10: row 1, column 9 -> 11", 1, "could not match"),
        ("10: row 0, column 10\n5: row -5, column 10", 1, "could not match"),
    ] {
        assert_reports("day22", NOTES, log, code, words);
    }
}

#[test]
fn our_own_trace_is_stated() {
    let right = output("day22 --trace --part 2", NOTES);
    let wrong = include_str!("../../cases/unreversed-seam.tsv");
    let report = assert_blames("day22 --part 2", NOTES, &right, wrong);
    assert_says(&report, "Instruction 9 is a move of 4, from row 11, column 11, facing down.");
    assert_says(&report, "yours may have gone wrong just before:\nInstruction 8 is a left turn");
    let early = right.replace("\t11\t15\t", "\t11\t14\t");
    assert_says(&assert_blames("day22 --part 2", NOTES, &right, &early), "crosses edge G");
    assert_reports("day22 --part 1", NOTES, &right, 3, "give --part 2");
    assert_reports("day22", NOTES, &right.repeat(2), 0, "Lines 16 to 28 agree with part 2");
}

#[test]
fn a_line_may_come_before_its_instruction_count_from_0_or_swap_its_names() {
    let [right, wrong] = [Fault::None, SLIP].map(|fault| walk(DAY_22, 2, fault));
    let layouts: [(Shown, &str); 4] = [
        (|from, _| from.0, "lines before their instruction"),
        (|_, ((row, column), _)| (row - 1, column - 1), "seemed to count from 0"),
        (|((row, column), _), _| (row - 1, column - 1), "seemed to count from 0"),
        (|_, ((row, column), _)| (column, row), "seemed to be swapped"),
    ];
    for (shown, words) in layouts {
        let (right, wrong) = (log(&right, shown), log(&wrong, shown));
        let report = assert_blames("day22 --part 2", DAY_22, &right, &wrong);
        assert_says(&report, words);
        let line = right.lines().zip(wrong.lines()).find(|(right, wrong)| right != wrong).unwrap();
        assert_says(&report, &format!("should have {}.", line.0.split_once(": ").unwrap().1));
    }
}

#[test]
fn each_run_is_judged_alone() {
    let run = |part, fault| stated(DAY_22, part, fault);
    let [one, two] = [1, 2].map(|part| [Fault::None, SLIP].map(|fault| run(part, fault)));
    let all =
        |first: usize, second: usize| stated(NOTES, 1, Fault::None) + &one[first] + &two[second];
    for (arguments, wrong) in [
        ("day22 --part 1", all(1, 0)),
        ("day22 --part 2", all(0, 1)),
        ("day22", all(1, 0)),
        ("day22", all(0, 1)),
    ] {
        let report = assert_blames(arguments, DAY_22, &all(0, 0), &wrong);
        assert_says(&report, "Lines 1 to 13 are taken to be of the example");
    }
    assert_reports("day22 --part 1", DAY_22, &all(0, 1), 0, "of part 2, and not judged");
    assert_reports("day22 --part 2", DAY_22, &all(1, 0), 0, "of part 1, and not judged");
    assert_reports(
        "day22",
        DAY_22,
        &stated(NOTES, 1, Fault::None),
        1,
        "may be of the puzzle's example",
    );

    let between = one[0].clone() + &stated(NOTES, 2, Fault::Turn(1));
    assert_blames("day22", DAY_22, &(between.clone() + &two[0]), &(between + &two[1]));
    let stopped = String::from_iter(one[0].split_inclusive('\n').take(100));
    assert_blames("day22", DAY_22, &(stopped.clone() + &two[0]), &(stopped + &two[1]));
    // A part 2 that goes wrong before the parts differ, and one that still wraps as part 1 did.
    let early = run(2, Fault::Turn(1));
    assert_says(&assert_blames("day22 --part 2", DAY_22, &two[0], &early), "In part 2,");
    let both = |second: &str| format!("{}{second}", one[0]);
    assert_reports("day22", DAY_22, &both(&early), 1, "something was not reset");
    assert_blames("day22 --part 2", DAY_22, &both(&two[0]), &both(&one[0]));
}

#[test]
fn a_result_in_the_same_words_is_no_step() {
    let both = |fault| {
        stated(NOTES, 1, Fault::None) + "Part 1: row 6, column 8\n" + &stated(NOTES, 2, fault)
    };
    assert_blames("day22", NOTES, &both(Fault::None), &both(Fault::Turn(4)));
}

#[test]
fn parts_that_count_in_two_ways_are_not_accused() {
    let from_0 = log(&walk(DAY_22, 2, Fault::None), |_, ((row, column), _)| (row - 1, column - 1));
    let both = stated(DAY_22, 1, Fault::None) + &from_0;
    let lead = assert_reports("day22", DAY_22, &both, 1, "here is a lead");
    assert!(!lead.contains("not in stated lines"), "{lead}");
}

#[test]
fn a_misread_instruction_is_blamed_with_both_instructions() {
    let log = stated(&NOTES.replace("10R5L5", "10R5L4"), 1, Fault::None);
    let report = assert_reports("day22", &NOTES.replace("10R5L5", "10R5L44"), &log, 3, "line 5.");
    assert_says(&report, "has the instruction 4, but instruction 5 of the path is 44.");
    // The label may be the tiles that the move got before the first wall.
    let notes = NOTES.replace("10R5", "22R5");
    assert_reports("day22", &notes, "2: row 1, column 11\n", 0, "agrees");
}

#[test]
fn lines_that_name_other_instructions_are_not_accused() {
    let words = "line 2 does not name the instruction that your input has there";
    assert_reports("day22", NOTES, "hello\n7: row 9, column 9\n", 1, words);
    let turns = |fault| {
        String::from_iter(stated(DAY_22, 1, fault).split_inclusive('\n').skip(1).step_by(2))
    };
    assert_reports("day22", DAY_22, &turns(Fault::None), 0, "`solve` took a line's");
    assert_reports("day22", DAY_22, &turns(Fault::Seam(30, 0)), 1, "here is a lead");
}

#[test]
fn a_missing_last_move_is_pointed_out() {
    let whole = stated(NOTES, 1, Fault::None);
    let short = whole.trim_end().rsplit_once('\n').unwrap().0;
    assert_reports("day22", NOTES, short, 0, "stops just short");
    assert!(!assert_reports("day22", NOTES, &whole, 0, "13 of 13").contains("stops just short"));
}

#[test]
fn a_count_of_tiles_is_no_misread_number() {
    let others =
        (1..=8).map(|n| fs::read_to_string(format!("tests/cases/day22/full-size-{n}.txt")));
    for notes in others.flatten().chain([NOTES.into()]) {
        let events = walk(&notes, 1, Fault::None);
        let tiles = (1..).zip(events.iter().flat_map(|(_, poses)| &poses[1..]));
        let line = |(count, ((row, column), _)): (u32, &Pose)| {
            format!("step {count}: row {row}, column {column}\n")
        };
        assert_reports("day22", &notes, &String::from_iter(tiles.map(line)), 0, "`solve` took a");
    }
}

#[test]
fn numbers_that_are_misread_from_the_first_on_keep_their_verdict() {
    let (board, _) = DAY_22.split_once("\n\n").unwrap();
    let [notes, as_read] =
        ["14R20L33R7L41", "4R0L3R7L1"].map(|path| format!("{board}\n\n{path}\n"));
    let log = stated(&as_read, 1, Fault::None);
    assert_reports("day22", &notes, &log, 3, "instruction 1 of the path is 14.");
}

#[test]
fn rows_and_columns_within_a_face_get_a_lead() {
    let within: Shown = |_, ((row, column), _)| ((row - 1) % 50 + 1, (column - 1) % 50 + 1);
    let log = log(&walk(DAY_22, 2, Fault::None), within);
    assert_reports("day22 --part 2", DAY_22, &log, 1, "here is a lead");
}

#[test]
fn a_line_for_the_start_or_one_that_is_not_stated_is_other_output() {
    for other in ["0: row 1, column 51\n", "4: row 1, column 55 (12 ms)\n"] {
        let both = |fault| {
            [other, &stated(DAY_22, 1, Fault::None), other, &stated(DAY_22, 2, fault)].concat()
        };
        assert_blames("day22", DAY_22, &both(Fault::None), &both(SLIP));
        let one = other.to_owned() + &stated(DAY_22, 1, Fault::None);
        let report = assert_reports("day22 --part 1", DAY_22, &one, 0, "4001 of its 4002 lines");
        assert!(!report.contains("part 2"), "{report}");
    }
}

#[test]
fn a_walk_that_may_be_of_either_part_is_told_the_tile_of_each() {
    let notes = include_str!("../../cases/day22/full-size-4.txt");
    let log = include_str!("../../cases/stated/first-edge.log");
    let [flat, cube] = [1, 2].map(|part| {
        let lines = stated(notes, part, Fault::None);
        format!("should have {}.", lines.lines().nth(2).unwrap().split_once(": ").unwrap().1)
    });
    assert_says(&assert_reports("day22", notes, log, 3, &flat), &cube);
    assert!(!assert_reports("day22 --part 1", notes, log, 3, &flat).contains(&cube));
}

#[test]
fn a_first_tile_that_is_the_examples_by_chance_gets_the_usual_lead() {
    let notes = include_str!("../../cases/day22/full-size-4.txt");
    let log = include_str!("../../cases/stated/example-by-chance.log");
    let short = String::from_iter(log.split_inclusive('\n').take(2));
    let after_the_example = stated(NOTES, 1, Fault::None) + log;
    let before_part_2 = log.to_owned() + &stated(notes, 2, Fault::None);
    for (log, line) in [(log, 1), (&short, 1), (&after_the_example, 14), (&before_part_2, 1)] {
        let words = format!("line {line} gets no verdict, but here is a lead");
        let lead = assert_reports("day22", notes, log, 1, &words);
        assert!(!lead.contains("in just this shape"), "{lead}");
    }
}
