//! A reading is one way to understand a log: where its values stand, and what a line stands for.

use super::numbers::VAST;
use super::track::Values;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    /// An index into the day's units.
    pub(crate) unit: usize,
    pub(crate) timing: Timing,
    /// None for the certain shape, whose words say where the values are.
    pub(crate) layout: Option<Layout>,
    pub(crate) scale: Scale,
}

/// When a line is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Timing {
    BeforeItsStep,
    AfterItsStep,
    /// Each line has the number of a step. With `shift` added, that is how many steps are done.
    AsNumbered {
        shift: i64,
    },
}

/// Which numbers of a line matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) values: Places,
    /// Where the number of the step stands, if the timing needs one.
    pub(crate) counter: Option<Place>,
}

/// Where the values stand among the numbers of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Places {
    One(Place),
    Two(Place, Place),
}

/// So many numbers from the start of a line, or from its end, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Place {
    FromStart(usize),
    FromEnd(usize),
}

/// How the numbers of a log become the values of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Scale {
    /// -1 if the first value runs negative, and else 1.
    pub(crate) sign: i64,
    /// What is then added: 1 for a log that counts from 0, and -3 for one that has 3 more.
    pub(crate) offset: i64,
}

/// What a reading takes from one line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Point {
    pub(crate) line: u32,
    pub(crate) values: Values,
    /// The step that the line itself names, as in `rock 12`.
    pub(crate) step: Option<u64>,
    /// Whether it may be other output, such as `Part 1: 6032`. If so, it is never blamed.
    pub(crate) is_aside: bool,
}

impl Point {
    /// Whether a value may be our cap, and not the number that the line has.
    pub(crate) fn is_vast(self) -> bool {
        self.values.iter().any(|value| value.abs() > VAST / 2)
    }
}

impl Reading {
    pub(super) fn is_certain_shape(self) -> bool {
        self.layout.is_none()
    }

    /// How far the second value stands from the first.
    pub(super) fn spacing(self) -> isize {
        match self.layout.map(|layout| layout.values) {
            Some(Places::Two(first, second)) => second.position() - first.position(),
            _ => 0,
        }
    }
}

impl Timing {
    /// | The line is printed | Steps count from | Shift |
    /// |---|---|---|
    /// | after its step | 1 | 0 |
    /// | after its step | 0 | 1 |
    /// | before its step | 1 | -1 |
    /// | before its step | 0 | 0 |
    pub(crate) const SHIFTS: [i64; 3] = [0, 1, -1];

    /// The steps that are done when the first line of a run is printed, if it does not say.
    pub(crate) fn first_step(self) -> u64 {
        u64::from(self != Self::BeforeItsStep)
    }

    pub(crate) fn shift(self) -> i64 {
        if let Self::AsNumbered { shift } = self { shift } else { 0 }
    }
}

impl Places {
    pub(super) fn each(self) -> impl Iterator<Item = Place> {
        match self {
            Self::One(only) => [Some(only), None],
            Self::Two(first, second) => [Some(first), Some(second)],
        }
        .into_iter()
        .flatten()
    }
}

impl Place {
    pub(super) fn pick(self, numbers: &[i64]) -> Option<i64> {
        match self {
            Self::FromStart(index) => numbers.get(index).copied(),
            Self::FromEnd(index) => numbers.iter().rev().nth(index).copied(),
        }
    }

    pub(crate) fn is_from_end(self) -> bool {
        matches!(self, Self::FromEnd(_))
    }

    /// A number that grows from left to right.
    fn position(self) -> isize {
        match self {
            Self::FromStart(index) => index as isize,
            Self::FromEnd(index) => -(index as isize),
        }
    }
}

impl Scale {
    pub(crate) const PLAIN: Self = Self { sign: 1, offset: 0 };

    /// Whether the log's numbers are more than the puzzle's values.
    pub(super) fn is_raised(self) -> bool {
        self.offset < 0
    }

    /// Values of the puzzle as the log would write them.
    pub(crate) fn written(self, [first, second]: Values) -> Values {
        [self.sign * (first - self.offset), second - self.offset]
    }
}
