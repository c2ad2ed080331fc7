//! `--my-log`, on logs of every shape that people print.

use std::fs;

use fastrand::Rng;

use crate::reference::walk::{Board, Pose, instructions};
use crate::run::{JETS, NOTES, Outcome, assert_says, output, run_with};

const DAY_17: &str = include_str!("../../inputs/day17-full-size.txt");
const DAY_22: &str = include_str!("../../inputs/day22-full-size.txt");

fn check(arguments: &str, input: &str, log: impl AsRef<[u8]>) -> Outcome {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, log).unwrap();
    run_with(arguments.split(' ').chain(["--my-log", file.path().to_str().unwrap()]), input)
}

/// Checks that the right log agrees, and that the wrong one is blamed where the two first differ.
#[track_caller]
fn assert_blames(arguments: &str, input: &str, right: &str, wrong: &str) -> String {
    let Outcome { code, out, err } = check(arguments, input, right);
    assert_eq!(code, 0, "{out}{err}\n{right:.300}");
    let line =
        right.lines().zip(wrong.lines()).position(|(right, wrong)| right != wrong).unwrap() + 1;
    let Outcome { code, out, err } = check(arguments, input, wrong);
    assert!(
        code == 3 && out.starts_with(&format!("Your log goes wrong at line {line}.\n")),
        "line {line}: {out}{err}\n{wrong:.300}"
    );
    assert_eq!(check(arguments, input, wrong.replace('\n', "\r\n")).out, out);
    out
}

/// An instruction, with the pose before it and after each tile that it reaches.
type Event<'a> = (&'a str, Vec<Pose>);

/// The walk of a program that lands one tile aside on its crossing with this number.
fn walk(notes: &str, part: u8, slip: Option<usize>) -> Vec<Event<'_>> {
    let (rows, path) = notes.trim_end().split_once("\n\n").unwrap();
    let board = if part == 1 { Board::flat(rows) } else { Board::cube(rows).unwrap() };
    let (mut pose, mut crossings) = (board.start(), 0);
    let events = instructions(path).map(|instruction| {
        let mut poses = vec![pose];
        for _ in 0..instruction.parse().unwrap_or(0) {
            let mut next = board.step(pose);
            if next.0.0.abs_diff(pose.0.0) + next.0.1.abs_diff(pose.0.1) > 1
                && !board.is_wall(next.0)
            {
                crossings += 1;
                if Some(crossings) == slip {
                    next.0 = board.step((next.0, (next.1 + 1) % 4)).0;
                }
            }
            if board.is_wall(next.0) {
                break;
            }
            pose = next;
            poses.push(pose);
        }
        pose.1 =
            (pose.1 + usize::from(instruction == "R") + 3 * usize::from(instruction == "L")) % 4;
        (instruction, poses)
    });
    events.collect()
}

/// Each makes the lines for one instruction.
const SHAPES: [fn(&Event<'_>) -> String; 9] = [
    |(_, poses)| format!("{} {} {}\n", poses[0].0.1 - 1, poses[0].0.0 - 1, poses[0].1),
    |(step, poses)| format!("{step}\t{:?}\n", poses[poses.len() - 1].0),
    |(step, poses)| {
        let ((row, column), facing) = poses[0];
        let line = format!(
            "move {step}, r = {}, c = {}, face = {}\n",
            row - 1,
            column - 1,
            &"RDLU"[facing..=facing]
        );
        if step.parse::<u8>().is_ok() { line } else { String::new() }
    },
    |(step, poses)| {
        let ((row, column), facing) = poses[poses.len() - 1];
        match *step {
            "L" | "R" => format!("turned {step}\n"),
            _ => format!(
                "went {step} to ({}, {}), facing {}\n",
                row - 1,
                column - 1,
                &">v<^"[facing..=facing]
            ),
        }
    },
    |(step, poses)| {
        let ((row, column), facing) = poses[0];
        let along = [(0, 1), (1, 0), (0, -1), (-1, 0)][facing];
        let line = format!("{step} steps along {along:?} from {}, {}\n", row - 1, column - 1);
        if step.parse::<u8>().is_ok() { line } else { format!("facing {facing} turns\n") }
    },
    |(_, poses)| {
        let from_0 = |((row, column), facing): Pose| format!("{} {} {facing}", row - 1, column - 1);
        poses
            .windows(2)
            .map(|pair| format!("{} -> {}\n", from_0(pair[0]), from_0(pair[1])))
            .collect()
    },
    |(step, poses)| {
        let tiles = poses[1..].iter().map(|((row, column), _)| format!("  x={column} y={row}\n"));
        format!("instruction {step}\n") + &String::from_iter(tiles)
    },
    // A line for every step asked for, though a wall stops it.
    |(step, poses)| {
        let steps = 1..=step.parse().unwrap_or(0);
        steps.map(|step: usize| format!("at {:?}\n", poses[step.min(poses.len() - 1)].0)).collect()
    },
    |(step, poses)| format!("\x1b[2m[7 ms]\x1b[0m {step} ({}+{}j)\n\n", poses[0].0.1, poses[0].0.0),
];

#[test]
fn every_shape_of_walk_is_read() {
    for (index, shape) in SHAPES.into_iter().enumerate() {
        for (part, slip) in [(1, 3), (2, 2), (2, 41)] {
            let log = |slip| {
                let lines = String::from_iter(walk(DAY_22, part, slip).iter().map(shape));
                format!("board of 200 x 150, 0 errors\n{lines}Part {part}: 12345\n(6032, 5031)\n")
            };
            let arguments = if part == 1 { "day22" } else { "day22 --part 2" };
            let report = assert_blames(arguments, DAY_22, &log(None), &log(Some(slip)));
            assert!(
                report.contains("It crosses") && !report.contains('\x1b'),
                "shape {index}: {report}"
            );
        }
    }
}

#[test]
fn our_own_traces_are_read() {
    let right = output("day22 --trace --part 2", NOTES);
    let report = assert_blames(
        "day22 --part 2",
        NOTES,
        &right,
        include_str!("../cases/unreversed-seam.tsv"),
    );
    assert_says(&report, "Instruction 9 is a move of 4, from row 11, column 11, facing down.");
    let early = right.replace("\t11\t15\t", "\t11\t14\t");
    assert_says(&assert_blames("day22 --part 2", NOTES, &right, &early), "crosses edge G");
    assert_says(&check("day22", NOTES, &right).out, "give --part 2");
    assert_says(&check("day22 --part 2", NOTES, &right).out, "as far as instruction 13 of 13");

    let right = output("day17 --trace", JETS);
    assert_blames("day17", JETS, &right, &right.replace("\t3068\n", "\t3069\n"));
    assert_says(&check("day17 --rocks 10", JETS, &right).out, "as far as 10 rocks, at height 17");
}

#[test]
fn a_log_of_several_runs_is_read_at_the_right_one() {
    let log = |notes, part, slip| String::from_iter(walk(notes, part, slip).iter().map(SHAPES[0]));
    let all = |one, two| [log(NOTES, 1, None), log(DAY_22, 1, one), log(DAY_22, 2, two)].concat();
    assert_blames("day22 --part 1", DAY_22, &all(None, None), &all(Some(4), None));
    assert_blames("day22 --part 2", DAY_22, &all(None, None), &all(None, Some(4)));
}

fn heights(jets: &str, rocks: u32) -> Vec<i64> {
    let trace = output(&format!("day17 --trace --rocks {rocks}"), jets);
    let heights =
        trace.lines().skip(1).map(|line| line.rsplit('\t').next().unwrap().parse().unwrap());
    [0].into_iter().chain(heights).collect()
}

#[test]
fn every_shape_of_tower_is_read() {
    let shapes: [fn(usize, i64, i64) -> String; 6] = [
        |_, _, after| format!("{after}\n"),
        |_, before, _| format!("{}\n", before - 1),
        |rock, before, _| format!("rock {rock}, height so far: {before}\n"),
        |rock, before, _| format!("rock {}, height so far: {before}\n", rock + 1),
        |rock, _, after| {
            format!("spawn {} at 2\n{rock} {} top={}\n|..#|\n", rock % 5, rock % 7, after - 1)
        },
        |rock, before, after| {
            format!("{}: {before} -> {after}\n", ["bar", "plus", "ell", "pole", "box"][rock % 5])
        },
    ];
    let slipped = format!("{}<{}", &DAY_17[..900], &DAY_17[900..]);
    for (jets, ran_out) in [(slipped, false), (format!("{}>", DAY_17.trim()), true)] {
        let (right, wrong) = (heights(DAY_17, 2022), heights(&jets, 2022));
        for shape in shapes {
            let log = |heights: &[i64]| {
                let lines = heights
                    .windows(2)
                    .enumerate()
                    .map(|(rock, pair)| shape(rock, pair[0], pair[1]));
                format!("{}{}\n1514285714288\n", String::from_iter(lines), heights[2022])
            };
            let report = assert_blames("day17", DAY_17, &log(&right), &log(&wrong));
            assert_eq!(report.contains("newline"), ran_out, "{report}");
        }
    }
}

#[test]
fn the_rock_that_goes_wrong_is_told_and_drawn() {
    let report = check("day17", JETS, "1\n4\n6\n7\n9\n10\n13\n15\n18\n").out;
    assert_says(&report, "After rock 9, the height should be 17. Your log has 18.");
    assert_says(&report, "Rock 9 is the tall one. From jet 38 of 40, it meets <>>>>>\n");
    assert_says(&report, "|....@..|\n|....@..|\n|....@#.|\n|....@#.|\n|..####.|\n");
}

#[test]
fn a_log_that_starts_over_or_follows_each_rocks_own_top_is_not_blamed() {
    let lines =
        String::from_iter(heights(JETS, 50)[1..].iter().map(|height| format!("{height}\n")));
    assert_eq!(check("day17", JETS, lines.repeat(2)).code, 0);
    let jets = solve::day17::Jets::parse(JETS).unwrap();
    let history = solve::day17::History::new(&jets, 99);
    let tops =
        history.after(99).unwrap().landings().map(|rock| rock.y + u128::from(rock.shape.height()));
    let outcome = check("day17", JETS, String::from_iter(tops.map(|top| format!("{top}\n"))));
    assert_eq!(outcome.code, 0, "{}", outcome.out);
}

#[test]
fn a_log_of_something_else_is_an_error_that_shows_what_would_work() {
    let mut rng = Rng::with_seed(3);
    let mut logs = vec![
        String::new(),
        "no numbers\n".into(),
        "1\n4\n6\n".into(),
        DAY_22.into(),
        "1\n".repeat(50_000),
    ];
    logs.push((0..999).map(|n| format!("{n} {} {}\n", n * n, n / 3)).collect());
    logs.push((0..40_000).map(|n| format!("{} {}\n", n / 200, n % 200)).collect());
    for most in [5, 12, 16, 60, 200].repeat(4) {
        let mut line = |_| format!("{} {} {}\n", rng.u8(..most), rng.u8(..most), rng.u8(..most));
        logs.push((0..20_000).map(&mut line).collect());
    }
    for log in &logs {
        for (day, input) in
            [("day17", JETS), ("day17", DAY_17), ("day22", NOTES), ("day22", DAY_22)]
        {
            let Outcome { code, out, err } = check(day, input, log);
            assert_eq!((code, &*out), (1, ""), "{log:.99}");
            assert_says(&err, "it could begin:\n  ");
        }
    }
    assert_says(&check("day17", JETS, b"\xff\xfe1\0\n\0").err, "UTF-16");
}

#[test]
fn a_quoted_line_is_clipped_and_escaped() {
    let log = heights(JETS, 20)
        .into_iter()
        .map(|height| format!("{height} \x07\u{202e}{}\n", "x".repeat(999)));
    let report = check("day17", JETS, [String::from_iter(log).as_bytes(), b"\xff"].concat()).out;
    assert_says(&report, "36 \\u{7}\\u{202e}xxx");
    assert!(report.lines().all(|line| line.len() < 130), "{report}");
}

#[test]
fn a_move_without_end_does_not_hang() {
    for board in [".", "..."] {
        assert_eq!(check("day22", &format!("{board}\n\n{}", u64::MAX), "0 0\n0 5\n").code, 1);
    }
}

#[test]
fn a_lone_wrong_line_is_blamed_though_the_others_read_without_it() {
    let right = output("day22 --trace --part 2", DAY_22);
    for index in [20, 21, 4000, 4001] {
        let line = right.lines().nth(index).unwrap();
        let mut fields = Vec::from_iter(line.split('\t'));
        fields[3] = "151";
        let wrong = right.replace(&format!("\n{line}\n"), &format!("\n{}\n", fields.join("\t")));
        assert_blames("day22 --part 2", DAY_22, &right, &wrong);
    }
}

#[test]
fn an_early_fault_is_blamed_where_it_is_if_the_count_of_lines_confirms_the_reading() {
    let right = String::from_iter(walk(DAY_22, 1, None).iter().map(SHAPES[2]));
    assert_says(
        &assert_blames("day22", DAY_22, &right, &right.replacen("c = 50", "c = 51", 1)),
        "the start",
    );
    // The second move goes nowhere, and the walk is soon lost for good.
    let right = String::from_iter(walk(DAY_22, 1, None).iter().map(SHAPES[0]));
    let lines = Vec::from_iter(right.split_inclusive('\n'));
    let wrong = [&lines[..3], &lines[1..7], &["9 9 0\n"; 3992]].concat().concat();
    assert_blames("day22", DAY_22, &right, &wrong);
    // An unsigned column that wraps around is no answer to pass over.
    assert_blames("day22", DAY_22, &right, &(lines[..90].concat() + "4294967295 7 2\n"));
}

#[test]
fn a_right_log_with_lines_left_out_or_unlike_the_rest_is_not_blamed() {
    let heights = heights(DAY_17, 500);
    let shapes: [&dyn Fn(usize, i64) -> String; 4] = [
        &|rock, height| {
            format!("rock {rock}: {height}\n").repeat((rock < 20 || rock % 100 == 0).into())
        },
        &|rock, height| format!("{height}\n").repeat((height > heights[rock - 1]).into()),
        &|rock, height| {
            format!("{}{rock} {height} {}\n", "> 3 -9\n3 -9 1\n".repeat(9), rock % 135 == 0)
        },
        &|_, height| {
            format!("{}\n", if height < 700 { height.to_string() } else { "1,000".into() })
        },
    ];
    for (shape, is_all_read) in shapes.into_iter().zip([false, true, true, false]) {
        let Outcome { code, out, err } = check(
            "day17",
            DAY_17,
            String::from_iter((1..=500).map(|rock| shape(rock, heights[rock]))),
        );
        assert_eq!((code, out.contains("Not compared")), (0, !is_all_read), "{out}{err}");
    }
    let complex = |(_, poses): &Event<'_>| match (poses[0].0.1 - 1, poses[0].0.0 - 1) {
        (0, row) => format!("{row}j\n"),
        (column, row) => format!("({column}+{row}j)\n"),
    };
    let log = String::from_iter(walk(DAY_22, 2, None).iter().map(complex));
    assert!(log.lines().any(|line| line.ends_with('j')));
    assert_says(&check("day22 --part 2", DAY_22, log).out, "agrees, in all 4001 lines");
}

#[test]
fn a_fault_that_shifts_the_log_onto_another_track_is_not_blamed_on_a_later_line() {
    // Walls hold the walk at the start until instruction 7. The wrong one sets out at 5.
    let rows =
        format!("{0}.#\n{1}#{0:.49}#\n", " ".repeat(50), format!("{:>52}\n", "..").repeat(12));
    let notes = format!("{rows}\n13L2R45R31L1{}", "R0".repeat(299));
    let log = |lines| "50 0\n".repeat(5) + "50 12\n50 12\n" + &"9 9\n".repeat(lines);
    let report = check("day22", &notes, log(600)).out;
    assert_says(&report, "wrong at line 6.\nIt was read as a line before each instruction");
    assert_says(&report, "Instruction 5 is a move of 45");
    // Cut short, it may as well have a line for each move, and go wrong later.
    assert_eq!(check("day22", &notes, log(20)).code, 1);
}

#[test]
fn a_row_is_not_paired_with_the_column_of_another_tile() {
    let rows = format!("{}{}\n", " ".repeat(50), ".".repeat(90)).repeat(3);
    let notes = format!("{rows}#\n\n9R1L9R0R4L0L9R0R4L0L30");
    let right = String::from_iter(walk(&notes, 1, None).iter().map(SHAPES[5]));
    assert_blames("day22", &notes, &right, &right.replace("-> 1 99", "-> 1 9"));
}
