//! Which folder is the user's project.

use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;
use std::{env, io};

static HOME: LazyLock<Option<PathBuf>> = LazyLock::new(|| env::home_dir()?.canonicalize().ok());
static TEMPORARY: LazyLock<[Option<PathBuf>; 2]> =
    LazyLock::new(|| [env::temp_dir(), "/tmp".into()].map(|folder| folder.canonicalize().ok()));

/// All these paths are absolute.
#[derive(Clone)]
pub(crate) struct Project {
    /// The folder to copy or to watch.
    pub(super) root: PathBuf,
    /// The working directory, which is the root or lies below it.
    pub(super) here: PathBuf,
    /// The user's input as it was named, and where that leads through any links. None if it was piped.
    pub(super) file: Option<PathBuf>,
    pub(super) real_file: Option<PathBuf>,
    /// The folder that takes the copy. It may lie below the root, and is not copied into itself.
    pub(super) private: PathBuf,
}

impl Project {
    /// The smallest that it can be: the working directory.
    pub(crate) fn around(file: Option<&Path>, private: &Path) -> io::Result<Self> {
        let here = Path::new(".").canonicalize()?;
        Ok(Self {
            root: here.clone(),
            file: file.map(|file| locate(&here, file)),
            real_file: file.map(Path::canonicalize).transpose()?,
            private: private.canonicalize()?,
            here,
        })
    }

    /// The roots to try in turn, as one may be too large: the nearest folder with a `.git`, the
    /// folder that holds both the working directory and the input, and the working directory.
    pub(super) fn candidates(&self) -> impl Iterator<Item = Self> {
        let repository = self.here.ancestors().find(|folder| folder.join(".git").exists());
        let mut roots = Vec::from_iter(repository);
        roots.extend(self.file.as_ref().and_then(|file| common_ancestor(&self.here, file)));
        roots.push(&self.here);
        roots.dedup();
        // People keep their settings in Git, and their keys lie beside those.
        roots.retain(|root| !holds_home(root));
        roots.into_iter().map(|root| Self { root: root.into(), ..self.clone() })
    }

    /// The first candidate in which a change is likely to be the program's doing.
    pub(super) fn to_watch(&self) -> Self {
        self.candidates().find(|one| !is_busy(&one.root)).unwrap_or_else(|| self.clone())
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

/// Whether other programs write below this folder all the time.
pub(super) fn is_busy(folder: &Path) -> bool {
    holds_home(folder) || TEMPORARY.iter().flatten().any(|temporary| temporary == folder)
}

fn holds_home(folder: &Path) -> bool {
    HOME.as_ref().is_some_and(|home| home.starts_with(folder))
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
