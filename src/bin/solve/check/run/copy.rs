//! A private copy of the working directory, for a program that reads its own file.
//!
//! The user's files are really copied, and a link among them leads into the copy, so nothing is
//! written through it. Bulky folders come last, shallow files first, for as long as a small
//! allowance lasts. Only an environment's packages, and programs too large to copy, are linked.

use std::collections::VecDeque;
#[cfg(unix)]
use std::os::unix::fs::symlink;
#[cfg(windows)]
use std::os::windows::fs::symlink_dir as symlink;
use std::path::{Component, Path, PathBuf};
use std::{env, fs};

/// The most entries and bytes to copy, and the further allowance for bulky folders.
const MOST: (usize, u64) = (10_000, 100 << 20);
const SPARE: (usize, u64) = (2_000, 16 << 20);
const BUILT: [&str; 9] =
    ["target", "build", "_build", "dist", "dist-newstyle", "out", "obj", "bin", "zig-cache"];

pub(super) struct Copy {
    original: PathBuf,
    pub(super) root: PathBuf,
    /// The user's input, within the copy.
    pub(super) file: PathBuf,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Folder {
    Own,
    /// Build products, a hidden cache, or a link that leads outside.
    Bulky,
    Environment,
}

enum Entry {
    Folder,
    File,
    Link(PathBuf),
}

impl Copy {
    /// Where `file` lies under the working directory, if it does.
    pub(super) fn place_of(file: &Path) -> Option<PathBuf> {
        let here = env::current_dir().ok().filter(|_| file.is_file())?;
        let within = |file: PathBuf, here| Some(file.strip_prefix(here).ok()?.to_owned());
        within(here.join(file), here.clone())
            .filter(|place| place.components().all(|part| part != Component::ParentDir))
            .or_else(|| within(file.canonicalize().ok()?, here.canonicalize().ok()?))
    }

    /// None if the working directory is too large, or cannot be copied.
    pub(super) fn make(place: &Path, folder: &Path) -> Option<Self> {
        let (original, folder) = (Path::new(".").canonicalize().ok()?, folder.canonicalize().ok()?);
        // Some programs take the day from the name of their folder.
        let root = folder.join("copy").join(original.file_name().unwrap_or_default());
        let mut copy = Self { original, file: root.join(place), root };
        let entries = copy.entries(&folder, place)?;
        fs::create_dir_all(&copy.root).ok()?;
        for (path, entry) in entries {
            // What cannot be read is of no use to the program either.
            let _ = match entry {
                Entry::Folder => fs::create_dir(copy.root.join(path)),
                Entry::File => fs::copy(&path, copy.root.join(&path)).map(drop),
                Entry::Link(target) => symlink(target, copy.root.join(path)),
            };
        }
        // The input is written anew, where its links lead: it may be read-only.
        fs::create_dir_all(copy.file.parent()?).ok()?;
        let beside = copy.file.parent()?.canonicalize().ok()?.join(place.file_name()?);
        copy.file = Some(beside.canonicalize().unwrap_or(beside))
            .filter(|file| file.starts_with(&folder))?;
        let _ = fs::remove_file(&copy.file);
        Some(copy)
    }

    /// An argument as the copy needs it: a path leads into the copy if it can, and else back.
    pub(super) fn argument(&self, argument: &Path) -> PathBuf {
        let place = argument.strip_prefix(&self.original).unwrap_or(argument);
        match (self.root.join(place).exists(), argument.exists()) {
            (true, _) if argument.is_absolute() => self.root.join(place),
            (false, true) => self.original.join(argument),
            _ => argument.into(),
        }
    }

    fn entries(&self, ours: &Path, input: &Path) -> Option<Vec<(PathBuf, Entry)>> {
        let mut queues = [VecDeque::from([(PathBuf::new(), Folder::Own)]), VecDeque::new()];
        let (mut entries, mut room) = (Vec::new(), [MOST, SPARE]);
        while let Some((folder, kind)) = queues.iter_mut().find_map(VecDeque::pop_front) {
            let room = &mut room[usize::from(kind != Folder::Own)];
            for found in fs::read_dir(self.original.join(&folder)).into_iter().flatten().flatten() {
                let (path, name) = (folder.join(found.file_name()), found.file_name());
                let (Ok(real), Ok(data)) = (path.canonicalize(), path.metadata()) else { continue };
                let is_link = found.file_type().is_ok_and(|kind| kind.is_symlink());
                let is_hidden = name.as_encoded_bytes().starts_with(b".");
                let entry = match real.strip_prefix(&self.original) {
                    _ if name == ".git" || real == ours => continue,
                    // An environment's own entries cost next to nothing.
                    _ if kind == Folder::Environment && data.is_dir() && !is_hidden => {
                        entries.push((path, Entry::Link(real)));
                        continue;
                    }
                    _ if room.0 == 0 && kind == Folder::Own => return None,
                    _ if room.0 == 0 => break,
                    Ok(inner) if is_link && cfg!(unix) => Entry::Link(self.root.join(inner)),
                    _ if data.is_dir() => {
                        let has = |mark| path.join(mark).exists();
                        let is_built = BUILT.iter().any(|&built| name == built);
                        let is_bulky = is_built || is_hidden || is_link || has("CACHEDIR.TAG");
                        let inner = match name == "node_modules" || has("pyvenv.cfg") {
                            true => Folder::Environment,
                            false if is_bulky || kind != Folder::Own => Folder::Bulky,
                            false => Folder::Own,
                        };
                        queues[usize::from(inner != Folder::Own)].push_back((path.clone(), inner));
                        Entry::Folder
                    }
                    _ if !data.is_file() || path == input => continue,
                    _ if data.len() <= room.1 => {
                        room.1 -= data.len();
                        Entry::File
                    }
                    _ if kind == Folder::Own => return None,
                    #[cfg(unix)]
                    _ if std::os::unix::fs::MetadataExt::mode(&data) & 0o100 != 0 => {
                        Entry::Link(real)
                    }
                    _ => continue,
                };
                room.0 -= 1;
                entries.push((path, entry));
            }
        }
        Some(entries)
    }
}
