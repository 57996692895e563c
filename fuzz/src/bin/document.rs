//! Workbooks and Word files. A checksum would stop nearly every change to an archive, so XML is
//! put into a sound one here.
#![no_main]

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const TO_THE_DOCUMENT: &str = r#"<Relationships><Relationship Id="r" Target="word/document.xml"
Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>"#;

fn archive(members: &[(&str, &[u8])]) -> zip::result::ZipResult<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in members {
        writer.start_file(name, SimpleFileOptions::default())?;
        writer.write_all(contents)?;
    }
    Ok(writer.finish()?.into_inner())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = if !bytes.starts_with(b"<") {
        Ok(bytes.to_vec())
    } else if bytes.windows(7).any(|it| it == b"office:") {
        archive(&[
            ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
            ("content.xml", bytes),
        ])
    } else {
        archive(&[("_rels/.rels", TO_THE_DOCUMENT.as_bytes()), ("word/document.xml", bytes)])
    };
    memo_fuzz::check_deck(&file.unwrap(), "a", &Default::default());
});
