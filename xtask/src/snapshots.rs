//! `cargo xtask snapshots`: drives insta through its environment variables, so that nothing has
//! to be installed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Regenerate,
    Check,
}

pub(crate) fn run(shell: &Shell, mode: Mode) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let references = scratch.path().join("references");
    shell.write_file(&references, "")?;
    cmd!(shell, "cargo test --quiet --tests --no-fail-fast")
        .env("INSTA_UPDATE", if mode == Mode::Check { "no" } else { "always" })
        .env("INSTA_SNAPSHOT_REFERENCES_FILE", &references)
        .env_remove("INSTA_FORCE_PASS")
        .run()
        // A test that stopped early has not named all its snapshots, so none can be called stale.
        .context("a test failed; if only a snapshot differs, run `cargo xtask snapshots`")?;

    let used: BTreeSet<PathBuf> =
        shell.read_file(&references)?.lines().flat_map(std::fs::canonicalize).collect();
    let mut stale = Vec::new();
    find_snapshots(shell, &shell.current_dir().join("crates").canonicalize()?, &mut stale)?;
    stale.retain(|path| !used.contains(path));
    for path in &stale {
        println!("stale: {}", path.display());
        if mode == Mode::Regenerate {
            shell.remove_path(path)?;
        }
    }
    ensure!(
        mode == Mode::Regenerate || stale.is_empty(),
        "no test uses those snapshots; `cargo xtask snapshots` removes them"
    );
    println!("{} snapshots are up to date", used.len());
    Ok(())
}

fn find_snapshots(shell: &Shell, folder: &Path, found: &mut Vec<PathBuf>) -> Result<()> {
    for path in shell.read_dir(folder)? {
        let name = path.to_string_lossy();
        if path.is_dir() {
            find_snapshots(shell, &path, found)?;
        } else if name.ends_with(".snap") || name.ends_with(".snap.new") {
            found.push(path);
        }
    }
    Ok(())
}
