//! What there is to say about a sitting, and its words in English.

use std::fmt;
use std::time::Duration;

use memo_core::text::{count, listed, sentence};
use memo_core::{Flip, Label, Outcome, Position};

use super::{CallError, Hint, Seat, Sitting, Why};

/// A length of time as `4:07`, or `1:04:07`.
pub fn clock(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// What has just happened, or what to do. It displays in English, as a sentence.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Message {
    /// There is nothing to say.
    #[default]
    Nothing,
    /// No card has been turned.
    Begin {
        /// Whether every card shows.
        is_face_up: bool,
    },
    /// A saved game goes on.
    Resumed,
    /// A first card is chosen, and does not show yet.
    Blind(Position),
    /// A player has turned the first card of a guess, or both.
    Turned {
        /// Who did.
        seat: Seat,
        /// Whether they showed already.
        is_face_up: bool,
        /// The first.
        first: (Position, Label),
        /// The second, and whether they match.
        second: Option<(Position, Label, Outcome)>,
    },
    /// A player has asked for this.
    Hint(Hint),
    /// A card cannot be turned.
    Refused(CallError),
    /// A front end's own words.
    Said(String),
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => Ok(()),
            Self::Begin { is_face_up: true } => f.write_str("Pick two cards that go together."),
            Self::Begin { .. } => f.write_str("Turn two cards, and find the pairs."),
            Self::Resumed => f.write_str("Welcome back."),
            Self::Blind(at) => write!(f, "Position {at} is chosen. Now pick a second."),
            Self::Turned { seat, is_face_up, first: (at, label), second } => {
                write!(
                    f,
                    "{} {at} ({label})",
                    seat.does(if *is_face_up { "pick" } else { "turn" })
                )?;
                match second {
                    None => f.write_str("."),
                    Some((at, label, Outcome::Miss)) => write!(f, " and {at} ({label}): no match."),
                    Some((at, label, _)) => write!(f, " and {at} ({label}): a match!"),
                }
            }
            Self::Hint(hint) => hint.fmt(f),
            Self::Refused(refusal) => f.write_str(&sentence(refusal)),
            Self::Said(words) => f.write_str(words),
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cards = listed([Some(self.position), self.then].into_iter().flatten(), "and");
        let why = match (self.why, self.then) {
            (Why::Together([one, other]), _) => return write!(f, "{one} and {other} go together."),
            (Why::SureMatch, Some(_)) => "both have been seen, and they match",
            (Why::SureMatch, None) => "it has been seen, and it matches",
            (Why::KeepMatch, _) => "a known card is worth more kept, to match a new copy later",
            (Why::BestBet, _) => {
                "a new card does better with that known card than with another new one"
            }
            (Why::HoldBack, _) => "it is known already, and a new card would help your opponent",
            (_, Some(_)) => "no pair is known, so look at two new cards",
            (Why::NoPartner, None) => "no partner is known, so try a new card",
            (Why::NoPair, None) => "no pair is known, so look at a new card",
        };
        write!(f, "Turn {cards}: {why}.")
    }
}

impl Sitting {
    /// What the last flip showed.
    pub fn last_flip(&self) -> Option<Message> {
        let (seat, flip) = self.flips.last()?;
        let (first, guess) = match *flip {
            Flip::Blind(position) => return Some(Message::Blind(position)),
            Flip::First(seen) => (seen.position, None),
            Flip::Second(guess) => (guess.first.position, Some(guess)),
        };
        let label = |position| self.label(position).clone();
        Some(Message::Turned {
            seat: self.players.seats()[*seat].clone(),
            is_face_up: self.is_face_up,
            first: (first, label(first)),
            second: guess.map(|own| (own.second.position, label(own.second.position), own.outcome)),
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
