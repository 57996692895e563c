//! The lesson, a call at a time or running.

use std::time::Duration;

use memo_game::{Lesson, LessonCall};

const PACE: Duration = Duration::from_millis(700);

pub(crate) struct Watching {
    pub(crate) lesson: Lesson,
    pub(crate) seed: u64,
    pub(crate) last: Option<LessonCall>,
    /// While it runs by itself, the time since the last call.
    running: Option<Duration>,
}

impl Watching {
    pub(super) fn new(seed: u64) -> Option<Self> {
        Some(Self { lesson: Lesson::new(seed)?, seed, last: None, running: None })
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub(crate) fn is_over(&self) -> bool {
        2 * self.lesson.candies() == Lesson::CARDS
    }

    pub(crate) fn toggle(&mut self) {
        self.running = self.running.xor(Some(PACE));
    }

    pub(crate) fn step(&mut self) {
        self.last = self.lesson.call().or(self.last.take());
        self.running = None;
    }

    pub(super) fn tick(&mut self, time: Duration) -> bool {
        self.running = self.running.map(|waited| waited + time);
        let is_due = self.running >= Some(PACE);
        if is_due {
            self.step();
            self.running = (!self.is_over()).then_some(Duration::ZERO);
        }
        is_due
    }
}
