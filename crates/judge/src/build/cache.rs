//! Work that the builds of a class can share.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::BuildFolder;

/// The work costs about as much as it would have saved this many builds.
const WORTHWHILE: usize = 3;
/// A precompiled header takes some 100 MB, which must not be room that a build needs.
const AMPLE_ROOM: u64 = 512 << 20;

/// A folder that is filled once enough builds have asked for it.
#[derive(Default)]
pub(crate) struct Cache {
    requests: AtomicUsize,
    folder: OnceLock<BuildFolder>,
}

impl Cache {
    /// The folder, if it is ready. One caller is made to `fill` it, and no other waits for that.
    pub(crate) fn get(&self, fill: impl FnOnce(&BuildFolder) -> bool) -> Option<&BuildFolder> {
        if self.requests.fetch_add(1, Ordering::Relaxed) + 1 == WORTHWHILE
            && let Ok(folder) = BuildFolder::new()
            && free_bytes(&folder).is_some_and(|bytes| bytes >= AMPLE_ROOM)
            && fill(&folder)
        {
            self.folder.get_or_init(|| folder);
        }
        self.folder.get()
    }
}

fn free_bytes(folder: &BuildFolder) -> Option<u64> {
    let path = folder.path();
    cfg_select! {
        any(target_os = "linux", target_os = "macos") => {
            rustix::fs::statvfs(path).ok().map(|it| it.f_bavail.saturating_mul(it.f_frsize))
        }
        _ => {
            let _ = path;
            None
        }
    }
}
