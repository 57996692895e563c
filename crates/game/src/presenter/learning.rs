//! Which pairs gave trouble, and how far the players are through a list.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use memo_core::{Card, Face, Flip, Label, Outcome, Position, Seen};

use crate::{Seat, Sitting};

/// The two labels of one face on a board. They are the same outside a pair deck.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pair {
    /// The first of its row.
    pub front: Label,
    /// The second.
    pub back: Label,
    /// Whether a person missed it when they could have known it, or a hint gave it away.
    pub gave_trouble: bool,
}

/// How much of a list is learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The pairs that gave no trouble when they were last dealt.
    pub learned: usize,
    /// The pairs in the list.
    pub pairs: usize,
}

/// The pairs that have been met, known by their labels, so that an edited list keeps them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learned {
    /// The games dealt after the first.
    round: u64,
    /// For each front and each of its backs, whether the pair gave no trouble last time.
    pairs: BTreeMap<String, BTreeMap<String, bool>>,
}

impl Learned {
    /// After `round` games, from each pair that has been met and whether it last gave no trouble.
    pub fn new(round: u64, met: impl IntoIterator<Item = ([String; 2], bool)>) -> Self {
        let mut pairs = BTreeMap::<_, BTreeMap<_, _>>::new();
        for ([front, back], is_learned) in met {
            pairs.entry(front).or_default().insert(back, is_learned);
        }
        Self { round, pairs }
    }

    pub(super) fn note(&mut self, pairs: &[Pair]) {
        for Pair { front, back, gave_trouble } in pairs {
            self.pairs
                .entry(front.to_string())
                .or_default()
                .insert(back.to_string(), !gave_trouble);
        }
    }

    pub(super) fn next_round(&mut self) -> u64 {
        self.round = self.round.wrapping_add(1);
        self.round
    }

    pub(super) fn start_over(&mut self) {
        self.pairs.clear();
    }

    fn is_learned(&self, [one, other]: &[Card; 2]) -> Option<bool> {
        let get = |front: &Card, back: &Card| {
            self.pairs.get(front.label.as_str())?.get(back.label.as_str())
        };
        get(one, other).or_else(|| get(other, one)).copied()
    }

    /// Trouble comes back first, then what is new. What is learned only fills the board.
    pub(super) fn rank(&self, row: &[Card; 2]) -> u8 {
        match self.is_learned(row) {
            Some(false) => 0,
            None => 1,
            Some(true) => 2,
        }
    }

    pub(super) fn progress(&self, rows: &[[Card; 2]]) -> Progress {
        let learned = rows.iter().filter(|row| self.is_learned(row) == Some(true)).count();
        Progress { learned, pairs: rows.len() }
    }
}

/// The pairs on the board. Their order is that of `rows`, or else of their labels, and so says
/// nothing of where they lie.
pub(super) fn pairs(sitting: &Sitting, rows: &[[Card; 2]], given_away: &[Position]) -> Vec<Pair> {
    let cards = sitting.board().cards();
    let mut labels = BTreeMap::<Face, BTreeSet<&Label>>::new();
    for card in cards {
        labels.entry(card.face).or_default().insert(&card.label);
    }
    let mut places = HashMap::new();
    for (index, [front, back]) in rows.iter().enumerate().rev() {
        places.insert((&front.label, &back.label), (index, false));
        places.insert((&back.label, &front.label), (index, true));
    }
    let mut troubled = troubled(sitting);
    troubled.extend(given_away.iter().filter_map(|card| Some(cards.get(card.index())?.face)));
    let pair = |(face, labels): (&Face, &BTreeSet<&Label>)| {
        let (one, other) = (*labels.first()?, *labels.last()?);
        let (index, is_reversed) = places.get(&(one, other)).copied().unwrap_or_default();
        let [front, back] = if is_reversed { [other, one] } else { [one, other] }.map(Label::clone);
        let gave_trouble = troubled.contains(face);
        Some((index, Pair { front, back, gave_trouble }))
    };
    let mut pairs: Vec<_> = labels.iter().filter_map(pair).collect();
    pairs.sort_by(|(a, one), (b, other)| (a, &one.front).cmp(&(b, &other.front)));
    pairs.into_iter().map(|(_, pair)| pair).collect()
}

/// The faces that a person missed although the cards had been there to see.
fn troubled(sitting: &Sitting) -> HashSet<Face> {
    let mut seen = vec![sitting.is_face_up(); sitting.board().cards().len()];
    // For each face, its cards that have been seen and are not matched.
    let mut known = sitting.board().shape().copies().to_vec();
    if !sitting.is_face_up() {
        known.fill(0);
    }
    let mut troubled = HashSet::new();
    for (seat, flip) in sitting.flips() {
        let Flip::Second(guess) = flip else { continue };
        let was_seen = |card: Seen| seen[card.position.index()];
        let partner_was_seen = |card: Seen| known[card.face.index()] > u32::from(was_seen(card));
        if guess.outcome == Outcome::Miss
            && matches!(sitting.players().seats()[*seat], Seat::Person(_))
        {
            let knew_first = was_seen(guess.first) || sitting.rules().shows_first_card();
            troubled
                .extend((knew_first && partner_was_seen(guess.first)).then_some(guess.first.face));
            troubled.extend(
                (was_seen(guess.second) && partner_was_seen(guess.second))
                    .then_some(guess.second.face),
            );
        }
        for card in [guess.first, guess.second] {
            let is_new = !std::mem::replace(&mut seen[card.position.index()], true);
            known[card.face.index()] += u32::from(is_new);
            known[card.face.index()] -= u32::from(guess.outcome == Outcome::Match);
        }
    }
    troubled
}
