//! How a game unfolds on any screen: actions and time go in, and a scene comes out.
//!
//! It has no input, output or clock. A front end draws the [`Scene`], turns keys or taps into
//! [`Action`]s, and saves the [`Sitting`] when a [`Change`] says so.

mod action;
mod ending;
mod learning;
mod pace;
mod scene;
mod series;

use std::time::Duration;

use memo_core::{Flip, Guess, Outcome, Position, Purpose, Random, Refusal};

pub use self::action::{Action, Change};
pub use self::ending::Ending;
pub use self::learning::{Learned, Pair, Progress};
pub use self::scene::{CardScene, CardState, PlayerScene, Scene, Stage};
use self::series::Series;
pub use self::series::Settings;
use crate::{CallError, Message, Scoreboard, Sitting, SittingError};

/// One game after another, for the same players.
pub struct Presenter {
    sitting: Sitting,
    series: Series,
    scores: Scoreboard,
    phase: Phase,
    /// Shown once, before anything else.
    warnings: Vec<String>,
    hinted: Vec<Position>,
    /// A card of each pair that a hint gave away.
    given_away: Vec<Position>,
    message: Message,
    /// The time since the last flip, or since a miss was turned back.
    still: Duration,
    misses_turn_back: bool,
}

enum Phase {
    Study,
    Playing(Option<Miss>),
    Paused(Option<Miss>),
    Over { ending: Ending, is_aside: bool },
}

/// The last guess, while it is a miss that is still up.
#[derive(Clone, Copy)]
struct Miss {
    guess: Guess,
    /// Whether it gave the turn from one person to another player.
    passed_turn: bool,
}

impl Presenter {
    /// Deals the first game. `entropy` is any fresh random number, and tells these games from all
    /// others in a history.
    ///
    /// # Errors
    ///
    /// If the deck is empty, or these players cannot play by these rules.
    pub fn new(settings: Settings, entropy: u64) -> Result<Self, SittingError> {
        let mut series = Series::new(Some(settings), Random::new(entropy, Purpose::Deal));
        let sitting = series.first()?;
        Ok(Self::at(sitting, series))
    }

    /// Goes on with a saved game. Without the `settings` that dealt it, further games have the
    /// same cards.
    pub fn resume(sitting: Sitting, settings: Option<Settings>, entropy: u64) -> Self {
        Self::at(sitting, Series::new(settings, Random::new(entropy, Purpose::Deal)))
    }

    fn at(sitting: Sitting, series: Series) -> Self {
        let (scores, warnings, hinted, given_away, message, still) = Default::default();
        let (phase, misses_turn_back) = (Phase::Playing(None), false);
        let mut presenter = Self {
            sitting,
            series,
            scores,
            phase,
            warnings,
            hinted,
            given_away,
            message,
            still,
            misses_turn_back,
        };
        presenter.open();
        presenter
    }

    /// Shows these warnings about the deck's file before the first card can be turned.
    pub fn with_warnings(self, warnings: Vec<String>) -> Self {
        Self { warnings, ..self }
    }

    /// Compares each game with these earlier ones.
    pub fn with_scores(mut self, scores: Scoreboard) -> Self {
        self.scores = scores;
        self.open();
        self
    }

    /// Goes on through a list from what has been learned.
    pub fn with_learned(mut self, learned: Learned) -> Self {
        self.series.learned = learned;
        self.open();
        self
    }

    /// Goes on from what [`given_away`](Self::given_away) gave.
    pub fn with_given_away(mut self, cards: Vec<Position>) -> Self {
        self.given_away = cards;
        self.open();
        self
    }

    /// Turns a miss back by itself, once there has been time to read it. Otherwise it waits.
    pub fn with_timed_misses(self) -> Self {
        Self { misses_turn_back: true, ..self }
    }

    /// The game, to save or to review. It is not for drawing: the [`scene`](Self::scene) is.
    pub fn sitting(&self) -> &Sitting {
        &self.sitting
    }

    /// The game, once the players have left.
    pub fn into_sitting(self) -> Sitting {
        self.sitting
    }

    /// The earlier games, and those finished since.
    pub fn scores(&self) -> &Scoreboard {
        &self.scores
    }

    /// What has been learned so far, to go on from with [`with_learned`](Self::with_learned).
    pub fn learned(&self) -> &Learned {
        &self.series.learned
    }

    /// A card of each pair that a hint has given away, to be stored with the game.
    pub fn given_away(&self) -> &[Position] {
        &self.given_away
    }

    /// The pairs on the board, in an order that says nothing of where they lie.
    pub fn pairs(&self) -> Vec<Pair> {
        learning::pairs(&self.sitting, self.series.rows(), &self.given_away)
    }

    /// Puts `message` in place of the scene's, until the next flip.
    pub fn say(&mut self, message: String) {
        self.message = Message::Said(message);
    }

    /// Does what a player asked.
    pub fn act(&mut self, action: Action) -> Change {
        if !self.warnings.is_empty() {
            return self.change_if(action == Action::Continue, |it| it.warnings.clear());
        }
        match (&mut self.phase, action) {
            (Phase::Over { .. }, Action::Again) => return self.deal_again(),
            (Phase::Over { is_aside, .. }, Action::Continue) => *is_aside = !*is_aside,
            (Phase::Study, Action::Continue | Action::Study) => self.phase = Phase::Playing(None),
            (Phase::Paused(miss), Action::Continue | Action::Pause) => {
                self.phase = Phase::Playing(*miss)
            }
            (Phase::Playing(miss), Action::Pause) => self.phase = Phase::Paused(*miss),
            (Phase::Playing(_), Action::Study) if !self.sitting.has_begun() => {
                self.phase = Phase::Study
            }
            (Phase::Playing(Some(_)), Action::Continue) => _ = self.hide_miss(),
            (Phase::Playing(_), Action::Hint) => return self.hint(),
            (Phase::Playing(_), Action::Turn(card)) => return self.turn(card),
            _ => return Change::Nothing,
        }
        self.still = Duration::ZERO;
        Change::Scene
    }

    fn change_if(&mut self, condition: bool, change: impl FnOnce(&mut Self)) -> Change {
        if !condition {
            return Change::Nothing;
        }
        change(self);
        Change::Scene
    }

    /// Starts to show the sitting, wherever it has got to.
    fn open(&mut self) {
        self.message = match self.sitting.first_card() {
            Some(_) => self.sitting.last_flip().unwrap_or_default(),
            None if self.sitting.is_finished() => Message::Nothing,
            None if self.sitting.has_begun() => Message::Resumed,
            None => Message::Begin { is_face_up: self.sitting.is_face_up() },
        };
        self.still = Duration::ZERO;
        self.phase = match self.sitting.has_begun() {
            false if self.series.studies_first() => Phase::Study,
            _ => Phase::Playing(None),
        };
        self.end_if_finished();
    }

    /// Deals the next game, whether or not this one is over.
    pub fn deal_again(&mut self) -> Change {
        let Ok(next) = self.series.after(&self.sitting) else { return Change::Nothing };
        self.sitting = next;
        self.given_away.clear();
        self.open();
        Change::Dealt
    }

    fn hide_miss(&mut self) -> Option<Miss> {
        let Phase::Playing(miss) = &mut self.phase else { return None };
        let miss = miss.take()?;
        self.message = Message::Nothing;
        self.still = Duration::ZERO;
        Some(miss)
    }

    fn turn(&mut self, card: Position) -> Change {
        // One press too many must not begin somebody else's turn.
        let miss = self.hide_miss();
        if miss.is_some_and(|miss| miss.passed_turn) {
            return Change::Scene;
        }
        let seat = self.sitting.turn();
        match self.sitting.call(card.number()) {
            Ok(flip) => self.after_flip(flip, self.sitting.turn() != seat),
            Err(CallError::Refused(Refusal::SameCard(_)) | CallError::ComputersTurn) => {
                self.change_if(miss.is_some(), |_| {})
            }
            Err(refusal) => self.change_if(true, |it| it.message = Message::Refused(refusal)),
        }
    }

    fn after_flip(&mut self, flip: Flip, passed_turn: bool) -> Change {
        self.still = Duration::ZERO;
        self.hinted.retain(|&card| card != flip.position());
        self.message = self.sitting.last_flip().unwrap_or_default();
        if let Flip::Second(guess) = flip {
            self.hinted.clear();
            let miss = (guess.outcome == Outcome::Miss).then_some(Miss { guess, passed_turn });
            self.phase = Phase::Playing(miss);
        }
        self.end_if_finished();
        Change::Sitting
    }

    fn hint(&mut self) -> Change {
        let was_up = self.hide_miss().is_some();
        let hint = if self.sitting.is_computers_turn() { None } else { self.sitting.hint() };
        let Some(hint) = hint else { return self.change_if(was_up, |_| {}) };
        let face = |card: Position| self.sitting.board().cards()[card.index()].face;
        let partner = hint.then.or(self.sitting.first_card());
        self.given_away.extend(partner.filter(|&card| face(card) == face(hint.position)));
        self.hinted = [Some(hint.position), hint.then].into_iter().flatten().collect();
        self.message = Message::Hint(hint);
        Change::Sitting
    }

    fn end_if_finished(&mut self) {
        if !self.sitting.is_finished() {
            return;
        }
        let pairs = self.pairs();
        self.series.learned.note(&pairs);
        self.scores.add(&self.sitting);
        let ending = Ending::of(&self.sitting, pairs, &self.scores);
        self.phase = Phase::Over { ending, is_aside: false };
    }
}
