//! Best play on the IOI's 50 cards, a call at a time, with the reason for each.

use memo_core::{Flip, Label, Outcome, Position, Referee, Rules, Stock};
use memo_solver::{Coach, Reason};

/// A board that best play works through. It makes the calls of `memo solve` for the same seed.
pub struct Lesson {
    referee: Referee,
    coach: Coach,
    cards: Vec<LessonCard>,
}

/// What the strategy knows of one card.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LessonCard {
    /// It has never been turned.
    Unseen,
    /// It has been turned, and is remembered.
    Seen(Label),
    /// Its pair has earned a candy.
    Paid(Label),
}

/// One call of `faceup`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LessonCall {
    /// The cards that are now up, of which the last was called.
    pub up: Vec<Position>,
    /// The call and what came of it.
    pub text: String,
    /// Why that card was the one to call.
    pub reason: &'static str,
}

impl Lesson {
    /// The cards of the task.
    pub const CARDS: usize = 50;
    /// The most calls that earn full marks.
    pub const CALL_LIMIT: u64 = 100;

    /// The board that `seed` deals. It is never `None`, since the task's deck is rigorous.
    pub fn new(seed: u64) -> Option<Self> {
        let board = Stock::generated(Self::CARDS).ok()?.board(seed);
        let coach = Coach::new(board.shape(), Rules::Ioi, 1);
        let cards = vec![LessonCard::Unseen; Self::CARDS];
        Some(Self { referee: Referee::new(board, Rules::Ioi).ok()?, coach, cards })
    }

    /// Makes the next call, unless every candy is earned.
    pub fn call(&mut self) -> Option<LessonCall> {
        let advice = self.coach.advise()?;
        let (at, is_second) = (advice.position, self.referee.first_card().is_some());
        let flip = self.referee.flip(at).ok()?;
        self.coach.observe(&flip);
        let label = self.referee.dealer().cards()[at.index()].label.clone();
        let (up, result) = match flip {
            Flip::Second(guess) if guess.outcome == Outcome::Match => {
                (vec![guess.first.position, at], format!(": a pair, and candy {}", self.candies()))
            }
            Flip::Second(guess) => (vec![guess.first.position, at], ": no match".to_owned()),
            Flip::First(_) | Flip::Blind(_) => (vec![at], String::new()),
        };
        let text = format!("faceup({at}) shows {label}{result}.");
        self.cards[at.index()] = LessonCard::Seen(label.clone());
        if matches!(flip, Flip::Second(guess) if guess.outcome == Outcome::Match) {
            up.iter().for_each(|card| self.cards[card.index()] = LessonCard::Paid(label.clone()));
        }
        let reason = match (advice.reason, is_second) {
            (Reason::SureMatch, false) => "Both cards of this pair have been seen, so take it.",
            (Reason::SureMatch, true) => "This card has been seen, and it matches the first.",
            (_, false) => "No pair is known, so look at a new card.",
            (_, true) => "The first card's partner has not been seen, so look at another new card.",
        };
        Some(LessonCall { up, text, reason })
    }

    /// Each position in turn.
    pub fn cards(&self) -> &[LessonCard] {
        &self.cards
    }

    /// The calls so far.
    pub fn calls(&self) -> u64 {
        self.referee.calls()
    }

    /// The candies so far, of 25.
    pub fn candies(&self) -> usize {
        self.referee.matches()
    }
}
