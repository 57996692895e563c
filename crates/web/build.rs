//! Lists the files in `languages`, so that a new language is one file.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=languages");
    let mut entries = Vec::new();
    for file in fs::read_dir("languages")? {
        let path = fs::canonicalize(file?.path())?;
        if let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) {
            entries.push(format!("({tag:?}, include_str!({path:?}))"));
        }
    }
    entries.sort();
    let folder = env::var_os("OUT_DIR").unwrap_or_default();
    fs::write(Path::new(&folder).join("languages.rs"), format!("&[{}]", entries.join(", ")))
}
