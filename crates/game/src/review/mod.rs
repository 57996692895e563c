//! A game replayed, with the price of each guess against perfect play.

mod comments;

use memo_core::{Flip, Label, Outcome, Position};
use memo_solver::{AnalysisError, Price, Pricer};

pub use self::comments::Comment;
use crate::Sitting;

/// The review of a game, finished or not. It names only cards that were shown.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Each guess in turn. The last has one card if the game stopped halfway through it.
    pub moves: Vec<Move>,
    /// The score split into its parts, or why it cannot be.
    pub totals: Result<Totals, NoPrices>,
}

/// One guess. Its prices are 0 in a review that has no [`Totals`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Move {
    /// The index of the seat that made it.
    pub seat: usize,
    /// The cards that it showed.
    pub cards: Vec<(Position, Label)>,
    /// Whether they matched.
    pub matched: bool,
    /// The expected guesses that it threw away.
    pub lost: f64,
    /// The expected guesses that chance saved.
    pub luck: f64,
    /// What was wrong with it.
    pub comments: Vec<Comment>,
}

/// Guesses made + `remaining` = `expected` + `lost` − `luck`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Totals {
    /// What perfect play averages on this deck under these rules.
    pub expected: f64,
    /// What the player's choices threw away.
    pub lost: f64,
    /// What chance saved; negative if it was unkind.
    pub luck: f64,
    /// What perfect play would still need on average; 0 once the game is finished.
    pub remaining: f64,
}

/// Why a review has no prices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoPrices {
    /// Guesses are not what several players compete on.
    #[error("several players play for pairs, not for the fewest guesses")]
    SeveralPlayers,
    /// Perfect play is not known for the deck.
    #[error(transparent)]
    Unsolved(AnalysisError),
    /// Nothing had to be remembered.
    #[error("the cards were face up, so nothing had to be remembered")]
    FaceUp,
}

/// A [`Review`] whose moves are made one at a time, so that a long game takes little memory.
pub struct LazyReview<'a> {
    sitting: &'a Sitting,
    /// One for each flip, unless there are no prices.
    prices: Vec<Price>,
    totals: Result<Totals, NoPrices>,
}

impl Review {
    /// Replays `sitting`.
    pub fn of(sitting: &Sitting) -> Self {
        let review = LazyReview::of(sitting);
        Self { moves: review.moves().collect(), totals: review.totals }
    }
}

impl<'a> LazyReview<'a> {
    /// Prices `sitting`.
    pub fn of(sitting: &'a Sitting) -> Self {
        let mut prices = Vec::new();
        let totals = pricer(sitting).map(|mut pricer| {
            prices = sitting.flips().iter().map(|(_, flip)| pricer.price(flip)).collect();
            let total = |part: fn(&Price) -> f64| {
                sum(prices.chunks(2).map(|guess| sum(guess.iter().map(part))))
            };
            Totals {
                expected: pricer.expected(),
                lost: total(|price| price.lost),
                luck: total(|price| price.luck),
                remaining: pricer.remaining(),
            }
        });
        Self { sitting, prices, totals }
    }

    /// The score split into its parts.
    ///
    /// # Errors
    ///
    /// If the game has several players, is face up, or is on a deck that is not solved.
    pub fn totals(&self) -> Result<Totals, NoPrices> {
        self.totals
    }

    /// Each guess in turn, as in [`Review::moves`].
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let mut sightings = vec![0; self.sitting.board().cards().len()];
        let mut prices = self.prices.iter().copied();
        let moves = (1..).zip(self.sitting.flips().chunks(2)).map(move |(number, flips)| {
            let mut this = Move::default();
            for (seat, flip) in flips {
                let price = prices.next().unwrap_or_default();
                this.lost += price.lost;
                this.luck += price.luck;
                let comment = |lapse| Comment::of(lapse, flip, self.sitting, &sightings);
                this.comments.extend(price.lapse.map(comment));
                this.show(*seat, flip, self.sitting);
            }
            for (position, _) in &this.cards {
                sightings[position.index()] = number;
            }
            this.comments.dedup_by_key(|comment| comment.to_string());
            this
        });
        moves.filter(|this| !this.cards.is_empty())
    }
}

fn pricer(sitting: &Sitting) -> Result<Pricer, NoPrices> {
    if sitting.is_face_up() {
        Err(NoPrices::FaceUp)
    } else if sitting.players().is_solo() {
        Pricer::new(sitting.board().shape(), sitting.rules()).map_err(NoPrices::Unsolved)
    } else {
        Err(NoPrices::SeveralPlayers)
    }
}

/// `Iterator::sum` of nothing is −0, which would print with its sign.
fn sum(terms: impl Iterator<Item = f64>) -> f64 {
    terms.fold(0.0, |sum, term| sum + term)
}

impl Move {
    fn show(&mut self, seat: usize, flip: &Flip, sitting: &Sitting) {
        let shown = match flip {
            Flip::Blind(_) => vec![],
            Flip::First(seen) => vec![seen.position],
            Flip::Second(guess) => vec![guess.first.position, guess.second.position],
        };
        self.seat = seat;
        self.cards = shown.into_iter().map(|at| (at, sitting.label(at).clone())).collect();
        self.matched = matches!(flip, Flip::Second(guess) if guess.outcome == Outcome::Match);
    }
}
