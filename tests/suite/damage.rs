//! An input that was damaged in saving gets an error or a warning, and a whole one neither.

use fastrand::Rng;

use crate::generate;
use crate::harness::{JETS, NOTES, Outcome, assert_says, failure, output, run};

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

/// It must get the library's answer to part 1, and one warning that has these words.
#[track_caller]
fn assert_warned(day: u8, input: &str, words: &str) {
    let answer = match day {
        17 => solve::day17::answers(input).unwrap().0,
        _ => solve::day22::Map::flat(&input.parse().unwrap()).password(),
    };
    let Outcome { code, out, err } = run(&format!("day{day} --part 1"), input);
    assert_eq!((code, out, err.lines().count()), (0, format!("{answer}\n"), 1), "{err}");
    assert!(err.starts_with("warning: "), "{err}");
    assert_says(&err, words);
    assert_says(&err, "If it was meant to be whole, save the input again");
}

fn rectangle(rows: usize, columns: usize) -> String {
    format!("{}\n", ".".repeat(columns)).repeat(rows)
}

/// The full-size board, with a path of so many instructions.
fn with_instructions(count: usize) -> String {
    let (board, _) = FULL_NOTES.split_once("\n\n").unwrap();
    format!("{board}\n\n{}\n", String::from_iter(["12", "R"].into_iter().cycle().take(count)))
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
    assert_warned(17, &format!("{} \n", jets.trim_end()), "4095 jets");
    assert_warned(22, &format!("{} \n", notes.trim_end()), "instructions");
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

#[test]
fn jets_that_are_nearly_as_many_as_real_ones_get_a_warning() {
    let whole = FULL_JETS.trim_end();
    let mut inputs = vec![whole[1..].to_owned(), JETS.trim_end().to_owned() + whole];
    inputs.extend([1000, 1023, 4094, 4096, 10_090, 11_000].map(|n| whole.repeat(2)[..n].into()));
    for jets in inputs {
        assert_warned(17, &jets, &format!("has {} jets, and a real input has 10091", jets.len()));
    }
}

#[test]
fn a_path_that_is_nearly_as_long_as_a_real_one_gets_a_warning() {
    for count in [500, 3999, 4000, 4002, 4500] {
        let words = format!("has {count} instructions, and a real input's has 4001");
        assert_warned(22, &with_instructions(count), &words);
    }
}

#[test]
fn a_board_of_nearly_the_real_size_that_does_not_fold_gets_a_warning() {
    let cut = each_line(FULL_NOTES, |line| line[..line.len().min(80)].into());
    assert_warned(22, &cut, "has 9500 tiles and does not fold, and a real input's has 15000");
    let wrapped = each_line(FULL_NOTES, |line| match line.split_at_checked(80) {
        Some((start, rest)) if line.contains('.') => format!("{start}\n{rest}"),
        _ => line.into(),
    });
    assert_warned(22, &wrapped, "has 15000 tiles and does not fold");
    for tiles in [5000, 20_000] {
        assert_warned(22, &format!("{}.\n\n1", rectangle(1, tiles - 1)), &format!("{tiles} tiles"));
    }
}

#[test]
fn a_real_path_under_the_last_rows_of_its_board_gets_a_warning() {
    for (rows, tiles) in [(50, 2500), (1, 50), (55, 3000)] {
        let last = String::from_iter(FULL_NOTES.split_inclusive('\n').skip(200 - rows));
        assert_warned(22, &last, &format!("has {tiles} tiles and does not fold"));
    }
}

#[test]
fn an_input_that_ends_before_its_path_may_have_been_cut_short() {
    let board = FULL_NOTES.find("\n\n").unwrap();
    for bytes in (100..board).step_by(997).chain([7000, 12_000, 16_000, board, board + 2]) {
        let error = failure(1, "day22 --part 1", &FULL_NOTES[..bytes]);
        assert_says(&error, "the path is missing, so the input may have been cut short");
        assert_says(&error, "If the path is in another file");
    }
}

#[test]
fn the_warning_comes_once_with_each_view_and_check() {
    let views = ["--trace", "--draw", "--explain", "--svg"];
    let checks = ["--my-answer 3200", "--my-log README.md", "--my-program absent"];
    for (day, input) in [(17, &FULL_JETS[..10_090]), (22, &with_instructions(4000))] {
        for task in views.into_iter().chain(checks) {
            let Outcome { err, .. } = run(&format!("day{day} --part 1 {task}"), input);
            assert_eq!(err.matches("meant to be whole").count(), 1, "{task}: {err}");
        }
    }
}

#[test]
fn an_input_that_is_whole_or_far_from_the_real_size_gets_no_warning() {
    for count in [999, 11_001] {
        output("day17", &generate::jets(&mut Rng::with_seed(1), count));
    }
    for count in [499, 4001, 4501] {
        output("day22", &with_instructions(count));
    }
    output("day22 --stop-after 1000", FULL_NOTES);
    output("day22", &generate::notes(&mut Rng::with_seed(1), 49, 1000));
    for tiles in [4999, 20_001] {
        output("day22 --part 1", &format!("{}.\n\n1", rectangle(1, tiles - 1)));
    }
}

#[test]
fn a_board_that_was_made_by_hand_and_looks_damaged_gets_through_as_its_error_says() {
    for board in [
        rectangle(4, 8) + &rectangle(4, 16),
        rectangle(10, 50) + &rectangle(10, 100),
        rectangle(10, 50) + &rectangle(10, 100) + "...\n",
    ] {
        assert_refused(22, &format!("{board}\n51\n"), &["by hand, add a column of `#`"]);
        let mended = each_line(&board, |row| format!("{row:100} #"));
        let column = 51 % board.lines().next().unwrap().len() + 1;
        let password = output("day22 --part 1", &format!("{mended}\n51\n"));
        assert_eq!(password, format!("{}\n", 1000 + 4 * column));
    }
}
