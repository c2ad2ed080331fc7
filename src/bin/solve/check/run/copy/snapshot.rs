//! Seeing whether a run changes the real project.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::folder_kind::{FolderKind, is_cache};
use super::listing::children;
use super::project::{Project, is_busy};

/// This bounds the time. The working directory comes first, and shallow files before deep ones.
const MOST_ENTRIES: usize = 200_000;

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

    /// Brings it up to date. It gives a file that has since been made, written or removed.
    pub(crate) fn renew(&mut self) -> Option<PathBuf> {
        let now = self.list();
        let changed = self.first_change(&now, |_| true);
        let times = now.values().map(|&(_, time)| time_to_next_tick(time));
        thread::sleep(times.max().unwrap_or_default());
        self.files = now;
        changed
    }

    /// A file that has since changed, other than the user's input, which has a guard of its own.
    pub(crate) fn other_changed_file(&self) -> Option<PathBuf> {
        let real_file = self.project.real_file.as_ref();
        self.first_change(&self.list(), |file| {
            real_file.is_none_or(|own| file.canonicalize().ok().as_ref() != Some(own))
        })
    }

    /// The file is named as the user would name it.
    fn first_change(&self, now: &Files, counts: impl Fn(&Path) -> bool) -> Option<PathBuf> {
        let mut all = now.keys().chain(self.files.keys());
        let changed = all.find(|&file| now.get(file) != self.files.get(file) && counts(file))?;
        Some(changed.strip_prefix(&self.project.here).unwrap_or(changed).into())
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
        // People keep scripts in `bin`, too.
        let is_built = FolderKind::of(folder, &self.project) == FolderKind::Built
            && !self.named.iter().any(|path| path.parent() == Some(folder));
        let is_foreign = folder.parent().is_some_and(is_busy)
            && !self.named.iter().any(|path| path.starts_with(folder));
        !(is_ours || is_built || is_foreign || is_cache(folder) || folder.ends_with(".git"))
    }
}

/// Files are dated by a coarse clock, and a second write within one tick would not show. On some
/// disks a tick is two whole seconds.
fn time_to_next_tick(written: SystemTime) -> Duration {
    let is_whole = written.duration_since(UNIX_EPOCH).is_ok_and(|time| time.subsec_nanos() == 0);
    let tick = if is_whole { Duration::from_secs(2) } else { Duration::from_millis(20) };
    written.elapsed().map_or(Duration::ZERO, |age| tick.saturating_sub(age))
}
