//! `memo simulate` against a C++ program that is tuned for this processor.

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use super::measure::race;
use super::{Bench, Figure, Target};

const BASELINE_GAMES: u32 = 3_000_000;
const GAMES: u32 = 30_000_000;
/// The strategy, the threads, and the least ratio.
const CASES: [(&str, &str, f64); 4] =
    [("greedy", "1", 1.5), ("optimal", "1", 1.5), ("greedy", "2", 2.8), ("optimal", "2", 2.8)];

pub(super) fn run(Bench { shell, memo, baselines, scratch }: &Bench<'_>) -> Result<Vec<Figure>> {
    let baseline = scratch.join("simulate");
    cmd!(shell, "g++ -O3 -march=native {baselines}/simulate.cpp -o {baseline}").quiet().run()?;
    let (theirs, ours) = (BASELINE_GAMES.to_string(), GAMES.to_string());
    let [a, b, c, d] = CASES.map(|(strategy, threads, _)| {
        let run = cmd!(shell, "{memo} simulate --seed 1 --json --games {ours}");
        run.args(["--strategy", strategy, "--threads", threads]).into()
    });
    let [theirs, ours @ ..] = race([cmd!(shell, "{baseline} 25 {theirs}").into(), a, b, c, d])?;

    let their_mean: f64 = theirs.output_start.trim().parse()?;
    let their_rate = f64::from(BASELINE_GAMES) / theirs.seconds / 1e6;
    let mut figures = Vec::new();
    for ((strategy, threads, least), ours) in CASES.into_iter().zip(ours) {
        let after_mean = ours.output_start.split("\"mean\":").nth(1);
        let mean: f64 =
            after_mean.and_then(|it| it.split(',').next()).context("no mean")?.parse()?;
        ensure!((mean - their_mean).abs() < 0.01, "the means differ: {mean} and {their_mean}");
        let rate = f64::from(GAMES) / ours.seconds / 1e6;
        figures.push(Figure {
            name: format!("simulate {strategy} on {threads}, times the baseline"),
            value: rate / their_rate,
            target: Target::AtLeast(least),
            detail: format!("{rate:.1} against {their_rate:.1} million games a second"),
        });
    }
    Ok(figures)
}
