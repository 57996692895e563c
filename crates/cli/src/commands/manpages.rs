//! `memo manpages`, which is for packagers and so is not listed in the help.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::status::Status;

/// Write the man pages into a folder
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  memo manpages ~/.local/share/man/man1")]
pub(crate) struct Args {
    /// The folder, which is made if need be
    folder: PathBuf,
}

pub(crate) fn run(Args { folder }: Args, memo: clap::Command) -> Result<Status> {
    std::fs::create_dir_all(&folder)
        .and_then(|()| clap_mangen::generate_to(memo, &folder))
        .with_context(|| format!("{}: cannot be written", folder.display()))?;
    Ok(Status::Yes)
}
