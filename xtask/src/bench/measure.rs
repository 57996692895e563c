//! Times whole commands.

use std::io::Read;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

const ROUNDS: usize = 5;
/// Only the start of an output is kept, since a child's peak memory includes its parent's.
const KEPT_BYTES: u64 = 4096;

pub(super) struct Measured {
    /// The median wall time.
    pub(super) seconds: f64,
    /// The peak resident memory, where the platform tells it.
    pub(super) megabytes: Option<f64>,
    pub(super) output_start: String,
    pub(super) output_bytes: u64,
}

/// Runs the commands in turn for several rounds, so that a busy spell slows them all alike.
pub(super) fn race<const N: usize>(commands: [Command; N]) -> Result<[Measured; N]> {
    race_for(ROUNDS, commands)
}

pub(super) fn race_for<const N: usize>(
    rounds: usize,
    mut commands: [Command; N],
) -> Result<[Measured; N]> {
    let mut runs: [Vec<Measured>; N] = std::array::from_fn(|_| Vec::new());
    for _ in 0..rounds {
        for (command, runs) in commands.iter_mut().zip(&mut runs) {
            runs.push(once(command).with_context(|| format!("while running {command:?}"))?);
        }
    }
    Ok(runs.map(|mut runs| {
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs.swap_remove(rounds / 2)
    }))
}

fn once(command: &mut Command) -> Result<Measured> {
    // Cargo sets this for its own sake. It would slow the start of every process.
    command.env_remove("LD_LIBRARY_PATH");
    let start = Instant::now();
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut stdout = child.stdout.take().context("no output")?;
    let mut kept = Vec::new();
    stdout.by_ref().take(KEPT_BYTES).read_to_end(&mut kept)?;
    let output_bytes = kept.len() as u64 + std::io::copy(&mut stdout, &mut std::io::sink())?;
    let (status, megabytes) = wait(child)?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(status.success(), "it ended with {status}");
    let output_start = String::from_utf8_lossy(&kept).into_owned();
    Ok(Measured { seconds, megabytes, output_start, output_bytes })
}

#[cfg(unix)]
fn wait(mut child: Child) -> Result<(ExitStatus, Option<f64>)> {
    let used = wait4::Wait4::wait4(&mut child)?;
    Ok((used.status, Some(used.rusage.maxrss as f64 / 1e6)))
}

#[cfg(not(unix))]
fn wait(mut child: Child) -> Result<(ExitStatus, Option<f64>)> {
    Ok((child.wait()?, None))
}
