//! `memo judge`.

use anyhow::{Result, bail};

use crate::output::Output;
use crate::status::Status;

/// Not built yet
#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_args: Args, _out: &mut Output) -> Result<Status> {
    bail!("this command is not built yet")
}
