//! Logs of right and wrong solutions in many layouts.

use fastrand::Rng;

use super::campaign::Sample;
use crate::generate;
use crate::harness::{JETS, NOTES};
use crate::planted::tower;
use crate::reference::walk::{Board, Pose, instructions};

/// A line, with the numbers on it that are compared.
pub type Line = (String, Vec<i64>);

/// An instruction, with the pose before it and after each tile that it reaches.
pub type Event<'a> = (&'a str, Vec<Pose>);

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    None,
    /// From the crossing with this number on, every one of its way goes wrong in one of five kinds.
    Seam(usize, u8),
    /// The turn with this number goes the other way.
    Turn(usize),
}

pub fn walk<'a>(board: &Board, path: &'a str, fault: Fault) -> Vec<Event<'a>> {
    let (mut pose, mut crossings, mut way) = (board.start(), 0, None);
    let events = (1..).zip(instructions(path)).map(|(number, instruction)| {
        let mut poses = vec![pose];
        for _ in 0..instruction.parse().unwrap_or(0) {
            let mut next = board.step(pose);
            if next.0.0.abs_diff(pose.0.0) + next.0.1.abs_diff(pose.0.1) > 1 {
                let here = Some(((pose.0.0 - 1) / 50, (pose.0.1 - 1) / 50, pose.1));
                crossings += 1;
                if let Fault::Seam(first, kind) = fault
                    && (crossings == first || way == here)
                {
                    way = here;
                    next = match kind {
                        0 => (board.step((next.0, (next.1 + 1) % 4)).0, next.1),
                        1 => board.step(next),
                        2 => (next.0, (next.1 + 1) % 4),
                        3 => ((next.0.0, (next.0.1 - 1) / 50 * 100 + 51 - next.0.1), next.1),
                        _ => break,
                    };
                }
            }
            if board.is_wall(next.0) {
                break;
            }
            pose = next;
            poses.push(pose);
        }
        let quarters = usize::from(instruction == "R") + 3 * usize::from(instruction == "L");
        let is_swapped = matches!(fault, Fault::Turn(turn) if 2 * turn == number);
        pose.1 = (pose.1 + quarters + 2 * usize::from(is_swapped)) % 4;
        (instruction, poses)
    });
    events.collect()
}

pub const WALK_LAYOUTS: usize = 12;

/// The lines of a walk, with rows and columns counted from `base`, and rows times `sign`.
pub fn walk_lines(events: &[Event<'_>], layout: usize, base: i64, sign: i64) -> Vec<Line> {
    let at = |((row, column), facing): Pose| (sign * (row - 1 + base), column - 1 + base, facing);
    let mut lines = Vec::new();
    for (step, poses) in events {
        let ((r0, c0, f0), (r, c, f)) = (at(poses[0]), at(poses[poses.len() - 1]));
        let (tiles, is_move) = (step.parse().unwrap_or(0), step.parse::<u8>().is_ok());
        let mut line = |text: String, values: &[i64]| lines.push((text, values.to_vec()));
        match layout {
            0 => line(format!("{c0} {r0} {f0}"), &[r0, c0]),
            1 => line(format!("{step}: row {r}, column {c}"), &[r, c]),
            2 if is_move => line(
                format!("move {step}, r = {r0}, c = {c0}, face = {}", &"RDLU"[f0..=f0]),
                &[r0, c0],
            ),
            3 if is_move => {
                line(format!("went {step} to ({r}, {c}), facing {}", &">v<^"[f..=f]), &[r, c])
            }
            3 => line(format!("turned {step}"), &[]),
            4 if is_move => {
                let along = [(0, 1), (1, 0), (0, -1), (-1, 0)][f0];
                line(format!("{step} steps along {along:?} from {r0}, {c0}"), &[r0, c0]);
            }
            4 => line(format!("facing {f0} turns"), &[]),
            5 => poses.windows(2).map(|pair| (at(pair[0]), at(pair[1]))).for_each(|(a, b)| {
                line(format!("{} {} {} -> {} {} {}", a.0, a.1, a.2, b.0, b.1, b.2), &[b.0, b.1]);
            }),
            6 => {
                line(format!("instruction {step}"), &[]);
                poses[1..]
                    .iter()
                    .map(|&pose| at(pose))
                    .for_each(|(r, c, _)| line(format!("  x={c} y={r}"), &[r, c]));
            }
            // A line for every step asked for, though a wall stops it.
            7 => (1..=tiles).map(|step: usize| at(poses[step.min(poses.len() - 1)])).for_each(
                |(r, c, _)| {
                    line(format!("at ({r}, {c})"), &[r, c]);
                },
            ),
            8 if c0 == 0 => line(format!("\x1b[2m[7 ms]\x1b[0m {step} {r0}j"), &[r0, c0]),
            8 => line(format!("\x1b[2m[7 ms]\x1b[0m {step} ({c0}{r0:+}j)"), &[r0, c0]),
            9 => line(format!("{step} (np.int64({r}), np.int64({c}))"), &[r, c]),
            // Before each test for a wall.
            10 => poses
                .iter()
                .take(tiles)
                .map(|&pose| at(pose))
                .for_each(|(r, c, f)| line(format!("{r},{c},{f}"), &[r, c])),
            11 if is_move => line(format!("({r0}, {c0}) => ({r}, {c})"), &[r, c]),
            _ => {}
        }
    }
    lines
}

pub const TOWER_LAYOUTS: usize = 10;

/// The lines of a tower, with rocks counted from `first`, and heights that lack `lacks`.
pub fn tower_lines(log: &[tower::After], layout: usize, first: usize, lacks: i64) -> Vec<Line> {
    let lines = (first..).zip(log.windows(2)).flat_map(|(rock, pair)| {
        let (before, after) = (pair[0].height - lacks, pair[1].height - lacks);
        let (tower::After { jet, x, y, height }, kind) = (pair[1], (rock - first) % 5);
        let name = ["bar", "plus", "ell", "pole", "box"][kind];
        match layout {
            0 => vec![(format!("{after}"), vec![after])],
            1 => vec![(format!("{before}"), vec![before])],
            2 => vec![(format!("rock {rock}, height so far: {before}"), vec![before])],
            3 => vec![(format!("rock {rock}: height {height}"), vec![height])],
            4 => vec![
                (format!("spawn {kind} at 2"), vec![]),
                (format!("{rock} {} top={after}", rock % 7), vec![after]),
                ("|..#|".into(), vec![]),
            ],
            5 => vec![(format!("{name}: {before} -> {after}"), vec![after])],
            6 => vec![(format!("{rock} {kind} {x} {y} {jet} {after}"), vec![after])],
            7 => vec![(format!("{name} landed, top row {}", -after), vec![after])],
            8 => vec![(format!("[{rock}] h=np.int64({after}) jet={jet}"), vec![after])],
            _ if rock % 100 == 0 => {
                vec![(format!("Rock {rock}: height {height}, next {name}"), vec![height])]
            }
            _ => vec![],
        }
    });
    lines.collect()
}

pub fn text(lines: &[Line]) -> String {
    lines.iter().map(|line| format!("{}\n", line.0)).collect()
}

pub const LAYOUTS: usize = WALK_LAYOUTS + TOWER_LAYOUTS;

/// An input, a part, and whether the run has the fault.
type Run<'a> = (&'a str, u8, bool);

fn walk_sample(rng: &mut Rng, layout: usize) -> Sample {
    let notes = generate::notes(rng, 50, 2001);
    let (base, sign) = (rng.i64(0..=1), if rng.u8(..6) == 0 { -1 } else { 1 });
    let most = [4, 30, 300][rng.usize(..3)];
    let number = rng.usize(1..=most);
    let fault =
        if rng.u8(..6) == 0 { Fault::Turn(number) } else { Fault::Seam(number, rng.u8(..5)) };
    // The runs, and the part asked about.
    let plans: [(&[Run<'_>], &str); 8] = [
        (&[(&notes, 1, true)], ""),
        (&[(&notes, 2, true)], " --part 2"),
        (&[(&notes, 1, false), (&notes, 2, true)], ""),
        (&[(&notes, 1, false), (&notes, 2, true)], " --part 2"),
        (&[(&notes, 1, true), (&notes, 2, false)], ["", " --part 1"][rng.usize(..2)]),
        (&[(NOTES, 2, false), (&notes, 2, true)], " --part 2"),
        (&[(NOTES, 1, false), (&notes, 1, true)], ""),
        (&[(&notes, 2, true), (&notes, 2, true)], " --part 2"),
    ];
    let (runs, part) = plans[rng.usize(..8)];
    let mut logs = [0; 2].map(|_| vec![("board of 200 x 150, 0 errors".to_owned(), vec![])]);
    let has_answers = rng.bool();
    for &(notes, part, has_fault) in runs {
        let (rows, path) = notes.trim_end().split_once("\n\n").unwrap();
        let board = if part == 1 { Board::flat(rows) } else { Board::cube(rows).unwrap() };
        for (log, fault) in
            logs.iter_mut().zip([Fault::None, if has_fault { fault } else { Fault::None }])
        {
            log.extend(walk_lines(&walk(&board, path, fault), layout, base, sign));
            log.extend(has_answers.then(|| (format!("Part {part}: 12345"), vec![])));
        }
    }
    Sample::of(format!("day22{part}"), notes.clone(), logs)
}

/// One of the ways to plant a mistake in the fall.
pub fn tower_mistake(rng: &mut Rng) -> String {
    let hiccup = format!("hiccup={}", rng.u16(1..1000));
    let mistakes =
        "tops floor erase newline=0 fall push last gap=2 gap=4 spare right=6 left=1 four column=3";
    rng.choice(Vec::from_iter(mistakes.split(' ').chain([&*hiccup]))).unwrap().into()
}

fn tower_sample(rng: &mut Rng, layout: usize) -> Sample {
    let jets = generate::jets(rng, 10_091) + "\n";
    let mistake = tower_mistake(rng);
    let (first, lacks) = (rng.usize(0..=1), rng.i64(0..=1));
    let plans: [&[&str]; 4] = [&[&jets], &[&jets], &[JETS, &jets], &[&jets, &jets]];
    let (runs, has_answers) = (plans[rng.usize(..4)], rng.bool());
    let mut logs = ["", &mistake].map(|mistake| {
        let lines = runs.iter().flat_map(|jets| {
            let log = tower::build(jets, mistake, 2022);
            let answer = has_answers.then(|| (format!("{}", log[2022].height), vec![]));
            tower_lines(&log, layout, first, lacks).into_iter().chain(answer)
        });
        Vec::from_iter(lines)
    });
    // The example's run may be wrong too, but is not the one to blame.
    let example = if runs[0] == JETS { logs[0].len() / 2 } else { 0 };
    logs.iter_mut().flat_map(|log| &mut log[..example]).for_each(|line| line.1.clear());
    Sample::of("day17".into(), jets.clone(), logs)
}

/// Seeds go through the layouts in turn.
pub fn sample(seed: usize) -> Sample {
    let (mut rng, layout) = (Rng::with_seed(seed as u64), seed % LAYOUTS);
    match layout.checked_sub(WALK_LAYOUTS) {
        None => walk_sample(&mut rng, layout),
        Some(layout) => tower_sample(&mut rng, layout),
    }
}
