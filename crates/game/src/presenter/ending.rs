//! The end of a game, in a child's words. The mathematics is the review's.

use memo_core::text::count;

use super::{Pair, Progress};
use crate::{Scoreboard, Seat, Sitting, clock};

/// The result of a finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// From 1 to 3, for one player.
    pub stars: Option<u8>,
    /// Who took the most pairs, unless that is shared.
    pub winner: Option<Seat>,
    /// The guesses of the player's best game of its kind, if this one beat it.
    pub beaten: Option<u64>,
    /// Every pair on the board.
    pub pairs: Vec<Pair>,
}

impl Ending {
    pub(super) fn of(game: &Sitting, pairs: Vec<Pair>, scores: &Scoreboard) -> Self {
        let stars = game.players().is_solo().then(|| stars(game));
        let winner = game.leader().map(|seat| game.players().seats()[seat].clone());
        Self { stars, winner, beaten: scores.beaten_by(game), pairs }
    }

    /// Praise, or who won, in English.
    pub fn title(&self) -> String {
        match (self.stars, &self.winner) {
            (Some(3), _) => "Amazing!".to_owned(),
            (Some(2), _) => "Great job!".to_owned(),
            (Some(_), _) => "You did it!".to_owned(),
            (None, Some(seat)) => format!("{}!", seat.does("win")),
            (None, None) => "It is a tie!".to_owned(),
        }
    }

    /// The score of `game`, any new best, and how much of the list is learned, in English.
    pub fn lines(&self, game: &Sitting, progress: Option<Progress>) -> Vec<String> {
        let (pairs, guesses) = (count(game.pairs(), "pair"), count(game.guesses(), "guess"));
        let score = match self.stars {
            Some(_) => format!("You found {pairs} in {guesses}. Time {}.", clock(game.elapsed())),
            None => format!("Pairs: {}.", game.scores_text()),
        };
        let hints = (self.stars.is_some() && game.hints() > 0)
            .then(|| format!("With {}, this game sets no best.", count(game.hints(), "hint")));
        let best = self.beaten.map(Scoreboard::new_best_text);
        [Some(score), hints, best, progress.map(progress_text)].into_iter().flatten().collect()
    }
}

/// Three stars are for play near the best that can be expected, whatever the size of the board.
fn stars(game: &Sitting) -> u8 {
    let pairs = game.pairs() as f64;
    let (expected, near, fair) = match game.is_face_up() {
        true => (pairs, 1.0, 1.4),
        false => (game.perfect_mean().unwrap_or(1.6 * pairs).ceil(), 1.25, 2.0),
    };
    match game.guesses() as f64 / expected {
        ratio if ratio <= near && game.hints() == 0 => 3,
        ratio if ratio <= fair => 2,
        _ => 1,
    }
}

fn progress_text(Progress { learned, pairs }: Progress) -> String {
    if learned == pairs {
        return format!("You have learned all {}!", count(pairs, "pair"));
    }
    format!("You have learned {learned} of {}. Play again for more.", count(pairs, "pair"))
}
