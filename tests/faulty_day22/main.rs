//! A small solution to day 22 with mistakes planted in it, for `--my-program` to find.
//!
//! Each argument is a mistake, a style of output or the input's file. A mistake on one way off the
//! net names its face and facing, as in `reversed-5-down`. Mistakes at the edges are made in
//! part 2, or with `only-1` in part 1.

mod board;
#[expect(dead_code, reason = "only its folding is borrowed")]
#[path = "../suite/reference/walk.rs"]
mod walk;

use std::time::Duration;
use std::{env, fs, io, process, thread};

use board::Board;
use walk::Pose;

const FACINGS: [&str; 4] = ["right", "down", "left", "up"];
const STEPS: [(i64, i64); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

struct Solution<'a> {
    options: Vec<String>,
    board: Board<'a>,
    path: &'a str,
}

impl Solution<'_> {
    fn has(&self, option: &str) -> bool {
        self.options.iter().any(|own| own == option)
    }

    /// The number in an option such as `cap-5`.
    fn number(&self, name: &str) -> Option<u64> {
        self.options.iter().find_map(|own| own.strip_prefix(name)?.strip_prefix('-')?.parse().ok())
    }

    /// Where a step off the board leads, and the facing to take if a wall is there.
    fn wrap(&self, part: u8, from: Pose) -> (Pose, Option<usize>) {
        let (board, size) = (&self.board, self.board.size);
        let way = format!("{}-{}", board.face(from.0), FACINGS[from.1]);
        let is_planted = part == 2 || self.has("only-1");
        let has =
            |mistake| is_planted && (self.has(mistake) || self.has(&format!("{mistake}-{way}")));
        let across = |pose| if part == 1 { board.wrap_flat(pose) } else { board.wrap_cube(pose) };
        let (mut tile, mut facing) = if has("flat") { board.wrap_flat(from) } else { across(from) };
        let along = if facing % 2 == 0 { &mut tile.0 } else { &mut tile.1 };
        let offset = (*along - 1) % size;
        if has("reversed") {
            *along += size - 1 - 2 * offset;
        }
        if has("shifted") {
            *along += 1;
        }
        if has("deep") {
            tile = (tile.0 + STEPS[facing].0, tile.1 + STEPS[facing].1);
        }
        for (mistake, depth) in [("far", size - 1), ("middle", size / 2)] {
            if has(mistake) {
                tile = (tile.0 + depth * STEPS[facing].0, tile.1 + depth * STEPS[facing].1);
            }
        }
        if has("elsewhere") {
            let is_new = |face: &usize| ![from.0, tile].map(|t| board.face(t)).contains(face);
            let corner = board.corner((1..).find(is_new).unwrap());
            tile = (corner.0 + (tile.0 - 1) % size, corner.1 + (tile.1 - 1) % size);
        }
        if has("hop") && board.get(tile) == Some('#') {
            tile = ahead((tile, facing));
        }
        // At an end of the edge, the rule for the next side fires as well.
        let sideways = (tile, (facing + 3) % 4);
        if has("twice") && board.get(ahead(sideways)).is_none() {
            (tile, facing) = across(sideways);
        }
        if has("facing") {
            facing = (facing + 2) % 4;
        }
        if has("lost") {
            facing = from.1;
        }
        if has("crash") {
            panic!("no rule for \x1b[31m{way}, in state 4321");
        }
        while has("hang") {
            thread::sleep(Duration::from_secs(60));
        }
        let is_through = has("ghost") && board.get(tile) == Some('#');
        ((tile, facing), (!is_through).then_some(if has("wall-turn") { facing } else { from.1 }))
    }

    fn forward(&self, part: u8, mut pose: Pose, tiles: u64) -> Pose {
        let (has_walls, thin) = (!self.has("no-walls"), self.number("thin"));
        for step in 1..=tiles {
            let is_solid = has_walls && thin != Some(pose.1 as u64);
            let (next, if_wall) = match self.board.get(ahead(pose)).is_some() {
                true => ((ahead(pose), pose.1), is_solid.then_some(pose.1)),
                false if self.has("late") && step == tiles || self.has("stays") => return pose,
                false => self.wrap(part, pose),
            };
            if let (Some('#'), Some(facing)) = (self.board.get(next.0), if_wall) {
                return (pose.0, (facing + self.number("bounce").unwrap_or(0) as usize) % 4);
            }
            assert!(self.board.get(next.0).is_some(), "off the board");
            pose = next;
        }
        pose
    }

    /// The tiles that it takes a number for.
    fn tiles(&self, number: &str, is_last: bool) -> u64 {
        let tiles: u64 = number.parse().unwrap();
        let most = self.number("most").unwrap_or(u64::MAX);
        assert!((1..=most).contains(&tiles) || most == u64::MAX, "a move of {tiles}");
        match () {
            () if is_last && self.has("drop-last") => 0,
            () if is_last && self.has("drop-digit") => tiles / 10,
            () if self.has("still") || self.has("frozen") => 0,
            () if self.has("last-digits") => tiles % 10,
            () if self.has("too-far") => tiles + 1,
            () if self.has("too-short") => tiles - 1,
            () => tiles.min(self.number("cap").unwrap_or(tiles)),
        }
    }

    fn password(&self, part: u8) -> i64 {
        let mut pose = (self.board.first_open(1), 0);
        if self.has("start-below") {
            pose.0 = self.board.first_open(2);
        }
        if self.has("start-last-row") {
            pose.0 = self.board.first_open(self.board.height());
        }
        if self.has("carried-facing") {
            pose.1 = (self.path.matches('R').count() + 3 * self.path.matches('L').count()) % 4;
        }
        let mut instructions = Vec::from_iter(walk::instructions(self.path));
        let count = instructions.len();
        assert!(
            self.number("most").is_none() || self.path.contains('L') && self.path.contains('R')
        );
        instructions.extend(self.has("extra-turn").then_some("L"));
        instructions.extend(self.has("repeat-turn").then(|| instructions[count - 2]));
        for (number, instruction) in (1..).zip(instructions) {
            if self.has("chatty") {
                println!("{} {} {} ({instruction})", pose.0.1 - 1, pose.0.0 - 1, pose.1);
            }
            if self.has("running") {
                println!("so far {}", walk::password(pose));
            }
            match instruction {
                "R" if self.has("bad-turn") && pose.1 == 3 => pose.1 = 1,
                "R" | "L" if self.number("tired") == Some(number) || self.has("frozen") => {}
                "R" | "L" if (instruction == "R") != self.has("swapped") => {
                    pose.1 = (pose.1 + 1) % 4
                }
                "R" | "L" => pose.1 = (pose.1 + 3) % 4,
                tiles => pose = self.forward(part, pose, self.tiles(tiles, number == count as u64)),
            }
        }
        self.sum(pose)
    }

    fn sum(&self, pose @ ((row, column), facing): Pose) -> i64 {
        let (right, within) =
            (walk::password(pose) as i64, |place| (place - 1) % self.board.size + 1);
        match self.options.iter().find_map(|option| option.strip_prefix("sum-")) {
            Some("from-0") => right - 1004,
            Some("facing-from-1") => right + 1,
            Some("no-facing") => right - facing as i64,
            Some("face") => {
                1000 * row + 4 * (within(column) + (column - 1) / self.board.size) + facing as i64
            }
            Some("within") => 1000 * within(row) + 4 * within(column) + facing as i64,
            Some("shifted") => right - 4 * self.board.size,
            Some("transposed") => 1000 * column + 4 * row + facing as i64,
            Some("negative") => -right,
            _ => right,
        }
    }
}

fn ahead(((row, column), facing): Pose) -> (i64, i64) {
    (row + STEPS[facing].0, column + STEPS[facing].1)
}

fn main() {
    let is_file = |name: &String| name.contains('.') && !name.contains('=');
    let (files, options): (Vec<_>, Vec<_>) = env::args().skip(1).partition(is_file);
    // A byte for each run.
    if let Some(tally) = options.iter().find_map(|option| option.strip_prefix("count=")) {
        fs::write(tally, fs::read_to_string(tally).unwrap_or_default() + ".").unwrap();
    }
    let text = files.first().map_or_else(|| io::read_to_string(io::stdin()), fs::read_to_string);
    let text = text.unwrap();
    let text = if options.iter().any(|option| option == "trim") { text.trim() } else { &text };
    let (rows, path) = text.split_once("\n\n").unwrap();
    let solution = Solution { options, board: Board::new(rows), path: path.trim() };

    let (one, two) = (|| solution.password(1), || solution.password(2));
    // A stand-in for a clock, which never reads the same twice.
    let micros = || 1000 + process::id();
    match solution
        .options
        .iter()
        .find_map(|option| option.strip_prefix("only-").or(option.strip_prefix("as-")))
    {
        Some("1") => println!("{}", one()),
        Some("2") => println!("{}", two()),
        Some("lines") => println!("{}\n{}", one(), two()),
        Some("pair") => println!("({},{})", one(), two()),
        Some("backwards") => println!("cube={} flat={}", two(), one()),
        Some("timed") => println!(
            "AoC 2022, day 22\n{} (1.5ms)\n{} in {} µs\n{}",
            one(),
            two(),
            micros(),
            micros()
        ),
        Some("fancy") => {
            eprintln!("Part one:\n\x1b[32m{}.0\x1b[0m\nPart two:\n{}", one(), commas(two()))
        }
        Some("unwritten") => {
            println!("{}", one());
            todo!("part 2 of {}", 1000 + solution.path.len());
        }
        Some("two-prints") => {
            println!("{}", one());
            println!("{}", two());
        }
        _ => {
            println!("Part 1: {}", one());
            println!("Part 2: {}", two());
        }
    }
}

fn commas(password: i64) -> String {
    format!("{},{:03}", password / 1000, password % 1000)
}
