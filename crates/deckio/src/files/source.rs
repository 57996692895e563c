//! Where a deck's bytes come from: a file, standard input, or the program itself.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::built_in::BuiltIn;
use crate::options::ReadOptions;
use crate::read::{Reading, read};
use crate::report::{MAX_BYTES, Problem, ReadError};

/// Reads `deck`: a path, `-` for standard input or, where no such file exists, the name of a
/// [`BuiltIn`] deck. An endless stream is refused once it passes [`MAX_BYTES`].
///
/// # Errors
///
/// If there is no such deck or the system will not give it, and wherever [`read`] fails.
pub fn load(deck: &Path, options: &ReadOptions) -> Result<Reading, ReadError> {
    if deck.as_os_str() == "-" {
        return read_stream(io::stdin().lock(), "standard input", options);
    }
    let name = deck.to_string_lossy();
    let problem = match File::open(deck) {
        _ if deck.is_dir() => Problem::Folder,
        Ok(file) => return read_stream(file, &name, options),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            nearest(&name).map_or(Problem::NotFound, Problem::Misspelt)
        }
        Err(error) => return Err(ReadError::from(Problem::Io(error)).in_file(&name)),
    };
    BuiltIn::named(&name).ok_or_else(|| ReadError::from(problem).in_file(&name))?.read(options)
}

fn read_stream(stream: impl Read, name: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let (mut start, mut bytes) = (stream.take(MAX_BYTES as u64 + 1), Vec::new());
    start.read_to_end(&mut bytes).map_err(|own| ReadError::from(Problem::Io(own)).in_file(name))?;
    read(&bytes, name, options)
}

/// What a name that was not found may have meant. Windows hides extensions, so try those first,
/// and then the folder in which a checkout keeps its decks.
fn nearest(name: &str) -> Option<String> {
    let longer = ["txt", "csv", "tsv", "xlsx", "docx"].iter().map(|end| format!("{name}.{end}"));
    let file = longer.chain([format!("decks/{name}")]).find(|name| Path::new(name).is_file());
    file.or_else(|| BuiltIn::nearest(name).map(|deck| deck.name().to_owned()))
}
