//! Deals one batch of games, and plays it with each plan.

use memo_core::{Dealer, Face, Position, Purpose, Random, Shape};

use super::lanes::{LANES, Lanes};
use super::{Tally, kernel};
use crate::player::Shortcut;
use crate::{Foul, Plan};

/// One thread's working space.
pub(super) struct Batch<'a> {
    shape: &'a Shape,
    seed: u64,
    /// The number of the first game.
    first: u64,
    lanes: Option<Lanes>,
    faces: Vec<Face>,
    /// For a playbook.
    kinds: Vec<u32>,
}

impl<'a> Batch<'a> {
    /// The games in a whole batch.
    pub(super) fn size(shape: &Shape) -> u64 {
        if Lanes::suits(shape) { LANES as u64 } else { 1 }
    }

    pub(super) fn new(shape: &'a Shape, seed: u64) -> Self {
        let lanes = Lanes::suits(shape).then(|| Lanes::new(shape.cards()));
        Self { shape, seed, first: 0, lanes, faces: Vec::new(), kinds: Vec::new() }
    }

    /// Deals the batch that starts at game number `first`.
    pub(super) fn deal(&mut self, first: u64) {
        self.first = first;
        let mut random = Random::new(self.seed, Purpose::Batch(first));
        match &mut self.lanes {
            Some(lanes) => lanes.deal(&mut random),
            None => self.shuffle(&mut random),
        }
    }

    /// Plays the first `games` of the batch.
    pub(super) fn play(
        &mut self,
        games: u64,
        plan: &Plan,
        shortcut: Option<&Shortcut>,
        tally: &mut Tally,
    ) -> Result<(), Foul> {
        match (shortcut, &self.lanes) {
            (Some(Shortcut::Greedy), Some(lanes)) => {
                let guesses = kernel::greedy_guesses(lanes, plan.terms.rules);
                guesses.iter().take(games as usize).for_each(|&count| tally.add(count.into()));
            }
            (Some(Shortcut::Playbook(playbook)), None) => {
                tally.add(playbook.guesses(&self.faces, &mut self.kinds));
            }
            _ => {
                for lane in 0..games {
                    tally.add(self.referee(plan, lane)?);
                }
            }
        }
        Ok(())
    }

    fn shuffle(&mut self, random: &mut Random) {
        self.faces.clear();
        for (face, &copies) in self.shape.faces().zip(self.shape.copies()) {
            self.faces.extend((0..copies).map(|_| face));
        }
        random.shuffle(&mut self.faces);
    }

    fn referee(&mut self, plan: &Plan, lane: u64) -> Result<u64, Foul> {
        if let Some(lanes) = &self.lanes {
            lanes.lay_out(lane as usize, &mut self.faces);
        }
        let dealer = FacesOnly { shape: self.shape, faces: &self.faces };
        let random = Random::new(self.seed, Purpose::Choices(self.first + lane));
        Ok(plan.play_out(dealer, random, |_| {})?.guesses())
    }
}

/// A board without labels.
struct FacesOnly<'a> {
    shape: &'a Shape,
    faces: &'a [Face],
}

impl Dealer for FacesOnly<'_> {
    fn shape(&self) -> &Shape {
        self.shape
    }

    fn reveal(&mut self, position: Position, _: Option<Face>) -> Face {
        self.faces[position.index()]
    }
}

#[cfg(test)]
mod tests {
    use memo_core::{Card, Deck, Label, Rules};

    use super::*;
    use crate::Strategy;

    #[test]
    fn a_playbook_counts_as_the_referee_does_deal_for_deal() {
        let decks: [&[usize]; 7] =
            [&[4], &[20], &[4, 2], &[2, 6, 4], &[8, 8, 2, 2], &[6, 4, 2, 6, 2, 2, 4], &[4; 13]];
        for (copies, rules) in
            decks.iter().flat_map(|it| [(it, Rules::Table), (it, Rules::Classic)])
        {
            let cards = (0..).zip(*copies).flat_map(|(face, &copies)| {
                vec![
                    Card { face: Face(face), label: Label::new(&face.to_string()).unwrap() };
                    copies
                ]
            });
            let deck = Deck::new(cards.collect()).unwrap();
            let plan = Strategy::default().plan(deck.shape(), rules).unwrap();
            let Some(Shortcut::Playbook(playbook)) = plan.method.shortcut(&plan.terms) else {
                unreachable!("{copies:?} has no playbook")
            };
            let mut batch = Batch::new(deck.shape(), 1);
            for game in 0..3000 {
                batch.deal(game);
                let counted = playbook.guesses(&batch.faces, &mut batch.kinds);
                assert_eq!(counted, batch.referee(&plan, 0).unwrap(), "{rules} {:?}", batch.faces);
            }
        }
    }

    #[test]
    fn the_kernel_counts_as_the_referee_does_deal_for_deal() {
        for (cards, batches) in [(0, 1), (2, 1), (4, 5), (6, 20), (8, 20), (50, 100), (4096, 1)] {
            let deck = Deck::generated(cards).unwrap();
            for &rules in Rules::ALL {
                let plan = Strategy::GREEDY.plan(deck.shape(), rules).unwrap();
                let mut batch = Batch::new(deck.shape(), 0);
                for seed in 0..batches {
                    let lanes = batch.lanes.as_mut().unwrap();
                    lanes.deal(&mut Random::new(seed, Purpose::Batch(0)));
                    for (lane, counted) in (0..).zip(kernel::greedy_guesses(lanes, rules)) {
                        let played = batch.referee(&plan, lane).unwrap();
                        assert_eq!(u64::from(counted), played, "{rules} {:?}", batch.faces);
                    }
                }
            }
        }
    }
}
