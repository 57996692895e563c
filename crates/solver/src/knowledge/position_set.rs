//! A set of positions to pick from at random.

use memo_core::{Position, Random};

/// Inserts, removes and picks in constant time.
#[derive(Clone, Debug)]
pub(crate) struct PositionSet {
    members: Vec<Position>,
    /// Where each position stands in `members`.
    slots: Vec<Option<u32>>,
}

impl PositionSet {
    pub(crate) fn full(cards: usize) -> Self {
        Self {
            members: (0..cards).map(Position::from_index).collect(),
            slots: (0..cards as u32).map(Some).collect(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.members.len()
    }

    pub(crate) fn insert(&mut self, position: Position) {
        let slot = &mut self.slots[position.index()];
        if slot.is_none() {
            *slot = Some(self.members.len() as u32);
            self.members.push(position);
        }
    }

    pub(crate) fn remove(&mut self, position: Position) {
        if let Some(slot) = self.slots[position.index()].take() {
            self.members.swap_remove(slot as usize);
            if let Some(moved) = self.members.get(slot as usize) {
                self.slots[moved.index()] = Some(slot);
            }
        }
    }

    /// Any member but `except`, each equally likely.
    pub(crate) fn pick(&self, except: Option<Position>, random: &mut Random) -> Option<Position> {
        let skipped = except.and_then(|position| self.slots[position.index()]);
        let slot = random.below(self.len() - usize::from(skipped.is_some()));
        let past_skipped = skipped.is_some_and(|skipped| slot >= skipped as usize);
        self.members.get(slot + usize::from(past_skipped)).copied()
    }
}
