//! Runs each `console` block of the README and the docs, and compares what it prints.
#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{Ran, Sandbox};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Each `$ command`, with the lines shown below it.
fn examples(page: &str) -> Vec<(&str, Vec<&str>)> {
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let mut examples: Vec<(&str, Vec<&str>)> = Vec::new();
    for line in blocks.flat_map(str::lines) {
        match line.strip_prefix("$ ") {
            Some(command) => examples.push((command, Vec::new())),
            None => examples.last_mut().unwrap().1.push(line),
        }
    }
    examples
}

/// A line of `...` stands for any lines.
fn fits(shown: &[&str], printed: &[&str]) -> bool {
    match shown.split_first() {
        None => printed.is_empty(),
        Some((&"...", rest)) => (0..=printed.len()).any(|skip| fits(rest, &printed[skip..])),
        Some((line, rest)) => printed.first() == Some(line) && fits(rest, &printed[1..]),
    }
}

fn check(page: &str) -> usize {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink(root().join("decks"), sandbox.path("decks")).unwrap();
    let binaries = Path::new(env!("CARGO_BIN_EXE_memo")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let text = fs::read_to_string(root().join(page)).unwrap();
    let examples = examples(&text);
    for (example, shown) in &examples {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1; {example}")]).current_dir(sandbox.dir());
        shell.env("PATH", &path).env("MEMO_DATA_DIR", "data").env_remove("CLICOLOR_FORCE");
        let printed = Ran::of(shell, "").stdout;
        let lines: Vec<&str> = printed.lines().map(str::trim_end).collect();
        assert!(fits(shown, &lines), "{page}: `{example}` prints:\n{printed}");
    }
    examples.len()
}

#[test]
fn the_readme_shows_what_memo_prints() {
    assert!(check("README.md") >= 4);
}

#[test]
fn the_docs_show_what_memo_prints() {
    assert!(check("docs/playing.md") + check("docs/strategies.md") + check("docs/decks.md") >= 4);
}
