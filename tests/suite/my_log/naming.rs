//! Naming the mistake in a day 17 solution from its log.

use std::fs;

use super::check as check_log;
use crate::harness::{JETS, Outcome, assert_says, table};
use crate::planted::{TABLE, assert_names, heights, names, tower};

const FULL_SIZE: &str = include_str!("../../cases/day17/full-size-1.txt");

fn certain(heights: impl IntoIterator<Item = i64>) -> String {
    (1..).zip(heights).map(|(rock, height)| format!("rock {rock}: height {height}\n")).collect()
}

#[test]
fn each_mistake_is_named_from_its_log() {
    for (name, plantings) in TABLE {
        for options in plantings {
            // One rock too many leaves every height right, and a lost jet may leave them so.
            let log = heights(FULL_SIZE, options, 2022);
            if log != heights(FULL_SIZE, "", 2022) {
                assert_names(check_log("day17", FULL_SIZE, certain(log)), &[name]);
            } else {
                assert!(["rock count", "lost jet", "newline"].contains(&name), "{options}");
            }
        }
    }
    let one_more = check_log("day17", FULL_SIZE, certain(heights(FULL_SIZE, "", 2023)));
    assert!(one_more.code == 0 && one_more.out.contains("check the rock count"), "{one_more:?}");
}

#[test]
fn pairs_are_named() {
    for (options, pair) in [
        ("tops newline=1", ["column tops", "newline"]),
        ("fall right=6", ["fall test", "width"]),
        ("gap=4 four", ["missing shape", "start height"]),
    ] {
        let bare =
            heights(FULL_SIZE, options, 2022).into_iter().map(|height| format!("{height}\n"));
        assert_names(check_log("day17", FULL_SIZE, String::from_iter(bare)), &pair);
    }
}

#[test]
fn a_named_mistake_shows_the_first_rock_that_it_misplaces() {
    let [right, wrong] = ["", "tops"].map(|options| tower::build(FULL_SIZE, options, 2022));
    let rock = right.iter().zip(wrong).position(|(a, b)| (a.x, a.y) != (b.x, b.y)).unwrap();
    let log = certain(heights(FULL_SIZE, "tops", 2022));
    let report = check_log("day17", FULL_SIZE, log).out;
    assert_says(&report, &format!("It first misplaces rock {rock},"));
    assert_says(&report, &format!("to its left and {} row", right[rock].y));
}

#[test]
fn a_mistake_outside_the_table_or_a_log_that_ends_too_soon_gets_no_name() {
    for options in ["column=3", "hiccup=40", "fall push four"] {
        assert_names(
            check_log("day17", FULL_SIZE, certain(heights(FULL_SIZE, options, 2022))),
            &[],
        );
    }
    let [right, wrong] = ["", "four"].map(|options| heights(FULL_SIZE, options, 99));
    let rock = 1 + right.iter().zip(&wrong).position(|(right, wrong)| right != wrong).unwrap();
    assert_names(check_log("day17", FULL_SIZE, certain(wrong[..rock + 19].to_vec())), &[]);
    assert_names(
        check_log("day17", FULL_SIZE, certain(wrong[..rock + 20].to_vec())),
        &["missing shape"],
    );
}

#[test]
fn mistakes_that_fit_alike_are_all_given() {
    // A pattern so short leaves several mistakes with the same heights.
    let Outcome { out, .. } =
        check_log("day17", "<<<>\n", certain(heights("<<<>\n", "last-jet", 99)));
    assert!(names(&out).len() > 1 && out.contains("fit just as well"), "{out}");
}

#[test]
fn real_towers_get_their_first_wrong_rock_and_their_names() {
    let right = heights(FULL_SIZE, "", 2022);
    for row in table("real-towers.tsv") {
        let changes = [&*row[5]]
            .into_iter()
            .chain(row[6].split(','))
            .map(|gain| gain.parse::<i64>().unwrap());
        let heights = Vec::from_iter(changes.scan(0, |height, gain| {
            *height += gain;
            Some(*height)
        }));
        let rock = 1 + right.iter().zip(&heights).position(|(right, own)| right != own).unwrap();
        let mut expected = Vec::from_iter(row[4].split_terminator('+'));
        expected.sort_unstable();
        let report = assert_names(check_log("day17", FULL_SIZE, certain(heights)), &expected);
        assert_says(&report, &format!("wrong at line {rock}.\n"));
        assert_says(&report, &format!("After rock {rock}, "));
    }
}

/// A line for each rock of a tower with this mistake, given its number, its landing and its top.
fn log_of_tops(jets: &str, mistake: &str, line: fn(usize, &tower::After, i64) -> String) -> String {
    let landings = tower::build(jets, mistake, 300);
    let top = |rock: usize| landings[rock].y + [2, 1, 3, 3, 4][rock % 5];
    (1..=300).map(|rock| line(rock, &landings[rock], top(rock)) + "\n").collect()
}

#[test]
fn a_rocks_own_top_that_is_called_the_height_is_named() {
    for (number, mistake) in (1..=8).zip(["", "last"].repeat(4)) {
        let jets = fs::read_to_string(format!("tests/cases/day17/full-size-{number}.txt")).unwrap();
        let log = log_of_tops(&jets, mistake, |rock, tower::After { x, y, jet, .. }, top| {
            format!("rock {rock} at ({x},{y}) jet={jet} height={top}")
        });
        assert_names(check_log("day17", &jets, log), &["last rock"]);
    }
}

#[test]
fn the_height_at_which_a_rock_lands_is_not_the_towers() {
    for line in [
        |_, rock: &tower::After, _| format!("came to rest at height {}", rock.y),
        |_, _: &tower::After, top| format!("came to rest at height {top}"),
    ] {
        let outcome = check_log("day17", FULL_SIZE, log_of_tops(FULL_SIZE, "", line));
        assert_eq!(outcome.code, 0, "{outcome:?}");
    }
}

#[test]
fn bare_tops_are_refused_with_the_true_doubt() {
    let error = check_log("day17", JETS, "1\n4\n6\n7\n9\n10\n13\n15\n17\n14\n").err;
    assert_says(
        &error,
        "the height for each rock, or a line for each rock, with that rock's own top",
    );
}
