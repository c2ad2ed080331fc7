//! `--my-answer`, and the false cycle that it shares with `--explain`.

use std::collections::HashMap;

use crate::harness::{JETS, NOTES, Outcome, assert_says, output, run};

const FULL_SIZE: &str = include_str!("../../inputs/day17-full-size.txt");
const ROCKS: u128 = 1_000_000_000_000;

#[track_caller]
fn report(arguments: &str, answer: impl Into<u128>, input: &str) -> String {
    let Outcome { code, out, err } =
        run(&format!("{arguments} --my-answer {}", answer.into()), input);
    assert!(code == 3 && !err.contains("error"), "{out}{err}");
    out
}

/// The report on a height in part 2, which must have one line about the rate.
#[track_caller]
fn rate_report(answer: u128, rate: &str) -> String {
    let report = report("day17 --part 2", answer, FULL_SIZE);
    let lines = report
        .lines()
        .filter(|line| line.starts_with("Right rate") || line.starts_with("Wrong rate"));
    assert!(matches!(Vec::from_iter(lines)[..], [line] if line.starts_with(rate)), "{report}");
    assert_eq!(report.matches("Next: ").count(), 1, "{report}");
    report
}

fn height(rocks: u128) -> u128 {
    output(&format!("day17 --rocks {rocks}"), FULL_SIZE).trim().parse().unwrap()
}

#[test]
fn an_answer_is_right_too_high_or_too_low() {
    assert_eq!(output("day17 --part 1 --my-answer 3068", JETS), "3068 is right.\n");
    assert_eq!(output("day22 --part 2 --my-answer 5031", NOTES), "5031 is right.\n");
    let low = report("day17 --rocks 10", 15_u8, JETS);
    assert!(
        low.starts_with("15 is too low, by 2. The right answer is 17.\n")
            && low.contains("--my-log")
    );
    for (arguments, input) in [("day17 --part 2", JETS), ("day22 --part 1", NOTES)] {
        assert_says(&report(arguments, u64::MAX, input), "too high");
        assert_says(&report(arguments, 0_u8, input), "too low");
    }
    assert_says(&report("day17 --rocks 18446744073709551615", u64::MAX, ">"), "Wrong rate");
}

#[test]
fn the_true_rate_is_right_however_far_out_the_sum_is() {
    let jets = solve::day17::Jets::parse(FULL_SIZE).unwrap();
    let gain = u128::from(solve::day17::History::new(&jets, u64::MAX).cycle().unwrap().gain());
    let right = height(ROCKS);
    for answer in [right - 2 * gain, right + 2 * gain] {
        let report = rate_report(answer, "Right rate");
        assert!(
            report.ends_with(&format!(" = {right}\n")) && !report.contains("Yours is the"),
            "{report}"
        );
    }
    rate_report(right - 2 * gain - 1, "Right rate");
    for periods in [3, 5000] {
        assert_says(
            &rate_report(right + periods * gain, "Right rate"),
            &format!("exactly the height of {periods} whole cycles"),
        );
    }
    let other = self::report(
        "day17 --part 2",
        1_555_102_046_530_u64,
        include_str!("../cases/day17/full-size-4.txt"),
    );
    assert!(other.contains("Right rate") && !other.contains("Wrong rate"), "{other}");
    let more = (1..=3).find(|more| height(ROCKS + more) > right).unwrap();
    assert_says(&rate_report(height(ROCKS + more), "Right rate"), &format!("after {more} rock"));
    let fewer = (1..=3).find(|fewer| height(ROCKS - fewer) < right).unwrap();
    assert_says(&rate_report(height(ROCKS - fewer), "Right rate"), " fewer.");
}

#[test]
fn a_wrong_rate_is_matched_to_a_cycle() {
    let jets = FULL_SIZE.trim().len() as u128;
    for (answer, fit, why) in [
        (1_514_285_714_288, "53 rows in 35 rocks", "the example's cycle"),
        (ROCKS * 2689 / 1735 + 2 * 2689, "2689 rows in 1735 rocks", "--my-log"),
        (ROCKS * 78_437 / (5 * jets), &*format!("78437 rows in {} rocks", 5 * jets), "5 times"),
        (ROCKS * 380 / 245, "2660 rows in 1715 rocks", "grows at another rate, the fit is chance"),
        (1_561_741_929_696, "no likely cycle fits", "--my-log"),
    ] {
        let report = rate_report(answer, "Wrong rate");
        assert!(report.contains(fit) && report.contains(why), "{report}");
        assert!(!report.contains("repeat") && !report.contains("key"), "{report}");
    }
}

#[test]
fn the_first_repeat_is_the_one_that_a_plain_search_finds() {
    let trace = output("day17 --trace --rocks 5000", FULL_SIZE);
    let mut seen = HashMap::new();
    let mut rows = trace.lines().skip(1).map(|line| Vec::from_iter(line.split('\t')));
    let (start, end) = rows
        .find_map(|row| {
            let [rock, jets] = [row[0], row[4]].map(|field| field.parse::<u128>().unwrap());
            Some((seen.insert((rock % 5, jets % FULL_SIZE.trim().len() as u128), rock)?, rock))
        })
        .unwrap();
    let (period, gain) = (end - start, height(end) - height(start));
    let answer = height(start + (ROCKS - start) % period) + (ROCKS - start) / period * gain;

    let report = rate_report(
        answer,
        &format!(
            "Wrong rate: your average height per rock fits a cycle of {gain} rows in {period} rocks"
        ),
    );
    assert_says(&report, "first repeat");
    let explanation = output("day17 --explain", FULL_SIZE);
    for words in
        [&*format!("from rock {start} to rock {end}"), "a false cycle", &format!("give {answer}.")]
    {
        assert_says(&explanation, words);
    }
    assert!(!output("day17 --explain", JETS).contains("false"));
    assert_says(&output("day17 --explain", ">>><><<"), "It has the true rate");
    assert_says(
        &self::report("day17 --part 2", 2_400_000_000_000_u64, "<><><<"),
        "after rocks 0 and 10",
    );
    let near = self::report("day17 --part 2", 1_514_285_714_288_u64 - 107, JETS);
    assert!(near.contains("Right rate") && !near.contains("first repeat"), "{near}");
}

#[test]
fn a_password_is_read_back_and_no_more_is_said_than_it_shows() {
    let remarks = ["Only the facing", "from 0", "part 1", "is a wall", "off the board"];
    for (answer, pose, expected) in [
        (5028_u32, "row 5, column 7, facing right", &["Only the facing"][..]),
        (4027, "row 4, column 6, facing up", &["from 0", "off the board"]),
        (6032, "row 6, column 8, facing right", &["part 1"]),
        (1049, "row 1, column 12, facing down", &["is a wall"]),
        (9038, "row 9, column 9, facing left", &[]),
    ] {
        let report = report("day22 --part 2", answer, NOTES);
        for words in [pose, "row 5, column 7, facing up", "--my-program"] {
            assert_says(&report, words);
        }
        assert_eq!(
            Vec::from_iter(remarks.into_iter().filter(|words| report.contains(words))),
            expected
        );
    }
    // Column 300 of row 1 has the password of column 50 of row 2.
    let wide = |rows: usize| format!("{}\n1", format!("{}\n", ".".repeat(301)).repeat(rows));
    assert_says(&report("day22 --part 1", 2200_u32, &wide(1)), "row 1, column 300, facing right.");
    assert_says(&report("day22 --part 1", 2200_u32, &wide(2)), "or a tile with the same password");
}

#[test]
fn an_answer_may_be_written_as_programs_print_it() {
    for answer in ["1,514,285,714,288", "1514285714288.00", "1.514285714288e+12"] {
        let report = output(&format!("day17 --part 2 --my-answer {answer}"), JETS);
        assert_eq!(report, "1514285714288 is right.\n");
    }
}

#[test]
fn an_answer_may_be_negative_or_past_64_bits() {
    let Outcome { code, out, .. } = run("day17 --part 1 --my-answer -5", JETS);
    assert!(code == 3 && out.starts_with("-5 is too low, by 3073."), "{out}");
    assert!(!out.contains("overflowed"), "part 1 is too small for that: {out}");
    assert_says(&run("day17 --part 2 --my-answer -5", JETS).out, "overflowed");
    assert_says(&run("day22 --part 1 --my-answer -5", NOTES).out, "far off the board");

    let most = format!("day17 --rocks {}", u64::MAX);
    let height = output(&most, JETS);
    assert!(height.trim().parse::<u128>().unwrap() > u64::MAX.into());
    assert_says(&output(&format!("{most} --my-answer {height}"), JETS), " is right.");
    for answer in [i128::MIN, i128::MAX] {
        assert_eq!(run(&format!("{most} --my-answer {answer}"), JETS).code, 3);
    }
    assert_eq!(run(&format!("day22 --part 1 --my-answer {}", i128::MIN), NOTES).code, 3);
}

#[test]
fn the_height_after_another_power_of_ten_is_told() {
    for zeros in [9, 11, 13] {
        let report = report("day17 --part 2", height(10_u128.pow(zeros)), FULL_SIZE);
        assert_says(
            &report,
            &format!("Yours is the height after {} (10^{zeros})", 10_u128.pow(zeros)),
        );
        assert!(!report.contains("key"), "{report}");
    }
}

#[test]
fn the_examples_answer_is_recognised_for_another_input() {
    let notes = include_str!("../../inputs/day22-full-size.txt");
    for (arguments, answer, input, example) in [
        ("day17 --part 1", 3068_u64, FULL_SIZE, JETS),
        ("day17 --part 2", 1_514_285_714_288, FULL_SIZE, JETS),
        ("day22 --part 1", 6032, notes, NOTES),
        ("day22 --part 2", 5031, notes, NOTES),
    ] {
        assert_says(&report(arguments, answer, input), "an answer to the example");
        let other_part =
            arguments.replace("t 1", "t 3").replace("t 2", "t 1").replace("t 3", "t 2");
        assert!(!report(&other_part, answer, example).contains("the example,"));
    }
}

#[test]
fn a_key_of_the_rows_that_are_said_to_be_enough_finds_the_true_cycle() {
    let report = rate_report(ROCKS * 2729 / 1720, "Wrong rate");
    let rows: usize =
        report.split("the top ").last().unwrap().split(' ').next().unwrap().parse().unwrap();
    let tower = crate::reference::tower::Tower::build(FULL_SIZE, 6000);
    // Each rock looks at the row below the one that it lands in.
    let depths = tower.landings.windows(2).map(|pair| pair[0].height + 1 - pair[1].y);
    assert_eq!(depths.max(), Some(rows));
}

#[test]
fn the_example_is_known_however_it_is_saved() {
    let wrapped = format!("{}\n{}", &JETS[..20], &JETS[20..]);
    for (arguments, answer, input) in
        [("day17 --part 2", 3068_u64, wrapped), ("day22 --part 2", 6032, NOTES.to_lowercase())]
    {
        let report = report(arguments, answer, &input);
        assert!(!report.contains("an answer to the example"), "{report}");
    }
}

#[test]
fn a_right_rate_is_not_blamed_on_the_sum_alone() {
    assert_says(&rate_report(height(ROCKS) + 9, "Right rate"), "no jet index left from part 1");
}
