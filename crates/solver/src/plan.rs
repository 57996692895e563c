//! A strategy made ready for one deck and one rule set, and the loop that plays it.

use memo_core::text::grouped;
use memo_core::{Dealer, NotRigorous, Position, Purpose, Random, Referee, Refusal, Rules, Shape};

use crate::exact::AnalysisError;
use crate::player::{Method, Terms};
use crate::strategy::Strategy;

/// The most cards for a strategy whose games grow with the square of the deck.
const MAX_QUADRATIC_CARDS: usize = 2_000;

/// A [`Strategy`] that is ready to play one deck by one rule set, any number of times.
pub struct Plan {
    strategy: Strategy,
    stands_in: Option<AnalysisError>,
    pub(crate) terms: Terms,
    pub(crate) method: Box<dyn Method>,
}

/// Why a strategy cannot play a deck.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlanError {
    /// The rules do not allow the deck.
    #[error(transparent)]
    NotRigorous(#[from] NotRigorous),
    /// A game would take too long.
    #[error(
        "{0} plays at most {limit} cards, since its games grow with the square of the deck; \
         use a smaller deck, or another strategy",
        limit = grouped(MAX_QUADRATIC_CARDS)
    )]
    TooManyCards(Strategy),
}

/// A game that could not be played out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Foul {
    /// The dealer's deck is not the one that was planned for.
    #[error("the strategy was prepared for another deck")]
    OtherDeck,
    /// The strategy broke a rule.
    #[error("the strategy made an illegal call: {0}")]
    Illegal(Refusal),
    /// The strategy gave up.
    #[error("the strategy stopped before it had every pair")]
    StoppedEarly,
}

/// A finished game.
#[derive(Debug)]
#[non_exhaustive]
pub struct Played<D> {
    /// The referee, with its counts and its dealer.
    pub referee: Referee<D>,
    /// Each card that was called, in order.
    pub flips: Vec<Position>,
}

impl Strategy {
    /// Makes ready for a deck of this shape. Where `optimal` would need a search past its
    /// budget, the plan is `greedy`'s, and [`Plan::strategy`] says so.
    ///
    /// # Errors
    ///
    /// If the rules do not allow the deck, or it has too many cards for this strategy.
    pub fn plan(self, shape: &Shape, rules: Rules) -> Result<Plan, PlanError> {
        rules.admit(shape)?;
        if self.definition.quadratic && shape.cards() > MAX_QUADRATIC_CARDS {
            return Err(PlanError::TooManyCards(self));
        }
        let terms = Terms { shape: shape.clone(), rules, parameter: self.parameter };
        match (self.definition.prepare)(&terms) {
            Ok(method) => Ok(Plan { strategy: self, stands_in: None, terms, method }),
            Err(why) => Ok(Plan { stands_in: Some(why), ..Self::GREEDY.plan(shape, rules)? }),
        }
    }
}

impl Plan {
    /// The strategy that will really play.
    pub fn strategy(&self) -> Strategy {
        self.strategy
    }

    /// Why that is not the strategy that was asked for, if it is not.
    pub fn stands_in_because(&self) -> Option<AnalysisError> {
        self.stands_in
    }

    /// The expected guesses, where they are known exactly.
    pub fn exact_mean(&self) -> Option<f64> {
        self.method.exact_mean(&self.terms)
    }

    /// Whether a seed makes any difference to how it plays a given board.
    pub fn uses_chance(&self) -> bool {
        self.method.uses_chance()
    }

    /// Plays one game through the referee. `seed` fixes the strategy's own random choices.
    ///
    /// # Errors
    ///
    /// If the dealer has another deck, or the strategy breaks a rule or stops early.
    pub fn play<D: Dealer>(&self, dealer: D, seed: u64) -> Result<Played<D>, Foul> {
        if *dealer.shape() != self.terms.shape {
            return Err(Foul::OtherDeck);
        }
        let mut flips = Vec::new();
        let random = Random::new(seed, Purpose::Choices(0));
        let referee = self.play_out(dealer, random, |position| flips.push(position))?;
        Ok(Played { referee, flips })
    }

    pub(crate) fn play_out<D: Dealer>(
        &self,
        dealer: D,
        random: Random,
        mut record: impl FnMut(Position),
    ) -> Result<Referee<D>, Foul> {
        let mut referee = Referee::new(dealer, self.terms.rules).map_err(|_| Foul::OtherDeck)?;
        let mut player = self.method.player(&self.terms, random);
        while let Some(position) = player.choose() {
            player.observe(&referee.flip(position).map_err(Foul::Illegal)?);
            record(position);
        }
        if referee.is_complete() { Ok(referee) } else { Err(Foul::StoppedEarly) }
    }

    /// Roughly the steps that one game takes.
    pub(crate) fn effort(&self) -> usize {
        let cards = self.terms.shape.cards();
        let squared = if self.strategy.definition.quadratic { cards * cards / 2 } else { 0 };
        (self.method.effort(&self.terms) + squared).max(1)
    }
}
