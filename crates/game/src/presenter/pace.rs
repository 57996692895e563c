//! What happens by itself as time passes.

use std::time::Duration;

use memo_core::{Guess, Position};

use super::{Change, Phase, Presenter};

/// How long a computer waits before each flip, so that people can follow it.
const COMPUTER_PACE: Duration = Duration::from_millis(900);

impl Presenter {
    /// Lets `time` pass, in which a miss may turn back or a computer may flip.
    pub fn tick(&mut self, time: Duration) -> Change {
        let (Phase::Playing(miss), true) = (&self.phase, self.warnings.is_empty()) else {
            return Change::Nothing;
        };
        let (miss, seconds) = (*miss, self.sitting.elapsed().as_secs());
        self.sitting.spend(time);
        self.still = self.still.saturating_add(time);
        if let Some(miss) = miss {
            if self.misses_turn_back && self.still >= self.reading_time(&miss.guess) {
                self.hide_miss();
                return Change::Scene;
            }
        } else if self.still >= COMPUTER_PACE
            && let Some(flip) = self.sitting.computer_flip()
        {
            return self.after_flip(flip, false);
        }
        self.change_if(self.sitting.elapsed().as_secs() != seconds, |_| {})
    }

    /// Long enough for a slow reader to read the second card, and to look back at the first.
    fn reading_time(&self, guess: &Guess) -> Duration {
        let letters = |card: Position| self.sitting.label(card).as_str().chars().count() as u64;
        let letters = letters(guess.second.position) + letters(guess.first.position) / 2;
        Duration::from_millis((1300 + 70 * letters).min(12_000))
    }
}
