//! `memo simulate` against a C++ program that is tuned for this processor.

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use super::measure::{Measured, race};
use super::{Bench, Figure, Target};

const BASELINE_GAMES: u32 = 3_000_000;
const GAMES: u32 = 30_000_000;
/// The strategy, the threads, and the least ratio.
const CASES: [(&str, &str, f64); 4] =
    [("greedy", "1", 7.0), ("optimal", "1", 7.0), ("greedy", "2", 12.0), ("optimal", "2", 13.5)];
const SEARCHED_GAMES: u32 = 2_000_000;
/// The least ratio for `optimal` on a deck that is not rigorous.
const SEARCHED_TARGET: f64 = 0.3;

pub(super) fn run(Bench { shell, memo, baselines, scratch }: &Bench<'_>) -> Result<Vec<Figure>> {
    let baseline = scratch.join("simulate");
    cmd!(shell, "g++ -O3 -march=native {baselines}/simulate.cpp -o {baseline}").quiet().run()?;
    let (theirs, ours) = (BASELINE_GAMES.to_string(), GAMES.to_string());
    let [a, b, c, d] = CASES.map(|(strategy, threads, _)| {
        let run = cmd!(shell, "{memo} simulate --seed 1 --json --games {ours}");
        run.args(["--strategy", strategy, "--threads", threads]).into()
    });
    let games = SEARCHED_GAMES.to_string();
    let searched = cmd!(shell, "{memo} simulate playing-cards --strategy optimal --threads 1")
        .args(["--seed", "1", "--json", "--games", &games]);
    let [theirs, searched, ours @ ..] =
        race([cmd!(shell, "{baseline} 25 {theirs}").into(), searched.into(), a, b, c, d])?;

    let their_mean: f64 = theirs.output_start.trim().parse()?;
    let their_rate = f64::from(BASELINE_GAMES) / theirs.seconds / 1e6;
    let figure = |name, games: u32, ours: &Measured, least| {
        let rate = f64::from(games) / ours.seconds / 1e6;
        Figure {
            name: format!("simulate {name}, times the baseline"),
            value: rate / their_rate,
            target: Target::AtLeast(least),
            detail: format!("{rate:.1} against {their_rate:.1} million games a second"),
        }
    };
    let mut figures = Vec::new();
    for ((strategy, threads, least), ours) in CASES.into_iter().zip(ours) {
        check_mean(&ours, their_mean)?;
        figures.push(figure(format!("{strategy} on {threads}"), GAMES, &ours, least));
    }
    check_mean(&searched, field(&searched, "exact_mean")?)?;
    figures.push(figure("playing-cards".to_owned(), SEARCHED_GAMES, &searched, SEARCHED_TARGET));
    Ok(figures)
}

fn check_mean(run: &Measured, expected: f64) -> Result<()> {
    let mean = field(run, "mean")?;
    ensure!((mean - expected).abs() < 0.01, "the means differ: {mean} and {expected}");
    Ok(())
}

fn field(run: &Measured, name: &str) -> Result<f64> {
    let rest = run.output_start.split(&format!("\"{name}\":")).nth(1);
    Ok(rest.and_then(|it| it.split(',').next()).with_context(|| format!("no {name}"))?.parse()?)
}
