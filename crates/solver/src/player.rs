//! What a strategy implements.

use memo_core::{Flip, Position, Random, Rules, Shape};

use crate::exact::Playbook;
use crate::knowledge::{Choice, Memory};

/// All that a strategy is told before a game.
#[derive(Clone, Debug)]
pub(crate) struct Terms {
    pub(crate) shape: Shape,
    pub(crate) rules: Rules,
    /// The K of a name such as `forgetful:K`.
    pub(crate) parameter: usize,
}

/// The part of a strategy that all its games share.
pub(crate) trait Method: Send + Sync {
    /// A player for one new game.
    fn player(&self, terms: &Terms, random: Random) -> Box<dyn Player>;

    /// The expected guesses, where they can be computed.
    fn exact_mean(&self, _terms: &Terms) -> Option<f64> {
        None
    }

    /// Roughly the steps that one game takes.
    fn effort(&self, terms: &Terms) -> usize {
        4 * terms.shape.cards()
    }

    /// Whether its players make random choices.
    fn uses_chance(&self) -> bool {
        false
    }

    /// How the simulator may count its guesses without playing them.
    fn shortcut(&self, _terms: &Terms) -> Option<Shortcut> {
        None
    }
}

/// A way to score a board that gives just what the referee would.
pub(crate) enum Shortcut {
    /// The kernel, for a strategy that plays exactly as `greedy` does.
    Greedy,
    Playbook(Playbook),
}

/// A strategy in the middle of one game. It sees nothing but flips.
pub(crate) trait Player {
    /// The next card to turn, or `None` to stop.
    fn choose(&mut self) -> Option<Position>;

    /// Takes note of a flip.
    fn observe(&mut self, flip: &Flip);
}

/// A player with perfect memory, and a function that decides from it.
pub(crate) struct Remembering<F> {
    memory: Memory,
    decide: F,
}

impl<F: Fn(&Memory) -> Option<Choice> + 'static> Remembering<F> {
    pub(crate) fn boxed(shape: &Shape, decide: F) -> Box<dyn Player> {
        Box::new(Self { memory: Memory::new(shape), decide })
    }
}

impl<F: Fn(&Memory) -> Option<Choice>> Player for Remembering<F> {
    fn choose(&mut self) -> Option<Position> {
        (self.decide)(&self.memory).map(|choice| choice.position)
    }

    fn observe(&mut self, flip: &Flip) {
        self.memory.observe(flip);
    }
}
