//! Files that memo does not read, so that it can say what they are.

use infer::MatcherType;

use crate::report::Foreign;

/// What `bytes` are, if they are not text.
pub(super) fn binary(bytes: &[u8]) -> Option<Foreign> {
    // A deck may well start with `BMW` or `ID3`, so a mark in letters is not enough.
    let has_controls = bytes.iter().take(512).any(|&byte| byte < b'\t');
    let is_text = !has_controls || encoding_rs::Encoding::for_bom(bytes).is_some();
    let kind = infer::get(bytes).filter(|_| !is_text)?;
    Some(match kind.matcher_type() {
        MatcherType::Image => Foreign::Picture,
        MatcherType::Audio => Foreign::Sound,
        MatcherType::Video => Foreign::Video,
        MatcherType::Archive if kind.extension() == "pdf" => Foreign::Pdf,
        MatcherType::Archive if kind.extension() != "sqlite" => Foreign::Archive,
        _ => Foreign::Other,
    })
}

/// What a ZIP archive with these members is, if they show it to be no workbook or document.
pub(super) fn archive<'a>(mut names: impl Iterator<Item = &'a str>) -> Option<Foreign> {
    names.find_map(|name| match name {
        "ppt/presentation.xml" => Some(Foreign::Slides),
        "xl/workbook.bin" => Some(Foreign::OldOffice),
        _ if name.ends_with(".iwa") => Some(Foreign::Iwork),
        _ if name.starts_with("collection.anki") => Some(Foreign::AnkiPackage),
        _ => None,
    })
}

/// What `text` is, if it is a document's source.
pub(super) fn source(text: &str) -> Option<Foreign> {
    let text = text.trim();
    let start = text[..text.floor_char_boundary(512)].to_ascii_lowercase();
    let end = text[text.ceil_char_boundary(text.len().saturating_sub(16))..].to_ascii_lowercase();
    // A deck about HTML may start with a tag, but a document also ends by closing it.
    let is_page = [" xmlns", "<head", "<body"].iter().any(|mark| start.contains(mark));
    match start {
        _ if start.starts_with("{\\rtf") => Some(Foreign::Rtf),
        _ if start.starts_with("%pdf-") => Some(Foreign::Pdf),
        _ if !start.starts_with('<') => None,
        _ if is_page && end.ends_with("</html>") => Some(Foreign::WebPage),
        _ if start.contains("<svg ") && end.ends_with("</svg>") => Some(Foreign::Picture),
        _ if start.starts_with("<?xml ") && end.ends_with('>') => Some(Foreign::Xml),
        _ => None,
    }
}
