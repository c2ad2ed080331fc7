//! A private copy of the user's project, in which the trials are made.
//!
//! Everything keeps its whole path, below a private folder: `/aoc/inputs/22.txt` becomes
//! `<private>/copy/aoc/inputs/22.txt`. So a relative path means in the copy what it means in the
//! project. `project` finds the folder to copy, `folder_kind` says what each folder in it is, and
//! `listing` lists the files within an allowance. A `snapshot` shows whether a run changes the real
//! project.

mod folder_kind;
mod listing;
mod project;
mod snapshot;

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
#[cfg(unix)]
use std::os::unix::fs::symlink;
#[cfg(windows)]
use std::os::windows::fs::symlink_dir as symlink;
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::slice;

pub(super) use folder_kind::has_built_name;
use folder_kind::{FolderKind, is_hidden};
use listing::{Allowance, Entry, Listing};
pub(super) use project::Project;
pub(super) use snapshot::Snapshot;

/// What the user's own files may come to. Build products get as much again, if they are needed.
const SOURCES: Allowance = Allowance { entries: 10_000, bytes: 100 << 20 };
/// What is copied besides: small packages, hidden folders, and what links lead to.
const EXTRAS: Allowance = Allowance { entries: 2_000, bytes: 16 << 20 };

/// Where uv, Poetry, pipenv and Hatch put an environment. They would otherwise install the copy
/// into the project's own, or leave one for the copy in the user's home folder.
const PYTHON_ENVIRONMENTS: [&str; 5] = [
    "UV_PROJECT_ENVIRONMENT",
    "POETRY_VIRTUALENVS_PATH",
    "WORKON_HOME",
    "HATCH_DATA_DIR",
    "HATCH_ENV_TYPE_VIRTUAL_PATH",
];

pub(super) struct PrivateCopy {
    project: Project,
    /// Where the copy holds the user's input. Through links, it may be in several places.
    pub(super) inputs: Vec<PathBuf>,
    /// The project's build folders, which the copy lacks.
    left_out: Vec<PathBuf>,
    has_uv_lock: bool,
}

impl PrivateCopy {
    /// None if even the working directory is too large, is the home folder, or cannot be copied.
    pub(super) fn make(project: &Project, command: &[OsString]) -> Option<Self> {
        let (project, sources) = (project.candidates())
            .find_map(|project| list_sources(&project).map(|sources| (project, sources)))?;
        let has_uv_lock = sources.entries.iter().any(|(path, _)| path.ends_with("uv.lock"));
        let mut copy = Self { project, inputs: Vec::new(), left_out: Vec::new(), has_uv_lock };
        fs::create_dir_all(copy.place_of(&copy.project.here)).ok()?;
        copy.add(&sources);
        copy.add_other_folders(sources.passed_over);
        if let Some(file) = copy.project.file.clone() {
            copy.make_room_for_input(&file)?;
        }
        if command.iter().any(|word| copy.is_build_product(word)) {
            copy.add_build_products();
        }
        Some(copy)
    }

    /// The real folder that was copied.
    pub(super) fn root(&self) -> &Path {
        &self.project.root
    }

    /// A message from the copy, with the paths that the user knows.
    pub(super) fn with_real_paths(&self, message: &str) -> String {
        message.replace(&*self.project.private.join("copy").to_string_lossy(), "")
    }

    /// Makes a command run in the copy, and keeps its tools from writing to what is shared.
    pub(super) fn confine(&self, command: &mut Command) {
        let here = self.place_of(&self.project.here);
        command.current_dir(&here).env("PWD", &here);
        // In a shared target folder, a trial's build would take the place of the user's own.
        let target = self.place_of(self.project.cargo_workspace()).join("target");
        command.env("CARGO_TARGET_DIR", &target).env("CARGO_BUILD_BUILD_DIR", &target);
        for name in PYTHON_ENVIRONMENTS {
            command.env(name, self.project.private.join(name));
        }
        // `uv run --active` would install the copy into the user's environment. Other tools need
        // the variable, to find their packages.
        if self.has_uv_lock {
            command.env_remove("VIRTUAL_ENV");
        }
        // The project's own environment is linked, so Python would write to the real one.
        command.env_remove("UV_NO_SYNC").env("PYTHONDONTWRITEBYTECODE", "1");
    }

    /// A word of the command, as the copy needs it. A path leads into the copy if it can, and else
    /// back to the real file.
    pub(super) fn argument(&self, word: &OsStr) -> OsString {
        let (path, real) = (Path::new(word), self.project.locate(word.as_ref()));
        // A folder of the project never leads back, as a tool may be told to build in it.
        let is_copied = Some(&real) == self.project.file.as_ref()
            || real.starts_with(self.root()) && (real.is_dir() || self.place_of(&real).exists());
        if path.is_absolute() && is_copied {
            self.place_of(&real).into()
        } else if path.is_relative() && path.exists() && !is_copied {
            self.project.here.join(path).into()
        } else {
            word.into()
        }
    }

    /// Copies the build folders that no tool has made anew, and says whether there were any.
    ///
    /// They are left out at first: a build tool would take them to be up to date, and run a
    /// program that has the real input, or the path to it, compiled in. They are added for a
    /// command that does not build, such as `node dist/day22.js`.
    pub(super) fn add_build_products(&mut self) -> bool {
        let mut missing = std::mem::take(&mut self.left_out);
        missing.retain(|folder| !self.place_of(folder).exists());
        // Cargo keeps its record of what is up to date in a hidden folder.
        let is_wanted =
            |folder: &Path| missing.iter().any(|top| top == folder) || !is_hidden(folder);
        self.add(&Listing::of(&self.project, &missing, SOURCES, is_wanted));
        !missing.is_empty()
    }

    fn is_build_product(&self, word: &OsStr) -> bool {
        let real = self.project.locate(word.as_ref());
        real.is_file() && self.left_out.iter().any(|folder| real.starts_with(folder))
    }

    /// Deals with each folder that does not hold the user's sources.
    fn add_other_folders(&mut self, folders: Vec<PathBuf>) {
        let (mut allowance, mut extras) = (EXTRAS, Vec::new());
        for folder in folders {
            match FolderKind::of(&folder, &self.project) {
                FolderKind::Built => self.left_out.push(folder),
                FolderKind::NodeModules => {
                    let all =
                        Listing::of(&self.project, slice::from_ref(&folder), allowance, |_| true);
                    if all.is_whole {
                        allowance = all.left;
                        self.add(&all);
                    } else {
                        extras.extend(self.link_packages(&folder));
                    }
                }
                FolderKind::PythonEnvironment => extras.extend(self.link_packages(&folder)),
                FolderKind::Sources | FolderKind::Extra => extras.push(folder),
            }
        }
        self.add(&Listing::of(&self.project, &extras, EXTRAS, |_| true));
    }

    /// Shares the packages in a folder with the real project. It returns the other entries, such as
    /// `node_modules/.cache`, which must be copied to stay private.
    fn link_packages(&self, folder: &Path) -> Vec<PathBuf> {
        let _ = fs::create_dir_all(self.place_of(folder));
        let (packages, others): (Vec<_>, Vec<_>) =
            listing::children(folder).partition(|path| folder_kind::is_package(path));
        for package in packages {
            let Ok(real) = package.canonicalize() else { continue };
            // npm installs a member of the workspace as a link to its sources.
            let is_member = real.starts_with(self.root()) && !real.starts_with(folder);
            let target = if is_member { self.place_of(&real) } else { real };
            let _ = symlink(target, self.place_of(&package));
        }
        others
    }

    fn add(&mut self, listing: &Listing) {
        for (real, entry) in &listing.entries {
            let place = self.place_of(real);
            // What cannot be read is of no use to the program either, so errors are passed over.
            match entry {
                Entry::Folder => _ = fs::create_dir_all(place),
                Entry::File { .. } => _ = fs::copy(real, place),
                Entry::Link(target) => _ = symlink(self.place_of(target), place),
                Entry::Input => self.inputs.push(place),
            }
        }
        // If all were new, `make` would fire every rule, and one may install into a shared package.
        for (real, _) in
            listing.entries.iter().filter(|(_, entry)| !matches!(entry, Entry::Link(_)))
        {
            let time = real.metadata().and_then(|data| data.modified());
            _ = time.and_then(|time| File::open(self.place_of(real))?.set_modified(time));
        }
    }

    /// Gives the input its place even if its folder was not copied. None if that place lies behind
    /// a link to the real project, as a trial must never be written there.
    fn make_room_for_input(&mut self, file: &Path) -> Option<()> {
        let place = self.place_of(file);
        let folder = place.parent()?;
        fs::create_dir_all(folder).ok()?;
        let is_private = folder.canonicalize().ok()?.starts_with(&self.project.private);
        if !self.inputs.contains(&place) {
            self.inputs.push(place);
        }
        is_private.then_some(())
    }

    /// Where the copy has what the project has at this absolute path.
    fn place_of(&self, real: &Path) -> PathBuf {
        let names = real.components().filter(|part| matches!(part, Component::Normal(_)));
        self.project.private.join("copy").join(PathBuf::from_iter(names))
    }
}

/// None if they are too many.
fn list_sources(project: &Project) -> Option<Listing> {
    let holds_sources = |folder: &Path| FolderKind::of(folder, project) == FolderKind::Sources;
    let listing = Listing::of(project, slice::from_ref(&project.root), SOURCES, holds_sources);
    listing.is_whole.then_some(listing)
}
