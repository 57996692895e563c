//! Boards that a shuffle would almost never deal, and that break solutions.

use std::array;
use std::collections::HashSet;
use std::sync::LazyLock;

use memo_core::{Purpose, Random};

use super::Deal;
use crate::layout::{CARDS, PAIRS};
use crate::{Layout, Origin};

type Faces = [u8; CARDS];

const LAST: usize = CARDS - 1;

/// The face at each index.
type Shape = fn(usize) -> usize;

/// Each is played in all four [`views`].
const SHAPES: [(&str, Shape); 9] = [
    ("each pair side by side", |at| at / 2),
    ("the same run of letters twice", |at| at % PAIRS),
    ("a run of letters and its mirror image", |at| at.min(LAST - at)),
    ("a staircase, where each turn's second card was seen before", |at| staircase(at, PAIRS)),
    ("each pair side by side, but split between two turns", |at| at.div_ceil(2) % PAIRS),
    ("a staircase with a pair at one end", |at| staircase(at, PAIRS - 1)),
    ("a staircase, where each turn's first card was seen before", |at| staircase(at ^ 1, PAIRS)),
    ("pairs interlocked in fours", |at| (at / 4 * 2 + at % 2).min(PAIRS - 1)),
    ("pairs nested in fours", |at| (at / 4 * 2 + [0, 1, 1, 0][at % 4]).min(PAIRS - 1)),
];

/// Places that hold a pair on a board that is otherwise shuffled. Each board is played with every
/// letter in those places.
const ENDS: [(&str, [usize; 2]); 3] = [
    ("the first two cards pair", [0, 1]),
    ("the last two cards pair", [LAST - 1, LAST]),
    ("the first and last cards pair", [0, LAST]),
];

/// Every patterned board, whatever the seed. The plainest come first, being the easiest to debug.
pub(crate) static ALL: LazyLock<Vec<Deal>> = LazyLock::new(|| {
    let shaped = (0..4).flat_map(|view| {
        SHAPES.map(|(name, shape)| (name, views(array::from_fn(|at| shape(at) as u8))[view]))
    });
    let ends = ENDS.into_iter().flat_map(|(name, places)| {
        let faces = shuffled_around(places);
        (0..PAIRS as u8).map(move |shift| (name, faces.map(|face| (face + shift) % PAIRS as u8)))
    });
    let rounds =
        (0..LAST).map(|round| ("one of a set that pairs every two places", meeting(round)));
    // Two views of a symmetrical shape may be the same board.
    let mut seen = HashSet::new();
    let all = shaped.chain(ends).chain(rounds).filter(|&(_, faces)| seen.insert(faces));
    all.map(|(name, faces)| Deal::Fixed(Layout(faces), Origin::Pattern(name))).collect()
});

/// `ABCADBECFD…` on the first `pairs` pairs, then the others side by side.
fn staircase(at: usize, pairs: usize) -> usize {
    match at {
        0 | 1 => at,
        _ if at >= 2 * pairs => at / 2,
        _ if at >= 2 * pairs - 2 => at - pairs,
        _ if at.is_multiple_of(2) => at / 2 + 1,
        _ => at / 2 - 1,
    }
}

/// The board as it is, from the other end, with the alphabet reversed, and with both changes.
fn views(faces: Faces) -> [Faces; 4] {
    let backwards: Faces = array::from_fn(|at| faces[LAST - at]);
    let y_for_a = |faces: Faces| faces.map(|face| PAIRS as u8 - 1 - face);
    [faces, backwards, y_for_a(faces), y_for_a(backwards)]
}

/// A fixed shuffle with `A` at the two `places`, which are in rising order.
fn shuffled_around(places: [usize; 2]) -> Faces {
    let mut faces: Vec<u8> = (2..CARDS as u8).map(|index| index / 2).collect();
    Random::new(0, Purpose::Deal).shuffle(&mut faces);
    places.iter().for_each(|&place| faces.insert(place, 0));
    array::from_fn(|at| faces[at])
}

/// One round of a tournament among the places, in which every two meet once in 49 rounds.
fn meeting(round: usize) -> Faces {
    array::from_fn(|at| {
        let distance = if at == LAST { 0 } else { (at + LAST - round) % LAST };
        ((distance.min(LAST - distance) + round) % PAIRS) as u8
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn boards() -> Vec<Vec<u8>> {
        ALL.iter().map(|deal| deal.table().unwrap().layout().to_string().into_bytes()).collect()
    }

    #[test]
    fn all_are_boards_of_the_task() {
        for board in boards() {
            str::from_utf8(&board).unwrap().parse::<Layout>().unwrap();
        }
    }

    #[test]
    fn the_best_known_come_first() {
        let boards = boards();
        assert_eq!(boards[0], b"AABBCCDDEEFFGGHHIIJJKKLLMMNNOOPPQQRRSSTTUUVVWWXXYY");
        assert_eq!(boards[1], b"ABCDEFGHIJKLMNOPQRSTUVWXYABCDEFGHIJKLMNOPQRSTUVWXY");
        assert_eq!(boards[2], b"ABCDEFGHIJKLMNOPQRSTUVWXYYXWVUTSRQPONMLKJIHGFEDCBA");
        assert_eq!(boards[3], b"ABCADBECFDGEHFIGJHKILJMKNLOMPNQORPSQTRUSVTWUXVYWXY");
    }

    #[test]
    fn every_letter_meets_every_place_and_pairs_at_each_end() {
        let boards = boards();
        let alone = (0..CARDS).map(|at| (at, at));
        for (one, other) in alone.chain([(0, 1), (48, 49), (0, 49)]) {
            for letter in b'A'..=b'Y' {
                let found = boards.iter().any(|board| [board[one], board[other]] == [letter; 2]);
                assert!(found, "{} at {one} and {other}", char::from(letter));
            }
        }
    }

    #[test]
    fn every_two_places_pair_somewhere() {
        let boards = boards();
        for (one, other) in (0..CARDS).flat_map(|one| (0..one).map(move |other| (one, other))) {
            assert!(boards.iter().any(|board| board[one] == board[other]), "{one} and {other}");
        }
    }
}
