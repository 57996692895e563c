use memo_core::{Board, Deck, Flip, Outcome, Referee, Rules};
use memo_solver::{AnalysisError, Duel, DuelMove, Level, Opponent};

use crate::{assert_close, board_of, deck, every_order};

fn duel(pairs: usize) -> Duel {
    Duel::new(Deck::generated(2 * pairs).unwrap().shape()).unwrap()
}

#[test]
fn leads_match_the_known_values() {
    let known = [
        ["1", "1"],
        ["-2/3", "-2/3"],
        ["-1/5", "-1/5"],
        ["-4/35", "-4/35"],
        ["-1/35", "-7/45"],
        ["2/1155", "646/3465"],
        ["61/1155", "-397/3465"],
        ["-2512/75075", "4652/96525"],
    ];
    for (pairs, expected) in (1..).zip(known) {
        let Duel { lead, lead_without_passing, .. } = duel(pairs);
        assert_eq!([lead, lead_without_passing].map(|lead| lead.fraction.unwrap()), expected);
    }
    let Duel { lead, lead_without_passing, .. } = duel(26);
    let leads = format!("{:.9} {:.9}", lead.value, lead_without_passing.value);
    assert_eq!(leads, "-0.009701967 -0.009952808");
    assert_eq!(Duel::new(deck(&[4]).shape()), Err(AnalysisError::DuelNeedsRigorous));
}

#[test]
fn best_moves_follow_zwick_and_paterson() {
    let rows = duel(60).best_moves;
    assert_eq!(rows.len(), 60);
    for (n, row) in (1..).zip(rows) {
        let rule = |k: usize| match (n + k) % 2 {
            1 if 3 * k >= 2 * (n + 1) => DuelMove::Zero,
            even if (k >= 1 && even == 0) || (n, k) == (6, 1) => DuelMove::One,
            _ => DuelMove::Two,
        };
        assert_eq!(row, (0..n).map(rule).collect::<Vec<_>>(), "{n} pairs");
    }
}

/// The first player's lead.
fn lead(board: Board, levels: [Level; 2], seed: u64) -> i32 {
    let mut seats =
        [0, 1].map(|seat| Opponent::new(levels[seat], board.shape(), seed + seat as u64));
    let mut referee = Referee::new(board, Rules::Table).unwrap();
    let (mut turn, mut lead) = (0, 0);
    while !referee.is_complete() {
        let flip = referee.flip(seats[turn].choose().unwrap()).unwrap();
        seats.iter_mut().for_each(|seat| seat.observe(&flip));
        match flip {
            Flip::Second(guess) if guess.outcome == Outcome::Match => lead += [1, -1][turn],
            Flip::Second(_) => turn = 1 - turn,
            _ => {}
        }
    }
    lead
}

#[test]
fn perfect_against_itself_scores_the_exact_value_over_every_board() {
    let orders = every_order(&[2; 5]);
    let total: i32 = orders.iter().map(|o| lead(board_of(o), [Level::Perfect; 2], 0)).sum();
    assert_close(f64::from(total) / orders.len() as f64, -7.0 / 45.0);
}

#[test]
fn each_level_beats_the_one_below() {
    for deck in [deck(&[2; 8]), deck(&[2; 26])] {
        for levels in Level::ALL.windows(2) {
            let (mut wins, mut losses) = (0.0, 0.0f64);
            for seed in 0..1000 {
                let board = || Board::deal(deck.clone(), seed);
                let first = lead(board(), [levels[1], levels[0]], seed);
                for lead in [first, -lead(board(), [levels[0], levels[1]], seed)] {
                    wins += f64::from(lead > 0);
                    losses += f64::from(lead < 0);
                }
            }
            assert!(wins - losses > 4.0 * (wins + losses).sqrt(), "{levels:?}: {wins}-{losses}");
        }
    }
}

#[test]
fn every_level_finishes_a_deck_that_is_not_rigorous() {
    for (seed, &level) in (0..400).zip(Level::ALL.iter().cycle()) {
        let lead = lead(Board::deal(deck(&[6, 4, 4, 2, 2]), seed), [Level::Medium, level], seed);
        assert_eq!(lead.abs() % 2, 1, "all nine pairs are taken");
    }
}
