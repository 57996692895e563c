//! Perfect memory of every flip.

use memo_core::{Face, Flip, Outcome, Position, Seen, Shape};
use smallvec::SmallVec;

/// Everything that the flips so far have shown, whoever made them.
#[derive(Clone, Debug)]
pub(crate) struct Memory {
    cards: Vec<CardMemory>,
    faces: Vec<FaceMemory>,
    /// Holds each face of which two unmatched cards are known.
    paired: Vec<Face>,
    /// Every position before this one has been seen.
    frontier: usize,
    unseen: usize,
    pairs_left: usize,
    first: Option<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum CardMemory {
    Unseen,
    /// With its index among the known cards of its face.
    Known(Face, u32),
    Matched,
}

#[derive(Clone, Debug)]
struct FaceMemory {
    unseen: u32,
    known: SmallVec<[Position; 2]>,
    /// Its index in `paired`, while it is there.
    paired_at: u32,
}

impl Memory {
    pub(crate) fn new(shape: &Shape) -> Self {
        let blank = |&unseen| FaceMemory { unseen, known: SmallVec::new(), paired_at: 0 };
        Self {
            cards: vec![CardMemory::Unseen; shape.cards()],
            faces: shape.copies().iter().map(blank).collect(),
            paired: Vec::new(),
            frontier: 0,
            unseen: shape.cards(),
            pairs_left: shape.pairs(),
            first: None,
        }
    }

    pub(crate) fn observe(&mut self, flip: &Flip) {
        match *flip {
            Flip::Blind(position) => self.first = Some(position),
            Flip::First(seen) => {
                self.first = Some(seen.position);
                self.learn(seen);
            }
            Flip::Second(guess) => {
                self.first = None;
                self.learn(guess.first);
                self.learn(guess.second);
                if guess.outcome == Outcome::Match {
                    self.remove_pair(
                        guess.first.face,
                        [guess.first.position, guess.second.position],
                    );
                }
            }
        }
    }

    fn learn(&mut self, Seen { position, face }: Seen) {
        if self.cards[position.index()] != CardMemory::Unseen {
            return;
        }
        let memory = &mut self.faces[face.index()];
        self.cards[position.index()] = CardMemory::Known(face, memory.known.len() as u32);
        self.unseen -= 1;
        while self.cards.get(self.frontier).is_some_and(|&card| card != CardMemory::Unseen) {
            self.frontier += 1;
        }
        memory.unseen -= 1;
        memory.known.push(position);
        if memory.known.len() == 2 {
            memory.paired_at = self.paired.len() as u32;
            self.paired.push(face);
        }
    }

    fn remove_pair(&mut self, face: Face, pair: [Position; 2]) {
        let FaceMemory { known, paired_at, .. } = &mut self.faces[face.index()];
        for position in pair {
            let card = std::mem::replace(&mut self.cards[position.index()], CardMemory::Matched);
            let CardMemory::Known(_, index) = card else { return };
            known.swap_remove(index as usize);
            if let Some(moved) = known.get(index as usize) {
                self.cards[moved.index()] = card;
            }
        }
        self.pairs_left -= 1;
        if known.len() < 2 {
            let index = *paired_at;
            self.paired.swap_remove(index as usize);
            if let Some(moved) = self.paired.get(index as usize) {
                self.faces[moved.index()].paired_at = index;
            }
        }
    }

    /// The first card of the guess in progress.
    pub(crate) fn first(&self) -> Option<Position> {
        self.first
    }

    /// The face at `position`, if it has been seen and is not matched.
    pub(crate) fn face_at(&self, position: Position) -> Option<Face> {
        match self.cards.get(position.index()) {
            Some(&CardMemory::Known(face, _)) => Some(face),
            _ => None,
        }
    }

    /// The unmatched cards of `face` that have been seen.
    pub(crate) fn known(&self, face: Face) -> &[Position] {
        &self.faces[face.index()].known
    }

    /// How many cards of `face` have never been seen.
    pub(crate) fn unseen_of(&self, face: Face) -> u32 {
        self.faces[face.index()].unseen
    }

    pub(crate) fn faces(&self) -> impl Iterator<Item = Face> + use<> {
        (0..self.faces.len() as u32).map(Face)
    }

    /// The faces of which a pair is known.
    pub(crate) fn paired_faces(&self) -> &[Face] {
        &self.paired
    }

    /// A known card that matches the known card at `position`.
    pub(crate) fn partner(&self, position: Position) -> Option<Position> {
        self.known(self.face_at(position)?).iter().copied().find(|&other| other != position)
    }

    /// The leftmost unseen card that is free to be turned.
    pub(crate) fn next_unseen(&self) -> Option<Position> {
        (self.frontier..self.cards.len())
            .map(Position::from_index)
            .find(|&at| self.cards[at.index()] == CardMemory::Unseen && self.first != Some(at))
    }

    /// The rightmost known card that is free to be turned, and has an unseen card to match.
    pub(crate) fn last_single(&self) -> Option<Position> {
        let is_single = |at| self.face_at(at).is_some_and(|face| self.known(face).len() % 2 == 1);
        (0..self.cards.len())
            .rev()
            .map(Position::from_index)
            .find(|&at| is_single(at) && self.first != Some(at))
    }

    pub(crate) fn unseen(&self) -> usize {
        self.unseen
    }

    pub(crate) fn pairs_left(&self) -> usize {
        self.pairs_left
    }
}
