//! Plays boards on every core, and reports them as if one had followed another.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc;
use std::thread;

use super::boards::Deal;
use super::build::Program;
use super::game;
use super::process::{Host, cores};
use crate::{Error, Game, Limits};

pub(super) struct Pool<'a> {
    program: &'a Program,
    host: Host,
    limits: Limits,
    stop: &'a AtomicBool,
    workers: usize,
}

impl<'a> Pool<'a> {
    pub(super) fn new(
        program: &'a Program,
        host: Host,
        limits: Limits,
        stop: &'a AtomicBool,
    ) -> Self {
        Self { program, host, limits, stop, workers: cores::usable(limits) }
    }

    /// Plays `deal(0)`, `deal(1)` and so on, and hands each game to `record` in that order, up to
    /// the first that scores 0. Returns whether all `count` were finished.
    pub(super) fn play(
        &self,
        count: u64,
        deal: impl Fn(u64) -> Deal + Sync,
        mut record: impl FnMut(Game),
    ) -> Result<bool, Error> {
        let next = AtomicU64::new(0);
        // Boards from here on are not wanted. It falls to just past a board that fails.
        let end = AtomicU64::new(count);
        let work = |worker, results: mpsc::Sender<_>| {
            cores::keep_to_one(worker);
            loop {
                let index = next.fetch_add(1, Relaxed);
                let unwanted = || index >= end.load(Relaxed) || self.stop.load(Relaxed);
                if unwanted() {
                    return;
                }
                let result =
                    game::play(self.program, deal(index), self.host, self.limits, &unwanted);
                if !matches!(result, Ok(Game { fault: None, .. })) {
                    end.fetch_min(index + 1, Relaxed);
                }
                // Nobody listens once the outcome is known.
                let _ = results.send((index, result));
            }
        };
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for worker in (0..self.workers).take(count.try_into().unwrap_or(usize::MAX)) {
                let (work, sender) = (&work, sender.clone());
                let started =
                    thread::Builder::new().spawn_scoped(scope, move || work(worker, sender));
                // Fewer workers are only slower.
                if let (0, Err(cause)) = (worker, started) {
                    return Err(Error::System(cause));
                }
            }
            drop(sender);
            let mut early = BTreeMap::new();
            for index in 0..count {
                let game: Game = loop {
                    if let Some(result) = early.remove(&index) {
                        break result?;
                    }
                    early.extend([results.recv().map_err(|_| Error::Stopped)?]);
                };
                let failed = game.fault.is_some();
                record(game);
                if failed {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }
}
