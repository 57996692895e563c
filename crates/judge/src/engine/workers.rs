//! Plays boards on every core that is free, and reports them as if one had followed another.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::boards::Deal;
use super::play::{self, PlayedBoard};
use super::process::{Core, Host};
use crate::build::Program;
use crate::{Error, Limits};

/// How many boards may be finished behind a slow one. Each holds what its program printed.
const MOST_WAITING: u64 = 256;

pub(super) struct Workers<'a> {
    pub(super) program: &'a Program,
    pub(super) host: Host,
    pub(super) limits: Limits,
    pub(super) stop: &'a AtomicBool,
    /// The one core that is surely theirs.
    pub(super) core: &'a Core<'a>,
}

impl Workers<'_> {
    /// Plays `deal(0)`, `deal(1)` and so on, and hands each board to `record` in that order, up to
    /// the first that scores 0. Returns whether all `count` were finished.
    pub(super) fn play(
        &self,
        count: u64,
        deal: impl Fn(u64) -> Deal + Sync,
        mut record: impl FnMut(PlayedBoard),
    ) -> Result<bool, Error> {
        let (next, awaited) = (AtomicU64::new(0), AtomicU64::new(0));
        // Boards from here on are not wanted. It falls to just past a board that fails.
        let end = AtomicU64::new(count);
        let (sender, results) = mpsc::channel();
        let work = |core: &Core<'_>| {
            core.keep_thread_here();
            loop {
                let index = next.fetch_add(1, Relaxed);
                let unwanted = || index >= end.load(Relaxed) || self.stop.load(Relaxed);
                while index > awaited.load(Relaxed) + MOST_WAITING && !unwanted() {
                    thread::sleep(Duration::from_millis(2));
                }
                if index >= end.load(Relaxed) {
                    return;
                }
                let result =
                    play::play(self.program, deal(index), self.host, self.limits, &unwanted);
                if !result.as_ref().is_ok_and(|played| played.game.fault.is_none()) {
                    end.fetch_min(index + 1, Relaxed);
                }
                // The receiver outlives every worker.
                let _ = sender.send((index, result));
            }
        };
        thread::scope(|scope| {
            thread::Builder::new()
                .spawn_scoped(scope, || work(self.core))
                .map_err(Error::System)?;
            let mut early = BTreeMap::new();
            for index in 0..count {
                awaited.store(index, Relaxed);
                // Fewer workers are only slower.
                while next.load(Relaxed) < end.load(Relaxed)
                    && let Some(core) = self.core.another()
                    && thread::Builder::new().spawn_scoped(scope, move || work(&core)).is_ok()
                {
                }
                let played: PlayedBoard = loop {
                    if let Some(result) = early.remove(&index) {
                        break result?;
                    }
                    early.extend([results.recv().map_err(|_| Error::Stopped)?]);
                };
                let failed = played.game.fault.is_some();
                record(played);
                if failed {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }
}
