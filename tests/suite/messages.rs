//! Files as people save them: the same answers, or a message that names the cause.

use crate::run::{JETS, NOTES, assert_says, failure, run};

#[test]
fn harmless_changes_leave_the_answers_alone_in_any_combination() {
    let changes: [fn(&str) -> String; 7] = [
        |text| text.trim_end().into(),
        |text| text.to_lowercase(),
        |text| format!("\n \n{}\n  \n\n", text.replace("\n\n", "\n\n   \n")),
        |text| text.replace('\n', "   \n") + " ",
        |text| text.replacen('\n', "\r\n", 3),
        |text| text.replace("\r\n", "\n").replace('\n', "\r\n"),
        |text| format!("\u{feff}{text}"),
    ];
    for chosen in 0..1 << changes.len() {
        let changed = |text: &str| {
            let chosen = (0..changes.len()).filter(|index| chosen >> index & 1 == 1);
            chosen.fold(text.to_string(), |text, index| changes[index](&text))
        };
        let (jets, notes) = (changed(&JETS.replace("<>", "< \t\n>")), changed(NOTES));
        assert_eq!(solve::day17::answers(&jets).unwrap(), (3068, 1514285714288), "{jets:?}");
        assert_eq!(solve::day22::answers(&notes).unwrap(), (6032, 5031), "{notes:?}");
    }
}

#[test]
fn a_long_line_is_clipped_around_the_caret() {
    let jets = format!("\u{feff}<\r\n{}\u{a0}{}", "<".repeat(5000), ">".repeat(5000));
    assert_eq!(
        failure(1, "day17", jets),
        "\
error: standard input: line 2, column 5001: found a no-break space (U+00A0), expected a jet (`<` or `>`)
  …<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<<\\u{a0}>>>>>>>>>>>>>>>>>>>>>>>>>>…
                                   ^
"
    );
}

#[test]
fn invisible_characters_are_named_and_never_echoed() {
    for (character, name) in [
        ('\t', "a tab"),
        ('\r', "a carriage return"),
        ('\0', "the control code U+0000"),
        ('\x1b', "the control code U+001B"),
        ('\u{200b}', "the character U+200B"),
        ('\u{202e}', "the character U+202E"),
        ('\u{feff}', "a byte order mark"),
    ] {
        for notes in [format!("..{character}.{character}.\n\n1"), format!(".\n\n1R{character}2")] {
            let message = failure(1, "day22", notes);
            assert_says(&message, &format!("column 3: found {name}"));
            assert!(!message.contains(character), "{message:?}");
        }
    }
}

#[test]
fn common_mistakes_are_named() {
    for (notes, message) in [
        (JETS, "try `solve day17`"),
        (" \n\r\n", "the input is empty"),
        ("..\n..\n", "the path is missing"),
        ("..\n10R5\n", "then a blank line, then the path"),
        ("10R5\n", "the board comes first"),
        ("..\n\n..\n\n1", "a blank line ends the board"),
        (&NOTES.replace('\n', "\n\n"), "line 3, column 1: found more tiles"),
        (&format!("  {}", NOTES.replace('\n', "\n  ")), "no row starts in column 1"),
        ("..\n\n1R2  6032", "any text after the path"),
        ("<!DOCTYPE html>", "a web page"),
        ("..\n\n1R\n2", "the path is one line"),
        (
            "..\n\n1R2\n\nPart 1: 6032",
            "line 5, column 1: found `P`, expected nothing after the path",
        ),
        ("..\n\n1 R", "line 3, column 2: found a space, expected a number or a turn"),
        ("..\n\n-1", "line 3, column 1: found `-`"),
        ("..\r..\r\r1\r", "lines end in LF or CRLF"),
        (".\0.\0\n\0", "may be UTF-16"),
    ] {
        assert_says(&failure(1, "day22", notes), message);
    }
}

#[test]
fn a_count_is_refused_exactly_when_it_exceeds_64_bits_wherever_it_stands() {
    for turns in 0..45 {
        let notes = |count: &str| format!("...\n\n{}{count}R0", "R".repeat(turns));
        let column = format!("line 3, column {}: found a count that exceeds 64 bits", turns + 1);
        for count in ["18446744073709551616", "99999999999999999999", "100000000000000000000"] {
            assert_says(&solve::day22::answers(&notes(count)).unwrap_err().to_string(), &column);
        }
    }
    for count in ["18446744073709551615", "000000000018446744073709551615"] {
        assert_eq!(run("day22 --part 1", format!("....\n\n{count}")).out, "1016\n");
    }
}

#[test]
fn a_board_that_does_not_fold_says_why_after_part_1() {
    for (board, why) in [
        (".....", "its tile count, 5, is not six times a square"),
        ("....\n....\n ....\n ....\n....\n....", "off the grid, near row 3, column 2"),
        ("....\n....\n....\n  ....\n....\n....", "off the grid, near row 4, column 1"),
        ("... ...", "face 4, in reading order, is not joined to face 1"),
        (".....\n.", "faces 1 and 5, in reading order, overlap"),
    ] {
        let outcome = run("day22", format!("{board}\n\n1"));
        assert_eq!((outcome.code, &*outcome.out), (1, "Part 1: 1008\n"));
        assert_says(&outcome.err, why);
        let mentions = outcome.err.matches("indentation may have been lost").count();
        assert_eq!(mentions, if board == "....." { 0 } else { 2 });
    }
}
