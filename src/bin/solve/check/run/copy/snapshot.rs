//! Seeing whether a run changes the real project.

use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::folder_kind::{FolderKind, is_cache};
use super::listing::children;
use super::project::{Project, is_busy};

/// This bounds the time. The working directory comes first, and shallow files before deep ones.
const MOST_ENTRIES: usize = 200_000;
/// Files are dated by a coarse clock, and a second write within one tick would not show.
const TICK: Duration = Duration::from_millis(20);

/// The size and the time of change of each file.
type Files = BTreeMap<PathBuf, (u64, SystemTime)>;

pub(crate) struct Snapshot {
    project: Project,
    /// What the words of the command would mean as paths.
    named: Vec<PathBuf>,
    files: Files,
}

impl Snapshot {
    pub(crate) fn take(project: &Project, command: &[OsString]) -> Self {
        let named = command.iter().map(|word| project.locate(word.as_ref())).collect();
        let mut snapshot = Self { project: project.to_watch(), named, files: Files::new() };
        snapshot.renew();
        snapshot
    }

    /// Brings it up to date. It gives the files that have since been made, written or removed, as the
    /// user would name them.
    pub(crate) fn renew(&mut self) -> Vec<PathBuf> {
        let now = self.list();
        let before = std::mem::replace(&mut self.files, now);
        thread::sleep(TICK);
        let all = BTreeSet::from_iter(before.keys().chain(self.files.keys()));
        let changed = all.into_iter().filter(|&file| before.get(file) != self.files.get(file));
        changed.map(|file| file.strip_prefix(&self.project.here).unwrap_or(file).into()).collect()
    }

    fn list(&self) -> Files {
        let (mut files, mut folders, mut room) = (Files::new(), HashSet::new(), MOST_ENTRIES);
        for top in self.project.file.iter().chain([&self.project.here, &self.project.root]) {
            let mut queue = VecDeque::from([top.clone()]);
            while let Some(path) = queue.pop_front() {
                let Ok(data) = path.metadata() else { continue };
                if data.is_file() {
                    files.insert(path, (data.len(), data.modified().unwrap_or(UNIX_EPOCH)));
                } else if (path == *top || self.is_watched(&path))
                    // Links may lead to one folder in many ways.
                    && path.canonicalize().is_ok_and(|real| folders.insert(real))
                {
                    let before = queue.len();
                    queue.extend(children(&path).take(room));
                    room -= queue.len() - before;
                }
            }
        }
        files
    }

    /// In a busy folder, the folders are other programs', unless the command names a file in one.
    fn is_watched(&self, folder: &Path) -> bool {
        let is_ours = folder.canonicalize().is_ok_and(|real| real == self.project.private);
        let is_built = FolderKind::of(folder, &self.project) == FolderKind::Built;
        let is_foreign = folder.parent().is_some_and(is_busy)
            && !self.named.iter().any(|path| path.starts_with(folder));
        !(is_ours || is_built || is_foreign || is_cache(folder) || folder.ends_with(".git"))
    }
}
