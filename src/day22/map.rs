//! The two parts: the same path, on a flat board or on a cube.

use super::board::Board;
use super::cube::{Cube, FoldError, Net};
use super::flat::Flat;
use super::notes::Notes;
use super::pose::Pose;
use super::step::{Instruction, Step};
use super::walk::{self, Walker};
use super::wrap::Wrap;

/// Notes with the board's edges joined, flat or as a cube, so that the path can be walked.
#[derive(Clone, Debug)]
pub struct Map<'a> {
    notes: &'a Notes,
    form: Form<'a>,
}

#[derive(Clone, Debug)]
enum Form<'a> {
    Flat(Flat<'a>),
    Cube(Cube<'a>),
}

impl<'a> Map<'a> {
    /// The map of part 1.
    pub fn flat(notes: &'a Notes) -> Self {
        Self { notes, form: Form::Flat(Flat(notes.board())) }
    }

    /// The map of part 2.
    ///
    /// # Errors
    ///
    /// If the board is not the net of a cube.
    pub fn cube(notes: &'a Notes) -> Result<Self, FoldError> {
        Ok(Self { notes, form: Form::Cube(Cube::new(notes.board(), notes.net()?)) })
    }

    /// The board.
    pub fn board(&self) -> &'a Board {
        self.notes.board()
    }

    /// The net, if this map is a cube.
    pub fn net(&self) -> Option<&'a Net> {
        match &self.form {
            Form::Flat(_) => None,
            Form::Cube(cube) => Some(cube.net),
        }
    }

    /// The password at the end of the path.
    pub fn password(&self) -> u64 {
        self.end().password()
    }

    /// The pose at the end of the path.
    pub fn end(&self) -> Pose {
        walk::ends([self.wrap()], &self.notes.path)[0]
    }

    /// What each instruction of the path does.
    pub fn steps(&self) -> impl Iterator<Item = Step> + Send {
        let mut walker = Walker::at(self.wrap(), self.board().start());
        self.notes.instructions().map(move |instruction| walker.step(instruction))
    }

    /// What any instruction would do from any pose, unless that pose is off the board.
    pub fn step(&self, from: Pose, instruction: Instruction) -> Option<Step> {
        self.board().contains(from.tile).then(|| Walker::at(self.wrap(), from).step(instruction))
    }

    pub(super) fn wrap(&self) -> &dyn Wrap {
        match &self.form {
            Form::Flat(flat) => flat,
            Form::Cube(cube) => cube,
        }
    }
}
