use memo_core::Rules::{Classic, Ioi, Table};
use memo_solver::Policy::{Greedy, Optimal};
use memo_solver::{Analysis, AnalysisError};

use crate::{analyse, assert_close, deck, plan};

#[test]
fn means_match_the_known_values() {
    // Optimal under table, greedy under table, and optimal under classic.
    let known: [(&[usize], [&str; 3]); 10] = [
        (&[2; 2], ["8/3", "8/3", "3"]),
        (&[2; 3], ["13/3", "13/3", "5"]),
        (&[2; 4], ["622/105", "622/105", "7"]),
        (&[2; 25], ["39.829755725", "39.829755725", "49"]),
        (&[2; 26], ["41.443523610", "41.443523610", "51"]),
        (&[4, 4], ["188/35", "38/7", "6"]),
        (&[6, 4], ["697/105", "101/15", "37/5"]),
        (&[4, 4, 4], ["49348/5775", "290/33", "10"]),
        (&[6, 4, 2, 2, 2, 2, 2], ["15.076846333", "15.399761321", "91/5"]),
        (&[4; 13], ["39.917183346", "41.699799481", "50"]),
    ];
    for (copies, means) in known {
        let cases = [(Table, Optimal), (Table, Greedy), (Classic, Optimal)];
        for ((rules, policy), expected) in cases.into_iter().zip(means) {
            let mean = analyse(copies, rules, policy).mean;
            let decimal = format!("{:.9}", mean.value);
            let actual = if expected.contains('.') { decimal } else { mean.fraction.unwrap() };
            assert_eq!(actual, expected, "{copies:?} {rules} {policy:?}");
        }
    }
}

#[test]
fn four_pairs_have_the_known_distribution() {
    let distribution = analyse(&[2; 4], Table, Optimal).distribution.unwrap();
    let expected = [(4, 1.0 / 105.0), (5, 4.0 / 21.0), (6, 2.0 / 3.0), (7, 2.0 / 15.0)];
    assert_eq!(distribution.iter().count(), expected.len());
    for ((guesses, chance), expected) in distribution.iter().zip(expected) {
        assert_eq!(guesses, expected.0);
        assert_close(chance, expected.1);
    }
}

#[test]
fn the_worst_ioi_board_is_very_rare() {
    let (guesses, chance) =
        analyse(&[2; 25], Ioi, Optimal).distribution.unwrap().iter().last().unwrap();
    assert_eq!((guesses, format!("{chance:.1e}").as_str()), (49, "5.7e-25"));
}

#[test]
fn the_recurrence_for_rigorous_decks_agrees_with_the_search() {
    for pairs in 0..30 {
        for rules in [Classic, Table] {
            let recurrence = plan("optimal", &deck(&vec![2; pairs]), rules).exact_mean().unwrap();
            assert_close(recurrence, analyse(&vec![2; pairs], rules, Optimal).mean.value);
        }
    }
}

#[test]
fn large_decks_follow_the_known_limits() {
    let ln2 = 2f64.ln();
    let limit = (3.0 - 2.0 * ln2) * 2000.0 + 7.0 / 8.0 - 2.0 * ln2;
    assert!((analyse(&[2; 2000], Table, Optimal).mean.value - limit).abs() < 1e-4);
    assert_close(analyse(&[2; 2000], Classic, Optimal).mean.value, 3999.0);
}

#[test]
fn detail_stops_at_the_stated_sizes() {
    assert!(analyse(&[2; 100], Table, Optimal).mean.fraction.is_some());
    assert!(analyse(&[2; 101], Table, Optimal).mean.fraction.is_none());
    for (rules, spared) in [(Table, 1), (Classic, 0)] {
        let within = analyse(&[2; 500], rules, Optimal);
        assert_close(within.distribution.unwrap().iter().map(|(_, chance)| chance).sum(), 1.0);
        assert_eq!((within.best, within.worst), (500, Some(1000 - spared)));
        let past = analyse(&[2; 501], rules, Optimal);
        assert_eq!((past.best, past.worst, past.distribution), (501, Some(1002 - spared), None));
    }
    let refusal = |copies| Analysis::new(deck(copies).shape(), Table, Optimal).err();
    assert_eq!(refusal(&[2; 10_001]), Some(AnalysisError::TooManyPairs));
    assert_eq!(refusal(&[8; 13]), Some(AnalysisError::OverBudget));
}
