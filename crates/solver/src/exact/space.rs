//! Numbers the states of a deck from 0, so that a search is one pass over a flat table.
//!
//! Put the faces in order of copies. A state is then a non-decreasing list of kind indices, each
//! below its face's limit. Its rank is its place among those lists, last entry most significant.
//! Play only lowers entries, so every state ranks above all that can follow it.

use memo_core::Shape;

use super::MAX_STATES;
use super::state::{FaceKind, State};

#[derive(Debug)]
pub(super) struct StateSpace {
    /// How many kinds each face can take.
    limits: Vec<usize>,
    /// For each kind, running sums over the faces of what that kind adds to a rank there.
    sums: Vec<u32>,
    len: usize,
}

impl StateSpace {
    /// `None` if there are more than [`MAX_STATES`], which is found out at once.
    pub(super) fn new(shape: &Shape) -> Option<Self> {
        let limit = |&copies: &u32| {
            usize::try_from(FaceKind::count(copies)).ok().filter(|&kinds| kinds <= MAX_STATES)
        };
        let mut limits: Vec<usize> = shape.copies().iter().map(limit).collect::<Option<_>>()?;
        limits.sort_unstable();

        // lists[i][x] counts the ways to fill the first i entries with kinds below x.
        let mut lists = vec![vec![1]];
        for (face, &limit) in limits.iter().enumerate() {
            let shorter = &lists[face];
            let mut row = vec![0];
            for kind in 0..limit {
                let total = row[kind] + shorter[(kind + 1).min(shorter.len() - 1)];
                row.push((total <= MAX_STATES).then_some(total)?);
            }
            lists.push(row);
        }

        let stride = limits.len() + 1;
        let mut sums = vec![0; stride * limits.last().copied().unwrap_or(0)];
        for (kind, sums) in sums.chunks_exact_mut(stride).enumerate() {
            for (face, &limit) in limits.iter().enumerate() {
                let added = if kind < limit { lists[face + 1][kind] } else { 0 };
                sums[face + 1] = sums[face] + added as u32;
            }
        }
        Some(Self { len: *lists.last()?.last()?, limits, sums })
    }

    /// The number of states. The last is the start of the game.
    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn rank(&self, state: &State) -> usize {
        let mut rank = RankSum::new(self);
        for run in &state.runs {
            rank.push(run.index, run.faces);
        }
        rank.sum
    }

    /// The rank of `state.with(from, to)`, where `to` is no higher than `from`.
    #[inline]
    pub(super) fn rank_with(&self, state: &State, from: FaceKind, to: FaceKind) -> usize {
        let (from, to) = (from.index(), to.index());
        let mut rank = RankSum::new(self);
        let mut runs = state.runs.iter().peekable();
        while let Some(run) = runs.next_if(|run| run.index < to) {
            rank.push(run.index, run.faces);
        }
        rank.push(to, 1);
        for run in runs {
            rank.push(run.index, run.faces - u32::from(run.index == from));
        }
        rank.sum
    }

    /// Every state, in order of rank.
    pub(super) fn states(&self) -> impl Iterator<Item = State> {
        std::iter::successors(Some(self.first()), |state| self.after(state))
    }

    /// The state of rank 0, in which the game is over.
    pub(super) fn first(&self) -> State {
        let mut state = State::default();
        state.add(FaceKind::new(0, 0), self.limits.len() as u32);
        state
    }

    /// The state whose rank is one higher.
    pub(super) fn after(&self, state: &State) -> Option<State> {
        let mut faces = 0;
        let raised = state.runs.iter().position(|run| {
            faces += run.faces;
            run.index + 1 < self.limits[faces as usize - 1]
        })?;
        let mut next = State::default();
        next.add(FaceKind::new(0, 0), faces - 1);
        next.add(state.runs[raised].kind.next(), 1);
        for run in &state.runs[raised + 1..] {
            next.add(run.kind, run.faces);
        }
        Some(next)
    }
}

/// A rank being summed, run by run.
struct RankSum<'a> {
    space: &'a StateSpace,
    faces: usize,
    sum: usize,
}

impl<'a> RankSum<'a> {
    fn new(space: &'a StateSpace) -> Self {
        Self { space, faces: 0, sum: 0 }
    }

    #[inline]
    fn push(&mut self, kind: usize, faces: u32) {
        let start = kind * (self.space.limits.len() + 1) + self.faces;
        self.sum += (self.space.sums[start + faces as usize] - self.space.sums[start]) as usize;
        self.faces += faces as usize;
    }
}

#[cfg(test)]
mod tests {
    use memo_core::{Card, Deck, Face, Label};

    use super::*;

    fn space(copies: &[usize]) -> Option<StateSpace> {
        let cards = (0..).zip(copies).flat_map(|(face, &copies)| {
            vec![Card { face: Face(face), label: Label::new(&face.to_string()).unwrap() }; copies]
        });
        StateSpace::new(Deck::new(cards.collect()).unwrap().shape())
    }

    #[test]
    fn states_are_counted_beforehand() {
        let len = |copies| space(copies).map(|space| space.len());
        assert_eq!(len(&[]), Some(1));
        assert_eq!(len(&[4; 13]), Some(8_568));
        assert_eq!(len(&[14, 10, 8, 6, 4, 4, 2, 2, 2]).map(|len| len / 100_000), Some(16));
        assert_eq!(len(&[8; 13]), None);
        assert_eq!(len(&[100_000]), None);
    }

    #[test]
    fn ranks_count_up_through_every_state() {
        let space = space(&[6, 2, 4, 4, 2]).unwrap();
        assert!(space.states().map(|state| space.rank(&state)).eq(0..space.len()));
    }

    #[test]
    fn every_deck_of_up_to_52_cards_is_within_the_budget() {
        fn check(copies: &mut Vec<usize>, left: usize) {
            assert!(space(copies).is_some(), "{copies:?}");
            for next in (2..=left.min(copies.last().copied().unwrap_or(left))).step_by(2) {
                copies.push(next);
                check(copies, left - next);
                copies.pop();
            }
        }
        check(&mut Vec::new(), 52);
    }
}
