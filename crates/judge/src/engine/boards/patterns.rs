//! Boards that a shuffle would almost never deal, and that break solutions.

use std::collections::HashSet;

use memo_core::{Purpose, Random};

use super::Deal;
use crate::{Layout, Origin, Size};

/// The face at an index, on a board of so many pairs.
type Pattern = fn(usize, usize) -> usize;

/// Each is played in all four [`views`].
const PATTERNS: [(&str, Pattern); 9] = [
    ("each pair side by side", |at, _| at / 2),
    ("the same run of letters twice", |at, pairs| at % pairs),
    ("a run of letters and its mirror image", |at, pairs| at.min(2 * pairs - 1 - at)),
    ("a staircase, where each turn's second card was seen before", staircase),
    ("each pair side by side, but split between two turns", |at, pairs| at.div_ceil(2) % pairs),
    ("a staircase with a pair at one end", |at, pairs| staircase(at, pairs - 1)),
    ("a staircase, where each turn's first card was seen before", |at, n| staircase(at ^ 1, n)),
    ("pairs interlocked in fours", |at, pairs| (at / 4 * 2 + at % 2).min(pairs - 1)),
    ("pairs nested in fours", |at, pairs| (at / 4 * 2 + [0, 1, 1, 0][at % 4]).min(pairs - 1)),
];

/// Every patterned board, whatever the seed. The plainest come first, being the easiest to debug.
pub(crate) fn all(size: Size) -> Vec<Deal> {
    let (pairs, last) = (size.pairs(), size.cards() - 1);
    let patterned = (0..4).flat_map(|view| {
        PATTERNS
            .map(|(name, face)| (name, views(Layout::from_fn(size, |at| face(at, pairs)))[view]))
    });
    // Each of these holds a pair on a board that is otherwise shuffled, with every letter in turn.
    let ends = [
        ("the first two cards pair", [0, 1]),
        ("the last two cards pair", [last - 1, last]),
        ("the first and last cards pair", [0, last]),
    ];
    let ends = ends.into_iter().flat_map(|(name, places)| {
        let faces = shuffled_around(size, places);
        (0..pairs).map(move |shift| (name, Layout::from_fn(size, |at| (faces[at] + shift) % pairs)))
    });
    let rounds =
        (0..last).map(|round| ("one of a set that pairs every two places", meeting(size, round)));
    // Two views of a symmetrical pattern may be the same board.
    let mut seen = HashSet::new();
    let all = patterned.chain(ends).chain(rounds).filter(|&(_, board)| seen.insert(board));
    all.map(|(name, board)| Deal::Fixed(board, Origin::Pattern(name))).collect()
}

/// `ABCADBECFD…` on the first `pairs` pairs, then the others side by side.
fn staircase(at: usize, pairs: usize) -> usize {
    match at {
        _ if pairs < 2 || at >= 2 * pairs => at / 2,
        0 | 1 => at,
        _ if at >= 2 * pairs - 2 => at - pairs,
        _ if at.is_multiple_of(2) => at / 2 + 1,
        _ => at / 2 - 1,
    }
}

/// The board as it is, from the other end, with the alphabet reversed, and with both changes.
fn views(board: Layout) -> [Layout; 4] {
    let size = board.size();
    let backwards = Layout::from_fn(size, |at| board.face(size.cards() - 1 - at));
    let y_for_a = |board: Layout| Layout::from_fn(size, |at| size.pairs() - 1 - board.face(at));
    [board, backwards, y_for_a(board), y_for_a(backwards)]
}

/// A fixed shuffle with `A` at the two `places`, which are in rising order.
fn shuffled_around(size: Size, places: [usize; 2]) -> Vec<usize> {
    let mut faces: Vec<usize> = (2..size.cards()).map(|index| index / 2).collect();
    Random::new(0, Purpose::Deal).shuffle(&mut faces);
    places.iter().for_each(|&place| faces.insert(place, 0));
    faces
}

/// One round of a tournament among the places, in which every two meet once.
fn meeting(size: Size, round: usize) -> Layout {
    let last = size.cards() - 1;
    Layout::from_fn(size, |at| {
        let distance = if at == last { 0 } else { (at + last - round) % last };
        (distance.min(last - distance) + round) % size.pairs()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn boards(size: Size) -> Vec<Layout> {
        all(size).iter().map(|deal| deal.dealer().unwrap().layout()).collect()
    }

    #[test]
    fn all_are_boards_of_their_size() {
        for size in Size::all() {
            for board in boards(size) {
                assert_eq!(Layout::parse(&board.to_string(), size), Ok(board));
            }
        }
    }

    #[test]
    fn the_best_known_come_first() {
        let boards: Vec<_> = boards(Size::IOI).iter().map(Layout::to_string).collect();
        assert_eq!(boards[0], "AABBCCDDEEFFGGHHIIJJKKLLMMNNOOPPQQRRSSTTUUVVWWXXYY");
        assert_eq!(boards[1], "ABCDEFGHIJKLMNOPQRSTUVWXYABCDEFGHIJKLMNOPQRSTUVWXY");
        assert_eq!(boards[2], "ABCDEFGHIJKLMNOPQRSTUVWXYYXWVUTSRQPONMLKJIHGFEDCBA");
        assert_eq!(boards[3], "ABCADBECFDGEHFIGJHKILJMKNLOMPNQORPSQTRUSVTWUXVYWXY");
    }

    #[test]
    fn every_letter_meets_every_place_and_pairs_at_each_end() {
        for size in Size::all() {
            let (boards, last) = (boards(size), size.cards() - 1);
            let alone = (0..=last).map(|at| (at, at));
            for (one, other) in alone.chain([(0, 1), (last - 1, last), (0, last)]) {
                for face in 0..size.pairs() {
                    let found = boards.iter().any(|it| [it.face(one), it.face(other)] == [face; 2]);
                    assert!(found, "face {face} at {one} and {other} of {size}");
                }
            }
        }
    }

    #[test]
    fn every_two_places_pair_somewhere() {
        for size in Size::all() {
            let boards = boards(size);
            for (one, other) in (0..size.cards()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let found = boards.iter().any(|board| board.face(one) == board.face(other));
                assert!(found, "{one} and {other} of {size}");
            }
        }
    }
}
