//! The licence notices of the libraries that are compiled into the page.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

/// Each notice once, below the libraries that give it.
pub(super) fn notices(shell: &Shell, target: &str) -> Result<String> {
    let tree = cmd!(shell, "cargo tree --locked --package memo-web --target {target} --edges normal,no-proc-macro --prefix none").read()?;
    let used: BTreeSet<Vec<&str>> =
        tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let metadata: Value = serde_json::from_str(
        &cmd!(shell, "cargo metadata --locked --format-version 1 --filter-platform {target}")
            .read()?,
    )?;

    // Copies of one licence differ in their spaces, so they are compared without them.
    let mut notices = BTreeMap::<String, (Vec<String>, String)>::new();
    let mut add = |library: String, text: String| {
        notices
            .entry(text.split_whitespace().collect())
            .or_insert((Vec::new(), text))
            .0
            .push(library);
    };
    for package in metadata["packages"].as_array().context("no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let (name, version, licence) =
            (field("name"), format!("v{}", field("version")), field("license"));
        if package["source"].is_null() || !used.contains(&vec![name, &version]) {
            continue;
        }
        let folder = Path::new(field("manifest_path")).parent().context("no folder")?;
        let mut texts = texts(shell, folder, licence)?;
        if texts.is_empty() {
            let authors =
                package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
            texts.push(format!(
                "By {}. See {}",
                authors.collect::<Vec<_>>().join(", "),
                field("repository")
            ));
        }
        texts.into_iter().for_each(|text| add(format!("{name} {version} ({licence})"), text));
    }
    let notice = |(libraries, text): (Vec<String>, String)| {
        format!("== {}\n\n{}\n\n", libraries.join(", "), text.trim())
    };
    let rust = "== The Rust standard library (MIT OR Apache-2.0)\n\nCopyright The Rust Project Contributors.\n\n";
    Ok(notices.into_values().map(notice).chain([rust.to_owned()]).collect())
}

/// A library's licence files. Where MIT is one of the choices, that is the one taken.
fn texts(shell: &Shell, folder: &Path, licence: &str) -> Result<Vec<String>> {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    let mut files = shell.read_dir(folder)?;
    files.retain(|path| {
        path.is_file()
            && ["LICEN", "COPYING", "COPYRIGHT", "NOTICE"]
                .iter()
                .any(|it| name(path).starts_with(it))
    });
    if (licence.contains(" OR ") || licence.contains('/'))
        && files.iter().any(|it| name(it).contains("MIT"))
    {
        files.retain(|path| !name(path).contains("APACHE"));
    }
    Ok(files.iter().map(|path| shell.read_file(path)).collect::<Result<_, _>>()?)
}
