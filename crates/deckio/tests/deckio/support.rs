//! Short ways to read a deck and look at the result.

use std::io::{Cursor, Write};

use memo_deckio::{Cleaned, Format, Offer, ReadOptions, Remedy, read};

pub(crate) fn options(change: impl FnOnce(&mut ReadOptions)) -> ReadOptions {
    let mut options = ReadOptions::default();
    change(&mut options);
    options
}

pub(crate) fn in_format(format: Format) -> ReadOptions {
    options(|it| it.format = Some(format))
}

#[track_caller]
pub(crate) fn clean_with(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Cleaned {
    read(bytes.as_ref(), "deck", options).unwrap().clean()
}

#[track_caller]
pub(crate) fn clean(bytes: impl AsRef<[u8]>) -> Cleaned {
    clean_with(bytes, &ReadOptions::default())
}

#[track_caller]
pub(crate) fn clean_named(name: &str, file: &str) -> Cleaned {
    read(file.as_bytes(), name, &ReadOptions::default()).unwrap().clean()
}

#[track_caller]
pub(crate) fn refusal(bytes: impl AsRef<[u8]>) -> String {
    read(bytes.as_ref(), "deck", &ReadOptions::default()).unwrap_err().to_string()
}

pub(crate) fn labels(cleaned: &Cleaned) -> Vec<&str> {
    cleaned.deck().cards().iter().map(|card| card.label.as_str()).collect()
}

/// The layout and the cards that were kept, as `pairs: cat/gato`.
pub(crate) fn outline(cleaned: &Cleaned) -> String {
    format!("{}: {}", cleaned.format(), labels(cleaned).join("/"))
}

pub(crate) fn notes(cleaned: &Cleaned) -> String {
    cleaned.notes().iter().map(|note| format!("{note}\n")).collect()
}

/// Asserts the [`outline`] of each file.
#[track_caller]
pub(crate) fn all_read_as(expected: &str, files: &[&str]) {
    for file in files {
        assert_eq!(outline(&clean(file)), expected, "{file:?}");
    }
}

#[track_caller]
pub(crate) fn assert_has(text: &str, words: &str) {
    assert!(text.contains(words), "no {words:?} in {text:?}");
}

/// Asserts that what `cleaned` writes, to each kind of file, reads back as the same deck.
#[track_caller]
pub(crate) fn assert_reads_back(cleaned: &Cleaned) {
    for name in ["deck.txt", "deck.csv"] {
        let text = cleaned.to_text_for(name.as_ref());
        let again = read(text.as_bytes(), name, &ReadOptions::default()).unwrap().clean();
        assert_eq!(again.deck(), cleaned.deck(), "{name} held {text:?}");
        assert_eq!(again.removed(), [], "{name} held {text:?}");
        assert_eq!(again.to_text_for(name.as_ref()), text);
    }
}

pub(crate) fn is_list(offer: &Offer) -> bool {
    offer.remedy == Remedy::Format(Format::List)
}

/// A ZIP file of these parts.
pub(crate) fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, text) in parts {
        archive.start_file(*name, options).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The line and the cause of each unused line.
pub(crate) fn unused(cleaned: &Cleaned) -> Vec<(u32, memo_deckio::Cause)> {
    cleaned.unused().iter().map(|line| (line.place.line, line.cause)).collect()
}
