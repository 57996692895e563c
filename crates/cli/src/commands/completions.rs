//! `memo completions`.

use std::io::Write;

use anyhow::Result;
use clap_complete::Shell;

use crate::output::Output;
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  source <(memo completions bash)
  memo completions fish > ~/.config/fish/completions/memo.fish
  memo completions powershell | Out-String | Invoke-Expression";

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The shell
    shell: Shell,
}

pub(crate) fn run(args: Args, mut memo: clap::Command, out: &mut Output) -> Result<Status> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut memo, "memo", &mut script);
    out.write_all(&script)?;
    Ok(Status::Yes)
}
