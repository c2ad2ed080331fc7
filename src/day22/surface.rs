//! The two parts: the same path, on a flat board or on a cube.

use super::cube::Cube;
use super::flat::Flat;
use super::net::FoldError;
use super::notes::Notes;
use super::path::Path;
use super::pose::Pose;
use super::walk::{self, Wrap};

/// A board with its edges joined, flat or as a cube, and a path to walk on it.
pub struct Surface<'a> {
    pub(super) form: Form<'a>,
    pub(super) path: &'a Path,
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
        walk::ends([self.wrap()], self.path)[0]
    }

    pub(super) fn wrap(&self) -> &dyn Wrap {
        match &self.form {
            Form::Flat(flat) => flat,
            Form::Cube(cube) => cube,
        }
    }
}

/// The passwords of both parts. Part 1 has one even if the board does not fold.
pub fn passwords(notes: &Notes) -> (u64, Result<u64, FoldError>) {
    let flat = Surface::flat(notes);
    match Surface::cube(notes) {
        Ok(cube) => {
            let [flat, cube] = walk::ends([flat.wrap(), cube.wrap()], &notes.path);
            (flat.password(), Ok(cube.password()))
        }
        Err(error) => (flat.password(), Err(error)),
    }
}

/// Whether the board has the tiles for a cube and yet does not fold.
pub fn may_have_lost_indentation(notes: &Notes) -> bool {
    Cube::fold(&notes.board).is_err_and(|error| error.suggests_lost_indentation())
}
