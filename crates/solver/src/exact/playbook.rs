//! A search's decisions, worked out once, so that a board is scored by looking them up.
//!
//! `optimal` turns unseen cards from left to right, and its known pairs cost no miss. So a score
//! follows from the order of the faces alone. A test holds this to refereed play, deal for deal.

use memo_core::{Face, Shape};

use super::search::Search;
use super::state::{FaceKind, State};

/// Beyond this, writing the steps would take longer than most runs do.
const MAX_STEPS: usize = 500_000;

pub(crate) struct Playbook {
    /// The index of each face's kind before the first flip.
    start: Vec<u32>,
    pairs: u64,
    kinds: usize,
    /// By the state's rank, and then by the kind's index.
    steps: Vec<Step>,
    /// By rank, the index of the kind to bet on. Empty where the first card shows.
    bets: Vec<Option<u32>>,
}

/// What can follow when an unseen card of one kind is turned in one state.
#[derive(Clone, Copy, Default)]
struct Step {
    /// Whether, once it shows, it is matched from memory.
    takes_match: bool,
    seen: After,
    matched: After,
    twinned: After,
}

/// The state's new rank, and the index of the face's new kind.
#[derive(Clone, Copy, Default)]
struct After {
    rank: u32,
    kind: u32,
}

impl Playbook {
    /// `None` if it would be too long.
    pub(crate) fn new(search: &Search, shape: &Shape) -> Option<Self> {
        let start: Vec<_> =
            shape.copies().iter().map(|&copies| FaceKind::new(copies, 0).index() as u32).collect();
        let kinds = *start.iter().max()? as usize + 1;
        let length = search.space.len().checked_mul(kinds).filter(|&it| it <= MAX_STEPS)?;
        let (mut steps, mut bets) = (vec![Step::default(); length], Vec::new());
        for (state, steps) in search.space.states().zip(steps.chunks_exact_mut(kinds)) {
            for run in state.live_runs() {
                steps[run.index] = Step::new(search, &state, run.kind);
            }
            if !search.rules.shows_first_card() {
                bets.push(search.best_bet(&state).map(|kind| kind.index() as u32));
            }
        }
        Some(Self { start, pairs: shape.pairs() as u64, kinds, steps, bets })
    }

    /// The guesses that `optimal` takes on `board`. `kinds` is working space.
    pub(crate) fn guesses(&self, board: &[Face], kinds: &mut Vec<u32>) -> u64 {
        kinds.clone_from(&self.start);
        let mut rank = self.steps.len() / self.kinds - 1;
        let mut misses = 0;
        let mut unseen = board.iter().map(|face| face.index());
        while let Some(first) = unseen.next() {
            let step = self.step(rank, kinds[first]);
            let bet = self.bets.get(rank).copied().flatten();
            let (face, after) = if step.takes_match {
                (first, step.matched)
            } else if let Some(bet) = bet {
                // The bet is on the first face of its kind.
                let is_won = kinds[first] == bet && !kinds[..first].contains(&bet);
                misses += u64::from(!is_won);
                (first, if is_won { step.matched } else { step.seen })
            } else {
                match unseen.next() {
                    Some(second) if second != first => {
                        misses += 1;
                        kinds[first] = step.seen.kind;
                        (second, self.step(step.seen.rank as usize, kinds[second]).seen)
                    }
                    _ => (first, step.twinned),
                }
            };
            (rank, kinds[face]) = (after.rank as usize, after.kind);
        }
        self.pairs + misses
    }

    fn step(&self, rank: usize, kind: u32) -> &Step {
        &self.steps[rank * self.kinds + kind as usize]
    }
}

impl Step {
    fn new(search: &Search, state: &State, kind: FaceKind) -> Self {
        let after = |to: FaceKind| After {
            rank: search.space.rank_with(state, kind, to) as u32,
            kind: to.index() as u32,
        };
        let seen = search.seen(kind);
        let can_match = search.rules.shows_first_card() && kind.known > 0;
        Self {
            takes_match: can_match
                && !search.prefers_unseen(&state.with(kind, seen), seen, kind.matched()),
            seen: after(seen),
            matched: if kind.known > 0 { after(kind.matched()) } else { After::default() },
            twinned: if kind.unseen > 1 { after(kind.twinned()) } else { After::default() },
        }
    }
}
