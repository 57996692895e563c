//! Where a deck's bytes come from: a file, standard input, or the program itself.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use memo_core::text::printable;
use same_file::Handle;

use crate::{BuiltIn, MAX_BYTES, ReadError, ReadErrorKind, ReadOptions, Reading, read};

const STANDARD_INPUT: &str = "-";

/// Reads `deck`: a path, `-` for standard input or, where no such file exists, the name of a
/// [`BuiltIn`] deck. An endless stream is refused once it passes [`MAX_BYTES`].
///
/// # Errors
///
/// If there is no such deck or the system will not give it, and wherever [`read`] fails.
pub fn load(deck: &Path, options: &ReadOptions) -> Result<Reading, ReadError> {
    if deck.as_os_str() == STANDARD_INPUT {
        return read_stream(io::stdin().lock(), "standard input", options);
    }
    let name = deck.to_string_lossy();
    let problem = match File::open(deck) {
        _ if deck.is_dir() => "this is a folder; name a deck file".to_owned(),
        Ok(file) => return read_stream(file, &name, options),
        Err(error) if error.kind() == ErrorKind::NotFound => match nearest(&name) {
            Some(near) => {
                format!("no such file or built-in deck; did you mean `{}`?", printable(&near))
            }
            None => "no such file or built-in deck; check the name, or see `memo decks`".to_owned(),
        },
        Err(error) => return Err(unreadable(&error, &name)),
    };
    match BuiltIn::named(&name) {
        Some(built_in) => built_in.read(options),
        None => Err(ReadError::new(ReadErrorKind::Unavailable, problem).in_file(&name)),
    }
}

fn unreadable(error: &io::Error, name: &str) -> ReadError {
    ReadError::new(ReadErrorKind::Unavailable, format!("cannot be read: {error}")).in_file(name)
}

/// Whether writing to `path` would overwrite the file that [`load`] reads for `deck`, under
/// whatever name or link.
pub fn is_source(deck: &Path, path: &Path) -> bool {
    // Only regular files are opened to compare them: opening a FIFO could wait for ever.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let source = if deck.as_os_str() == STANDARD_INPUT { Handle::stdin().ok() } else { open(deck) };
    source.is_some() && source == open(path)
}

fn read_stream(stream: impl Read, name: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut bytes = Vec::new();
    match stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes) {
        Ok(_) => read(&bytes, name, options),
        Err(error) => Err(unreadable(&error, name)),
    }
}

/// What a name that was not found may have meant. Windows hides extensions, so try those first.
fn nearest(name: &str) -> Option<String> {
    let mut extended =
        ["txt", "csv", "tsv", "xlsx", "docx"].iter().map(|extension| format!("{name}.{extension}"));
    let file = extended.find(|name| Path::new(name).is_file());
    file.or_else(|| BuiltIn::nearest(name).map(|deck| deck.name().to_owned()))
}
