//! `memo judge` against a contestant's own testing script.

use anyhow::Result;
use xshell::cmd;

use super::measure::race;
use super::{Bench, Figure, Target};

const BOARDS: &str = "2000";

pub(super) fn run(Bench { shell, memo, baselines, scratch }: &Bench<'_>) -> Result<Vec<Figure>> {
    let solution = scratch.join("two_pass");
    cmd!(shell, "gcc -O2 {baselines}/two_pass.c -o {solution}").quiet().run()?;
    // memo plays its patterned boards, the adversary and its search on top of these.
    let [theirs, ours] = race([
        cmd!(shell, "python3 {baselines}/judge.py {BOARDS} {solution}").into(),
        cmd!(shell, "{memo} judge --seed 1 --games {BOARDS} -- {solution}").into(),
    ])?;
    Ok(vec![Figure {
        name: "judge, times the baseline's speed".into(),
        value: theirs.seconds / ours.seconds,
        target: Target::AtLeast(3.0),
        detail: format!("{:.2} s against {:.2} s", ours.seconds, theirs.seconds),
    }])
}
