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
    /// What that one showed.
    pub label: Label,
    /// Whether it was called because it is known to match.
    pub is_sure: bool,
    /// Whether it earned a candy.
    pub is_paid: bool,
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
        let (first, at) = (self.referee.first_card(), advice.position);
        let flip = self.referee.flip(at).ok()?;
        self.coach.observe(&flip);
        let label = self.referee.dealer().cards()[at.index()].label.clone();
        let up: Vec<Position> = first.into_iter().chain([at]).collect();
        let is_paid = matches!(flip, Flip::Second(guess) if guess.outcome == Outcome::Match);
        self.cards[at.index()] = LessonCard::Seen(label.clone());
        if is_paid {
            up.iter().for_each(|card| self.cards[card.index()] = LessonCard::Paid(label.clone()));
        }
        Some(LessonCall { up, label, is_sure: advice.reason == Reason::SureMatch, is_paid })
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
