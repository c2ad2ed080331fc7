//! Day 22 against the reference walker, and against what must hold on any cube.

use fastrand::Rng;
use solve::day22::{Facing, Instruction, Map, Notes, Pose, Tile};

use crate::generate;
use crate::harness::{NOTES, assert_says, output, run};
use crate::reference::shapes::nets_and_others;
use crate::reference::walk::{self, Board, Walk};

/// Turns and moves in any order, with counts of every size.
pub fn loose_path(rng: &mut Rng, side: usize) -> String {
    let mut path = String::new();
    for _ in 0..rng.usize(1..60) {
        path += &match rng.u8(..10) {
            0 => String::new(),
            1 => rng.u64(..).to_string(),
            2 => {
                rng.choice([0, u64::MAX, 4 * side as u64, 4 * side as u64 + 1]).unwrap().to_string()
            }
            _ => rng.usize(..5 * side).to_string(),
        };
        path.push(if rng.bool() { 'L' } else { 'R' });
    }
    if rng.bool() { path } else { format!("{path}{}", rng.usize(..side)) }
}

#[track_caller]
fn assert_same_walk(part: u8, expected: &Walk, text: &str) {
    let notes = Notes::parse(text).unwrap();
    let map = if part == 1 { Map::flat(&notes) } else { Map::cube(&notes).unwrap() };
    let steps = map.steps().map(|step| (pose(step.to), step.wall.map(pose)));
    assert_eq!(Vec::from_iter(steps), expected.steps, "\n{text}");
    assert_eq!(map.password(), expected.password, "\n{text}");
    assert_eq!(run(&format!("day22 --part {part} --draw"), text).out, expected.drawing, "\n{text}");
}

fn pose(Pose { tile, facing }: Pose) -> walk::Pose {
    ((tile.row.into(), tile.column.into()), facing as usize)
}

#[test]
fn any_tile_can_be_asked_about_and_walked_from() {
    let rows = [" .#  .", ".", "#. ..#", "  ."];
    let notes = Notes::parse(&format!("{}\n\n1", rows.join("\n"))).unwrap();
    let (board, map) = (notes.board(), Map::flat(&notes));
    assert_eq!(
        (board.width(), board.height(), Vec::from_iter(board.rows())),
        (6, 4, rows.map(String::from).into())
    );
    let places = || (0..9).chain([u32::MAX]);
    for tile in places().flat_map(|row| places().map(move |column| Tile { row, column })) {
        let row = rows.get((tile.row as usize).wrapping_sub(1));
        let cell = row
            .and_then(|row| row.chars().nth((tile.column as usize).wrapping_sub(1)))
            .unwrap_or(' ');
        assert_eq!(
            (board.contains(tile), board.is_wall(tile)),
            (cell != ' ', cell == '#'),
            "{tile}"
        );
        for facing in Facing::ALL {
            assert_eq!(
                map.step(Pose { tile, facing }, Instruction::Move(u64::MAX)).is_some(),
                cell != ' '
            );
        }
    }
}

#[test]
fn the_reference_gives_the_published_answers() {
    let (board, path) = NOTES.trim_end().split_once("\n\n").unwrap();
    assert_eq!(Board::flat(board).walk(path).password, 6032);
    assert_eq!(Board::cube(board).unwrap().walk(path).password, 5031);
}

#[test]
fn all_64_nets_are_walked() {
    assert_nets_are_walked(|_| vec![3], 1);
}

#[test]
#[ignore = "slow"]
fn all_64_nets_are_walked_at_many_sizes() {
    // The last size crosses the boundaries of machine words.
    assert_nets_are_walked(|rng| vec![1, 2, 3, 4, 7, rng.usize(8..70)], 3);
}

fn assert_nets_are_walked(sizes: fn(&mut Rng) -> Vec<usize>, paths: usize) {
    let mut rng = Rng::with_seed(6);
    for net in nets_and_others().0 {
        for size in sizes(&mut rng) {
            let walls = rng.choice([0.0, 0.003, 0.03, 0.2]).unwrap();
            let board = generate::board(&mut rng, &net, size, walls);
            let (flat, cube) = (Board::flat(&board), Board::cube(&board).unwrap());
            for _ in 0..paths {
                let path = loose_path(&mut rng, size);
                let (text, walks) =
                    (format!("{board}\n\n{path}"), [flat.walk(&path), cube.walk(&path)]);
                assert_same_walk(1, &walks[0], &text);
                assert_same_walk(2, &walks[1], &text);
                assert_eq!(
                    solve::day22::answers(&text).unwrap(),
                    walks.map(|walk| walk.password).into()
                );
            }
        }
    }
}

#[test]
fn the_other_152_shapes_do_not_fold() {
    for shape in nets_and_others().1 {
        for size in [1, 3] {
            let board = generate::board(&mut Rng::with_seed(7), &shape, size, 0.1);
            let notes = Notes::parse(&format!("{board}\n\n1")).unwrap();
            assert_says(&notes.net().unwrap_err().to_string(), "overlap");
        }
    }
}

#[test]
fn ragged_boards_with_gaps_are_walked_flat() {
    assert_ragged_boards_are_walked(150);
}

#[test]
#[ignore = "slow"]
fn many_more_ragged_boards_are_walked_flat() {
    assert_ragged_boards_are_walked(1500);
}

fn assert_ragged_boards_are_walked(count: usize) {
    let mut rng = Rng::with_seed(8);
    for _ in 0..count {
        let sides = [2, 6, 20, 150];
        let (height, width) = (rng.choice(sides).unwrap(), rng.choice(sides).unwrap());
        let [gaps, walls, copies] = [(); 3].map(|()| rng.choice([0.0, 0.01, 0.3, 0.8]).unwrap());
        let mut rows = vec![format!("{}.", "#".repeat(rng.usize(..2)))];
        for index in 0..rng.usize(1..=height) {
            let cells =
                (0..rng.usize(..width)).map(|_| match (rng.f64() < gaps, rng.f64() < walls) {
                    (true, _) => ' ',
                    (false, wall) => ['.', '#'][usize::from(wall)],
                });
            let row = cells.chain(['.']).collect::<String>();
            match index {
                0 => rows[0] += &row,
                _ if rng.f64() < copies => rows.push(rows[index - 1].clone()),
                _ => rows.push(row),
            }
        }
        let (board, path) = (rows.join("\n"), loose_path(&mut rng, width));
        let text = format!("{board}\n\n{path}");
        let expected = Board::flat(&board).walk(&path);
        assert_same_walk(1, &expected, &text);
    }
}

#[test]
fn on_an_open_cube_every_step_can_be_undone_and_every_lap_comes_home() {
    const SIZE: usize = 3;
    for net in nets_and_others().0 {
        let board = generate::board(&mut Rng::with_seed(9), &net, SIZE, 0.0);
        let end = |path: String| solve::day22::answers(&format!("{board}\n\n{path}")).unwrap().1;
        // Two moves reach every tile.
        let mut reached = std::collections::HashSet::new();
        for (across, down) in (0..4 * SIZE).flat_map(|a| (0..4 * SIZE).map(move |d| (a, d))) {
            for turns in ["RRRR", "R", "RR", "L"] {
                let there = format!("{across}R{down}{turns}");
                let pose = end(there.clone());
                if reached.insert(pose) {
                    assert_eq!(end(format!("{there}1RR1RR")), pose, "{there}\n{board}");
                    assert_eq!(end(format!("{there}{}", 4 * SIZE)), pose, "{there}\n{board}");
                }
            }
        }
        assert_eq!(reached.len(), 4 * 6 * SIZE * SIZE);
    }
}

#[test]
fn every_line_of_every_wrap_table_is_true() {
    let facing =
        |name: &str| ["right", "down", "left", "up"].iter().position(|&f| f == name).unwrap();
    // "rows 12-9, column 16" is the tiles (12, 16) and (9, 16).
    let ends = |tiles: &str| {
        let spans = tiles.split(", ").map(|span| span.split([' ', '-']).skip(1));
        let spans: Vec<Vec<i64>> =
            spans.map(|span| span.map(|n| n.parse().unwrap()).collect()).collect();
        [(spans[0][0], spans[1][0]), (*spans[0].last().unwrap(), *spans[1].last().unwrap())]
    };
    for net in nets_and_others().0 {
        let board = generate::board(&mut Rng::with_seed(10), &net, 3, 0.0);
        let cube = Board::cube(&board).unwrap();
        let explanation = output("day22 --explain --part 2", &format!("{board}\n\n1"));
        let mut letters = Vec::new();
        for line in explanation.lines().filter(|line| line.contains("face ")) {
            let cells: Vec<_> =
                line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect();
            let [letter, from, left, before, to, entered, after, order] = cells[..] else {
                panic!("{line}")
            };
            let (left, entered) = (ends(left), ends(entered));
            for (left, entered) in left.into_iter().zip(entered) {
                assert_eq!(cube.step((left, facing(before))), (entered, facing(after)), "{line}");
            }
            for (face, (row, column)) in [(from, left[0]), (to, entered[0])] {
                let square = ((row as usize - 1) / 3, (column as usize - 1) / 3);
                assert_eq!(
                    face,
                    format!("face {}", net.iter().position(|&s| s == square).unwrap() + 1)
                );
            }
            assert!(left[0] < left[1], "{line}");
            assert_eq!(order, if entered[0] < entered[1] { "same" } else { "reversed" }, "{line}");
            letters.push(letter);
        }
        letters.sort_unstable();
        assert_eq!(letters.concat(), "AABBCCDDEEFFGG");
    }
}

#[test]
fn notes_parse_from_a_string_and_a_walk_can_be_sent_to_a_thread() {
    let notes: solve::day22::Notes =
        format!("\nDay 22\n{}", crate::harness::NOTES).parse().unwrap();
    assert_eq!(notes.warnings()[0].line(), 2);
    let map = solve::day22::Map::cube(&notes).unwrap();
    let (copy, steps) = (map.clone(), map.steps());
    let last = std::thread::scope(|scope| scope.spawn(|| steps.last()).join().unwrap());
    assert_eq!((last.unwrap().to.password(), copy.password()), (5031, 5031));
    assert_eq!(
        [solve::day22::Turn::Left, solve::day22::Turn::Right].map(|turn| turn.to_string()),
        ["L", "R"]
    );
}
