//! Faults in the basics: what each would make of a path, and how to allow for it.
//!
//! These can be modelled where a seam's faults cannot, as there are few of them and a short path
//! that crosses no edge shows each one exactly.

use std::fmt;

use solve::day22::{Board, Facing, Instruction, Map, Pose, Tile, Turn};

pub(super) const TURNS: [Turn; 2] = [Turn::Right, Turn::Left];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Habit {
    /// Added to the row and to the column in the password.
    Base(i64, i64),
    Transposed,
    DropsLastNumber,
    DropsLastDigit,
    ExtraTurn(Turn),
    RepeatsLastTurn,
    /// What each facing counts as in the password.
    Numbering([u8; 4]),
    SwapsTurns,
    TurnsOnly(Turn),
    Turns {
        from: Facing,
        turn: Turn,
        to: Facing,
    },
    IgnoresWalls,
    /// Added to every move.
    Steps(i64),
    Starts(Pose),
}

/// What is known of how a program differs from the puzzle, away from the edges.
pub(super) struct Habits {
    pub(super) list: Vec<Habit>,
    /// Whether it can be given a move of 0.
    pub(super) takes_zero: bool,
}

impl Default for Habits {
    fn default() -> Self {
        Self { list: Vec::new(), takes_zero: true }
    }
}

impl Habit {
    /// Every habit but a wrong start. Where two look alike, the more common comes first.
    pub(super) fn all() -> Vec<Self> {
        let mut all =
            vec![Self::Base(-1, -1), Self::Base(-1, 0), Self::Base(0, -1), Self::Base(1, 1)];
        all.extend([Self::Transposed, Self::DropsLastNumber, Self::DropsLastDigit]);
        all.extend(TURNS.map(Self::ExtraTurn));
        all.extend([Self::RepeatsLastTurn, Self::SwapsTurns, Self::IgnoresWalls]);
        all.extend([Self::Steps(1), Self::Steps(-1)]);
        all.extend(TURNS.map(Self::TurnsOnly));
        for (from, turn) in Facing::ALL.into_iter().flat_map(|from| TURNS.map(|turn| (from, turn)))
        {
            let wrong = Facing::ALL.into_iter().filter(|&to| to != from.turned(turn));
            all.extend(wrong.map(|to| Self::Turns { from, turn, to }));
        }
        let lists = (0..=u8::MAX).map(|bits| [0, 2, 4, 6].map(|shift| bits >> shift & 3));
        let orders = lists.filter(|list| (0..4).all(|value| list.contains(&value)));
        all.extend(orders.filter(|order| !order.is_sorted()).map(Self::Numbering));
        all
    }
}

impl Habits {
    pub(super) fn of(list: &[Habit]) -> Self {
        Self { list: list.into(), takes_zero: true }
    }

    pub(super) fn start(&self, board: &Board) -> Pose {
        let own = |habit: &Habit| if let Habit::Starts(pose) = *habit { Some(pose) } else { None };
        self.list.iter().find_map(own).unwrap_or(board.start())
    }

    pub(super) fn turned(&self, facing: Facing, letter: Turn) -> Facing {
        self.list.iter().fold(facing.turned(letter), |turned, habit| match *habit {
            Habit::SwapsTurns => turned.reversed(),
            Habit::TurnsOnly(turn) => facing.turned(turn),
            Habit::Turns { from, turn, to } if (from, turn) == (facing, letter) => to,
            _ => turned,
        })
    }

    /// Whether such a program can be led to a chosen tile.
    pub(super) fn can_be_led(&self, board: &Board) -> bool {
        let is_unruly = |habit: &Habit| matches!(habit, Habit::IgnoresWalls | Habit::Steps(_));
        board.contains(self.start(board).tile) && !self.list.iter().any(is_unruly)
    }

    /// The answer that such a program gives, unless it meets an edge, where it may do anything.
    pub(super) fn answer(&self, map: &Map<'_>, path: &[Instruction]) -> Option<u64> {
        let (board, mut pose) = (map.board(), self.start(map.board()));
        for instruction in self.as_read(path) {
            match instruction {
                Instruction::Turn(turn) => pose.facing = self.turned(pose.facing, turn),
                Instruction::Move(0) => {}
                Instruction::Move(tiles) if self.list.contains(&Habit::IgnoresWalls) => {
                    pose.tile = Some(pose.tile.ahead(pose.facing, tiles as u32))
                        .filter(|&tile| board.contains(tile))?;
                }
                Instruction::Move(_) => {
                    let step = map.step(pose, instruction)?;
                    let is_inside = |wall: Pose| wall.tile == step.to.tile.ahead(pose.facing, 1);
                    let meets_no_edge =
                        step.crossings.is_empty() && step.wall.is_none_or(is_inside);
                    pose = meets_no_edge.then_some(step.to)?;
                }
            }
        }
        Some(self.password(pose))
    }

    /// The path with an ending that keeps its last number from being dropped.
    pub(super) fn padded(&self, mut path: Vec<Instruction>) -> Vec<Instruction> {
        if self
            .list
            .iter()
            .any(|habit| matches!(habit, Habit::DropsLastNumber | Habit::DropsLastDigit))
        {
            let is_sound =
                |&turn: &Turn| Facing::ALL.iter().all(|&f| self.turned(f, turn) == f.turned(turn));
            let turn = TURNS.into_iter().find(is_sound).unwrap_or(Turn::Right);
            path.extend([Instruction::Turn(turn), Instruction::Move(0)]);
        }
        path
    }

    /// The right password of the pose that the program was in when it had followed `path`, given
    /// its answer for the padded path. Where two facings would do, it is the `likely` one.
    pub(super) fn corrected(&self, path: &[Instruction], answer: u64, likely: Facing) -> u64 {
        let ending = self.as_read(&self.padded(path.into())).split_off(path.len());
        let counted = |facing| {
            let facing = ending.iter().fold(facing, |facing, instruction| match *instruction {
                Instruction::Turn(turn) => self.turned(facing, turn),
                Instruction::Move(_) => facing,
            });
            self.password(Pose { tile: Tile { row: 1, column: 1 }, facing }) % 4
        };
        let facing =
            [likely].into_iter().chain(Facing::ALL).find(|&facing| counted(facing) == answer % 4);
        let tile = self.list.iter().rev().fold(answer / 4 * 4, |tile, habit| match *habit {
            Habit::Base(row, column) => tile.wrapping_add_signed(-1000 * row - 4 * column),
            Habit::Transposed => tile % 1000 / 4 * 1000 + tile / 1000 * 4,
            _ => tile,
        });
        tile + facing.unwrap_or(likely) as u64
    }

    fn as_read(&self, path: &[Instruction]) -> Vec<Instruction> {
        let (mut path, last) = (path.to_vec(), path.len() - 1);
        for habit in &self.list {
            match (*habit, path[last]) {
                (Habit::DropsLastNumber, _) => path[last] = Instruction::Move(0),
                (Habit::DropsLastDigit, Instruction::Move(tiles)) => {
                    path[last] = Instruction::Move(tiles / 10)
                }
                (Habit::Steps(more), _) => path.iter_mut().for_each(|instruction| {
                    if let Instruction::Move(tiles) = instruction {
                        *tiles = tiles.saturating_add_signed(more);
                    }
                }),
                (Habit::ExtraTurn(turn), _) => path.push(Instruction::Turn(turn)),
                (Habit::RepeatsLastTurn, _) if last > 0 => path.push(path[last - 1]),
                _ => {}
            }
        }
        path
    }

    fn password(&self, Pose { tile, facing }: Pose) -> u64 {
        let right = (i64::from(tile.row), i64::from(tile.column), facing as u8);
        let (row, column, facing) =
            self.list.iter().fold(right, |(row, column, facing), habit| match *habit {
                Habit::Base(rows, columns) => (row + rows, column + columns, facing),
                Habit::Transposed => (column, row, facing),
                Habit::Numbering(values) => (row, column, values[usize::from(facing)]),
                _ => (row, column, facing),
            });
        (1000 * row + 4 * column + i64::from(facing)) as u64
    }
}

impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = |turn| if turn == Turn::Left { "left" } else { "right" };
        match *self {
            Self::Base(rows, columns) => {
                let what =
                    [(rows, "rows"), (columns, "columns")].into_iter().filter(|what| what.0 != 0);
                let (what, base) =
                    (Vec::from_iter(what.map(|what| what.1)), if rows > 0 { 2 } else { 0 });
                write!(
                    f,
                    "the password's sum counts {} from {base}, and not from 1",
                    what.join(" and ")
                )
            }
            Self::Transposed => write!(f, "the password's sum has the row and the column swapped"),
            Self::DropsLastNumber => write!(f, "the last number is ignored"),
            Self::DropsLastDigit => write!(f, "the last digit of the last number is ignored"),
            Self::ExtraTurn(turn) => {
                write!(
                    f,
                    "the final facing is as if an extra turn {} followed the path",
                    side(turn)
                )
            }
            Self::RepeatsLastTurn => {
                write!(f, "the last turn is made again, as an extra turn after the path")
            }
            Self::Numbering([right, down, left, up]) => write!(
                f,
                "the password's sum counts right, down, left, up as {right}, {down}, {left}, {up}, \
                 and not 0, 1, 2, 3"
            ),
            Self::SwapsTurns => write!(f, "left and right turns are swapped"),
            Self::TurnsOnly(turn) => write!(f, "every turn goes {}", side(turn)),
            Self::Turns { from, turn, to } => {
                write!(
                    f,
                    "a {} turn from {from} gives {to}, and not {}",
                    side(turn),
                    from.turned(turn)
                )
            }
            Self::Steps(1..) => write!(f, "every move goes one step too far"),
            Self::Steps(_) => write!(f, "every move stops one step short"),
            Self::IgnoresWalls => write!(f, "a wall does not stop a move"),
            Self::Starts(pose) => {
                write!(f, "the start is wrong: the answers are those of a walk from {pose}")
            }
        }
    }
}
