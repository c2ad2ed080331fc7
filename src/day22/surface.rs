//! The notes of either part, behind one type.

use super::cube::Cube;
use super::flat::Flat;
use super::net::FoldError;
use super::notes::Notes;
use super::path::Leg;
use super::pose::Pose;
use super::walk::{Walker, Wrap};

/// A board with its edges joined, flat or as a cube, and a path to walk on it.
pub struct Surface<'a> {
    pub(super) form: Form<'a>,
    pub(super) path: &'a [Leg],
}

pub(super) enum Form<'a> {
    Flat(Flat<'a>),
    Cube(Cube<'a>),
}

impl<'a> Surface<'a> {
    /// The surface of part 1.
    pub fn flat(notes: &'a Notes) -> Self {
        Self { form: Form::Flat(Flat(&notes.board)), path: &notes.path }
    }

    /// The surface of part 2.
    pub fn cube(notes: &'a Notes) -> Result<Self, FoldError> {
        Ok(Self { form: Form::Cube(Cube::fold(&notes.board)?), path: &notes.path })
    }

    /// The password at the end of the path.
    pub fn password(&self) -> u64 {
        self.end().password()
    }

    pub(super) fn end(&self) -> Pose {
        let mut walker = Walker::new(self.wrap());
        self.path.iter().for_each(|&leg| walker.follow(leg));
        walker.pose()
    }

    pub(super) fn wrap(&self) -> &dyn Wrap {
        match &self.form {
            Form::Flat(flat) => flat,
            Form::Cube(cube) => cube,
        }
    }
}

/// Whether the board has the tiles for a cube and yet does not fold.
pub fn may_have_lost_indentation(notes: &Notes) -> bool {
    Cube::fold(&notes.board).is_err_and(|error| error.suggests_lost_indentation())
}
