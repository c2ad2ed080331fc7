//! Day 22 in its plainest form: a map of tiles, walked one tile at a time.
//!
//! Start at `Board::walk`, then read `Board::step`. For part 2, `Board::cube` wraps the board
//! around a cube in space, tile by tile, so that a step off an edge is a step in three dimensions.

use std::collections::{BTreeMap, HashMap};

/// A row and a column, from 1.
type Tile = (i64, i64);
/// A tile and a facing.
pub type Pose = (Tile, usize);
type Vector = [i64; 3];

/// The rows and columns that a step adds, by facing.
const STEPS: [Tile; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// Where a tile lies on a cube centred on the origin, in half tiles.
#[derive(Clone, Copy)]
struct Placed {
    centre: Vector,
    outward: Vector,
    facings: [Vector; 4],
}

fn add(a: Vector, times: i64, b: Vector) -> Vector {
    [0, 1, 2].map(|axis| a[axis] + times * b[axis])
}

impl Placed {
    /// The next tile on the cube, with the paper bent over the edge if there is one.
    fn next(self, facing: usize, size: i64) -> Self {
        let ahead = self.facings[facing];
        let centre = add(self.centre, 2, ahead);
        if centre.iter().all(|axis| axis.abs() <= size) {
            return Self { centre, ..self };
        }
        let mut facings = self.facings;
        facings[facing] = add([0; 3], -1, self.outward);
        facings[(facing + 2) % 4] = self.outward;
        Self { centre: add(add(self.centre, 1, ahead), -1, self.outward), outward: ahead, facings }
    }
}

pub struct Board {
    /// Whether each tile is a wall. Rows and columns count from 1.
    tiles: BTreeMap<Tile, bool>,
    /// 0 for a flat board.
    size: i64,
    placed: HashMap<Tile, Placed>,
    by_centre: HashMap<Vector, Tile>,
}

pub struct Walk {
    pub password: u64,
    /// The pose after each instruction, and the wall that cut it short.
    pub steps: Vec<(Pose, Option<Pose>)>,
    pub trace: String,
    pub drawing: String,
}

impl Board {
    pub fn flat(text: &str) -> Self {
        let cells = (1..).zip(text.lines()).flat_map(|(row, line)| {
            (1..).zip(line.chars()).map(move |(column, cell)| ((row, column), cell))
        });
        let tiles = cells.filter(|cell| cell.1 != ' ').map(|(tile, cell)| (tile, cell == '#'));
        Self { tiles: tiles.collect(), size: 0, placed: HashMap::new(), by_centre: HashMap::new() }
    }

    /// Folds six square faces, unless some tiles would overlap.
    pub fn cube(text: &str) -> Option<Self> {
        let mut board = Self::flat(text);
        let size = (board.tiles.len() as i64 / 6).isqrt();
        let facings = [[1, 0, 0], [0, 1, 0], [-1, 0, 0], [0, -1, 0]];
        let first = Placed { centre: [1 - size, 1 - size, size], outward: [0, 0, 1], facings };
        let mut pending = vec![(*board.tiles.keys().next()?, first)];
        while let Some((tile, placed)) = pending.pop() {
            if board.tiles.contains_key(&tile) && !board.placed.contains_key(&tile) {
                board.placed.insert(tile, placed);
                board.by_centre.insert(placed.centre, tile);
                pending
                    .extend((0..4).map(|facing| (ahead(tile, facing), placed.next(facing, size))));
            }
        }
        board.size = size;
        (board.by_centre.len() == board.tiles.len()).then_some(board)
    }

    /// Where one step leads, wall or not.
    pub fn step(&self, (tile, facing): Pose) -> Pose {
        if self.tiles.contains_key(&ahead(tile, facing)) {
            (ahead(tile, facing), facing)
        } else if self.size == 0 {
            let behind = std::iter::successors(Some(tile), |&tile| Some(ahead(tile, facing + 2)));
            (behind.take_while(|tile| self.tiles.contains_key(tile)).last().unwrap(), facing)
        } else {
            let next = self.placed[&tile].next(facing, self.size);
            let tile = self.by_centre[&next.centre];
            let same_way = |&way: &Vector| way == next.facings[facing];
            (tile, self.placed[&tile].facings.iter().position(same_way).unwrap())
        }
    }

    pub fn start(&self) -> Pose {
        (*self.tiles.iter().find(|(_, wall)| !**wall).unwrap().0, 0)
    }

    pub fn is_wall(&self, tile: Tile) -> bool {
        self.tiles[&tile]
    }

    pub fn walk(&self, path: &str) -> Walk {
        let mut pose = self.start();
        let (mut trail, mut steps) = (HashMap::from([pose]), Vec::new());
        let mut trace = String::from("step\tinstruction\trow\tcolumn\tfacing\n");
        for (step, instruction) in (1..).zip(instructions(path)) {
            let mut wall = None;
            match instruction {
                "L" => pose.1 = (pose.1 + 3) % 4,
                "R" => pose.1 = (pose.1 + 1) % 4,
                count => (pose, wall) = self.forward(pose, count.parse().unwrap(), &mut trail),
            }
            let ((row, column), facing) = pose;
            trail.insert((row, column), facing);
            steps.push((pose, wall));
            trace += &format!("{step}\t{instruction}\t{row}\t{column}\t{facing}\n");
        }
        Walk { password: password(pose), steps, trace, drawing: self.drawing(&trail) }
    }

    /// Where a move ends, and the wall that stopped it.
    fn forward(
        &self,
        from: Pose,
        mut remaining: u64,
        trail: &mut HashMap<Tile, usize>,
    ) -> (Pose, Option<Pose>) {
        let (mut pose, mut taken) = (from, 0);
        while remaining > 0 {
            let next = self.step(pose);
            if self.is_wall(next.0) {
                return (pose, Some(next));
            }
            (pose, remaining, taken) = (next, remaining - 1, taken + 1);
            trail.insert(pose.0, pose.1);
            // Once round without a wall, further whole laps change nothing.
            if pose == from {
                remaining %= taken;
            }
        }
        (pose, None)
    }

    fn drawing(&self, trail: &HashMap<Tile, usize>) -> String {
        let mut rows = Vec::<String>::new();
        for (&(row, column), &wall) in &self.tiles {
            rows.resize(row as usize, String::new());
            let text = rows.last_mut().unwrap();
            *text += &" ".repeat(column as usize - 1 - text.len());
            let bare = if wall { '#' } else { '.' };
            text.push(
                trail.get(&(row, column)).map_or(bare, |&facing| ['>', 'v', '<', '^'][facing]),
            );
        }
        rows.join("\n") + "\n"
    }
}

pub fn password(((row, column), facing): Pose) -> u64 {
    (1000 * row + 4 * column) as u64 + facing as u64
}

fn ahead((row, column): Tile, facing: usize) -> Tile {
    (row + STEPS[facing % 4].0, column + STEPS[facing % 4].1)
}

/// The numbers and letters of a path.
pub fn instructions(path: &str) -> impl Iterator<Item = &str> {
    let numbers = path.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    numbers.map(|bytes| str::from_utf8(bytes).unwrap())
}
