//! The text views, through the real binary.

use fastrand::Rng;

use crate::generate;
use crate::harness::{JETS, NOTES, assert_says, output, run};
use crate::reference::walk::{self, Board};

/// Runs each command of a file in `tests/pictures`, and compares what follows it there.
fn assert_transcript(transcript: &str, input: &str) {
    for block in transcript.split("$ solve ").skip(1) {
        let (arguments, expected) = block.split_once('\n').unwrap();
        assert_eq!(output(arguments, input), expected, "solve {arguments}");
    }
}

#[test]
fn the_examples_look_exactly_as_expected() {
    assert_transcript(include_str!("../pictures/day17.txt"), JETS);
    assert_transcript(include_str!("../pictures/day22.txt"), NOTES);
}

#[test]
fn a_shaft_is_described_as_one() {
    let explanation = output("day17 --explain", ">><><><>>><<");
    assert_says(&explanation, "Its period is 15 rocks, which add 28 rows.");
    assert_says(
        &explanation,
        "An open shaft takes 1 of those rocks, and its floor rises only 4 rows.",
    );
}

#[test]
fn a_drawing_has_40_rows_unless_told_and_is_the_same_a_period_later() {
    let drawing = output("day17 --draw", JETS);
    assert_eq!(drawing.lines().skip(40).collect::<Vec<_>>(), ["(3028 rows below)"]);
    let periods = (u64::MAX - 2022) / 35;
    let later = output(&format!("day17 --draw --rocks {}", 2022 + 35 * periods), JETS);
    assert_eq!(later, drawing.replace("3028", &(3028 + 53 * u128::from(periods)).to_string()));
}

#[test]
fn traces_and_sums_end_on_the_answer() {
    let last_line = |arguments: &str, input: &str| -> Vec<u128> {
        let text = output(arguments, input);
        text.lines().last().unwrap().split_whitespace().flat_map(str::parse).collect()
    };
    let mut rng = Rng::with_seed(11);
    for _ in 0..4 {
        let (jets, notes) = (generate::jets(&mut rng, 10_091), generate::notes(&mut rng, 50, 2001));
        for count in ["--part 1", "--rocks 20011"] {
            let height = last_line(&format!("day17 {count}"), &jets)[0];
            assert_eq!(last_line(&format!("day17 --trace {count}"), &jets)[4], height);
            let sum = last_line(&format!("day17 --explain {count}"), &jets);
            assert_eq!([sum[0] + sum[1] * sum[2] + sum[3], sum[4]], [height; 2]);
        }
        for part in 1..=2 {
            let end = last_line(&format!("day22 --trace --part {part}"), &notes);
            let password = 1000 * end[2] + 4 * end[3] + end[4];
            assert_eq!(last_line(&format!("day22 --part {part}"), &notes), [password]);
        }
    }
}

#[test]
fn stop_after_follows_only_the_first_instructions() {
    let board = NOTES.split_once("\n\n").unwrap().0;
    let (cube, path) = (Board::cube(board).unwrap(), "R3LL0R12L7");
    let notes = format!("{board}\n\n{path}");
    for count in 0..11 {
        let expected = cube.walk(&String::from_iter(walk::instructions(path).take(count)));
        let output = |view| output(&format!("day22 --part 2 --stop-after {count} {view}"), &notes);
        assert_eq!(output(""), format!("{}\n", expected.password));
        assert_eq!(output("--trace"), expected.trace);
        assert_eq!(output("--draw"), expected.drawing);
    }
}

#[test]
fn part_1_is_explained_even_if_the_board_does_not_fold() {
    let outcome = run("day22 --explain", "...\n\n1");
    assert_eq!(outcome.code, 1);
    assert!(outcome.out.ends_with("The password is 1000 * 1 + 4 * 2 + 0 = 1008.\n"));
    assert_says(&outcome.err, "does not fold");
}

#[test]
fn the_last_instruction_asked_for_is_told() {
    let explain = |part, count| {
        output(
            &format!("day22 --explain --part {part} --stop-after {count}"),
            crate::harness::NOTES,
        )
    };
    for (part, count, told) in [
        (1, 1, "Instruction 1 is a move of 10, from row 1, column 9, facing right."),
        (1, 1, "A wall at row 1, column 12 stops it.\n  It leads to row 1, column 11,"),
        (1, 2, "Instruction 2 is a right turn (R), from row 1, column 11, facing right.\n  It"),
        (
            1,
            5,
            "the edge, off the board going right:\n    from row 6, column 12 to row 6, column 1",
        ),
        (2, 9, "It crosses edge D, off face 5 going down:"),
        (2, 9, "from row 12, column 11 to row 8, column 2, facing up.\n  No wall stops it."),
        (2, 13, "A wall at row 3, column 9 stops it at edge B, off face 3 going up."),
    ] {
        assert_says(&explain(part, count), told);
    }
    assert!(!explain(1, 0).contains("Instruction") && !explain(1, 14).contains("Instruction"));
}
