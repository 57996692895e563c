//! Workbooks and Word files. A checksum would stop nearly every change to an archive, so XML takes
//! the place of a part in a sound one.
#![no_main]

use std::io::{Cursor, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

macro_rules! sample {
    ($name:literal) => {
        include_bytes!(concat!("../../../crates/deckio/tests/documents/", $name))
    };
}

/// A mark in the XML, and the file and the part that it then stands in for.
const PARTS: [(&str, &[u8], &str); 8] = [
    ("<worksheet", sample!("workbook.xlsx"), "xl/worksheets/sheet1.xml"),
    ("<sst", sample!("workbook.xlsx"), "xl/sharedStrings.xml"),
    ("<styleSheet", sample!("workbook.xlsx"), "xl/styles.xml"),
    ("<workbook", sample!("workbook.xlsx"), "xl/workbook.xml"),
    ("<Relationships", sample!("workbook.xlsx"), "xl/_rels/workbook.xml.rels"),
    ("<office:spreadsheet", sample!("workbook.ods"), "content.xml"),
    ("<office:text", sample!("document.odt"), "content.xml"),
    ("<w:", sample!("document.docx"), "word/document.xml"),
];

fn with_part(file: &[u8], part: &str, xml: &[u8]) -> ZipResult<Vec<u8>> {
    let mut archive = ZipArchive::new(Cursor::new(file))?;
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let replaced = archive.index_for_name(part);
    for index in (0..archive.len()).filter(|&index| Some(index) != replaced) {
        writer.raw_copy_file(archive.by_index_raw(index)?)?;
    }
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    writer.start_file(part, stored)?;
    writer.write_all(xml)?;
    Ok(writer.finish()?.into_inner())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = if bytes.starts_with(b"<") { String::from_utf8_lossy(bytes) } else { "".into() };
    let file = match PARTS.iter().find(|(mark, ..)| text.contains(mark)) {
        Some((_, file, part)) => with_part(file, part, bytes).unwrap(),
        None => bytes.to_vec(),
    };
    memo_fuzz::check_deck(&file, "a", &Default::default());
});
