//! The expected misses from every state of a deck.
//!
//! Knowing more never hurts, so only a few moves can be best. Under `table`: turn an unseen card,
//! then either match it from memory or turn another. Under `classic`: turn two unseen cards, or
//! bet an unseen card on a known one.

use memo_core::{Face, Rules, Shape};

use super::amount::Amount;
use super::space::StateSpace;
use super::state::{FaceKind, State};
use super::{AnalysisError, TIE};
use crate::knowledge::Memory;

/// The strategies with perfect memory that can be analysed exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Policy {
    /// The fewest guesses on average.
    Optimal,
    /// Matches whenever it can.
    Greedy,
}

impl Policy {
    /// Every policy.
    pub const ALL: &[Self] = &[Self::Optimal, Self::Greedy];

    /// The name of the strategy that plays it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Greedy => "greedy",
        }
    }
}

#[derive(Debug)]
pub(crate) struct Search<A = f64> {
    pub(super) space: StateSpace,
    pub(super) rules: Rules,
    policy: Policy,
    pairs: u32,
    one: A,
    /// By rank.
    entries: Vec<Entry<A>>,
}

#[derive(Debug)]
struct Entry<A> {
    misses: A,
    /// The sum, over the unseen cards, of the misses once that card is known. It spares a loop
    /// over the second card of a guess.
    after_each_card: A,
}

impl<A: Amount> Search<A> {
    pub(crate) fn new(shape: &Shape, rules: Rules, policy: Policy) -> Result<Self, AnalysisError> {
        let space = StateSpace::new(shape).ok_or(AnalysisError::OverBudget)?;
        let (pairs, one) = (shape.pairs() as u32, A::one(shape.cards()));
        let mut entries = Vec::with_capacity(space.len());
        entries.push(Entry { misses: A::default(), after_each_card: A::default() });
        let mut state = space.first();
        let mut search = Self { space, rules, policy, pairs, one, entries };
        while let Some(next) = search.space.after(&state) {
            state = next;
            let entry = search.solve(&state);
            search.entries.push(entry);
        }
        Ok(search)
    }

    /// The expected guesses of a whole game.
    pub(crate) fn mean(&self) -> A {
        let misses = self.entries.last().map(|start| start.misses.clone());
        self.one.times(self.pairs) + misses.unwrap_or_default()
    }

    fn solve(&self, state: &State) -> Entry<A> {
        let after_each_card = state.live_runs().fold(A::default(), |sum, run| {
            sum + self.entry(state, run.kind, self.seen(run.kind)).misses.times(run.unseen())
        });
        let misses = if self.rules.shows_first_card() {
            self.over_first_cards(state, |kind| self.after_first_card(state, kind))
        } else {
            let bets = self.bets(state).map(|kind| self.bet(state, &after_each_card, kind));
            bets.chain(self.two_unseen(state)).reduce(A::least).unwrap_or_default()
        };
        Entry { misses, after_each_card }
    }

    /// What becomes of a face when one of its unseen cards is shown and not matched.
    pub(super) fn seen(&self, kind: FaceKind) -> FaceKind {
        match self.policy {
            Policy::Optimal => FaceKind::new(kind.unseen - 1, kind.known + 1),
            Policy::Greedy => FaceKind::new(kind.unseen - 1, (kind.known + 1) % 2),
        }
    }

    fn entry(&self, state: &State, from: FaceKind, to: FaceKind) -> &Entry<A> {
        &self.entries[self.space.rank_with(state, from, to)]
    }

    fn misses_with(&self, state: &State, from: FaceKind, to: FaceKind) -> A {
        self.entry(state, from, to).misses.clone()
    }

    fn over_first_cards(&self, state: &State, misses: impl Fn(FaceKind) -> A) -> A {
        let weighted = state.live_runs().map(|run| misses(run.kind).times(run.unseen()));
        weighted.fold(A::default(), A::add).over(state.unseen)
    }

    /// Under `table`, once an unseen card of this kind has been shown.
    fn after_first_card(&self, state: &State, kind: FaceKind) -> A {
        let from_memory = (kind.known > 0).then(|| self.misses_with(state, kind, kind.matched()));
        let explore = self.may_explore(state, kind).then(|| self.second_unseen(state, kind));
        from_memory.into_iter().chain(explore).reduce(A::least).unwrap_or_default()
    }

    fn may_explore(&self, state: &State, first: FaceKind) -> bool {
        first.known == 0 || (self.policy == Policy::Optimal && state.unseen > 1)
    }

    /// An unseen card of this kind, and then any other unseen card.
    fn second_unseen(&self, state: &State, kind: FaceKind) -> A {
        let seen = self.seen(kind);
        let mut sum = self.entry(state, kind, seen).after_each_card.clone()
            + self.one.times(state.unseen - kind.unseen);
        if kind.unseen > 1 {
            // A second card of the same face is not merely seen: it matches.
            let correction = self.misses_with(state, kind, kind.twinned())
                - self.misses_with(state, kind, self.seen(seen));
            sum = sum + correction.times(kind.unseen - 1);
        }
        sum.over(state.unseen - 1)
    }

    /// Two unseen cards, named blind, if the policy would consider that.
    fn two_unseen(&self, state: &State) -> Option<A> {
        let must_bet = self.policy == Policy::Greedy && self.bets(state).next().is_some();
        (state.unseen > 1 && !must_bet)
            .then(|| self.over_first_cards(state, |kind| self.second_unseen(state, kind)))
    }

    /// The kinds of known card that the policy would consider turning with an unseen one.
    fn bets(&self, state: &State) -> impl Iterator<Item = FaceKind> {
        let allowed = self.policy == Policy::Optimal || state.unseen <= 2;
        state.live_runs().map(|run| run.kind).filter(move |kind| allowed && kind.known > 0)
    }

    /// A known card of this kind, with any unseen card.
    fn bet(&self, state: &State, after_each_card: &A, kind: FaceKind) -> A {
        let mut sum = after_each_card.clone() + self.one.times(state.unseen - kind.unseen);
        if kind.unseen > 0 {
            let correction = self.misses_with(state, kind, kind.matched())
                - self.misses_with(state, kind, self.seen(kind));
            sum = sum + correction.times(kind.unseen);
        }
        sum.over(state.unseen)
    }
}

/// Decisions. A tie goes to the plainer move: a match, or two unseen cards.
impl Search {
    /// Under `table`: is a second unseen card better than a match from memory?
    pub(super) fn explores(&self, state: &State, first: FaceKind) -> bool {
        first.known == 0
            || self.may_explore(state, first)
                && self.second_unseen(state, first)
                    < self.misses_with(state, first, first.matched()) - TIE
    }

    /// The same question in a real game, where a card of `face` is up and its partner is known.
    pub(crate) fn declines_match(&self, memory: &Memory, face: Face) -> bool {
        let paired = FaceKind::after_pair(memory, face);
        self.prefers_unseen(&State::of(memory), FaceKind::of(memory, face), paired)
    }

    /// The card that is up has left its face as `up`, and the match would leave it as `paired`.
    pub(super) fn prefers_unseen(&self, state: &State, up: FaceKind, paired: FaceKind) -> bool {
        let with_unseen = self.known_with_unseen(state, up);
        with_unseen.is_some_and(|misses| misses < self.misses_with(state, up, paired) - TIE)
    }

    fn known_with_unseen(&self, state: &State, known: FaceKind) -> Option<f64> {
        let after_each_card = self.entries[self.space.rank(state)].after_each_card;
        (state.unseen > 0).then(|| self.bet(state, &after_each_card, known))
    }

    /// Under `classic`: the kind of known card to bet on, unless two unseen cards are better.
    pub(crate) fn best_bet(&self, state: &State) -> Option<FaceKind> {
        let after_each_card = self.entries[self.space.rank(state)].after_each_card;
        let mut best = (None, self.two_unseen(state).unwrap_or(f64::INFINITY));
        for kind in self.bets(state) {
            let misses = self.bet(state, &after_each_card, kind);
            if misses < best.1 - TIE {
                best = (Some(kind), misses);
            }
        }
        best.0
    }
}

/// The expected misses from a point in a real game, this guess included, with best play after it.
impl Search {
    /// Before a guess.
    pub(crate) fn misses(&self, memory: &Memory) -> f64 {
        self.entries[self.space.rank(&State::of(memory))].misses
    }

    /// Two known cards of `face`.
    pub(crate) fn misses_after_pair(&self, memory: &Memory, face: Face) -> f64 {
        let left = FaceKind::after_pair(memory, face);
        self.misses_with(&State::of(memory), FaceKind::of(memory, face), left)
    }

    /// A known card of `face` and an unseen card, if there is one.
    pub(crate) fn misses_with_unseen(&self, memory: &Memory, face: Face) -> Option<f64> {
        self.known_with_unseen(&State::of(memory), FaceKind::of(memory, face))
    }

    /// Two unseen cards named blind, if there are two.
    pub(crate) fn misses_with_two_unseen(&self, memory: &Memory) -> Option<f64> {
        self.two_unseen(&State::of(memory))
    }
}
