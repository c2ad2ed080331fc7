//! The user's input, the truth about it, and the same input with another path.

use anyhow::Result;
use solve::day22::{Facing, Instruction, Map, Notes, Pose};

use crate::check::run::{Case, oddities};
use crate::request::Part;

/// A side of a face or, if the board is no net, a facing.
pub(super) type Way = (Option<usize>, Facing);

#[derive(Clone, Copy)]
pub(super) struct Input<'a> {
    text: &'a str,
    pub(super) notes: &'a Notes,
    pub(super) part: Part,
    pub(super) map: &'a Map<'a>,
    /// The map of the other part.
    pub(super) other: Option<&'a Map<'a>>,
    /// The longest move of the user's path. A program may not cope with a longer one.
    pub(super) longest: u64,
}

impl<'a> Input<'a> {
    pub(super) fn new(
        text: &'a str,
        notes: &'a Notes,
        map: &'a Map<'a>,
        other: Option<&'a Map<'a>>,
    ) -> Self {
        let longest = notes.instructions().fold(1, |longest, instruction| match instruction {
            Instruction::Move(tiles) => tiles.max(longest),
            Instruction::Turn(_) => longest,
        });
        Self { text, notes, part: Part::of(map), map, other, longest }
    }

    /// The way that lies ahead of a pose.
    pub(super) fn way(&self, pose: Pose) -> Way {
        (self.notes.net().ok().and_then(|net| net.face_of(pose.tile)), pose.facing)
    }

    pub(super) fn notes_with(&self, path: &str) -> Result<Notes> {
        Ok(Notes::parse(&self.text_with(path))?)
    }

    pub(super) fn case(&self, path: &str) -> Result<Case> {
        let notes = self.notes_with(path)?;
        let password = |part: Part| Some(part.map(&notes).ok()?.password() as i64);
        Ok(Case { text: self.text_with(path), answers: [Part::One, Part::Two].map(password) })
    }

    /// A path, in lower case if the user's is.
    pub(super) fn written(&self, path: &[Instruction]) -> String {
        let text = String::from_iter(path.iter().map(Instruction::to_string));
        if self.has_lower_case() { text.to_lowercase() } else { text }
    }

    pub(super) fn oddities(&self) -> Vec<String> {
        let (above, _) = self.around_path();
        let line_ends = above[above.trim_end().len()..].matches('\n').count();
        let flaws = [
            (line_ends < 2, "it has no blank line before the path"),
            (line_ends > 2, "it has more than one blank line before the path"),
            (self.has_lower_case(), "its turns are in lower case"),
        ];
        oddities::list(self.text, self.notes.warnings(), &flaws)
    }

    /// All the other bytes stay as they are, as a program may rely on any quirk of its own file.
    fn text_with(&self, path: &str) -> String {
        let (before, after) = self.around_path();
        [before, path, after].concat()
    }

    fn around_path(&self) -> (&str, &str) {
        self.text.rsplit_once(self.notes.path()).expect("the text holds its path")
    }

    fn has_lower_case(&self) -> bool {
        self.notes.path().contains(['l', 'r'])
    }
}
