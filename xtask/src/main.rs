//! Maintenance tasks, run as `cargo xtask TASK`.
#![allow(clippy::print_stdout, reason = "a maintainer's tool, not the product")]

mod bench;
mod dist;
mod fuzz;
mod snapshots;
mod web;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

const USAGE: &str = "\
usage: cargo xtask TASK

  snapshots [--check]   regenerate the snapshots, and remove stale ones
  bench [NAME...]       measure clean, workbook, simulate, solve, analyze, judge or page
  web [--open]          build the page, target/web/memo.html
  site                  build the page as an app for a static host, in target/site
  picture               take the README's picture of the page
  fuzz SECONDS [NAME...]  fuzz deck, document, record, page, console or protocol
  dist                  build the release archive in target/dist";

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("no workspace")?);
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["snapshots"] => snapshots::run(&shell, snapshots::Mode::Regenerate),
        ["snapshots", "--check"] => snapshots::run(&shell, snapshots::Mode::Check),
        ["bench", ref names @ ..] => bench::run(&shell, names),
        ["web"] => web::run(&shell, false),
        ["web", "--open"] => web::run(&shell, true),
        ["site"] => web::site::write(&shell, &web::build(&shell)?),
        ["picture"] => {
            build_release(&shell)?;
            web::build(&shell)?;
            web::run_tool(&shell, "picture").map(drop)
        }
        ["fuzz", seconds, ref names @ ..] => fuzz::run(&shell, seconds, names),
        ["dist"] => dist::run(&shell),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("{USAGE}"),
    }
}

fn target_dir(shell: &Shell) -> PathBuf {
    shell.current_dir().join(shell.var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// Builds `memo` as a user would, and gives its path.
fn build_release(shell: &Shell) -> Result<PathBuf> {
    let target = target_dir(shell);
    cmd!(shell, "cargo build --release --locked --package memo-cli --target-dir {target}").run()?;
    Ok(target.join("release").join(format!("memo{}", std::env::consts::EXE_SUFFIX)))
}
