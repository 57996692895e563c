//! The name of a file, typed where no shell reads it first.

use std::path::{Path, PathBuf};

/// A file's name as people paste it: perhaps in quotes, with `\ ` for a space, or from `~`.
/// It never stands for standard input.
pub fn typed_path(text: &str) -> PathBuf {
    let unquoted = ['"', '\''].iter().find_map(|&mark| text.strip_prefix(mark)?.strip_suffix(mark));
    let name = unquoted.map_or_else(|| text.replace("\\ ", " "), str::to_owned);
    match (name.strip_prefix("~/"), std::env::home_dir()) {
        _ if name == "-" => Path::new(".").join(name),
        _ if Path::new(text).exists() => text.into(),
        (Some(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}
