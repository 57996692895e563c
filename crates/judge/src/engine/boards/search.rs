//! A short climb towards costlier boards.

use memo_core::{Purpose, Random};

use super::Deal;
use crate::layout::CARDS;
use crate::{Layout, Origin};

pub(crate) const ROUNDS: u64 = 12;
/// Boards a round. It does not follow the number of cores, or the report would too.
pub(crate) const WIDTH: u64 = 8;

pub(crate) struct Search {
    random: Random,
    costliest: Option<(Layout, u64)>,
}

impl Search {
    pub(crate) fn new(seed: u64) -> Self {
        Self { random: Random::new(seed, Purpose::Choices(0)), costliest: None }
    }

    /// Takes note of a board that was played. A tie moves the search, so that it crosses plateaus.
    pub(crate) fn consider(&mut self, board: Layout, calls: u64) {
        if self.costliest.is_none_or(|(_, most)| calls >= most) {
            self.costliest = Some((board, calls));
        }
    }

    /// The next round: small changes to the costliest board so far.
    pub(crate) fn neighbours(&mut self) -> Vec<Deal> {
        let Some((board, _)) = self.costliest else { return Vec::new() };
        (0..WIDTH).map(|_| Deal::Fixed(self.changed(board), Origin::Search)).collect()
    }

    /// Swaps two cards, or moves one and so shifts those in between to other turns.
    fn changed(&mut self, board: Layout) -> Layout {
        let mut changed = board;
        while changed == board {
            let [one, other] = [(); 2].map(|()| self.random.below(CARDS));
            let between = &mut changed.0[one.min(other)..=one.max(other)];
            match self.random.below(4) {
                0 => between.rotate_left(1),
                1 => between.rotate_right(1),
                _ => changed.0.swap(one, other),
            }
        }
        changed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_climbs_past_a_thousand_random_boards() {
        // How far the board is from being in order.
        let cost = |board: Layout| -> u64 {
            (0..CARDS).zip(board.0).map(|(at, face)| (at as u64 / 2).abs_diff(face.into())).sum()
        };
        let mut search = Search::new(1);
        let play = |search: &mut Search, deals: Vec<Deal>| {
            for board in deals.into_iter().map(|deal| deal.table().unwrap().layout()) {
                assert_eq!(board.to_string().parse(), Ok(board));
                search.consider(board, cost(board));
            }
            search.costliest.unwrap().1
        };
        let start = play(&mut search, (0..1000).map(|number| Deal::random(1, number)).collect());
        let mut end = start;
        for _ in 0..ROUNDS {
            let near = search.neighbours();
            end = play(&mut search, near);
        }
        assert!(end > start, "{start} to {end}");
    }
}
