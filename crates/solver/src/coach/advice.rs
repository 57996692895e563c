//! The best move, from the cards already seen.

use std::cell::OnceCell;

use memo_core::{Flip, Position, Rules, Shape};

use crate::exact::{self, DuelTable, Policy, Search, TIE};
use crate::knowledge::{Choice, Memory, Reason, greedy};
use crate::strategy::optimal;

/// Follows a game, and advises whoever is to move. It is never given a hidden face.
#[derive(Debug)]
pub struct Coach {
    shape: Shape,
    rules: Rules,
    players: usize,
    memory: Memory,
    /// These two are left until they are needed, since a search can take a moment.
    best_play: OnceCell<BestPlay>,
    perfect_mean: OnceCell<Option<f64>>,
}

#[derive(Debug)]
enum BestPlay {
    Greedy,
    Search(Search),
    Duel(DuelTable),
}

/// A move that a [`Coach`] suggests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The card to turn now.
    pub position: Position,
    /// The card to turn with it, where that does not depend on what the first shows.
    pub then: Option<Position>,
    /// Why.
    pub reason: Reason,
}

impl Coach {
    /// A coach for a new game between this many players.
    pub fn new(shape: &Shape, rules: Rules, players: usize) -> Self {
        let memory = Memory::new(shape);
        let (best_play, perfect_mean) = Default::default();
        Self { shape: shape.clone(), rules, players, memory, best_play, perfect_mean }
    }

    /// Shows it a flip of this game. It must see every one, in order.
    pub fn observe(&mut self, flip: &Flip) {
        self.memory.observe(flip);
    }

    /// The best move; `None` once the game is over. Where best play is not known (a deck past
    /// the search's budget, or several players outside a duel), it is `greedy`'s move.
    pub fn advise(&self) -> Option<Advice> {
        let Choice { position, reason } = self.choose(&self.memory)?;
        if self.memory.first().is_some() {
            return Some(Advice { position, then: None, reason });
        }
        if reason == Reason::SureMatch || self.rules.shows_first_card() {
            return Some(Advice { position, then: self.memory.partner(position), reason });
        }
        let second = self.advise_after(position)?;
        let reason = if second.reason == Reason::BestBet { second.reason } else { reason };
        Some(Advice { position, then: Some(second.position), reason })
    }

    /// Under `classic`, the best second card for a player who has settled on `first`.
    pub fn advise_after(&self, first: Position) -> Option<Advice> {
        let mut halfway = self.memory.clone();
        halfway.observe(&Flip::Blind(first));
        let Choice { position, reason } = self.choose(&halfway)?;
        Some(Advice { position, then: None, reason })
    }

    /// The guesses that perfect play averages alone on this deck, if that can be computed.
    pub fn perfect_mean(&self) -> Option<f64> {
        *self.perfect_mean.get_or_init(|| match self.best_play.get() {
            Some(BestPlay::Search(search)) => Some(search.mean()),
            _ => exact::mean(&self.shape, self.rules, Policy::Optimal).ok(),
        })
    }

    fn best_play(&self) -> &BestPlay {
        self.best_play.get_or_init(|| {
            let best_play = match self.players {
                1 if !self.shape.is_rigorous() => {
                    Search::new(&self.shape, self.rules, Policy::Optimal).ok().map(BestPlay::Search)
                }
                2 => DuelTable::new(&self.shape).ok().map(BestPlay::Duel),
                _ => None,
            };
            best_play.unwrap_or(BestPlay::Greedy)
        })
    }

    fn choose(&self, memory: &Memory) -> Option<Choice> {
        match self.best_play() {
            BestPlay::Greedy => greedy::choose(memory),
            BestPlay::Duel(table) => table.choose(memory),
            BestPlay::Search(search) => {
                free_pair(memory, search).or_else(|| optimal::choose(memory, search))
            }
        }
    }
}

/// A known pair that costs nothing to take now. A person would rather not have to remember it.
fn free_pair(memory: &Memory, search: &Search) -> Option<Choice> {
    if memory.first().is_some() {
        return None;
    }
    let misses = search.misses(memory);
    let is_free = |&&face: &&_| search.misses_after_pair(memory, face) < misses + TIE;
    let face = memory.paired_faces().iter().find(is_free)?;
    Reason::SureMatch.to_turn(memory.known(*face).first().copied())
}
