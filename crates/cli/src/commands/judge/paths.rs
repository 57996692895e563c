//! Paths in messages.

use std::path::Path;

use memo_core::text::{count, listed, printable};

pub(super) fn some_of<'a>(paths: impl ExactSizeIterator<Item = &'a Path>) -> String {
    const NAMED: usize = 12;
    let more = (paths.len() > NAMED).then(|| count(paths.len() - NAMED, "other"));
    listed(paths.take(NAMED).map(shown).chain(more), "and")
}

/// On one line, whatever it holds.
pub(super) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}
