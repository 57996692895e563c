//! A short climb towards costlier boards.

use memo_core::{Purpose, Random};

use super::Deal;
use crate::{Layout, Origin, Size};

/// Boards a round. It does not follow the number of cores, or the report would too.
pub(crate) const WIDTH: u64 = 8;

/// How many rounds there are. Two cards have only one layout, and so nothing to search.
pub(crate) fn rounds(size: Size) -> u64 {
    if size.pairs() > 1 { 12 } else { 0 }
}

pub(crate) struct Climb {
    random: Random,
    costliest: Option<(Layout, u64)>,
}

impl Climb {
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
            let [one, other] = [(); 2].map(|()| self.random.below(board.size().cards()));
            let between = &mut changed.faces_mut()[one.min(other)..=one.max(other)];
            match self.random.below(4) {
                0 => between.rotate_left(1),
                1 => between.rotate_right(1),
                _ => changed.faces_mut().swap(one, other),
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
            (0..Layout::CARDS).map(|at| (at / 2).abs_diff(board.face(at)) as u64).sum()
        };
        let mut search = Climb::new(1);
        let play = |search: &mut Climb, deals: Vec<Deal>| {
            for board in deals.into_iter().map(|deal| deal.dealer().unwrap().layout()) {
                assert_eq!(board.to_string().parse(), Ok(board));
                search.consider(board, cost(board));
            }
            search.costliest.unwrap().1
        };
        let start =
            play(&mut search, (0..1000).map(|number| Deal::random(Size::IOI, 1, number)).collect());
        let mut end = start;
        for _ in 0..rounds(Size::IOI) {
            let near = search.neighbours();
            end = play(&mut search, near);
        }
        assert!(end > start, "{start} to {end}");
    }
}
