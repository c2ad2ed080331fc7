//! Naming the mistake in a day 17 solution from its log.

use super::check as check_log;
use crate::harness::{Outcome, assert_says, table};
use crate::planted::{TABLE, assert_names, heights, names, tower};

const FULL_SIZE: &str = include_str!("../../cases/day17/full-size-1.txt");

fn stated(heights: impl IntoIterator<Item = i64>) -> String {
    (1..).zip(heights).map(|(rock, height)| format!("rock {rock}: height {height}\n")).collect()
}

#[test]
fn each_mistake_is_named_from_its_log() {
    // In a log, the top row's number is only a way of counting.
    for (name, plantings) in TABLE.into_iter().filter(|(name, _)| *name != "top row") {
        for options in plantings {
            // One rock too many leaves every height right, and a lost jet may leave them so.
            let log = heights(FULL_SIZE, options, 2022);
            if log != heights(FULL_SIZE, "", 2022) {
                assert_names(check_log("day17", FULL_SIZE, stated(log)), &[name]);
            } else {
                assert!(["rock count", "lost jet", "newline"].contains(&name), "{options}");
            }
        }
    }
    let one_more = check_log("day17", FULL_SIZE, stated(heights(FULL_SIZE, "", 2023)));
    assert!(one_more.code == 0 && one_more.out.contains("check the rock count"), "{one_more:?}");
}

#[test]
fn pairs_are_named_although_rows_have_an_offset() {
    for (options, pair) in [
        ("tops newline=1", ["column tops", "newline"]),
        ("fall right=6", ["fall test", "width"]),
        ("gap=4 four", ["missing shape", "start height"]),
    ] {
        let log = heights(FULL_SIZE, options, 2022);
        assert_names(check_log("day17", FULL_SIZE, stated(log.clone())), &pair);
        for (offset, words) in [(-1, "each is 1 too low"), (3, "each is 3 too high")] {
            let log = stated(log.iter().map(|height| height + offset));
            assert_says(&assert_names(check_log("day17", FULL_SIZE, log), &pair), words);
        }
    }
}

#[test]
fn a_named_mistake_shows_the_first_rock_that_it_misplaces() {
    let [right, wrong] = ["", "tops"].map(|options| tower::build(FULL_SIZE, options, 2022));
    let rock = right.iter().zip(wrong).position(|(a, b)| (a.x, a.y) != (b.x, b.y)).unwrap();
    let log = stated(heights(FULL_SIZE, "tops", 2022));
    let report = check_log("day17", FULL_SIZE, log).out;
    assert_says(&report, &format!("It first misplaces rock {rock},"));
    assert_says(&report, &format!("to its left and {} row", right[rock].y));
}

#[test]
fn a_mistake_outside_the_table_or_a_log_that_ends_too_soon_gets_no_name() {
    for options in ["column=3", "hiccup=40", "fall push four"] {
        assert_names(check_log("day17", FULL_SIZE, stated(heights(FULL_SIZE, options, 2022))), &[]);
    }
    let [right, wrong] = ["", "four"].map(|options| heights(FULL_SIZE, options, 99));
    let rock = 1 + right.iter().zip(&wrong).position(|(right, wrong)| right != wrong).unwrap();
    assert_names(check_log("day17", FULL_SIZE, stated(wrong[..rock + 19].to_vec())), &[]);
    assert_names(
        check_log("day17", FULL_SIZE, stated(wrong[..rock + 20].to_vec())),
        &["missing shape"],
    );
}

#[test]
fn mistakes_that_fit_alike_are_all_given() {
    // A pattern so short leaves several mistakes with the same heights.
    let Outcome { out, .. } =
        check_log("day17", "<<<>\n", stated(heights("<<<>\n", "last-jet", 99)));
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
        let mut errors = right.iter().zip(&heights).map(|(right, own)| own - right);
        let offset = errors.next().unwrap();
        let rock = 2 + errors.position(|error| error != offset).unwrap();
        let mut expected = Vec::from_iter(row[4].split_terminator('+'));
        expected.sort_unstable();
        let report = assert_names(check_log("day17", FULL_SIZE, stated(heights)), &expected);
        assert_says(&report, &format!("wrong at line {rock}.\n"));
        assert_says(&report, &format!("After rock {rock}, "));
    }
}
