//! Naming the mistake in a day 17 solution from its runs.

use std::fs;

use fastrand::Rng;
#[cfg(unix)]
use solve::day17::History;

use crate::harness::{JETS, Outcome, assert_says, output, run, run_apart};
use crate::planted::{FAULTY_DAY17, TABLE, assert_names, heights, names, tower};

const FULL_SIZE: &str = include_str!("../../cases/day17/full-size-1.txt");

fn check(part: u8, jets: &str, options: &str) -> Outcome {
    let part = part.to_string();
    let arguments = ["day17", "--part", &part, "--my-program", &FAULTY_DAY17];
    run_apart(arguments.into_iter().chain(options.split_whitespace()), jets)
}

#[test]
fn each_mistake_is_named_from_its_runs() {
    for (name, plantings) in TABLE {
        assert_names(check(1, FULL_SIZE, &format!("only-1 {}", plantings[0])), &[name]);
    }
}

#[test]
#[ignore = "slow"]
fn each_other_form_of_a_mistake_is_named_too() {
    for (name, plantings) in TABLE {
        for options in &plantings[1..] {
            assert_names(check(1, FULL_SIZE, &format!("only-1 {options}")), &[name]);
        }
    }
}

#[test]
#[ignore = "slow"]
fn pairs_are_named() {
    for (options, pair) in [
        ("tops newline=1", ["column tops", "newline"]),
        ("fall right=6", ["fall test", "width"]),
        ("gap=4 four", ["missing shape", "start height"]),
    ] {
        assert_names(check(1, FULL_SIZE, &format!("only-1 {options}")), &pair);
    }
    assert_names(check(1, FULL_SIZE, "only-1 erase top-row"), &["erased rock", "top row"]);
}

#[test]
fn a_named_mistake_shows_the_first_rock_that_it_misplaces() {
    let [right, wrong] = ["", "tops"].map(|options| tower::build(FULL_SIZE, options, 2022));
    let rock = right.iter().zip(wrong).position(|(a, b)| (a.x, a.y) != (b.x, b.y)).unwrap();
    let report = check(1, FULL_SIZE, "only-1 tops").out;
    assert_says(&report, &format!("It first misplaces rock {rock},"));
    assert_says(&report, &format!("to its left and {} row", right[rock].y));
}

#[test]
#[ignore = "slow"]
fn a_mistake_outside_the_table_gets_no_name() {
    for options in ["column=3", "hiccup=40", "fall push four"] {
        let report = assert_names(check(1, FULL_SIZE, &format!("only-1 {options}")), &[]);
        assert_says(&report, " of 7 inputs");
        assert_says(&report, "`rock 12: height 17`, and give that to --my-log");
    }
}

#[test]
#[ignore = "slow"]
fn a_right_program_passes_in_each_style_of_output() {
    for style in ["{}", "chatty", "as-lines chatty", "as-timed", "as-tested"] {
        for (part, jets) in [(1, FULL_SIZE), (2, JETS)] {
            let Outcome { code, out, err } = check(part, jets, style);
            assert!(code == 0 && out.contains("which is right"), "{part} {style}: {out}{err}");
        }
    }
    assert_eq!(check(2, FULL_SIZE, "as-cycle").code, 0);
    assert_eq!(check(1, FULL_SIZE, "as-unwritten").code, 0);
    // Neither a period's rows nor part 1 is taken for the part that is missing.
    assert_eq!(check(1, FULL_SIZE, "as-cycle").code, 1);
    assert_eq!(check(2, FULL_SIZE, "as-unwritten").code, 1);
}

#[test]
fn a_mistake_in_part_2_is_named() {
    for (options, name) in [
        ("first-repeat", "first repeat"),
        ("first-repeat from-later", "first repeat"),
        ("remainder", "remainder"),
        ("more", "rock count"),
        ("fewer", "rock count"),
        ("top-row", "top row"),
        ("typed", "fixed cycle"),
    ] {
        let report = assert_names(check(2, FULL_SIZE, &format!("only-2 {options}")), &[name]);
        let right = run("day17 --part 2", FULL_SIZE).out;
        assert!(!report.contains(right.trim()) || report.contains("which is right"), "{report}");
    }
}

#[test]
fn one_wrong_answer_names_no_mistake() {
    let report = assert_names(check(1, FULL_SIZE, "only-1 fewer add=3"), &[]);
    assert_says(&report, "do not show which mistake");
    assert_says(&assert_names(check(1, JETS, "only-1 fewer add=3"), &[]), "wrong on 1 of our 6");
}

#[test]
#[ignore = "slow"]
fn a_pair_that_the_table_lacks_gets_no_name() {
    let mut rng = Rng::with_seed(21);
    for round in 0..24 {
        let jets = fs::read_to_string(format!("tests/cases/day17/full-size-{}.txt", rng.u8(1..=4)));
        let part = 1 + round % 2;
        let first = match round % 4 {
            0 => rng.choice(TABLE[..11].iter().map(|row| row.1[0])).unwrap().into(),
            _ => format!("rocks={}", rng.choice([-3, -2, -1, 1, 2, 3]).unwrap()),
        };
        let options = format!("only-{part} {first} add={}", rng.choice([-3, -2, 1, 2, 3]).unwrap());
        let outcome = check(part, &jets.unwrap(), &options);
        assert!(outcome.code == 3 && names(&outcome.out).is_empty(), "{options}: {outcome:?}");
    }
}

#[test]
fn a_count_with_a_zero_too_few_or_too_many_is_told() {
    for (options, words) in [
        ("zeros=11", "is the height after 100000000000 (10^11) rocks"),
        ("zeros=13", "is the height after 10000000000000 (10^13) rocks"),
        ("zeros=11 add=2", "is very close to the height after 100000000000 (10^11) rocks"),
    ] {
        let report = assert_names(check(2, FULL_SIZE, &format!("only-2 {options}")), &[]);
        assert_says(&report, words);
        assert!(!report.contains("key"), "{report}");
    }
}

#[test]
fn a_steady_error_is_told_with_the_true_cycle() {
    let report = assert_names(check(2, JETS, "only-2 add=2"), &[]);
    assert_says(&report, "The error is steady: each answer is 2 rows too high.");
    assert_says(&report, "the true cycle adds 53 rows in 35 rocks");
    assert_says(
        &assert_names(check(1, JETS, "only-1 add=-3"), &[]),
        "each answer is 3 rows too low",
    );
}

#[test]
fn with_the_right_rate_each_error_is_told() {
    let height =
        |rocks: u64| output(&format!("day17 --rocks {rocks}"), FULL_SIZE).trim().parse::<i64>();
    let error = height(999_999_999_998).unwrap() - height(1_000_000_000_000).unwrap();
    let report = assert_names(check(2, FULL_SIZE, "only-2 rocks=-2"), &[]);
    assert_says(&report, &format!("it is out by {error} on your file"));
    assert!(report.contains("Right rate") && !report.contains("steady"), "{report}");
}

#[test]
fn keys_are_advised_only_where_a_false_repeat_fits() {
    const KEY: &str = "the key that finds your cycle";

    assert_says(&check(2, FULL_SIZE, "only-2 first-repeat").out, KEY);
    let inexact = assert_names(check(2, FULL_SIZE, "only-2 first-repeat add=40"), &[]);
    assert!(inexact.contains("fits a false cycle") && inexact.contains(KEY), "{inexact}");
    let other = assert_names(check(2, FULL_SIZE, "gain"), &[]);
    assert_says(&other, "is wrong. The cause is not known.\n");
    assert!(other.contains("Wrong rate on 7") && !other.contains(KEY), "{other}");
}

#[test]
fn under_part_2_a_fault_in_part_1_is_told_first_and_why() {
    for style in ["", "as-lines", "as-tested chatty"] {
        let report = assert_names(check(2, FULL_SIZE, &format!("{style} tops")), &["column tops"]);
        let opening = "Part 2 is wrong on 7 of 7 inputs. Part 1 is wrong too, and is told first, as \
                       part 2 rests on it.\n\nYour program is wrong in part 1";
        assert!(report.starts_with(opening), "{report}");
    }
    // Part 1 is right on the example, so the next step is about part 2.
    assert_says(&check(2, JETS, "fewer add=3").out, "with --part 2 --my-answer 15142857142");
    let report = assert_names(check(2, FULL_SIZE, "only-1 tops"), &["column tops"]);
    assert!(report.starts_with("An answer to part 2 was not found"), "{report}");
}

#[test]
fn the_same_number_for_every_input_has_two_causes() {
    let Outcome { code, err, .. } = check(1, JETS, "jets.txt");
    assert_eq!(code, 1, "{err}");
    assert_says(
        &err,
        "it prints 3068 for every input that it is given, which is the example's answer.",
    );
    assert_says(&err, "Either it reads another file, or its answer does not depend on the jets.");
}

#[test]
fn a_program_that_is_right_on_its_own_file_alone_is_told_so() {
    let report = assert_names(check(1, JETS, "only-1 tops"), &["column tops"]);
    assert_says(&report, "right on your own file, but wrong on 6 of our 6 test inputs");
}

#[test]
#[cfg(unix)]
fn a_test_input_that_shows_the_fault_is_saved_and_its_cycle_is_told() {
    let project = super::scripts::Project::new(&[]);
    project.write("input.txt", JETS);
    for (part, wrong) in [
        (1, "echo $((right + right % 7 + 9))"),
        (2, "echo $((right / 99 * 100))"),
        (2, "echo $((right + right % 7 + 9))"),
    ] {
        let text = format!(
            "right=$(solve day17 -p {part} $1); cmp -s $1 $REAL/input.txt && echo $right || {wrong}"
        );
        project.write("mine", &text);
        let line = format!("solve day17 -p {part} input.txt --my-program sh mine {{}}");
        let report = String::from_utf8(project.shell(&line).output().unwrap().stdout).unwrap();
        let file = report.split_once("is saved in ").expect(&report).1.lines().next().unwrap();
        let jets = fs::read_to_string(file).unwrap();

        let given = project.command("sh").args(["mine", file]).output().unwrap().stdout;
        let (given, right) =
            (String::from_utf8(given).unwrap(), output(&format!("day17 -p {part}"), &jets));
        assert_says(
            &report,
            &format!("gives {}, and the right answer is {}.", given.trim(), right.trim()),
        );
        let history = History::new(&jets.parse().unwrap(), u64::MAX);
        let cycle = history.cycle().unwrap();
        let words =
            format!("saved input, the true cycle adds {} rows in {}", cycle.gain(), cycle.period());
        assert_says(&report, if part == 2 { &words } else { "give that to --my-log" });
        assert!(!report.contains("For your file"), "{report}");
    }
}

#[test]
fn no_input_is_saved_if_the_users_own_shows_the_fault() {
    assert!(!assert_names(check(1, FULL_SIZE, "only-1 tops"), &["column tops"]).contains("saved"));
}

#[test]
fn a_raised_floor_is_not_said_to_fit_one_number() {
    let answer = heights(FULL_SIZE, "keep=20", 2022)[2021];
    let Outcome { code, out, .. } = run(&format!("day17 --part 1 --my-answer {answer}"), FULL_SIZE);
    assert!(code == 3 && !out.contains("raised floor"), "{out}");
}

#[test]
fn one_number_only_fits_a_mistake() {
    let answer = heights(FULL_SIZE, "tops", 2022)[2021];
    let report = assert_names(run(&format!("day17 --part 1 --my-answer {answer}"), FULL_SIZE), &[]);
    assert_says(&report, "It fits the mistake `column tops`");
    assert_says(&report, "--my-program");
    assert!(!run("day17 --part 1 --my-answer 17", FULL_SIZE).out.contains("fits"));
}

#[cfg(unix)]
fn script(part: &str, text: &str, jets: &str) -> (Outcome, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let text = format!("cp $1 {0}/$(ls {0} | wc -l | tr -d ' '); {text}", folder.path().display());
    let command = ["day17", "--part", part, "--my-program", "sh", "-c", &text, &FAULTY_DAY17, "{}"];
    let outcome = run_apart(command, jets);
    (
        outcome,
        (0..)
            .map_while(|run| fs::read_to_string(folder.path().join(run.to_string())).ok())
            .collect(),
    )
}

#[test]
#[cfg(unix)]
fn the_patterns_are_always_the_same_and_end_as_the_users_file_does() {
    let (_, bare) = script("1", "\"$0\" only-1 $1", JETS.trim());
    let (outcome, crlf) = script("1", "\"$0\" only-1 four $1", &JETS.replace('\n', "\r\n"));
    assert!(outcome.code == 3 && crlf.len() <= 13 && bare[0] == JETS.trim(), "{outcome:?}");
    let ours = Vec::from_iter(bare.iter().zip(crlf).filter(|(bare, _)| *bare != JETS.trim()));
    assert_eq!(ours.len(), 6);
    for (bare, crlf) in ours {
        assert!(bare.len() == 10_091 && crlf == format!("{bare}\r\n"));
        assert!(bare.contains("><<<<>") && !bare.contains("<<<<<") && !bare.contains(">>>>>"));
    }
}
