//! `memo clean` against a Python script, on the largest deck.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use xshell::cmd;

use super::measure::race;
use super::{Bench, Figure, Target};

const CARDS: usize = 1_000_000;
const FACES: u64 = 50_000;
const REFUSED: &str = r#""$0" clean "$1"; test $? = 2"#;

pub(super) fn run(bench: &Bench<'_>) -> Result<Vec<Figure>> {
    let short = figures(bench, "clean", short_label)?;
    let long =
        figures(bench, "long labels", |face| format!("Crème brûlée, très sucrée n° {face}"))?;
    Ok(short.into_iter().chain(long).chain(lone_separators(bench)?).collect())
}

/// Files that hold nothing but separators, against the million cards with short labels.
fn lone_separators(Bench { shell, memo, scratch, .. }: &Bench<'_>) -> Result<[Figure; 2]> {
    let [deck, tabs, commas] = ["deck", "tabs", "commas"].map(|name| scratch.join(name));
    write_deck(&deck, short_label)?;
    for (path, line) in [(&tabs, "\t\n"), (&commas, ",\n")] {
        // A megabyte at a time, since a child's peak memory includes its parent's.
        let (mut file, megabyte) = (File::create(path)?, line.repeat(500_000));
        (0..60).try_for_each(|_| file.write_all(megabyte.as_bytes()))?;
    }
    let [cards, tabs, commas] = race([
        cmd!(shell, "{memo} clean {deck}").into(),
        cmd!(shell, "{memo} clean {tabs}").into(),
        // Each comma is a card, so there are too many, and the status is 2.
        cmd!(shell, "sh -c {REFUSED} {memo} {commas}").into(),
    ])?;
    Ok([("tabs", tabs), ("commas", commas)].map(|(name, own)| Figure {
        name: format!("60 MB of {name}, times a million cards"),
        value: own.seconds / cards.seconds,
        target: Target::AtMost(10.0),
        detail: format!("{:.3} s against {:.3} s", own.seconds, cards.seconds),
    }))
}

fn short_label(face: u64) -> String {
    format!("card{face}")
}

fn write_deck(path: &Path, label: fn(u64) -> String) -> Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    let mut state = 1u64;
    for _ in 0..CARDS {
        // Knuth's linear congruential generator scatters the faces, and leaves half of them odd.
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        writeln!(file, "{}", label((state >> 33) % FACES))?;
    }
    Ok(file.flush()?)
}

fn figures(
    Bench { shell, memo, baselines, scratch }: &Bench<'_>,
    name: &str,
    label: fn(u64) -> String,
) -> Result<Vec<Figure>> {
    let deck = scratch.join("deck.txt");
    write_deck(&deck, label)?;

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
        target: Target::AtLeast(4.0),
        detail: format!("{:.3} s against {:.3} s", ours.seconds, theirs.seconds),
    };
    let memory = ours.megabytes.zip(theirs.megabytes).map(|(ours, theirs)| Figure {
        name: format!("{name}, peak MB"),
        value: ours,
        target: Target::AtMost(150.0),
        detail: format!("the baseline takes {theirs:.0} MB"),
    });
    Ok([speed].into_iter().chain(memory).collect())
}
