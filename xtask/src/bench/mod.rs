//! `cargo xtask bench`: each target as a ratio against a baseline, measured in the same run.

mod analyze;
mod clean;
mod judge;
mod measure;
mod page;
mod simulate;
mod solve;
mod workbook;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use xshell::Shell;

type Benchmark = fn(&Bench<'_>) -> Result<Vec<Figure>>;

const ALL: &[(&str, Benchmark)] = &[
    ("clean", clean::run),
    ("workbook", workbook::run),
    ("simulate", simulate::run),
    ("solve", solve::run),
    ("analyze", analyze::run),
    ("judge", judge::run),
    ("page", page::run),
];

/// What a benchmark works with.
struct Bench<'a> {
    shell: &'a Shell,
    memo: PathBuf,
    baselines: PathBuf,
    scratch: PathBuf,
}

struct Figure {
    name: String,
    value: f64,
    target: Target,
    /// The measurements behind it.
    detail: String,
}

enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub(crate) fn run(shell: &Shell, names: &[&str]) -> Result<()> {
    if let Some(unknown) = names.iter().find(|name| ALL.iter().all(|(known, _)| known != *name)) {
        bail!("there is no benchmark `{unknown}`");
    }
    let scratch = tempfile::tempdir()?;
    let bench = Bench {
        shell,
        memo: crate::build_release(shell)?,
        baselines: shell.current_dir().join("xtask/baselines"),
        scratch: scratch.path().to_owned(),
    };
    let mut all_met = true;
    for (_, benchmark) in ALL.iter().filter(|(name, _)| names.is_empty() || names.contains(name)) {
        for Figure { name, value, target, detail } in benchmark(&bench)? {
            let (met, target) = match target {
                Target::AtLeast(least) => (value >= least, format!(">= {least}")),
                Target::AtMost(most) => (value <= most, format!("<= {most}")),
            };
            let verdict = if met { "ok" } else { "MISSED" };
            println!("{name:<42} {value:>6.2}  {target:<7} {verdict:<6}  {detail}");
            all_met &= met;
        }
    }
    ensure!(all_met, "a target was missed");
    Ok(())
}
