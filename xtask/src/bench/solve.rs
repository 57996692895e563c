//! How `memo solve` grows with the deck.

use anyhow::Result;
use xshell::cmd;

use super::measure::race;
use super::{Bench, Figure, Target};

pub(super) fn run(Bench { shell, memo, .. }: &Bench<'_>) -> Result<Vec<Figure>> {
    let solve = |size| cmd!(shell, "{memo} solve --seed 1 --json --size {size}").into();
    let [small, large] = race(["100000", "1000000"].map(solve))?;
    Ok(vec![Figure {
        name: "solve, time a card at 1,000,000 / 100,000".into(),
        value: large.seconds / small.seconds / 10.0,
        // Linear time gives 1, and more once the board outgrows the cache. Quadratic gives 10.
        target: Target::AtMost(2.2),
        detail: format!("{:.3} s and {:.3} s", large.seconds, small.seconds),
    }])
}
