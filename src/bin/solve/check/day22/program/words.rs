//! The words for each symptom and each habit.

use solve::day22::Turn;

use super::finding::Symptom;
use super::habit::{Habit, Place};
use crate::request::Part;

/// Follows the name of an edge.
pub(super) fn symptom(symptom: Symptom, part: Part) -> &'static str {
    match symptom {
        Symptom::Crash => "a crash",
        Symptom::Hang => "a hang",
        Symptom::NoAnswer => "no answer is printed",
        Symptom::Stays => "it does not cross",
        Symptom::OtherPart if part == Part::Two => "wrong tile, as if it wraps as in part 1",
        Symptom::OtherPart => "wrong tile, which fits a step around the cube, perhaps by chance",
        Symptom::Reversed => "reversed, so it enters at the mirror image of the right tile",
        Symptom::OffByOne => "off by one tile",
        Symptom::WrongFace => "it lands on the wrong face",
        Symptom::WrongLanding(_) => "it lands on the wrong tile",
        Symptom::Differs => "our test path over it gets a wrong answer",
        Symptom::KeepsFacing => "wrong facing, as it keeps the one that it had before the edge",
        Symptom::WrongFacing => "wrong facing",
        Symptom::IgnoresWall => "a wall is ignored",
        Symptom::TurnsAtWall => "it changes its facing although a wall stops it",
        Symptom::LastStep => {
            "wrong if a move ends just over the edge, though a longer move is right"
        }
        Symptom::KeepsDirection => "after the first step, it goes on in its old direction",
        Symptom::DiffersOnward => "the first step is right, but the rest of the move is not",
    }
}

pub(super) fn habit(habit: Habit) -> String {
    let side = |turn| if turn == Turn::Left { "left" } else { "right" };
    match habit {
        Habit::Sum(place, facings) => format!("the password's sum {}", sum(place, facings)),
        Habit::Starts(pose) => format!("the start is wrong: it is {pose}"),
        Habit::DropsLastNumber => "the path's last number is ignored".into(),
        Habit::DropsLastDigit => "the last digit of the path's last number is ignored".into(),
        Habit::KeepsLastDigits => "only the last digit of each number counts".into(),
        Habit::ExtraTurn(turn) => {
            format!("an extra turn {} is made after the path ends", side(turn))
        }
        Habit::RepeatsLastTurn => "the last turn is made again after the last move".into(),
        Habit::SwapsTurns => "left and right turns are swapped".into(),
        Habit::Turns(from, turn, to) => format!(
            "a {} turn from facing {from} gives facing {to}, where it must give facing {}",
            side(turn),
            from.turned(turn)
        ),
        Habit::IgnoresWalls => "a wall does not stop a move".into(),
        Habit::Steps(1..) => "every move goes one step too far".into(),
        Habit::Steps(_) => "every move stops one step short".into(),
    }
}

/// Each way in which a sum differs from the puzzle's.
fn sum(place: Place, facings: [i64; 4]) -> String {
    // What all four facings add beyond 0 to 3 is a shift of the place.
    let shift = facings.into_iter().min().unwrap_or(0).div_euclid(4) * 4;
    let side = if shift > 0 { "high" } else { "low" };
    let place = match place {
        Place::Right => "",
        Place::Swapped => "has the row and the column swapped",
        Place::Within(_) => "uses rows and columns within a face, and not those of the board",
    };
    let base = match shift {
        0 => "",
        -1004 => "counts rows and columns from 0, and not 1",
        -999..=-8 | 8..=999 => &format!("is {} columns too {side}", shift.abs() / 4),
        _ => &format!("is too {side} by {}, where a row is 1000 and a column 4", shift.abs()),
    };
    let numbering = match facings.map(|value| value - shift) {
        [0, 1, 2, 3] => "",
        [0, 0, 0, 0] => "leaves the facing out",
        [a, b, c, d] => {
            &format!("counts right, down, left, up as {a}, {b}, {c}, {d}, and not 0 to 3")
        }
    };
    Vec::from_iter([place, base, numbering].into_iter().filter(|flaw| !flaw.is_empty()))
        .join(", and ")
}
