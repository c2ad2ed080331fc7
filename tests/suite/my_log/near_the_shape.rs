//! Logs that have the words of the certain shape, but must not be taken at their word.

use super::near_misses::{skipping, with_mark};
use super::{DAY_17, DAY_22, assert_blames, assert_reports, generator, tower};
use crate::harness::{JETS, NOTES, assert_says, output};

/// A line, given the rock, and the height before and after it.
type Layout<'a> = &'a dyn Fn(usize, i64, i64) -> String;

/// The right log passes, and one that gains a row too many near its end is blamed there.
#[track_caller]
fn assert_is_read(layout: Layout<'_>) {
    let slip = |height| if height > 2500 { height + 1 } else { height };
    let log =
        |log: String| String::from_iter(log.split_inclusive('\n').filter(|line| *line != "\n"));
    let wrong = tower(|rock, before, after| layout(rock, slip(before), slip(after)));
    assert_blames("day17", DAY_17, &log(tower(layout)), &log(wrong));
}

#[test]
fn a_height_that_is_not_the_only_number_is_worked_out() {
    assert_is_read(&|rock, _, after| format!("rock {rock}: height {after},jet {}", rock * 6 % 97));
    assert_is_read(&|rock, before, after| format!("rock {rock}: height {before}->{after}"));
    assert_is_read(&|rock, before, after| {
        format!("rock {rock}: height +{} = {after}", after - before)
    });
    assert_is_read(&|rock, before, after| {
        format!("rock {rock}: height {} more, now {after}", after - before)
    });
}

#[test]
fn a_mark_for_thousands_is_part_of_its_number() {
    for mark in [',', '_', '.', ' ', '\u{2009}', '\''] {
        assert_is_read(&|rock, _, after| format!("rock {rock}: height {}", with_mark(after, mark)));
        assert_is_read(&|_, _, after| with_mark(after, mark));
    }
}

#[test]
fn a_comma_between_two_numbers_is_no_mark_for_thousands() {
    assert_is_read(&|rock, _, after| format!("{rock},{after}"));
}

#[test]
fn a_line_before_each_rock_and_one_after_are_both_read() {
    assert_is_read(&|rock, before, after| {
        format!("rock {rock}: height {before}\nrock {rock}: height {after}")
    });
    assert_is_read(&|rock, before, after| {
        format!("before rock {rock}: height {before}\nafter rock {rock}: height {after}")
    });
}

#[test]
fn every_hundredth_rock_may_count_from_0_or_come_before_its_rock() {
    let every = |count: usize, line: String| {
        if count > 0 && count.is_multiple_of(100) { line } else { String::new() }
    };
    assert_is_read(&|rock, _, after| every(rock - 1, format!("rock {}: height {after}", rock - 1)));
    assert_is_read(&|rock, before, _| every(rock, format!("rock {rock}: height {before}")));
    assert_is_read(&|rock, _, after| every(rock, format!("after {rock} rocks: {after}")));
}

#[test]
fn the_row_in_which_each_rock_starts_gets_no_verdict() {
    for last_right in [10, 500, i64::MAX] {
        let log = tower(|_, before, _| {
            format!("spawn y={}", before + 3 + i64::from(before > last_right))
        });
        assert_reports("day17", DAY_17, &log, 1, " | spawn y=");
    }
}

#[test]
fn a_log_with_no_line_within_the_rocks_asked_for_is_refused() {
    for start in ["", "rock 0: height 0\n"] {
        let log = format!("{start}rock 100: height 157\nrock 200: height 308\n");
        assert_reports("day17 --rocks 50", JETS, &log, 1, "no rock could be compared");
    }
}

#[test]
fn a_short_log_that_sticks_is_blamed() {
    let heights = [1, 4, 7, 9, 9, 10, 10, 13, 13, 13, 13, 15];
    let log =
        String::from_iter((1..).zip(heights).map(|(rock, height)| format!("{rock} {height}\n")));
    assert_reports("day17", DAY_17, &log, 3, "Your log goes wrong at line 10.");
}

#[test]
fn the_first_heights_of_the_example_are_not_blamed() {
    let log = "rock 1: height 1\nrock 2: height 4\nrock 3: height 6\nTraceback\n";
    assert_reports("day17", DAY_17, log, 1, "up to line 3, this log fits the puzzle's example");
}

#[test]
fn rows_counted_from_0_do_not_hide_a_later_bug() {
    let log = tower(|rock, _, after| {
        format!("rock {rock}: height {}", after - 1 + 2 * i64::from(rock >= 300))
    });
    let report = assert_reports("day17", DAY_17, &log, 3, "Your log goes wrong at line 1.\n");
    assert_says(&report, "Each of the first 299 heights is 1 too low, as if you count rows from 0");
    assert_says(&report, "Even with 1 added, line 300 is wrong.\nAfter rock 300,");
}

#[test]
fn a_top_row_passes_only_if_it_is_not_called_a_height() {
    let log = |word| tower(|_, _, after| format!("{word} {}", after - 1));
    assert_reports("day17", DAY_17, &log("max_y"), 0, "check that your answer adds 1");
    assert_reports(
        "day17",
        DAY_17,
        &log("height"),
        1,
        "1 less than expected. If they show the height",
    );
}

/// A log that skips whole periods and `more` rocks, in the certain shape and in another.
fn logs_that_skip(more: usize) -> [String; 2] {
    [
        skipping(DAY_17, more, |(rock, _, after)| {
            vec![(format!("rock {rock}: height {after}"), vec![])]
        }),
        skipping(DAY_17, more, |(rock, _, after)| vec![(format!("n={rock} top={after}"), vec![])]),
    ]
    .map(|lines| generator::text(&lines))
}

#[test]
fn a_skip_of_whole_periods_may_leave_its_rows_for_the_end() {
    for log in logs_that_skip(0) {
        assert_reports("day17", DAY_17, &log, 0, "compared up to rock 2200");
    }
}

#[test]
fn a_skip_of_no_whole_number_of_periods_is_told_with_the_true_period() {
    for log in [1, 5, 700].into_iter().flat_map(logs_that_skip) {
        let report = assert_reports("day17", DAY_17, &log, 3, "Your log goes wrong at line 2201.");
        assert_says(&report, "The jump from rock 2200 to rock 9999999");
        assert_says(&report, "The tower repeats every 1725 rocks, which add 2747 rows");
    }
}

#[test]
fn a_jump_to_a_wrong_height_is_told_with_the_true_cycle() {
    let layouts: [fn(u64, i64) -> String; 3] = [
        |rock, height| format!("rock {rock}: height {height}\n"),
        |rock, height| format!("n={rock} h={height}\n"),
        |rock, height| format!("{rock} {height}\n"),
    ];
    let (heights, far) = (super::heights(DAY_17, 1739), 999_999_999_841);
    let right: i64 = output(&format!("day17 --rocks {far}"), DAY_17).trim().parse().unwrap();
    for line in layouts {
        let log = String::from_iter((1..=1739).map(|rock| line(rock, heights[rock as usize])));
        assert_reports("day17", DAY_17, &(log.clone() + &line(far, right)), 0, "agrees");
        for wrong in [right + 9, right - 5_835_861_133] {
            let log = log.clone() + &line(far, wrong);
            let report = assert_reports("day17", DAY_17, &log, 3, "The jump from rock 1739 to");
            assert_says(&report, "every 1725 rocks, which add 2747 rows");
        }
    }
}

#[test]
fn a_skip_that_adds_its_rows_and_not_its_rocks_is_not_accused() {
    let skipped = |rock| if rock > 1900 { 579_710_143 * 2747 } else { 0 };
    let log = tower(|rock, _, after| format!("rock {rock}: height {}", after + skipped(rock)));
    assert_reports("day17", DAY_17, &log, 1, "cannot tell whether line 1901 is wrong");
}

#[test]
fn the_answer_after_a_skip_is_judged_too() {
    let [log, _] = logs_that_skip(0);
    let with = |height: u64| format!("{log}rock 1000000000000: height {height}\n");
    assert_blames("day17", DAY_17, &with(1_592_463_768_116), &with(1_592_463_768_116 - 2747));
}

#[test]
fn an_answer_that_lacks_one_period_is_no_skip() {
    let log = tower(|rock, _, after| format!("rock {rock}: height {after}"));
    let log = format!("{log}rock 1000000000000: height {}\n", 1_592_463_768_116_u64 - 2747);
    assert_reports("day17", DAY_17, &log, 3, "Your log goes wrong at line 2023.");
}

/// The log of part 1 in the certain shape.
fn walk(notes: &str) -> String {
    let trace = output("day22 --trace", notes);
    let fields = trace.lines().skip(1).map(|line| Vec::from_iter(line.split('\t')));
    fields.map(|step| format!("{}: row {}, column {}\n", step[1], step[2], step[3])).collect()
}

#[test]
fn a_misread_instruction_is_blamed_with_both_instructions() {
    let notes = NOTES.replace("10R5L5", "10R5L44");
    let log = walk(&notes.replace("44", "4"));
    let report = assert_reports("day22", &notes, &log, 3, "Your log goes wrong at line 5.");
    assert_says(&report, "has the instruction 4, but instruction 5 of the path is 44.");
}

#[test]
fn a_walk_in_the_certain_words_may_leave_out_lines_or_name_rows_as_columns() {
    let right = walk(DAY_22);
    let turns = String::from_iter(right.split_inclusive('\n').skip(1).step_by(2));
    assert_reports("day22", DAY_22, &turns, 0, "a line after each move");
    let swap = |line: &str| {
        let (label, tile) = line.split_once(": row ").unwrap();
        let (row, column) = tile.split_once(", column ").unwrap();
        format!("{label}: row {column}, column {row}\n")
    };
    assert_reports(
        "day22",
        DAY_22,
        &String::from_iter(right.lines().map(swap)),
        0,
        "agree with part 1",
    );
}

#[test]
fn one_line_is_not_told_as_a_range() {
    assert_reports("day17", JETS, "rock 1: height 1\n", 0, "\nLine 1 agrees with this input");
}

#[test]
fn a_refusal_quotes_its_line_and_shows_the_certain_shape() {
    let report = assert_reports(
        "day22",
        NOTES,
        "hello\n7: row 9, column 9\n",
        1,
        "\n  2 | 7: row 9, column 9\n",
    );
    assert_says(&report, "line 2 does not name the instruction that your input has there");
    assert_says(&report, "it could be:\n  10: row 1, column 11\n");
}
