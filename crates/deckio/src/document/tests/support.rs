//! Files and sheets for the tests to compare.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::document::{Document, DocumentError, open};
use crate::table::{Sheet, SheetKind};

pub(super) type Parts = Vec<(String, Vec<u8>)>;

pub(super) fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/documents/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub(super) fn opened(bytes: &[u8]) -> Document {
    open(bytes).unwrap().unwrap()
}

pub(super) fn refusal(bytes: &[u8]) -> DocumentError {
    open(bytes).unwrap().map(drop).unwrap_err()
}

/// A sheet from rows such as `(2, "a||c")`. A heading of level 1 is `(1, "#1 Title")`.
pub(in crate::document) fn sheet(kind: SheetKind, rows: &[(u32, &str)]) -> Sheet {
    let mut sheet = Sheet::new(kind);
    for &(line, row) in rows {
        if let Some((level, text)) = row.strip_prefix('#').and_then(|it| it.split_once(' ')) {
            sheet.heading(line, level.parse().unwrap(), text);
        } else {
            row.split('|').enumerate().for_each(|(column, text)| sheet.cell(line, column, text));
        }
    }
    sheet
}

#[track_caller]
pub(in crate::document) fn assert_sheets(found: &[Sheet], expected: &[Sheet]) {
    assert_eq!(format!("{found:?}"), format!("{expected:?}"));
}

pub(super) fn unzip(bytes: &[u8]) -> Parts {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let part = |index| {
        let (mut file, mut bytes) = (archive.by_index(index).ok()?, Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        Some((String::from_utf8_lossy(file.name_raw()).into_owned(), bytes))
    };
    (0..).map_while(part).collect()
}

pub(super) fn zip(parts: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in parts {
        archive.start_file(name.as_ref(), options).unwrap();
        archive.write_all(bytes.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A workbook whose one sheet, `S`, has this XML.
pub(super) fn xlsx(sheet: &str) -> Vec<u8> {
    let relation = |kind, target| {
        format!(
            "<Relationships><Relationship Id='r' Type='x/relationships/{kind}' Target='{target}'/>\
             </Relationships>"
        )
    };
    zip(&[
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "sheet.xml")),
        ("xl/workbook.xml", "<workbook><sheet name='S' r:id='r'/></workbook>".into()),
        ("xl/sheet.xml", format!("<worksheet>{sheet}</worksheet>")),
    ])
}

/// A workbook whose one sheet, `S`, has these rows.
pub(super) fn ods(rows: &str) -> Vec<u8> {
    zip(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", &format!("<table name='S'>{rows}</table>")),
    ])
}

/// A workbook with this stream of records.
pub(super) fn xls(name: &str, stream: &[u8]) -> Vec<u8> {
    let cursor = Cursor::new(Vec::new());
    let mut file = cfb::CompoundFile::create_with_version(cfb::Version::V3, cursor).unwrap();
    file.create_stream(name).unwrap().write_all(stream).unwrap();
    file.flush().unwrap();
    file.into_inner().into_inner()
}
