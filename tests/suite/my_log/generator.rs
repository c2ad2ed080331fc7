//! The walks of right and wrong solutions, to make logs from.

use crate::reference::walk::{Board, Pose, instructions};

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

pub fn walk(notes: &str, part: u8, fault: Fault) -> Vec<Event<'_>> {
    let (rows, path) = notes.trim_end().split_once("\n\n").unwrap();
    let board = if part == 1 { Board::flat(rows) } else { Board::cube(rows).unwrap() };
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
