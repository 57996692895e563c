use std::io::{Cursor, Read, Write};
use std::panic::catch_unwind;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::support::*;
use crate::document::package::MAX_UNPACKED;
use crate::document::{DocumentError, open, read};

const FIXTURES: [&str; 6] = [
    "workbook.xlsx",
    "openpyxl.xlsx",
    "workbook.xls",
    "workbook.ods",
    "document.docx",
    "document.odt",
];

#[test]
fn other_files_are_left_to_the_text_reader() {
    for file in [
        b"PK\nPK\n".to_vec(),
        b"PK\x03\x04\x14\0collection.anki2".to_vec(),
        zip(&[("Index/Document.iwa", "")]),
        zip(&[("mimetype", "application/epub+zip")]),
        zip(&[("xl/workbook.bin", "")]),
        xls("WordDocument", b"text"),
    ] {
        assert!(open(&file).is_none());
    }
}

#[test]
fn a_file_that_is_cut_short_is_damaged() {
    for file in FIXTURES.map(fixture) {
        assert_eq!(refusal(&file[..file.len() / 2]), DocumentError::Damaged);
    }
}

#[test]
fn a_changed_digit_fails_the_checksum() {
    let mut file = xlsx("<sheetData><row><c><v>12345</v></c></row></sheetData>");
    let digit = memchr::memmem::find(&file, b"12345").unwrap();
    file[digit] = b'9';
    assert_eq!(refusal(&file), DocumentError::Damaged);
}

#[test]
fn the_unpacked_size_is_limited_whatever_is_declared() {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_level(Some(1));
    archive.start_file("word/document.xml", options).unwrap();
    let comment = format!("<!--{}-->", " ".repeat(1 << 20));
    (0..MAX_UNPACKED >> 20).for_each(|_| archive.write_all(comment.as_bytes()).unwrap());
    let mut file = archive.finish().unwrap().into_inner();
    assert_eq!(refusal(&file), DocumentError::UnpacksTooLarge);

    let directory = memchr::memmem::rfind(&file, b"PK\x01\x02").unwrap();
    for size in [22, directory + 24] {
        file[size..size + 4].copy_from_slice(&1000_u32.to_le_bytes());
    }
    assert!(matches!(refusal(&file), DocumentError::UnpacksTooLarge | DocumentError::Damaged));
}

struct Mutator(u64);

impl Mutator {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    fn mutate_bytes(&mut self, bytes: &mut [u8]) {
        for _ in 0..=self.below(3) {
            let byte = [0, 1, 0x7F, 0xFF, self.below(256) as u8][self.below(5)];
            let (start, length) = (self.below(bytes.len()), 1 + self.below(4));
            bytes[start..].iter_mut().take(length).for_each(|it| *it = byte);
        }
    }

    /// Changes or drops one value or tag, so that the XML is mostly still well formed.
    fn mutate_xml(&mut self, bytes: &mut Vec<u8>) {
        const VALUES: [&str; 10] = [
            "",
            "0",
            "-1",
            "4294967295",
            "1e308",
            "é",
            "aééééb",
            "ZZZZZZZZ9",
            "B9:A1",
            "A4294967295",
        ];
        let (open, close) = [(b'"', b'"'), (b'>', b'<'), (b'<', b'>')][self.below(3)];
        let from = self.below(bytes.len());
        let find = |from: usize, byte| memchr::memchr(byte, &bytes[from..]).map(|it| from + it);
        let Some(start) = find(from, open) else { return };
        let Some(end) = find(start + 1, close) else { return };
        if open == b'<' {
            bytes.drain(start..=end);
        } else {
            bytes.splice(start + 1..end, VALUES[self.below(VALUES.len())].bytes());
        }
    }

    fn mutant(&mut self, file: &[u8]) -> Vec<u8> {
        if self.below(4) == 0 {
            let mut file = file.to_vec();
            self.mutate_bytes(&mut file);
            return file;
        }
        if let Ok(mut compound) = cfb::CompoundFile::open(Cursor::new(file)) {
            let mut stream = Vec::new();
            compound.open_stream("Workbook").unwrap().read_to_end(&mut stream).unwrap();
            self.mutate_bytes(&mut stream);
            return xls("Workbook", &stream);
        }
        let mut parts = unzip(file);
        parts.retain(|(name, bytes)| !bytes.is_empty() && !name.starts_with("docProps"));
        let index = self.below(parts.len());
        self.mutate_xml(&mut parts[index].1);
        zip(&parts)
    }
}

/// No panic is caught here, as none is in WebAssembly. `MEMO_MUTANTS` sets a longer run.
#[test]
fn no_mutant_panics() {
    let count = std::env::var("MEMO_MUTANTS").map_or(60, |count| count.parse().unwrap());
    let mut mutator = Mutator(1);
    for name in FIXTURES {
        let file = fixture(name);
        let outcomes: Vec<_> = (0..count)
            .map(|_| mutator.mutant(&file))
            .map(|it| catch_unwind(|| read(&it).is_ok()).ok())
            .collect();
        assert_eq!(outcomes.iter().position(Option::is_none), None, "{name}");
        assert!(outcomes.contains(&Some(true)) && outcomes.contains(&Some(false)), "{name}");
    }
}
