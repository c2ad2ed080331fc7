//! Listing what is to be copied, within an allowance.

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};

use super::project::Project;

#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub(super) entries: usize,
    pub(super) bytes: u64,
}

pub(super) enum Entry {
    Folder,
    File {
        bytes: u64,
    },
    /// A link to this place in the project. In the copy it must lead into the copy, or a program
    /// could write the real file through it. A link to elsewhere counts as what it leads to.
    Link(PathBuf),
    /// The user's input, under any name.
    Input,
}

pub(super) struct Listing {
    /// Each folder comes before what it holds.
    pub(super) entries: Vec<(PathBuf, Entry)>,
    /// The folders that were not wanted.
    pub(super) passed_over: Vec<PathBuf>,
    /// Whether all that was wanted fitted the allowance, and what is left of that.
    pub(super) is_whole: bool,
    pub(super) left: Allowance,
}

impl Listing {
    /// Lists these `paths` and all below them. Shallow files come first, as a program is likelier
    /// to need `target/release/day22` than anything in `target/release/deps`.
    pub(super) fn of(
        project: &Project,
        paths: &[PathBuf],
        allowance: Allowance,
        is_wanted: impl Fn(&Path) -> bool,
    ) -> Self {
        let (entries, passed_over) = (Vec::new(), Vec::new());
        let mut listing = Self { entries, passed_over, is_whole: true, left: allowance };
        let mut queue = VecDeque::from(paths.to_vec());
        while let Some(path) = queue.pop_front() {
            match entry(&path, project) {
                None => {}
                Some(Entry::Folder) if !is_wanted(&path) => listing.passed_over.push(path),
                Some(Entry::Folder) => {
                    queue.extend(listing.admit_children(&path));
                    listing.entries.push((path, Entry::Folder));
                }
                Some(Entry::File { bytes }) if !listing.admit_bytes(bytes) => {}
                Some(entry) => listing.entries.push((path, entry)),
            }
        }
        listing
    }

    /// As many of a folder's entries as the allowance has room for.
    fn admit_children(&mut self, folder: &Path) -> Vec<PathBuf> {
        let mut all = children(folder);
        let admitted = Vec::from_iter(all.by_ref().take(self.left.entries));
        self.left.entries -= admitted.len();
        self.is_whole &= all.next().is_none();
        admitted
    }

    fn admit_bytes(&mut self, bytes: u64) -> bool {
        let fits = bytes <= self.left.bytes;
        if fits {
            self.left.bytes -= bytes;
        }
        self.is_whole &= fits;
        fits
    }
}

/// What a folder holds, as far as it can be read.
pub(super) fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// None for what is never copied: Git's history, our own folder, a broken link, or a device.
fn entry(path: &Path, project: &Project) -> Option<Entry> {
    let (real, data) = (path.canonicalize().ok()?, path.metadata().ok()?);
    // Windows lets few users make links.
    let is_inner_link = cfg!(unix) && path.is_symlink() && real.starts_with(&project.root);
    if path.ends_with(".git") || real == project.private {
        None
    } else if Some(&real) == project.real_file.as_ref() {
        Some(Entry::Input)
    } else if is_inner_link {
        Some(Entry::Link(real))
    } else if data.is_dir() {
        Some(Entry::Folder)
    } else {
        data.is_file().then_some(Entry::File { bytes: data.len() })
    }
}
