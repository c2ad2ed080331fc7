//! What a folder is to the project, which decides how it is copied.

use std::path::Path;

use super::project::Project;

/// The names that build tools give to their output. `out` is not among them, as programs write
/// their own results there too.
const BUILT: [&str; 13] = [
    "target",
    "build",
    "_build",
    ".build",
    "dist",
    "dist-newstyle",
    ".stack-work",
    ".gradle",
    "obj",
    "bin",
    "zig-cache",
    ".zig-cache",
    "zig-out",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FolderKind {
    /// The user's own files, which are copied whole.
    Sources,
    /// A build tool's output, which is left out.
    Built,
    /// Copied if it is small, and else linked.
    NodeModules,
    /// Always linked, as its scripts and its interpreter hold their own real paths.
    PythonEnvironment,
    /// A hidden folder, or a link to one outside the project. It may hold settings or a vast
    /// cache, so it is copied as far as a small allowance goes.
    Extra,
}

impl FolderKind {
    pub(super) fn of(folder: &Path, project: &Project) -> Self {
        if project.here.starts_with(folder) {
            Self::Sources
        } else if folder.ends_with("node_modules") {
            Self::NodeModules
        } else if ["pyvenv.cfg", "conda-meta"].iter().any(|mark| folder.join(mark).exists()) {
            Self::PythonEnvironment
        } else if is_built(folder) && !project.file.iter().any(|file| file.starts_with(folder)) {
            Self::Built
        } else if is_hidden(folder) || folder.is_symlink() {
            Self::Extra
        } else {
            Self::Sources
        }
    }
}

/// Cargo marks its output with `CACHEDIR.TAG`, whatever the folder is called.
fn is_built(folder: &Path) -> bool {
    has_built_name(folder) || folder.join("CACHEDIR.TAG").exists()
}

/// `bin` is a build tool's, but `src/bin` holds sources.
pub(crate) fn has_built_name(folder: &Path) -> bool {
    let is_in_sources = folder.parent().is_some_and(|parent| parent.ends_with("src"));
    BUILT.iter().any(|name| folder.ends_with(name)) && !is_in_sources
}

pub(super) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// A plain `cache` is not one of these, as a program may keep the user's input there.
pub(super) fn is_cache(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    name == "__pycache__" || is_hidden(folder) && name.contains("cache")
}

/// Whether an entry of an environment is installed code, and not a place that programs write to.
pub(super) fn is_package(path: &Path) -> bool {
    path.is_dir() && !is_hidden(path) && !path.ends_with("cache")
}
