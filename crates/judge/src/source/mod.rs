//! The contestant's file, and what can be told from reading it.

mod tokens;

use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

pub(crate) use self::tokens::{Syntax, Tokens};
use crate::{Error, Language, Size};

const MAX_MEGABYTES: u64 = 16;

pub(crate) struct SourceFile {
    pub(crate) language: Language,
    /// The path as it was given.
    pub(crate) path: PathBuf,
    /// Where the file's own headers, units and modules are. It is absolute.
    pub(crate) folder: PathBuf,
    /// The contents, with no byte-order mark.
    pub(crate) text: Vec<u8>,
}

impl SourceFile {
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let unreadable = |cause| Error::Unreadable { path: path.to_owned(), cause };
        // Opening a named pipe could wait for ever.
        if !path.metadata().map_err(unreadable)?.is_file() {
            if path.is_dir() {
                // A search offers a folder only if it could not get in.
                path.read_dir().map_err(unreadable)?;
            }
            return Err(unreadable(io::Error::other("it is not a file; name the source file")));
        }
        let language = Language::of(path).ok_or_else(|| Error::UnknownLanguage(path.to_owned()))?;
        let text = without_mark(contents(path).map_err(unreadable)?);
        let mut folder = path::absolute(path).map_err(unreadable)?;
        folder.pop();
        Ok(Self { language, path: path.to_owned(), folder, text })
    }

    /// The file at `path`, if it is in `language` and can be read.
    pub(crate) fn read_if(path: &Path, language: Language) -> Option<Self> {
        if Language::of(path) == Some(language) { Self::read(path).ok() } else { None }
    }

    /// The path, for messages.
    pub(crate) fn name(&self) -> String {
        self.path.to_string_lossy().into_owned()
    }

    /// The file's name without its folder and its extension.
    pub(crate) fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(crate) fn tokens(&self) -> Tokens<'_> {
        Tokens::of(&self.text, &self.language.definition().syntax)
    }

    /// Whether `words` are anywhere in the text, be it in a comment or a string.
    pub(crate) fn contains(&self, words: &str) -> bool {
        String::from_utf8_lossy(&self.text).contains(words)
    }

    /// Whether it seems to be a whole program, which prints its calls and reads the answers.
    pub(crate) fn speaks_protocol(&self) -> bool {
        let tokens = self.tokens();
        tokens.has_any(self.language.definition().reading_input)
            && (tokens.defines("faceup") || !tokens.defines("play"))
    }

    pub(crate) fn reads_clock(&self) -> bool {
        self.tokens().has_any(self.language.definition().reading_clock)
    }

    pub(crate) fn reads_size(&self) -> bool {
        let tokens = self.tokens();
        (0..tokens.len()).filter_map(|at| tokens.get(at)).any(|it| it.contains(Size::VARIABLE))
    }
}

fn contents(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let most = MAX_MEGABYTES << 20;
    if File::open(path)?.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(io::Error::other(format!("a source file holds at most {MAX_MEGABYTES} MB")));
    }
    Ok(bytes)
}

/// Drops a byte-order mark. UTF-16, which `>` writes in Windows PowerShell, becomes UTF-8.
fn without_mark(bytes: Vec<u8>) -> Vec<u8> {
    let from_utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units).into_bytes()
    };
    match bytes.as_slice() {
        [0xEF, 0xBB, 0xBF, rest @ ..] => rest.to_vec(),
        [0xFF, 0xFE, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        _ => bytes,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mark_gives_the_same_text() {
        for bytes in [&b"\xEF\xBB\xBFa\xC3\xA9"[..], b"\xFF\xFEa\0\xE9\0", b"\xFE\xFF\0a\0\xE9"] {
            assert_eq!(without_mark(bytes.to_vec()), "aé".as_bytes());
        }
        assert_eq!(without_mark(b"latin \xE9".to_vec()), b"latin \xE9");
    }
}
