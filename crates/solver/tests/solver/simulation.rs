use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};

use memo_core::{Deck, Rules};
use memo_solver::{Simulation, Tally};

use crate::{deck, plan, rules_for};

fn run(deck: &Deck, rules: Rules, names: &[&str], games: u64, threads: usize) -> Vec<Tally> {
    let strategies: Vec<_> = names.iter().map(|name| name.parse().unwrap()).collect();
    let simulation = Simulation::new(deck.shape(), rules, &strategies).unwrap();
    let reported = AtomicU64::new(0);
    let progress = |done| _ = reported.fetch_add(done, Ordering::Relaxed);
    let tallies = simulation.run(games, 11, NonZeroUsize::new(threads).unwrap(), progress).unwrap();
    assert_eq!(reported.into_inner(), games);
    assert!(tallies.iter().all(|tally| tally.games() == games));
    tallies
}

#[track_caller]
fn assert_near(tally: &Tally, exact: f64) {
    let (mean, error) = (tally.mean(), tally.std_error());
    assert!((mean - exact).abs() <= 4.0 * error + 1e-9, "{mean} ± {error} against {exact}");
}

#[test]
fn simulated_means_are_within_four_standard_errors_of_the_exact_ones() {
    let names = ["optimal", "greedy", "two-pass", "naive", "random"];
    for (deck, known) in [(deck(&[2; 7]), 5), (deck(&[6, 4, 4, 2]), 3)] {
        for rules in rules_for(&deck) {
            for (name, tally) in names.iter().zip(run(&deck, rules, &names[..known], 20_000, 2)) {
                assert_near(&tally, plan(name, &deck, rules).exact_mean().unwrap());
            }
        }
    }
}

#[test]
fn long_boards_are_dealt_fairly_too() {
    for cards in [50, 4096, 4098] {
        let deck = Deck::generated(cards).unwrap();
        let tally = run(&deck, Rules::Table, &["greedy"], 2_000_000 / cards as u64, 2).remove(0);
        assert_near(&tally, plan("greedy", &deck, Rules::Table).exact_mean().unwrap());
    }
}

#[test]
fn forgetful_runs_from_random_to_greedy() {
    let deck = deck(&[2; 6]);
    for &rules in Rules::ALL {
        let names = ["forgetful:0", "forgetful:1", "forgetful:3", "forgetful:12"];
        let tallies = run(&deck, rules, &names, 20_000, 2);
        assert_near(&tallies[0], 36.0);
        assert!(tallies.is_sorted_by(|worse, better| worse.mean() > better.mean()));
        assert_near(&tallies[3], plan("greedy", &deck, rules).exact_mean().unwrap());
    }
}

#[test]
fn neither_the_threads_nor_the_other_strategies_change_a_result() {
    for deck in [deck(&[2; 10]), deck(&[4, 4, 2])] {
        let alone = run(&deck, Rules::Table, &["random"], 30_001, 1);
        for threads in [2, 7] {
            assert_eq!(
                run(&deck, Rules::Table, &["greedy", "random"], 30_001, threads)[1..],
                alone
            );
        }
    }
}

#[test]
fn a_tally_gives_the_sample_statistics() {
    let tally = run(&deck(&[2, 2]), Rules::Table, &["greedy"], 10, 1).remove(0);
    let [(2, lucky), (3, unlucky)] = tally.histogram().collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!((tally.min(), tally.max()), (2, 3));
    crate::assert_close(tally.mean(), 2.0 + unlucky as f64 / 10.0);
    crate::assert_close(tally.std_dev(), ((lucky * unlucky) as f64 / 90.0).sqrt());
}
