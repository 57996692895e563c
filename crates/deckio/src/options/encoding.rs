//! Character encodings, by name.

use std::borrow::Cow;

use oem_cp::code_table::{DECODING_TABLE_CP437, DECODING_TABLE_CP850, DECODING_TABLE_CP852};

/// A character encoding, parsed from a name such as `windows-1251` or `shift_jis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// One that web browsers know.
    Web(&'static encoding_rs::Encoding),
    /// The upper half of an MS-DOS code page, which Excel and the Windows console still write.
    Dos(&'static [char; 128]),
}

/// A name that is no [`Encoding`]'s.
#[derive(Debug, thiserror::Error)]
#[error("not a known encoding; try utf-8, utf-16le, windows-1251, macintosh, cp850 or shift_jis")]
pub struct UnknownEncoding;

impl Encoding {
    /// The text, and whether any bytes were replaced with U+FFFD.
    pub(crate) fn decode(self, bytes: &[u8]) -> (Cow<'_, str>, bool) {
        match self {
            Self::Web(web) => {
                let (text, _, has_errors) = web.decode(bytes);
                (text, has_errors)
            }
            Self::Dos(table) => (oem_cp::decode_string_complete_table(bytes, table).into(), false),
        }
    }
}

impl std::str::FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Self, UnknownEncoding> {
        let web = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        Ok(match name.trim().to_ascii_lowercase().as_str() {
            "cp437" => Self::Dos(&DECODING_TABLE_CP437),
            "cp850" => Self::Dos(&DECODING_TABLE_CP850),
            "cp852" => Self::Dos(&DECODING_TABLE_CP852),
            _ => Self::Web(web.ok_or(UnknownEncoding)?),
        })
    }
}
