//! Counts `greedy`'s guesses straight from the draws that made each board.
//!
//! `greedy` turns unseen cards from left to right, so its misses follow from two facts about each
//! card: whether it matches a single (its draw is below their number), and whether that single is
//! the newest (its draw is 0). Nothing branches, so the compiler vectorises across the boards.

use memo_core::Rules;

use super::lanes::{LANES, Lanes};

pub(super) fn greedy_guesses(lanes: &Lanes, rules: Rules) -> [u16; LANES] {
    let draws = lanes.draws();
    let misses = if rules.shows_first_card() { table_misses(draws) } else { classic_misses(draws) };
    misses.map(|misses| misses as u16 + draws.len() as u16 / 2)
}

/// −1 (all bits) for true, and 0 for false: what a vector comparison gives.
fn mask(condition: bool) -> i16 {
    -i16::from(condition)
}

fn table_misses(draws: &[[u16; LANES]]) -> [i16; LANES] {
    let [mut singles, mut halfway, mut misses] = [[0i16; LANES]; 3];
    for row in draws {
        for lane in 0..LANES {
            let draw = row[lane] as i16;
            let matches_single = mask(draw < singles[lane]);
            misses[lane] -= halfway[lane] & mask(draw != 0);
            halfway[lane] = !(halfway[lane] | matches_single);
            singles[lane] += matches_single | 1;
        }
    }
    misses
}

fn classic_misses(draws: &[[u16; LANES]]) -> [i16; LANES] {
    let [mut singles, mut misses] = [[0i16; LANES]; 2];
    let Some(([last, _], guesses)) = draws.as_chunks().0.split_last() else { return misses };
    for [firsts, seconds] in guesses {
        for lane in 0..LANES {
            let (first, second) = (firsts[lane] as i16, seconds[lane] as i16);
            let first_matches_single = mask(first < singles[lane]);
            singles[lane] += first_matches_single | 1;
            singles[lane] += mask(second < singles[lane]) | 1;
            misses[lane] -= first_matches_single | mask(second != 0);
        }
    }
    // The last two cards match each other, or else the first is bet on the newest single.
    for lane in 0..LANES {
        misses[lane] -= mask(singles[lane] != 0) & mask(last[lane] != 0);
    }
    misses
}
