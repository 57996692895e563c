//! The contestant's file, and what can be told from reading it.

mod tokens;

use std::path::{self, Path, PathBuf};

pub(crate) use self::tokens::{Syntax, Tokens};
use crate::files::{Entry, Upload};
use crate::{Error, Language, Size};

pub(crate) struct SourceFile {
    pub(crate) language: Language,
    /// The path as it was given, for messages.
    pub(crate) name: String,
    /// Where the file is.
    pub(crate) path: PathBuf,
    /// Where the file's own headers, units and modules are. It is absolute.
    pub(crate) folder: PathBuf,
    /// The contents, with no byte-order mark.
    pub(crate) text: Vec<u8>,
}

impl SourceFile {
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        Self::of(&Entry::at(path).map_err(|cause| Error::Unreadable { path: path.into(), cause })?)
    }

    pub(crate) fn of(entry: &Entry) -> Result<Self, Error> {
        let path = &entry.path;
        let unreadable = |cause| Error::Unreadable { path: path.clone(), cause };
        if entry.has_children() {
            // A search offers a folder or a zip only if it could not get in.
            entry.children().map_err(unreadable)?;
        }
        let text = entry.read().map_err(unreadable);
        let Some(language) = Language::of(path) else {
            // A file that is not there has no language to ask about.
            let missing = text.err().filter(|_| !path.is_file());
            return Err(missing.unwrap_or_else(|| Error::UnknownLanguage(path.clone())));
        };
        let mut folder = path::absolute(path).map_err(unreadable)?;
        folder.pop();
        let name = path.to_string_lossy().into_owned();
        Ok(Self { language, name, path: path.clone(), folder, text: without_mark(text?) })
    }

    /// The same, under the same name in messages, now that it lies at the absolute `path`.
    pub(crate) fn moved_to(self, path: PathBuf) -> Self {
        Self { folder: path.parent().unwrap_or(&path).to_owned(), path, ..self }
    }

    /// The file at `path`, if it is in `language` and can be read.
    pub(crate) fn read_if(path: &Path, language: Language) -> Option<Self> {
        if Language::of(path) == Some(language) { Self::read(path).ok() } else { None }
    }

    /// The file's name without its folder and its extension.
    pub(crate) fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(crate) fn tokens(&self) -> Tokens<'_> {
        Tokens::of(&self.text, &self.language.definition().syntax)
    }

    /// Whether it brings in `other`, by any name that the student may have given that.
    pub(crate) fn imports(&self, other: &Upload) -> bool {
        let tokens = self.tokens();
        let is_module = Language::of(other.original()).is_none_or(|its| its == self.language);
        let stems = other.names.iter().filter_map(|name| Path::new(name).file_stem());
        let names = other.names.iter().map(|name| &**name).chain(stems.filter(|_| is_module));
        // A Java file that names a class may be declaring one of its own.
        let imports = |name| tokens.imports(name) && !tokens.has_any(&[&format!("class {name}")]);
        names.filter_map(|name| name.to_str()).any(imports)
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
        self.tokens().words().any(|word| word.contains(Size::VARIABLE))
    }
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
