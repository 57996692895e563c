//! Files that are not text, known by their contents and never by their names.

/// A kind of file that cannot be a deck.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Foreign {
    pub(crate) what: &'static str,
    pub(crate) remedy: &'static str,
}

const EXPORT: &str = "use Save As or Export, and choose CSV (UTF-8) or plain text";
const RETYPE: &str = "type or paste the cards into a file, and save it as CSV or plain text";
const UNPACK: &str = "unpack it, and name the CSV or plain text file inside";
const ANKI: &str = "in Anki, export \"Notes in Plain Text\", which is a kind of CSV";
const RICH_TEXT: &str = "save it as plain text or CSV (in TextEdit: Format > Make Plain Text)";

/// The members that tell what a ZIP archive is. A document may embed a workbook, so it goes first.
const ZIP_MEMBERS: &[(&str, &str, &str)] = &[
    ("word/document", "a Word document", EXPORT),
    ("ppt/presentation", "a PowerPoint presentation", RETYPE),
    ("xl/workbook", "an Excel workbook", EXPORT),
    ("opendocument.spreadsheet", "an OpenDocument workbook", EXPORT),
    ("opendocument.text", "an OpenDocument word-processor file", EXPORT),
    (".iwa", "a Numbers workbook or a Pages document", EXPORT),
    ("collection.anki", "an Anki package", ANKI),
];

impl Foreign {
    pub(crate) fn recognise(bytes: &[u8]) -> Option<Self> {
        let (what, remedy) = binary(bytes).or_else(|| markup(bytes))?;
        Some(Self { what, remedy })
    }
}

type Kind = (&'static str, &'static str);

fn binary(bytes: &[u8]) -> Option<Kind> {
    let at =
        |index: usize, magic: &[u8]| bytes.get(index..).is_some_and(|it| it.starts_with(magic));
    // A deck may well start with `BMW` or `GIF89a`, so a mark in letters is not enough.
    let has_controls = bytes.iter().take(32).any(|&byte| byte < b'\t');
    Some(match bytes {
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => zip(bytes),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => ("an Excel workbook or a Word document", EXPORT),
        [0x89, b'P', b'N', b'G', ..] => ("a PNG picture", RETYPE),
        [0xFF, 0xD8, 0xFF, ..] => ("a JPEG picture", RETYPE),
        [b'I', b'I', b'*', 0, ..] | [b'M', b'M', 0, b'*', ..] => ("a TIFF picture", RETYPE),
        [0x1F, 0x8B, ..] | [b'7', b'z', 0xBC, 0xAF, ..] => ("a compressed file", UNPACK),
        _ if !has_controls => return None,
        _ if at(0, b"GIF87a") || at(0, b"GIF89a") => ("a GIF picture", RETYPE),
        _ if at(0, b"BM") && at(6, &[0; 4]) => ("a BMP picture", RETYPE),
        _ if at(0, b"RIFF") && at(8, b"WEBP") => ("a WebP picture", RETYPE),
        _ if at(0, &[0]) && at(4, b"ftyp") => ("a picture or a video", RETYPE),
        _ if at(0, b"SQLite format 3") => ("a database", EXPORT),
        _ => return None,
    })
}

fn zip(bytes: &[u8]) -> Kind {
    // An archive lists its members at its end; OpenDocument names its type at the start.
    let (start, end) = ends(bytes, 1 << 16);
    let known =
        ZIP_MEMBERS.iter().find(|(member, ..)| start.contains(member) || end.contains(member));
    known.map_or(("a ZIP archive or a workbook", EXPORT), |&(_, what, remedy)| (what, remedy))
}

fn markup(bytes: &[u8]) -> Option<Kind> {
    let (start, end) = ends(bytes, 512);
    let start = start.trim_start_matches(['\u{FEFF}', ' ', '\t', '\r', '\n']);
    // A deck about HTML may start with a tag, but a document also ends by closing it.
    let closes = |tag: &str| end.trim_end().ends_with(&format!("</{tag}>"));
    let has_attributes = start.starts_with("<?xml ") || start.contains(" xmlns");
    Some(match start {
        _ if start.starts_with("{\\rtf") => ("an RTF (rich text) document", RICH_TEXT),
        _ if start.starts_with("%pdf-") => ("a PDF document", RETYPE),
        _ if !start.starts_with('<') => return None,
        _ if closes("html")
            && (has_attributes || start.contains("<head") || start.contains("<body")) =>
        {
            ("a web page", RETYPE)
        }
        _ if closes("svg") && start.contains("<svg ") => ("an SVG picture", RETYPE),
        _ if closes("workbook") && has_attributes => ("an XML workbook", EXPORT),
        _ if start.starts_with("<?xml ") && end.contains("</") => ("an XML document", EXPORT),
        _ => return None,
    })
}

/// The first and the last `length` bytes, as lower-case text.
fn ends(bytes: &[u8], length: usize) -> (String, String) {
    let length = length.min(bytes.len());
    let text = |bytes| String::from_utf8_lossy(bytes).to_ascii_lowercase();
    (text(&bytes[..length]), text(&bytes[bytes.len() - length..]))
}
