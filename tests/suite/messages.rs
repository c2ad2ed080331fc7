//! Files as people save them: the same answers, or a message that names the cause.

use fastrand::Rng;
use solve::day17::{Jet, Jets};
use solve::day22::Notes;

use crate::generate;
use crate::harness::{JETS, NOTES, assert_says, failure, run};
use crate::reference::shapes::nets_and_others;

#[test]
fn harmless_changes_leave_the_answers_alone_in_any_combination() {
    let changes: [fn(&str) -> String; 9] = [
        |text| text.replace("\n\n", "\n"),
        |text| format!("My input\n\n```text\n{text}```\n"),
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
        ("..\n..\n", "(cat board.txt; echo; cat path.txt)"),
        ("..\r\n..\r\n", "the path is missing"),
        ("..\n\n1\n\t\n", "remove any text"),
        ("..\n..10R5\n", "the path needs a line of its own"),
        ("10R5\n\n..\n", "the board comes first"),
        ("..\n1.\n\n1", "line 2, column 1: found `1`, expected a tile"),
        ("x..\n...\n\n1", "line 1, column 1: found `x`"),
        ("# Day 22\n..\n\n1", "if this line is a title, remove it"),
        ("Day 22\n.x\n\n1", "line 2, column 2: found `x`"),
        ("Day 17\n<><\n", "try `solve day17`"),
        ("10R5\n", "the board comes first"),
        ("..\n\n..\n\n1", "a blank line ends the board"),
        (&NOTES.replace('\n', "\n\n"), "line 3, column 1: found more tiles"),
        (&format!("  {}", NOTES.replace('\n', "\n  ")), "no row starts in column 1"),
        ("..\n\n1R2  6032", "any text after the path"),
        ("<!DOCTYPE html>", "a web page"),
        ("..\n\n1R\n2000", "join the lines"),
        ("..\n\n1R2\r\n345\r\n", "join the lines"),
        ("..\n\n1R2\n3000L4\n", "join the lines"),
        ("..\n\n1R2\n6032\n5031", "remove any text"),
        ("..\n\n1R\nok", "remove any text"),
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
fn the_five_rocks_are_not_taken_for_the_notes_of_day_22() {
    let rocks = "####\n\n.#.\n###\n.#.\n\n..#\n..#\n###\n\n#\n#\n#\n#\n\n##\n##\n";
    let message = failure(1, "day17", rocks);
    assert!(message.contains("expected a jet") && !message.contains("22"), "{message}");
    assert_says(&failure(1, "day17", NOTES.replace('\n', " \r\n")), "try `solve day22`");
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
        assert_eq!(mentions, if board == "....." { 0 } else { 1 });
    }
}

#[test]
fn a_cause_that_shows_in_the_text_is_named_on_either_day() {
    for (day, input) in [("day17", JETS), ("day22", NOTES)] {
        for (text, hint) in [
            ("503 Service Unavailable\n", "download"),
            ("404", "download"),
            ("Bad Gateway\n\nTry again\n", "download"),
            ("Please log in first.  Inputs are not all alike.\n", "download"),
            ("\n<HTML>\n<p>\n...\n</HTML>", "a web page"),
            ("<html>\n<p>", "a web page"),
            ("&gt;&gt;&lt;", "escaped as HTML"),
            ("&#62;&#60;", "escaped as HTML"),
            (&format!("{input}\0\0\0"), "remove them"),
            (&format!("{}\x1a\r\n", input.trim_end()), "remove them"),
            (&input.replace("", "\0"), "UTF-16"),
            (&input.replace("", "\0")[1..], "UTF-16"),
        ] {
            let message = failure(1, day, text);
            assert_says(&message, hint);
            assert_eq!(message.contains("UTF-16"), hint == "UTF-16", "{message}");
        }
        for damaged in [format!("{input}\0!"), format!("{input}?")] {
            let message = failure(1, day, damaged);
            assert!(!message.contains("zero bytes") && !message.contains("download"), "{message}");
        }
    }
}

#[test]
fn a_title_and_a_fence_are_skipped_with_warnings_that_name_their_lines() {
    let said = |text: &str| {
        Vec::from_iter(Jets::parse(text).unwrap().warnings().iter().map(ToString::to_string))
    };
    assert_eq!(said("\n \n<>\n\n"), [""; 0]);
    assert_eq!(said("\n Jets\n\n<>"), ["line 2 was skipped, as a title or a fence"]);
    assert_eq!(
        said("Jets\n~~~\n<>~~~\n"),
        [
            "line 1 to line 2 were skipped, as a title or a fence",
            "the Markdown fence on line 3 was skipped"
        ]
    );
    assert_says(&failure(1, "day17", "x<\n<>"), "line 1, column 1: found `x`");
    assert_says(&failure(1, "day17", "<>\n``"), "line 2, column 1: found ```");
}

#[test]
fn a_first_line_that_lost_its_indentation_gets_it_back_on_every_net() {
    let mut rng = Rng::with_seed(11);
    for faces in nets_and_others().0 {
        let board = generate::board(&mut rng, &faces, 3, 0.1);
        let notes = format!("{board}\n\n{}", generate::path(&mut rng, 40, 1..=9));
        for saved in [notes.trim_start().into(), format!("\n {notes}")] {
            assert_eq!(solve::day22::answers(&saved), solve::day22::answers(&notes), "{saved}");
            let warnings = Notes::parse(&saved).unwrap().warnings().len();
            assert_eq!(warnings, usize::from(saved != notes));
        }
    }
    // Aligned, the first would have every row indented. The second has faces of one tile.
    for board in ["..\n  ..\n  ........\n  ........\n  ..\n  ..\n\n1", "     .\n....\n.\n\n1"] {
        assert!(Notes::parse(board).unwrap().net().is_err(), "{board}");
    }
}

#[test]
fn an_input_error_is_a_plain_value_with_a_place() {
    let error = Jets::parse("<>\n<é>x").unwrap_err();
    assert_eq!((error.line(), error.column(), error.is_for_other_day()), (Some(2), Some(2), false));
    assert_eq!(solve::day17::answers("<>\n<é>x"), Err(error.clone().into()));
    let blank = Notes::parse(" ").unwrap_err();
    assert_eq!((blank.line(), blank.column()), (None, None));
    assert_ne!(blank, error);
}

#[test]
fn a_damaged_puzzle_gets_no_hint_that_does_not_apply() {
    for (text, is_download) in [
        ("<x<>", false),
        ("<>x</", false),
        ("<x", false),
        ("<><xyz", false),
        ("<    >    x", false),
        ("<><wxyz", true),
    ] {
        let message = failure(1, "day17", text);
        assert_eq!(message.contains("download"), is_download, "{message}");
    }
    assert_says(&failure(1, "day17", "<>'\\"), "\n  <>'\\\n");
    for notes in ["..\n\n1R2x", "..\nx.\n\n1", ".?\n\n1"] {
        assert!(!failure(1, "day22", notes).contains("hint"), "{notes}");
    }
}

#[test]
fn the_jets_and_the_path_are_given_back_as_written() {
    let jets = Jets::parse("<<>\n<<>").unwrap();
    let blown = [0, 2, 3, 7, 1001, u128::MAX].map(|used| jets.get(used) == Jet::Right);
    assert_eq!(blown, [false, true, false, false, true, false]);
    assert_eq!(Notes::parse("..\r\n\r\n01r2 \r\n").unwrap().path(), "01r2");
}
