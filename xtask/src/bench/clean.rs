//! `memo clean` against a Python script, on the largest deck.

use std::fs::File;
use std::io::{BufWriter, Write};

use anyhow::{Result, ensure};
use xshell::cmd;

use super::measure::race;
use super::{Bench, Figure, Target};

const CARDS: usize = 1_000_000;
const FACES: u64 = 50_000;

pub(super) fn run(bench: &Bench<'_>) -> Result<Vec<Figure>> {
    let short = figures(bench, "clean", [5.0, 60.0], |face| format!("card{face}"))?;
    let long = figures(bench, "long labels", [4.0, 100.0], |face| {
        format!("Crème brûlée, très sucrée n° {face}")
    })?;
    Ok(short.into_iter().chain(long).collect())
}

fn figures(
    Bench { shell, memo, baselines, scratch }: &Bench<'_>,
    name: &str,
    [least_speed, most_megabytes]: [f64; 2],
    label: fn(u64) -> String,
) -> Result<Vec<Figure>> {
    let deck = scratch.join("deck.txt");
    let mut file = BufWriter::new(File::create(&deck)?);
    let mut state = 1u64;
    for _ in 0..CARDS {
        // Knuth's linear congruential generator scatters the faces, and leaves half of them odd.
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        writeln!(file, "{}", label((state >> 33) % FACES))?;
    }
    file.flush()?;

    let [theirs, ours] = race([
        cmd!(shell, "python3 {baselines}/clean.py {deck}").into(),
        cmd!(shell, "{memo} clean {deck}").into(),
    ])?;
    ensure!(
        (&theirs.output_start, theirs.output_bytes) == (&ours.output_start, ours.output_bytes),
        "memo and the baseline cleaned the deck differently"
    );
    let speed = Figure {
        name: format!("{name}, times the baseline's speed"),
        value: theirs.seconds / ours.seconds,
        target: Target::AtLeast(least_speed),
        detail: format!("{:.3} s against {:.3} s", ours.seconds, theirs.seconds),
    };
    let memory = ours.megabytes.zip(theirs.megabytes).map(|(ours, theirs)| Figure {
        name: format!("{name}, peak MB"),
        value: ours,
        target: Target::AtMost(most_megabytes),
        detail: format!("the baseline takes {theirs:.0} MB"),
    });
    Ok([speed].into_iter().chain(memory).collect())
}
