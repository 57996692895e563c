//! The mean on a rigorous deck, in memory linear in its size.
//!
//! A state is `fresh` pairs with neither card seen, and `singles` with one card seen.

use memo_core::Rules;

/// The expected guesses of best play on `pairs` pairs.
pub(super) fn mean(pairs: usize, rules: Rules) -> f64 {
    // The expected misses by singles, with this many fresh pairs and with one and two fewer.
    let [mut row, mut one_fewer, mut two_fewer] = [(); 3].map(|()| vec![0.0; pairs + 3]);
    for fresh in 0..=pairs {
        std::mem::swap(&mut two_fewer, &mut one_fewer);
        std::mem::swap(&mut one_fewer, &mut row);
        let fresh_cards = 2.0 * fresh as f64;
        // The misses with one single fewer, and with two fewer.
        let (mut previous, mut earlier) = (0.0, 0.0);
        for singles in 0..=pairs - fresh {
            let k = singles as f64;
            let unseen = fresh_cards + k;
            let (same, more) = (one_fewer[singles], one_fewer[singles + 1]);
            let both_fresh = (fresh_cards - 2.0) * (1.0 + two_fewer[singles + 2]);
            let misses = if unseen < 2.0 {
                0.0
            } else if rules.shows_first_card() {
                let explore = (same + k * (1.0 + same) + both_fresh) / (unseen - 1.0);
                k / unseen * previous + fresh_cards / unseen * explore
            } else {
                let two_unseen = fresh_cards * (same + 2.0 * k * (1.0 + same) + both_fresh)
                    + k * (k - 1.0) * (1.0 + earlier);
                let two_unseen = two_unseen / (unseen * (unseen - 1.0));
                let bet = k / unseen * previous + (k - 1.0 + fresh_cards * (1.0 + more)) / unseen;
                if singles > 0 && bet < two_unseen { bet } else { two_unseen }
            };
            row[singles] = misses;
            (earlier, previous) = (previous, misses);
        }
    }
    pairs as f64 + row[0]
}
