//! An input that was damaged in saving gets an error, and one that was made by hand its answer.

use crate::harness::{JETS, NOTES, assert_says, failure, output};

const FULL_JETS: &str = include_str!("../../inputs/day17-full-size.txt");
const FULL_NOTES: &str = include_str!("../../inputs/day22-full-size.txt");

/// Answers, views and checks must all refuse it, with these words.
#[track_caller]
fn assert_refused(day: u8, input: &str, words: &[&str]) {
    let views = ["--trace", "--draw", "--explain", "--svg"];
    let checks = ["--my-answer 196054", "--my-log README.md", "--my-program absent"];
    let tasks = views.into_iter().chain(checks).chain([""]).map(|task| format!("--part 1 {task}"));
    for task in tasks.chain([String::new()]) {
        let error = failure(1, &format!("day{day} {task}"), input);
        assert!(error.starts_with("error: "), "{error}");
        words.iter().for_each(|words| assert_says(&error, words));
    }
}

fn with_lines(text: &str, change: fn(&mut Vec<String>)) -> String {
    let mut lines = Vec::from_iter(text.lines().map(String::from));
    change(&mut lines);
    lines.join("\n") + "\n"
}

fn each_line(text: &str, change: fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

/// What is left of a text that was pasted into a terminal.
fn pasted(text: &str) -> String {
    each_line(text, |line| line[..line.len().min(4095)].into())
}

#[test]
fn a_real_board_that_lost_or_gained_tiles_is_refused() {
    let refused = |change, words| {
        assert_refused(22, &with_lines(FULL_NOTES, change), &[words, "save it again"]);
    };
    refused(|lines| _ = lines.remove(76), "a board of 199 rows and 14950 tiles");
    refused(|lines| _ = lines.drain(..30), "a board of 170 rows");
    refused(|lines| _ = lines.drain(..100), "a board of 100 rows");
    refused(|lines| lines.insert(120, lines[120].clone()), "a board of 201 rows");
    refused(|lines| _ = lines[76].pop(), "line 77, column 51: found a row of 49 tiles");
    refused(|lines| _ = lines[0].drain(..60), "line 1, column 1: found a row of 90 tiles");
}

#[test]
fn a_board_that_lost_its_indentation_is_refused() {
    let words = ["indentation may have been lost", "save the input again"];
    for notes in [FULL_NOTES, NOTES] {
        assert_refused(22, &each_line(notes, |line| line.trim_start().into()), &words);
        assert_refused(22, &each_line(notes, |line| line.replace("  ", " ")), &words);
        assert_refused(22, &with_lines(notes, |lines| _ = lines[2].remove(0)), &words);
    }
}

#[test]
fn a_board_that_was_made_by_hand_gets_its_answer_alone() {
    let rectangle = |rows, columns| format!("{}\n", ".".repeat(columns)).repeat(rows);
    for board in [
        rectangle(4, 6),
        rectangle(8, 12),
        rectangle(150, 100),
        rectangle(9, 50) + &rectangle(9, 100),
        rectangle(3, 12) + &rectangle(3, 6),
        "..\n .\n..\n.\n".into(),
    ] {
        assert_eq!(output("day22 --part 1", &format!("{board}\n1\n")), "1008\n", "{board}");
        output("day22 --part 1 --my-answer 1008", &format!("{board}\n1\n"));
    }
}

#[test]
fn a_line_that_a_terminal_cut_is_refused() {
    let words = ["terminal", "a space at its end"];
    for (day, input) in [(17, FULL_JETS), (22, FULL_NOTES)] {
        let cut = pasted(input);
        assert_refused(day, &cut, &words);
        assert_refused(day, cut.trim_end(), &words);
        assert_refused(day, &cut.replace('\n', "\r\n"), &words);
    }
    assert_refused(17, &pasted(&format!("{JETS}> {FULL_JETS}")), &["line 2 has exactly 4095"]);
}

#[test]
fn a_whole_line_of_that_length_is_solved() {
    let (jets, notes) = (pasted(FULL_JETS), pasted(FULL_NOTES));
    assert_eq!(solve::day17::answers(&jets).unwrap().0, 3104);
    assert_eq!(output("day17 --part 1", &format!("{} \n", jets.trim_end())), "3104\n");
    let password = solve::day22::answers(&notes).unwrap().0;
    let with_space = format!("{} \n", notes.trim_end());
    assert_eq!(output("day22 --part 1", &with_space), format!("{password}\n"));
    assert_eq!(output("day22 --part 1", &format!("{}\n\n1\n", ".".repeat(4095))), "1008\n");
}

#[test]
fn jets_beside_a_real_input_are_refused() {
    let other = include_str!("../cases/day17/full-size-2.txt");
    for (jets, words) in [
        (format!("{JETS}{FULL_JETS}"), "line 1, column 1: found 40 extra jets"),
        (format!("Day 17\n{FULL_JETS}\n{JETS}"), "line 4, column 1: found 40 extra jets"),
        (format!("> {FULL_JETS}"), "line 1, column 1: found 1 extra jet,"),
        (format!("{FULL_JETS}{other}"), "line 2, column 1: found 10091 extra jets"),
    ] {
        assert_refused(17, &jets, &[words]);
    }
}

#[test]
fn a_real_pattern_may_be_wrapped_or_pasted_twice() {
    for width in [80, 4095, 10_090] {
        let lines = Vec::from_iter(FULL_JETS.as_bytes().chunks(width));
        let wrapped = String::from_utf8(lines.join(&b'\n')).unwrap();
        assert_eq!(output("day17 --part 1", &wrapped), "3208\n", "{width}");
    }
    assert_eq!(output("day17 --part 1", &FULL_JETS.repeat(2)), "3208\n");
}
