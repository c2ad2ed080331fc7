//! Which folder is the user's project.

use std::env;
use std::path::{Component, Path, PathBuf};

/// All these paths are absolute.
#[derive(Clone)]
pub(super) struct Project {
    /// The folder to copy.
    pub(super) root: PathBuf,
    /// The working directory, which is the root or lies below it.
    pub(super) here: PathBuf,
    /// The user's input as it was named, and where that leads through any links.
    pub(super) file: PathBuf,
    pub(super) real_file: PathBuf,
    /// The folder that takes the copy. It may lie below the root, and is not copied into itself.
    pub(super) private: PathBuf,
}

impl Project {
    /// The roots to try in turn, as one may be too large: the nearest folder with a `.git`, the
    /// folder that holds both the working directory and the input, and the working directory.
    pub(super) fn candidates(file: &Path, private: &Path) -> Option<Vec<Self>> {
        let here = Path::new(".").canonicalize().ok()?;
        let smallest = Self {
            root: here.clone(),
            file: locate(&here, file),
            real_file: file.canonicalize().ok()?,
            private: private.canonicalize().ok()?,
            here: here.clone(),
        };
        let repository = here.ancestors().find(|folder| folder.join(".git").exists());
        let mut roots = Vec::from_iter(repository);
        roots.extend(common_ancestor(&here, &smallest.file));
        roots.push(&here);
        roots.dedup();
        // People keep their settings in Git, and their keys lie beside those.
        if let Some(home) = env::home_dir().and_then(|home| home.canonicalize().ok()) {
            roots.retain(|root| !home.starts_with(root));
        }
        Some(roots.iter().map(|root| Self { root: root.into(), ..smallest.clone() }).collect())
    }

    /// The absolute form of a path that the user gave.
    pub(super) fn locate(&self, path: &Path) -> PathBuf {
        locate(&self.here, path)
    }

    /// The folder in which Cargo puts `target`, unless it is told otherwise.
    pub(super) fn cargo_workspace(&self) -> &Path {
        let mut folders = self.here.ancestors().take_while(|folder| folder.starts_with(&self.root));
        folders.find(|folder| folder.join("Cargo.lock").exists()).unwrap_or(&self.here)
    }
}

/// A link is followed only if that leads nearer to `here`. So `inputs/22.txt` stays in the project
/// although `inputs` is a link to elsewhere, and on macOS `/tmp/aoc` becomes `/private/tmp/aoc`.
fn locate(here: &Path, path: &Path) -> PathBuf {
    let nearness = |path: &Path| common_ancestor(here, path).map(|top| top.components().count());
    let as_named = without_dots(&here.join(path));
    match path.canonicalize() {
        Ok(real) if nearness(&real) > nearness(&as_named) => real,
        _ => as_named,
    }
}

fn common_ancestor<'a>(folder: &'a Path, other: &Path) -> Option<&'a Path> {
    folder.ancestors().find(|ancestor| other.starts_with(ancestor))
}

/// `/aoc/python/../inputs` as `/aoc/inputs`.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => _ = plain.pop(),
            _ => plain.push(part),
        }
    }
    plain
}
