//! Character encodings: their names, their marks, and strict decoding.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use encoding_rs::{DecoderResult, UTF_8, UTF_16BE, UTF_16LE};
use oem_cp::code_table::{DECODING_TABLE_CP437, DECODING_TABLE_CP850, DECODING_TABLE_CP852};

use super::{DecodeError, Problem, line_breaks};
use crate::option_error::OptionError;

/// A character encoding, parsed from a name such as `windows-1251` or `shift_jis`. It displays as a
/// name that parses back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(Scheme);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scheme {
    /// One of those in the WHATWG Encoding Standard.
    Web(&'static encoding_rs::Encoding),
    Utf32 {
        big_endian: bool,
    },
    /// An MS-DOS code page, which Excel and the Windows console still write: its name and its
    /// upper half.
    Dos(&'static str, &'static [char; 128]),
}

impl Encoding {
    const CP437: Self = Self(Scheme::Dos("cp437", &DECODING_TABLE_CP437));
    pub(super) const CP850: Self = Self(Scheme::Dos("cp850", &DECODING_TABLE_CP850));
    const CP852: Self = Self(Scheme::Dos("cp852", &DECODING_TABLE_CP852));

    pub(super) fn web(encoding: &'static encoding_rs::Encoding) -> Self {
        Self(Scheme::Web(encoding))
    }

    /// The encoding that a byte-order mark declares, and the bytes after the mark.
    pub(super) fn of_mark(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let (scheme, length) = match bytes {
            [0xFF, 0xFE, 0, 0, ..] => (Scheme::Utf32 { big_endian: false }, 4),
            [0, 0, 0xFE, 0xFF, ..] => (Scheme::Utf32 { big_endian: true }, 4),
            _ => encoding_rs::Encoding::for_bom(bytes).map(|(web, n)| (Scheme::Web(web), n))?,
        };
        Some((Self(scheme), &bytes[length..]))
    }

    /// UTF-16 shows in its zero bytes: beside most letters or, in other scripts, most line ends.
    /// A stray zero in other text must not pass for it.
    pub(super) fn of_unmarked_utf16(bytes: &[u8]) -> Option<Self> {
        let (units, []) = bytes[..bytes.len().min(1 << 16)].as_chunks::<2>() else { return None };
        if !units.as_flattened().contains(&0) {
            return None;
        }
        let evidence = |low: usize| {
            let narrow = || units.iter().filter(|unit| unit[1 - low] == 0 && unit[low] != 0);
            let ends_lines = |end: u8| {
                let anywhere = units.as_flattened().iter().filter(|&&byte| byte == end).count();
                2 * narrow().filter(|unit| unit[low] == end).count() > anywhere
            };
            let has_lines = ends_lines(b'\n') || ends_lines(b'\r');
            let narrow = narrow().count();
            (has_lines || 2 * narrow > units.len()).then_some((has_lines, narrow))
        };
        let (little, big) = (evidence(0), evidence(1));
        little.or(big).map(|_| Self(Scheme::Web(if big > little { UTF_16BE } else { UTF_16LE })))
    }

    fn name(self) -> &'static str {
        match self.0 {
            Scheme::Web(web) => web.name(),
            Scheme::Dos(name, _) => name,
            Scheme::Utf32 { big_endian: false } => "UTF-32LE",
            Scheme::Utf32 { big_endian: true } => "UTF-32BE",
        }
    }

    pub(super) fn is_single_byte(self) -> bool {
        match self.0 {
            Scheme::Web(web) => web.is_single_byte(),
            Scheme::Dos(..) => true,
            Scheme::Utf32 { .. } => false,
        }
    }

    /// Whether the two differ in nothing but byte order.
    pub(super) fn agrees_with(self, other: Self) -> bool {
        let family = |encoding: Self| encoding.name().trim_end_matches("LE").trim_end_matches("BE");
        family(self) == family(other)
    }

    /// Decodes all of `bytes`, or names the first line that is not in this encoding.
    pub(super) fn decode(self, bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
        let decoded = match self.0 {
            Scheme::Web(web)
                if web == UTF_8
                    && let Ok(text) = str::from_utf8(bytes) =>
            {
                return Ok(text.into());
            }
            Scheme::Web(web) => decode_web(web, bytes),
            Scheme::Dos(_, upper) => {
                let character = |byte: u8| {
                    byte.checked_sub(128).map_or(byte.into(), |index| upper[usize::from(index)])
                };
                Ok(bytes.iter().copied().map(character).collect())
            }
            Scheme::Utf32 { big_endian } => decode_utf32(big_endian, bytes),
        };
        let fault = |start: String| Problem::Undecodable(self).at(line_breaks(&start) + 1);
        decoded.map(Cow::Owned).map_err(fault)
    }

    /// Decodes a sample, with U+FFFD for bad bytes.
    pub(super) fn decode_lossily(self, bytes: &[u8]) -> Cow<'_, str> {
        match self.0 {
            Scheme::Web(web) => web.decode_without_bom_handling(bytes).0,
            _ => self.decode(bytes).unwrap_or("\u{FFFD}".into()),
        }
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text, or as an error the text up to the first bad byte.
fn decode_web(web: &'static encoding_rs::Encoding, mut bytes: &[u8]) -> Result<String, String> {
    if let [rest @ .., 0x1A] = bytes
        && rest.len().is_multiple_of(2)
        && [UTF_16LE, UTF_16BE].contains(&web)
    {
        // `copy` ends a file with Ctrl-Z as one byte, whatever the encoding.
        bytes = rest;
    }
    let mut decoder = web.new_decoder_without_bom_handling();
    let (mut text, mut block) = (String::new(), String::with_capacity(1 << 16));
    loop {
        block.clear();
        let (result, read) = decoder.decode_to_string_without_replacement(bytes, &mut block, true);
        text.push_str(&block);
        match result {
            DecoderResult::InputEmpty => return Ok(text),
            DecoderResult::Malformed(..) => return Err(text),
            DecoderResult::OutputFull => bytes = &bytes[read..],
        }
    }
}

fn decode_utf32(big_endian: bool, bytes: &[u8]) -> Result<String, String> {
    let number = if big_endian { u32::from_be_bytes } else { u32::from_le_bytes };
    let mut text = String::new();
    for unit in bytes.chunks(4) {
        match unit.try_into().ok().map(number).and_then(char::from_u32) {
            Some(c) => text.push(c),
            None => return Err(text),
        }
    }
    Ok(text)
}

impl FromStr for Encoding {
    type Err = OptionError;

    /// Takes the web's names, and the spellings that Python, iconv and Windows use for them.
    fn from_str(name: &str) -> Result<Self, OptionError> {
        let name = name.trim().to_ascii_lowercase();
        let squeezed = name.replace(['-', '_', ' '], "");
        let alias = match squeezed.as_str() {
            "utf32" | "utf32le" => return Ok(Self(Scheme::Utf32 { big_endian: false })),
            "utf32be" => return Ok(Self(Scheme::Utf32 { big_endian: true })),
            "cp437" | "ibm437" => return Ok(Self::CP437),
            "cp850" | "ibm850" => return Ok(Self::CP850),
            "cp852" | "ibm852" => return Ok(Self::CP852),
            "utf8sig" | "utf8bom" => "utf-8",
            "utf16" | "utf16le" => "utf-16le",
            "utf16be" => "utf-16be",
            "macroman" => "macintosh",
            "maccyrillic" => "x-mac-cyrillic",
            "latin9" => "iso-8859-15",
            "cp874" => "windows-874",
            "cp932" | "shiftjis" => "shift_jis",
            "cp936" => "gbk",
            "cp949" | "euckr" => "euc-kr",
            "cp950" => "big5",
            other => other,
        };
        let web = |label: &str| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        let known = web(&name).or_else(|| web(&name.replace('_', "-"))).or_else(|| web(alias));
        known.map(|web| Self(Scheme::Web(web))).ok_or_else(OptionError::encoding)
    }
}
