//! What is known in a game, with everything that does not affect best play left out.

use memo_core::Face;
use smallvec::SmallVec;

use crate::knowledge::Memory;

/// How one face stands: its cards never seen, and those seen but not matched.
///
/// Known cards beyond the unseen ones can only match each other, which costs no miss. So they
/// count as taken, and `known` never exceeds `unseen`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FaceKind {
    pub(super) unseen: u32,
    pub(super) known: u32,
}

impl FaceKind {
    pub(super) fn new(unseen: u32, known: u32) -> Self {
        Self { unseen, known: known.min(unseen) }
    }

    pub(crate) fn of(memory: &Memory, face: Face) -> Self {
        Self::new(memory.unseen_of(face), memory.known(face).len() as u32)
    }

    /// Once two known cards of `face` are matched.
    pub(super) fn after_pair(memory: &Memory, face: Face) -> Self {
        Self::new(memory.unseen_of(face), memory.known(face).len() as u32 - 2)
    }

    /// Numbers the kinds so that play only ever moves a face to a lower one.
    pub(super) fn index(self) -> usize {
        let pairs = (self.unseen + self.known) as usize / 2;
        pairs * (pairs + 1) / 2 + pairs - self.known as usize
    }

    /// How many kinds a face with this many copies can pass through.
    pub(super) fn count(copies: u32) -> u64 {
        let pairs = u64::from(copies / 2);
        (pairs + 1) * (pairs + 2) / 2
    }

    /// The kind whose index is one higher.
    pub(super) fn next(self) -> Self {
        match self.known {
            0 => Self::new(self.unseen / 2 + 1, self.unseen / 2 + 1),
            known => Self::new(self.unseen + 1, known - 1),
        }
    }

    /// After an unseen card matches a known one.
    pub(super) fn matched(self) -> Self {
        Self::new(self.unseen - 1, self.known - 1)
    }

    /// After two unseen cards match each other.
    pub(super) fn twinned(self) -> Self {
        Self::new(self.unseen - 2, self.known)
    }
}

/// Some faces of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run {
    pub(super) kind: FaceKind,
    /// `kind.index()`, kept because ranking reads it so often.
    pub(super) index: usize,
    pub(super) faces: u32,
}

impl Run {
    /// The unseen cards of all these faces.
    pub(super) fn unseen(&self) -> u32 {
        self.kind.unseen * self.faces
    }
}

/// The kinds of all the faces, as a multiset: faces of one kind are interchangeable.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct State {
    /// In order of index.
    pub(super) runs: SmallVec<[Run; 12]>,
    pub(super) unseen: u32,
}

impl State {
    pub(crate) fn of(memory: &Memory) -> Self {
        let mut state = Self::default();
        for face in memory.faces() {
            state.add(FaceKind::of(memory, face), 1);
        }
        state
    }

    /// The runs that still have unseen cards.
    pub(super) fn live_runs(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(|run| run.kind.unseen > 0)
    }

    pub(super) fn add(&mut self, kind: FaceKind, faces: u32) {
        let index = kind.index();
        self.unseen += kind.unseen * faces;
        match self.runs.binary_search_by_key(&index, |run| run.index) {
            Ok(at) => self.runs[at].faces += faces,
            Err(at) if faces > 0 => self.runs.insert(at, Run { kind, index, faces }),
            Err(_) => {}
        }
    }

    /// This state with one face moved from one kind to another.
    pub(super) fn with(&self, from: FaceKind, to: FaceKind) -> Self {
        let mut state = Self::default();
        for run in &self.runs {
            state.add(run.kind, run.faces - u32::from(run.kind == from));
        }
        state.add(to, 1);
        state
    }
}
