//! Character encodings, by name.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use oem_cp::code_table::{DECODING_TABLE_CP437, DECODING_TABLE_CP850, DECODING_TABLE_CP852};

use super::error::OptionError;

/// A character encoding, parsed from a name such as `windows-1251` or `shift_jis`. It displays as a
/// name that parses back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(Scheme);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scheme {
    Web(&'static encoding_rs::Encoding),
    /// An MS-DOS code page, which Excel and the Windows console still write.
    Dos(&'static str, &'static [char; 128]),
}

impl Encoding {
    pub(crate) const fn web(encoding: &'static encoding_rs::Encoding) -> Self {
        Self(Scheme::Web(encoding))
    }

    /// The text, the encoding that was used (a byte-order mark outranks `self`), and whether any
    /// bytes were replaced with U+FFFD.
    pub(crate) fn decode(self, bytes: &[u8]) -> (Cow<'_, str>, Self, bool) {
        match self.0 {
            Scheme::Web(web) => {
                let (text, used, has_errors) = web.decode(bytes);
                (text, Self::web(used), has_errors)
            }
            Scheme::Dos(_, table) => {
                (oem_cp::decode_string_complete_table(bytes, table).into(), self, false)
            }
        }
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            Scheme::Web(web) => web.name(),
            Scheme::Dos(name, _) => name,
        })
    }
}

impl FromStr for Encoding {
    type Err = OptionError;

    fn from_str(name: &str) -> Result<Self, OptionError> {
        Ok(Self(match name.trim().to_ascii_lowercase().as_str() {
            "cp437" => Scheme::Dos("cp437", &DECODING_TABLE_CP437),
            "cp850" => Scheme::Dos("cp850", &DECODING_TABLE_CP850),
            "cp852" => Scheme::Dos("cp852", &DECODING_TABLE_CP852),
            name => encoding_rs::Encoding::for_label_no_replacement(name.as_bytes())
                .map(Scheme::Web)
                .ok_or(OptionError::Encoding)?,
        }))
    }
}
