//! Stated lines of day 17: `rock 12: height 17`.

use solve::day17::{History, Jets, PART_2_ROCKS};

use super::{DAY_17, Layout, assert_blames, assert_reports, tower};
use crate::harness::{JETS, assert_says, output};

const STATED: Layout<'_> = &|rock, _, after| format!("rock {rock}: height {after}");

fn hundredth(count: usize, line: String) -> String {
    if count > 0 && count.is_multiple_of(100) { line } else { String::new() }
}

/// The right log passes, and one that gains a row too many near its end is blamed there.
#[track_caller]
fn assert_is_read(layout: Layout<'_>) {
    let slip = |height| if height > 2500 { height + 1 } else { height };
    let wrong = tower(DAY_17, "", &|rock, before, after| layout(rock, slip(before), slip(after)));
    assert_blames("day17", DAY_17, &tower(DAY_17, "", layout), &wrong);
}

#[test]
fn a_stated_line_is_taken_at_its_word() {
    for (log, code, words) in [
        ("rock 1: height 1", 0, "\nLine 1 agrees with this input, at least as far as 1 rock."),
        ("rock 1: height 1\nrock 2: height 3", 3, "the height should be 4. Your log has 3."),
        ("rock 1: height 1\rrock 2: height 5\r", 3, "wrong at line 2."),
        ("3 4\n[i] Rock 10: Height 17 (ok)\n5 6\nrock 2022: height 3,099", 3, "line 4."),
        ("rock 0: height 1\nrock 100: height 157", 0, "as far as 101 rocks"),
        ("rock 1000000000000: height 1514285714288", 0, "agrees"),
        (
            "rock 1: height 1\nrock 1000000000000: height 1514285714289",
            3,
            "should be 1514285714288",
        ),
        ("rock 1: height 1\nrock 2: height 18446744073709551615", 3, "should be 4.\n"),
    ] {
        assert_reports("day17", JETS, log, code, words);
    }
}

#[test]
fn our_own_trace_is_stated() {
    let right = output("day17 --trace", JETS);
    assert_blames("day17", JETS, &right, &right.replace("\t3068\n", "\t3069\n"));
    assert_reports("day17 --rocks 10", JETS, &right, 0, "as far as 10 rocks.");
}

#[test]
fn the_rock_that_goes_wrong_is_told_and_drawn() {
    let log = "rock 8: height 15\nrock 9: height 19\n";
    let report = assert_reports("day17", JETS, log, 3, "the height should be 17. Your log has 19.");
    assert_says(&report, "  agrees  1 | rock 8: height 15\n  differs 2 | rock 9: height 19\n");
    assert_says(&report, "Rock 9 is the tall one.\nFrom jet 38 of 40, it meets <>>>>>\n");
    assert_says(&report, "|....@..|\n|....@..|\n|....@#.|\n|....@#.|\n|..####.|\n");
}

#[test]
fn rocks_may_count_from_0_and_a_line_may_come_before_its_rock() {
    assert_is_read(&|rock, _, after| format!("rock {}: height {after}", rock - 1));
    assert_is_read(&|rock, before, _| format!("rock {rock}: height {before}"));
    assert_is_read(&|rock, _, after| hundredth(rock, STATED(rock, 0, after)));
    assert_is_read(&|rock, _, after| hundredth(rock - 1, STATED(rock - 1, 0, after)));
    assert_is_read(&|rock, before, _| hundredth(rock, STATED(rock, 0, before)));
}

#[test]
fn rocks_and_rows_that_both_count_from_0_are_read_so() {
    let log = |mistakes| tower(DAY_17, mistakes, &|rock, _, after| STATED(rock - 1, 0, after - 1));
    assert_reports("day17", DAY_17, &log(""), 0, "each is 1 too low");
    assert_reports("day17", DAY_17, &log("erase"), 3, "\nerased rock: ");
}

#[test]
fn a_mark_for_thousands_is_part_of_its_number() {
    for mark in [',', '_', '.', ' ', '\u{2009}', '\''] {
        assert_is_read(&|rock, _, after| match after {
            ..1000 => STATED(rock, 0, after),
            _ => format!("rock {rock}: height {}{mark}{:03}", after / 1000, after % 1000),
        });
    }
}

#[test]
fn an_answer_or_a_rare_line_among_rocks_from_0_is_no_step() {
    let from_0 = tower(DAY_17, "", &|rock, _, after| STATED(rock - 1, 0, after));
    for last in ["rock 2022: height 3208", "cycle at rock 1900: height 2747"] {
        assert_reports("day17", DAY_17, &format!("{from_0}{last}\n"), 0, "2022 of its 2023 lines");
    }
}

#[test]
fn lines_that_only_look_stated_are_not_accused() {
    let layouts: [Layout<'_>; 5] = [
        &|rock, before, after| format!("rock {rock}: height {before} -> {after}"),
        &|rock, before, after| format!("rock {rock}: height +{} = {after}", after - before),
        &|rock, _, after| format!("rock {rock}: height {after},jet {}", rock * 6 % 97),
        &|rock, _, after| STATED((rock - 1) % 5, 0, after),
        &|rock, before, after| STATED(rock, 0, before) + "\n" + &STATED(rock, 0, after),
    ];
    for layout in layouts {
        assert_reports("day17", DAY_17, &tower(DAY_17, "", layout), 0, "`solve` took a line's");
        assert_reports("day17", DAY_17, &tower(DAY_17, "erase", layout), 1, "here is a lead");
    }
    let own = tower(DAY_17, "", &|rock, _, _| STATED(rock, 0, [2, 1, 3, 3, 4][rock % 5]));
    assert_reports("day17", DAY_17, &own, 1, "could not match");
}

#[test]
fn a_few_lines_that_fit_two_readings_are_refused() {
    // Each is right before its rock, and the first after it too.
    let log = "rock 10: height 17\nrock 11: height 17\n";
    for later_run in ["", "rock 1: height 5\n"] {
        let log = format!("{log}{later_run}");
        assert_reports("day17", JETS, &log, 1, "cannot tell whether line 2 is wrong");
    }
}

#[test]
fn a_run_that_is_wrong_from_its_first_rock_gets_a_lead() {
    for (log, words) in [
        ("rock 1: height 2", "After rock 1, height 1 was due. Yours is 1 too high.\n"),
        ("rock 0: height 0\nrock 1: height 0\nrock 2: height 9", "line 2 gets no verdict"),
        ("rock 2022: height 3067", "Yours is 1 too low."),
        ("rock 1: height 18446744073709551615", "height 1 was due.\n"),
    ] {
        assert_reports("day17", JETS, log, 1, words);
    }
}

#[test]
fn every_hundredth_rock_gets_a_lead_if_it_is_wrong_from_the_first() {
    // Most of these fit some variant by chance, for one line. An offset may come from an early bug.
    for (first, drift) in [-3, -2, -1, 1, 2, 3].into_iter().flat_map(|one| [(one, 0), (one, 1)]) {
        let log = tower(DAY_17, "", &|rock, _, after| {
            hundredth(rock, STATED(rock, 0, after + first + drift * (rock as i64 - 100) / 3))
        });
        assert_reports("day17", DAY_17, &log, 1, &format!("Yours is {} too ", first.abs()));
    }
}

#[test]
fn a_steady_offset_is_a_way_of_counting() {
    for (offset, words) in [(-1, "1 too low"), (1, "1 too high"), (3, "3 too high")] {
        let layouts: [Layout<'_>; 3] = [
            &|rock, _, after| STATED(rock, 0, after + offset),
            &|rock, _, after| STATED(rock - 1, 0, after + offset),
            &|rock, before, _| STATED(rock, 0, before + offset),
        ];
        let words = format!("each is {words}. Your answer must not have that offset.");
        for layout in layouts {
            for answer in ["", "Part 1: 3208\n", "rock 2022: height 3208\n"] {
                assert_reports("day17", DAY_17, &(tower(DAY_17, "", layout) + answer), 0, &words);
            }
            assert_is_read(layout);
        }
        let log = format!("rock 0: height 0\n{}", tower(DAY_17, "", layouts[0]));
        assert_reports("day17", DAY_17, &log, 0, &words);
    }
}

#[test]
fn numbers_that_keep_an_offset_for_only_a_few_rocks_get_a_lead() {
    let rows_of_the_grid: Layout<'_> =
        &|rock, before, _| STATED(rock, 0, before + 3 + [2, 1, 3, 3, 4][rock % 5]);
    assert_reports("day17", DAY_17, &tower(DAY_17, "", rows_of_the_grid), 1, "here is a lead");
}

#[test]
fn a_run_is_not_blamed_at_a_rock_that_an_earlier_run_got_right() {
    let right = tower(DAY_17, "", STATED);
    let on_the_tower = tower(DAY_17, "", &|rock, _, after| STATED(rock, 0, after + 3208));
    let on_an_empty_floor = tower(&DAY_17[5000..], "", STATED);
    for later in [on_the_tower, on_an_empty_floor, tower(DAY_17, "erase", STATED)] {
        assert_reports("day17", DAY_17, &(right.clone() + &later), 1, "something was not reset");
    }
}

#[test]
fn a_line_that_is_not_stated_is_other_output() {
    let [right, wrong] = ["", "erase"].map(|mistake| tower(DAY_17, mistake, STATED));
    for line in ["rock 2023: height ", "rock 2022: height 3207 (12 ms)\n", "rock 2022: height 7\n"]
    {
        assert_blames("day17", DAY_17, &(right.clone() + line), &(wrong.clone() + line));
    }
}

#[test]
fn each_run_is_judged_alone() {
    let [example, right] = [JETS, DAY_17].map(|jets| tower(jets, "", STATED));
    let wrong = tower(DAY_17, "erase", STATED);
    let short = String::from_iter(right.split_inclusive('\n').take(100));
    assert_blames("day17", DAY_17, &(short.clone() + &right), &(short + &wrong));
    let report =
        assert_blames("day17", DAY_17, &(example.clone() + &right), &(example.clone() + &wrong));
    assert_says(&report, "Lines 1 to 2022 are taken to be of the example");
    // A first run that fits the example just as long may be of it. It is not blamed, and does not pass.
    let first = tower(JETS, "gap=4", STATED);
    assert_reports("day17", DAY_17, &(first.clone() + &wrong), 3, "erased rock: ");
    assert_reports("day17", DAY_17, &(first + &right), 1, "the run that starts at line 1");
    // One that fits the input for longer is of the input.
    let first = tower(DAY_17, "left=1 gap=2", STATED);
    for second in [&right, &wrong] {
        assert_blames("day17", DAY_17, &right.repeat(2), &(first.clone() + second));
    }
    assert_reports("day17", DAY_17, &example, 1, "may be of the puzzle's example");
    let stopped = "rock 1: height 1\nrock 2: height 4\nrock 3: height 6\nTraceback\n";
    assert_reports("day17", DAY_17, stopped, 1, "may be of the puzzle's example");
}

#[test]
fn the_first_of_two_sparse_runs_is_blamed_at_its_first_wrong_line() {
    let log = include_str!("../../cases/stated/two-sparse-runs.log");
    let report = assert_reports("day17", DAY_17, log, 3, "goes wrong at line 2.");
    assert!(!report.contains("example"), "{report}");
}

#[test]
fn a_sparse_run_of_the_example_whose_offset_fits_the_input_by_chance_is_not_accused() {
    // After 100 rocks, the example has 157 rows and the input 162.
    let layout: Layout<'_> = &|rock, _, after| hundredth(rock, STATED(rock, 0, after + 5));
    let [example, own] = [JETS, DAY_17].map(|jets| tower(jets, "", layout));
    for log in [example.clone() + &own, own + &example] {
        assert_reports("day17", DAY_17, &log, 0, "each is 5 too high");
    }
    assert_reports("day17", DAY_17, &example, 1, "may be of the puzzle's example");
}

#[test]
fn a_part_limits_the_rocks() {
    let log = tower(DAY_17, "", STATED) + "rock 2023: height 9999\n";
    assert_reports("day17 --part 1", DAY_17, &log, 0, "as far as 2022 rocks");
    assert_reports("day17 --part 2", DAY_17, &log, 3, "wrong at line 2023");
}

#[test]
fn a_log_that_ends_one_rock_off_is_told_so_under_part_1_too() {
    for (rocks, is_off) in [(2021, true), (2022, false), (2023, true), (2024, false)] {
        let log = output(&format!("day17 --trace --rocks {rocks}"), DAY_17);
        for arguments in ["day17", "day17 --part 1"] {
            let report = assert_reports(arguments, DAY_17, &log, 0, "agrees");
            assert_eq!(report.contains("check the rock count"), is_off, "{report}");
        }
    }
}

#[test]
fn a_sparse_log_is_told_which_rocks_to_log() {
    let log = tower(DAY_17, "", &|rock, _, after| {
        hundredth(rock, STATED(rock, 0, after + i64::from(rock > 1750)))
    });
    let report = assert_reports("day17", DAY_17, &log, 3, "among rocks 1701 to 1800.");
    assert_says(&report, "log each of those rocks");
    assert!(!report.contains('@'), "{report}");
}

#[test]
fn stated_lines_are_told_what_to_print_only_if_their_meaning_is_in_doubt() {
    for (log, words, has_hint) in [
        ("rock 1: height 2\n", "here is a lead", false),
        ("rock 1: height 1\nrock 2: height 4\nrock 1: height 2\n", "here is a lead", false),
        ("rock 9: height 17\nrock 12: height 2", "cut short", false),
        ("rock 10: height 17\nrock 11: height 17\n", "cannot tell", true),
    ] {
        let error = assert_reports("day17", JETS, log, 1, words);
        assert_eq!(error.contains("in just this shape"), has_hint, "{error}");
    }
}

#[test]
fn runs_that_count_in_two_ways_are_not_accused() {
    let from_1 = tower(DAY_17, "", STATED);
    let from_0 = tower(DAY_17, "", &|rock, _, after| STATED(rock - 1, 0, after));
    let short = String::from_iter(from_1.split_inclusive('\n').take(100));
    for log in [from_1.clone() + &from_0, short + &from_0, from_0 + &from_1] {
        assert_reports("day17", DAY_17, &log, 1, "here is a lead");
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
fn a_line_that_is_cut_short_is_not_accused() {
    let right = tower(DAY_17, "", STATED);
    let cut = &right[..right.len() - 3];
    for log in [cut.into(), format!("{cut}^CTraceback\n")] {
        assert_reports("day17", DAY_17, &log, 1, "line 2022 may be cut short");
    }
    assert_reports("day17", DAY_17, &format!("{cut}\n"), 3, "wrong at line 2022");
}

/// After 2000 rocks it skips whole periods and `more` rocks, but adds no rows.
fn skipping(more: usize) -> String {
    let history = History::new(&Jets::parse(DAY_17).unwrap(), u64::MAX);
    let period = history.cycle().unwrap().period();
    let skipped = ((PART_2_ROCKS - 9000) / period * period) as usize + more;
    let number = |rock| if rock > 2000 { rock + skipped } else { rock };
    tower(DAY_17, "", &|rock, _, after| STATED(number(rock), 0, after))
}

#[test]
fn a_skip_of_whole_periods_may_keep_its_rows_apart() {
    assert_reports("day17", DAY_17, &skipping(0), 0, "Line 2001 fits a skip of 579710139 whole");
    assert_reports("day17", DAY_17, &skipping(0).repeat(2), 0, "4044 of its 4044 lines");
    let with = |height: u64| format!("{}rock 1000000000000: height {height}\n", skipping(0));
    assert_blames("day17", DAY_17, &with(1_592_463_768_116), &with(1_592_463_768_116 - 2747));
}

#[test]
fn rows_that_are_kept_apart_need_no_earlier_lines() {
    for earlier in ["", "rock 2022: height 3068\n"] {
        let log = format!("{earlier}rock 1000000000000: height 184\n");
        assert_reports("day17", JETS, &log, 0, "leaves out their 1514285714104 rows");
    }
    let no_whole_periods = "rock 1000000000000: height 30\n";
    assert_reports("day17", JETS, no_whole_periods, 1, "here is a lead");
}

#[test]
fn a_skip_that_adds_its_rows_and_not_its_rocks_is_not_accused() {
    let skipped = |rock| if rock > 1900 { 579_710_143 * 2747 } else { 0 };
    let log = tower(DAY_17, "", &|rock, _, after| STATED(rock, 0, after + skipped(rock)));
    assert_reports("day17", DAY_17, &log, 1, "cannot tell whether line 1901 is wrong");
    let to_part_1 =
        tower(JETS, "", &|rock, _, after| STATED(rock, 0, after + 53 * i64::from(rock > 87)));
    assert_reports("day17", JETS, &to_part_1, 1, "cannot tell whether line 88 is wrong");
}

#[test]
fn a_wrong_skip_is_told_with_the_true_cycle() {
    let one_period_short = format!("rock 1000000000000: height {}\n", 1_592_463_768_116_u64 - 2747);
    let all = tower(DAY_17, "", STATED) + &one_period_short;
    let logs = [1, 2, 3, 4, 5, 700].map(|more| (skipping(more), 2000));
    for (log, last) in logs.into_iter().chain([(all, 2022)]) {
        let words = format!("Your log goes wrong at line {}.", last + 1);
        let report = assert_reports("day17", DAY_17, &log, 3, &words);
        assert_says(&report, &format!("The jump from rock {last} to rock "));
        assert_says(&report, "The tower repeats every 1725 rocks, which add 2747 rows");
    }
}
