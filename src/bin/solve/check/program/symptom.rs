//! What can be wrong on a way off the board, and the words for it.

use std::fmt;

use super::lab::Subject;
use super::probe::{Probe, entry};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symptom {
    Crash,
    Hang,
    Stays,
    /// It goes where the other part does.
    OtherPart,
    Reversed,
    /// By this many quarter turns from the right facing.
    OffByOne(u8),
    WrongFace,
    Differs,
    KeepsFacing,
    WrongFacing,
    IgnoresWall,
    TurnsAtWall,
    /// The first step is right, and the rest of the move is not.
    KeepsDirection,
    DiffersOnward,
}

impl Symptom {
    /// Whether the rest of the crossing can still be judged.
    pub(super) fn is_about_walls(self) -> bool {
        matches!(self, Self::IgnoresWall | Self::TurnsAtWall)
    }

    /// Whether it is so exact that no fault on the route could have caused it.
    pub(super) fn is_exact(self) -> bool {
        !matches!(self, Self::Crash | Self::Hang | Self::Stays | Self::WrongFace | Self::Differs)
    }

    /// Whether a way with this symptom could have `other` too, without showing it.
    pub(super) fn hides(self, other: Self) -> bool {
        match other {
            Self::KeepsFacing => !self.is_exact() || self == Self::OtherPart,
            Self::IgnoresWall | Self::TurnsAtWall => !self.is_about_walls(),
            _ => false,
        }
    }

    /// Whether a probe would have shown it.
    pub(super) fn would_show(self, subject: Subject<'_>, probe: &Probe) -> bool {
        let (turns, is_blocked) = (
            probe.entry.facing != probe.from.facing,
            subject.map.board().is_wall(probe.entry.tile),
        );
        match self {
            Self::OtherPart => {
                !is_blocked
                    && subject.other.is_some_and(|other| entry(other, probe.from) != probe.entry)
            }
            Self::KeepsFacing => turns && !is_blocked,
            Self::KeepsDirection => turns && probe.tiles > 1,
            Self::DiffersOnward => probe.tiles > 1,
            Self::IgnoresWall => is_blocked,
            Self::TurnsAtWall => turns && is_blocked,
            _ => true,
        }
    }

    /// The fault in plain words, for when all ways share it.
    pub(super) fn as_shared(self) -> &'static str {
        match self {
            Self::Crash => "a crash, or no answer, at every edge",
            Self::Hang => "a hang at every edge",
            Self::Stays => "no edge is ever crossed: the wrap is missing",
            Self::OtherPart => "every edge wraps as it does in the other part",
            Self::OffByOne(_) => "every wrap is off by one",
            Self::KeepsFacing => "the new facing is lost after an edge: the old one is kept",
            Self::IgnoresWall => "a wall beyond an edge is ignored",
            Self::TurnsAtWall => "the facing changes although a wall blocks the way",
            Self::KeepsDirection => "after an edge, the move goes on in the old facing",
            Self::DiffersOnward => {
                "after an edge, the first step is right but the rest of the move differs"
            }
            Self::Reversed => "every edge is joined reversed",
            Self::WrongFace => "every edge leads to a wrong face",
            Self::WrongFacing => "the facing is wrong after every edge",
            Self::Differs => "the wrap differs at every edge",
        }
    }
}

impl fmt::Display for Symptom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Crash => "a crash",
            Self::Hang => "a hang",
            Self::Stays => "differs, as it does not cross",
            Self::OtherPart => "wrong face, that of the other part",
            Self::Reversed => "reversed",
            Self::OffByOne(_) => "off by one",
            Self::WrongFace => "wrong face",
            Self::Differs => "differs",
            Self::KeepsFacing | Self::WrongFacing => "wrong facing",
            Self::IgnoresWall => "a wall is ignored",
            Self::TurnsAtWall => "turns at a wall",
            Self::KeepsDirection => "goes on in the old facing",
            Self::DiffersOnward => "differs after the first step",
        })
    }
}
