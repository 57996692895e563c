//! The exact answers at their limits. Nothing else computes them, so there is no baseline.

use anyhow::Result;
use xshell::cmd;

use super::measure::race;
use super::{Bench, Figure, Target};

/// The copies of each face in the 52-card decks with the most states.
const WORST: &[usize] = &[14, 10, 8, 6, 4, 4, 2, 2, 2];
const WORST_UP_TO_SIX: &[usize] = &[6, 6, 6, 6, 4, 4, 4, 4, 2, 2, 2, 2, 2, 2];

pub(super) fn run(Bench { shell, memo, scratch, .. }: &Bench<'_>) -> Result<Vec<Figure>> {
    let [worst, six] = ["worst.txt", "six.txt"].map(|name| scratch.join(name));
    for (path, copies) in [(&worst, WORST), (&six, WORST_UP_TO_SIX)] {
        let faces = copies.iter().enumerate().map(|(face, &n)| format!("face{face}\n").repeat(n));
        shell.write_file(path, faces.collect::<String>())?;
    }
    let cases = [
        ("solve, the worst deck of up to 6 copies", 0.15),
        ("solve, the worst deck of 52 cards", 2.0),
        ("analyze, the mean of 10,000 pairs", 0.6),
        ("analyze, the distribution of 500 pairs", 0.3),
        ("analyze, the fraction of 100 pairs", 0.03),
    ];
    let times = race([
        cmd!(shell, "{memo} solve {six}").into(),
        cmd!(shell, "{memo} solve {worst}").into(),
        cmd!(shell, "{memo} analyze --size 20000").into(),
        cmd!(shell, "{memo} analyze --size 1000").into(),
        cmd!(shell, "{memo} analyze --size 200").into(),
    ])?;
    let figures = cases.into_iter().zip(times).map(|((name, most), time)| Figure {
        name: name.into(),
        value: time.seconds,
        target: Target::AtMost(most),
        detail: "seconds".into(),
    });
    Ok(figures.collect())
}
