//! Files that memo does not read, known by their contents and never by their names.

/// A kind of file that cannot be a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Foreign {
    pub(crate) what: &'static str,
    pub(crate) remedy: &'static str,
}

const EXPORT: &str = "use Save As or Export, and choose xlsx, docx, CSV or plain text";
const RESAVE: &str = "open it in Excel or LibreOffice, and save it as xlsx or CSV";
const OLD_OFFICE: &str = "open it in Word, Excel or LibreOffice, and save it as docx, xlsx or CSV";
const IWORK: &str = "use File > Export To, and choose Excel or CSV in Numbers, or Word in Pages";
const RETYPE: &str = "type or paste the cards into a workbook or a document, and save it as xlsx, \
                      docx or CSV";
const PDF: &str = "use the file that it was made from, or paste its cards into a workbook or a \
                   document, and save that as xlsx, docx or CSV";
const UNPACK: &str = "unpack it, and use the workbook, document, CSV or text file inside";
const ANKI: &str = "in Anki, export \"Notes in Plain Text\", which is a kind of CSV";
const RICH_TEXT: &str =
    "save it as docx, plain text or CSV (in TextEdit: Format > Make Plain Text)";

/// The members that tell what a ZIP archive is. Slides may embed a workbook, so they go first.
const ZIP_MEMBERS: &[(&str, &str, &str)] = &[
    ("ppt/presentation", "a PowerPoint presentation", RETYPE),
    ("opendocument.presentation", "an OpenDocument presentation", RETYPE),
    ("epub+zip", "an EPUB book", RETYPE),
    ("xl/workbook.bin", "an Excel binary workbook (xlsb)", RESAVE),
    (".iwa", "a Numbers workbook or a Pages document", IWORK),
    ("collection.anki", "an Anki package", ANKI),
];

impl Foreign {
    pub(super) fn recognise(bytes: &[u8]) -> Option<Self> {
        binary(bytes).map(Self::new).or_else(|| Self::recognise_markup(bytes))
    }

    /// For text that has been decoded, since UTF-16 hides its tags.
    pub(super) fn recognise_markup(text: &[u8]) -> Option<Self> {
        markup(text).map(Self::new)
    }

    fn new((what, remedy): Kind) -> Self {
        Self { what, remedy }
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
        [0xD0, 0xCF, 0x11, 0xE0, ..] => ("an old Office file, such as a Word .doc", OLD_OFFICE),
        [0x89, b'P', b'N', b'G', ..] => ("a PNG picture", RETYPE),
        [0xFF, 0xD8, 0xFF, ..] => ("a JPEG picture", RETYPE),
        [b'I', b'I', b'*', 0, ..] | [b'M', b'M', 0, b'*', ..] => ("a TIFF picture", RETYPE),
        [0x1F, 0x8B, ..] | [b'7', b'z', 0xBC, 0xAF, ..] => ("a compressed file", UNPACK),
        [0xFD, b'7', b'z', b'X', b'Z', 0, ..]
        | [0x28, 0xB5, 0x2F, 0xFD, ..]
        | [b'R', b'a', b'r', b'!', 0x1A, 7, ..] => ("a compressed file", UNPACK),
        // The mark of a bzip2 block is all printable, so only what follows tells it from text.
        [b'B', b'Z', b'h', b'1'..=b'9', ..] if at(4, b"1AY&SY") && !is_text(bytes) => {
            ("a compressed file", UNPACK)
        }
        _ if at(257, b"ustar\0") || at(257, b"ustar  \0") => ("a tar archive", UNPACK),
        _ if !has_controls => return None,
        _ if at(0, b"GIF87a") || at(0, b"GIF89a") => ("a GIF picture", RETYPE),
        _ if at(0, b"BM") && at(6, &[0; 4]) => ("a BMP picture", RETYPE),
        _ if at(0, b"RIFF") && at(8, b"WEBP") => ("a WebP picture", RETYPE),
        _ if at(0, &[0]) && at(4, b"ftyp") => ("a picture or a video", RETYPE),
        _ if at(0, b"SQLite format 3") => ("a database", EXPORT),
        _ => return None,
    })
}

fn is_text(bytes: &[u8]) -> bool {
    !bytes
        .iter()
        .take(256)
        .any(|&byte| byte < b' ' && !matches!(byte, b'\t' | b'\n' | b'\r' | 0x1A))
}

fn zip(bytes: &[u8]) -> Kind {
    // An archive lists its members at its end; OpenDocument names its type at the start.
    let (start, end) = ends(bytes, 1 << 16);
    let known =
        ZIP_MEMBERS.iter().find(|(member, ..)| start.contains(member) || end.contains(member));
    known.map_or(("a ZIP archive", UNPACK), |&(_, what, remedy)| (what, remedy))
}

fn markup(bytes: &[u8]) -> Option<Kind> {
    let (start, end) = ends(bytes, 512);
    let start = start.trim_start_matches(['\u{FEFF}', ' ', '\t', '\r', '\n']);
    // A deck about HTML may start with a tag, but a document also ends by closing it.
    let closes = |tag: &str| end.trim_end().ends_with(&format!("</{tag}>"));
    let has_attributes = start.starts_with("<?xml ") || start.contains(" xmlns");
    Some(match start {
        _ if start.starts_with("{\\rtf") => ("an RTF (rich text) document", RICH_TEXT),
        _ if start.starts_with("%pdf-") => ("a PDF document", PDF),
        _ if !start.starts_with('<') => return None,
        _ if closes("html")
            && (has_attributes || start.contains("<head") || start.contains("<body")) =>
        {
            ("a web page", RETYPE)
        }
        _ if closes("svg") && start.contains("<svg ") => ("an SVG picture", RETYPE),
        _ if closes("workbook") && has_attributes => ("an XML workbook", RESAVE),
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
