//! The end of a game, in a child's words. The mathematics is the review's.

use memo_core::text::count;

use super::{Pair, Progress};
use crate::{Scoreboard, Sitting, clock};

/// The result of a finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Praise, or who won.
    pub title: String,
    /// The score, any new best, and how much of the list is learned, a sentence or two each.
    pub lines: Vec<String>,
    /// From 1 to 3, for one player.
    pub stars: Option<u8>,
    /// Whether it beat the player's best game of its kind.
    pub is_new_best: bool,
    /// Every pair on the board.
    pub pairs: Vec<Pair>,
}

impl Ending {
    pub(super) fn of(
        game: &Sitting,
        pairs: Vec<Pair>,
        scores: &Scoreboard,
        progress: Option<Progress>,
    ) -> Self {
        let stars = game.players().is_solo().then(|| stars(game));
        let title = match (stars, game.leader()) {
            (Some(3), _) => "Amazing!".to_owned(),
            (Some(2), _) => "Great job!".to_owned(),
            (Some(_), _) => "You did it!".to_owned(),
            (None, Some(seat)) => format!("{}!", game.players().seats()[seat].does("win")),
            (None, None) => "It is a tie!".to_owned(),
        };
        let score = match stars {
            Some(_) => {
                let (pairs, guesses) =
                    (count(game.pairs(), "pair"), count(game.guesses(), "guess"));
                format!("You found {pairs} in {guesses}. Time {}.", clock(game.elapsed()))
            }
            None => format!("Pairs: {}.", game.scores_text()),
        };
        let hints = (stars.is_some() && game.hints() > 0)
            .then(|| format!("With {}, this game sets no best.", count(game.hints(), "hint")));
        let best = scores.new_best_text(game);
        let is_new_best = best.is_some();
        let lines = [Some(score), hints, best, progress.map(progress_text)];
        Self { title, lines: lines.into_iter().flatten().collect(), stars, is_new_best, pairs }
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
