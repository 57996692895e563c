//! The sentences that both front ends say about a sitting.

use std::time::Duration;

use memo_core::text::{count, listed};
use memo_core::{Flip, Outcome, Seen};
use memo_solver::{Advice, Reason};

use super::Sitting;

/// A length of time as `4:07`, or `1:04:07`.
pub fn clock(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

pub(super) fn advice(advice: &Advice, halfway: bool) -> String {
    let cards = listed([Some(advice.position), advice.then].into_iter().flatten(), "and");
    let why = match (advice.reason, advice.then) {
        (Reason::SureMatch, Some(_)) => "both have been seen, and they match",
        (Reason::SureMatch, None) => "it has been seen, and it matches",
        (Reason::KeepMatch, _) => "a known card is worth more kept, to match a new copy later",
        (Reason::BestBet, _) => {
            "a new card does better with that known card than with another new one"
        }
        (Reason::HoldBack, _) => "it is known already, and a new card would help your opponent",
        (_, Some(_)) => "no pair is known, so look at two new cards",
        (_, None) if halfway => "no partner is known, so try a new card",
        (_, None) => "no pair is known, so look at a new card",
    };
    format!("Turn {cards}: {why}.")
}

impl Sitting {
    /// What the last flip showed, as a sentence.
    pub fn last_flip_text(&self) -> Option<String> {
        let (seat, flip) = self.flips.last()?;
        let turns = self.players.seats()[*seat].does(if self.is_face_up { "pick" } else { "turn" });
        let card = |seen: &Seen| format!("{} ({})", seen.position, self.label(seen.position));
        Some(match flip {
            Flip::Blind(position) => format!("Position {position} is chosen. Now pick a second."),
            Flip::First(seen) => format!("{turns} {}.", card(seen)),
            Flip::Second(guess) => {
                let result = if guess.outcome == Outcome::Miss { "no match." } else { "a match!" };
                format!("{turns} {} and {}: {result}", card(&guess.first), card(&guess.second))
            }
        })
    }

    /// Each player's pairs: `Ann 2, Bo 1`.
    pub fn scores_text(&self) -> String {
        let scores = self.players.seats().iter().zip(&self.scores);
        scores.map(|(seat, pairs)| format!("{seat} {pairs}")).collect::<Vec<_>>().join(", ")
    }

    /// The result of a finished game, a sentence or two to a line. For one player it compares
    /// the score with the best possible, and then with perfect play.
    pub fn closing(&self) -> Vec<String> {
        if !self.players.is_solo() {
            let result = self.leader().map_or("It is a tie".to_owned(), |seat| {
                let pairs = count(self.scores[seat], "pair");
                format!("{} with {pairs}", self.players.seats()[seat].does("win"))
            });
            return vec![format!("{result}. Final score: {}.", self.scores_text())];
        }
        // Scripts read this sentence, so its numbers are plain digits.
        let guesses = self.guesses();
        let noun = if guesses == 1 { "guess" } else { "guesses" };
        let extra = guesses.saturating_sub(self.pairs() as u64);
        let score = format!(
            "You completed the game with {guesses} {noun}. \
             That is {extra} more than the best possible."
        );
        let rules = self.rules();
        let perfect = self.perfect_mean().map(|mean| {
            format!("Perfect play averages {mean:.2} guesses on this deck under {rules} rules.")
        });
        [score].into_iter().chain(perfect).collect()
    }
}
