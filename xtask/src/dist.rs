//! `cargo xtask dist`: the archive for people who do not have Rust.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

const COMPLETIONS: [(&str, &str); 4] =
    [("bash", "memo.bash"), ("zsh", "_memo"), ("fish", "memo.fish"), ("powershell", "_memo.ps1")];

pub(crate) fn run(shell: &Shell) -> Result<()> {
    let memo = crate::build_release(shell)?;
    let host = cmd!(shell, "rustc --print host-tuple").read()?;
    let name = format!("memo-{}-{host}", env!("CARGO_PKG_VERSION"));
    let dist = crate::target_dir(shell).join("dist");
    shell.remove_path(&dist)?;
    let root = shell.create_dir(dist.join(&name))?;

    shell.copy_file(&memo, &root)?;
    shell.copy_file(crate::web::build(shell)?, &root)?;
    shell.copy_file("README.md", &root)?;
    for folder in ["decks", "docs"] {
        let copy = shell.create_dir(root.join(folder))?;
        shell.read_dir(folder)?.iter().try_for_each(|file| shell.copy_file(file, &copy))?;
    }
    cmd!(shell, "{memo} manpages").arg(root.join("man")).quiet().run()?;
    for (kind, file) in COMPLETIONS {
        let script = cmd!(shell, "{memo} completions {kind}").read()?;
        shell.write_file(root.join("completions").join(file), script + "\n")?;
    }

    let archive = dist.join(format!("{name}.tar.gz"));
    cmd!(shell, "tar -czf {archive} -C {dist} {name}").quiet().run().context("`tar` is needed")?;
    shell.remove_path(root)?;
    println!("{}", archive.display());
    Ok(())
}
