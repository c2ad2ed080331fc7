//! The tables under `tests/cases`, through the real binary.

use crate::harness::{Outcome, assert_says, run, table};

/// What standard error must say about each file that has something wrong with it.
fn complaint(file: &str) -> Option<&'static str> {
    Some(match file {
        "saved/notes-first-indent-lost.txt" => "line 1 was given the indentation of line 2",
        "saved/jets-title.txt" | "saved/notes-fenced.txt" => "line 1 was skipped",
        "bad/error-page.txt" => "the download may have failed",
        "bad/escaped-jets.txt" => "escaped as HTML",
        "bad/path-wrapped.txt" => "join the lines",
        "bad/trailing-zeros.txt" => "ends in zero bytes or a Ctrl-Z: remove them",
        "bad/all-indent-lost.txt" => "indentation may have been lost",
        "bad/all-indented.txt" => "no row starts in column 1",
        "bad/count-too-large.txt" => "line 14, column 1: found a count that exceeds 64 bits",
        "bad/empty.txt" => "the input is empty",
        "bad/no-path.txt" => "the path is missing",
        "bad/stray-character.txt" => "line 1, column 7001: found `v`, expected a jet",
        "bad/tab.txt" => "line 1, column 1: found a tab",
        "bad/text-after-path.txt" => {
            "line 15, column 1: found `6`, expected nothing after the path"
        }
        "bad/top-row-walls.txt" => "expected an open tile (`.`) to start on",
        "bad/utf-16.txt" => "not UTF-8 text: save it as UTF-8",
        "bad/web-page.txt" => {
            "line 1, column 2: found `!`, expected a jet (`<` or `>`)\n  <!DOCTYPE"
        }
        "bad/wrong-day.txt" => "try `solve day22`",
        _ => return None,
    })
}

#[test]
fn every_file_gives_its_answers_or_its_error() {
    for row in table("answers.tsv") {
        let [file, day, part_1, part_2, _] = &row[..] else { panic!("{row:?}") };
        let mut both = String::new();
        for (part, answer) in [(1, part_1), (2, part_2)] {
            let Outcome { code, out, err } =
                run(&format!("day{day} --part {part} tests/cases/{file}"), "");
            if answer == "error" {
                assert_eq!((code, &*out), (1, ""), "{file}");
                assert!(err.starts_with(&format!("error: tests/cases/{file}: ")), "{err}");
                assert_says(&err, complaint(file).unwrap_or("is not six times a square"));
            } else {
                assert_eq!((code, out), (0, format!("{answer}\n")), "{file}");
                both += &format!("Part {part}: {answer}\n");
                match complaint(file) {
                    Some(warning) => assert!(err.starts_with("warning: ") && err.contains(warning)),
                    None => assert_eq!(err, "", "{file}"),
                }
            }
        }
        let Outcome { code, out, .. } = run(&format!("day{day} tests/cases/{file}"), "");
        assert_eq!((code, out), (i32::from(part_2 == "error"), both), "{file}");
    }
}

#[test]
fn short_jets_and_shafts_give_their_answers_once_or_written_out_many_times() {
    for row in [table("short-jets.tsv"), table("shafts.tsv")].concat() {
        let expected = format!("Part 1: {}\nPart 2: {}\n", row[1], row[2]);
        for copies in [1, 601] {
            let Outcome { code, out, .. } = run("day17", row[0].repeat(copies) + "\n");
            assert_eq!((code, &out), (0, &expected), "{}", row[0]);
        }
    }
}
