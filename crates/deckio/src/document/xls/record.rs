//! The records of a binary workbook, as [MS-XLS] describes them.

use crate::document::text::Script;
use crate::document::{DocumentError, Result};

pub(super) const BEGIN: u16 = 0x0809;
pub(super) const END: u16 = 0x000A;
const CONTINUE: u16 = 0x003C;

/// How a workbook stores its text.
#[derive(Clone, Copy)]
pub(super) enum Charset {
    /// Since Excel 97: UTF-16, with or without its high bytes.
    Unicode,
    /// Excel 5 and 95.
    CodePage(&'static encoding_rs::Encoding),
}

/// A record's data, which runs on through the Continue records after it.
pub(super) struct Record<'a> {
    pub(super) kind: u16,
    data: &'a [u8],
    after: &'a [u8],
}

impl<'a> Record<'a> {
    /// Takes the next record off `stream`.
    pub(super) fn take(stream: &mut &'a [u8]) -> Result<Self> {
        let [a, b, c, d, rest @ ..] = *stream else { return Err(DocumentError::Damaged) };
        let length = usize::from(u16::from_le_bytes([*c, *d]));
        let (data, after) = rest.split_at_checked(length).ok_or(DocumentError::Damaged)?;
        *stream = after;
        Ok(Self { kind: u16::from_le_bytes([*a, *b]), data, after })
    }

    /// The bytes left before any Continue record.
    pub(super) fn remaining(&self) -> usize {
        self.data.len()
    }

    pub(super) fn is_finished(&self) -> bool {
        self.data.is_empty() && !self.after.starts_with(&CONTINUE.to_le_bytes())
    }

    fn refill(&mut self) -> Result<()> {
        while self.data.is_empty() {
            let next = Self::take(&mut self.after)?;
            if next.kind != CONTINUE {
                return Err(DocumentError::Damaged);
            }
            self.data = next.data;
        }
        Ok(())
    }

    /// At least one of the next `most` bytes.
    fn chunk(&mut self, most: usize) -> Result<&'a [u8]> {
        self.refill()?;
        let (chunk, rest) = self.data.split_at(most.min(self.data.len()));
        self.data = rest;
        Ok(chunk)
    }

    pub(super) fn skip(&mut self, mut count: usize) -> Result<()> {
        while count > 0 {
            count -= self.chunk(count)?.len();
        }
        Ok(())
    }

    pub(super) fn bytes<const N: usize>(&mut self) -> Result<[u8; N]> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            *byte = self.u8()?;
        }
        Ok(bytes)
    }

    pub(super) fn u8(&mut self) -> Result<u8> {
        Ok(self.chunk(1)?[0])
    }

    pub(super) fn u16(&mut self) -> Result<u16> {
        self.bytes().map(u16::from_le_bytes)
    }

    pub(super) fn u32(&mut self) -> Result<u32> {
        self.bytes().map(u32::from_le_bytes)
    }

    /// A string whose length has been read. `fonts` says how each font places its text.
    pub(super) fn string(
        &mut self,
        length: u16,
        charset: Charset,
        fonts: &[Script],
    ) -> Result<String> {
        if length == 0 && self.is_finished() {
            return Ok(String::new());
        }
        if let Charset::CodePage(encoding) = charset {
            let bytes = (0..length).map(|_| self.u8()).collect::<Result<Vec<_>>>()?;
            return Ok(encoding.decode_without_bom_handling(&bytes).0.into_owned());
        }
        let flags = self.u8()?;
        let runs = if flags & 8 == 0 { 0 } else { self.u16()? };
        let phonetic_bytes = if flags & 4 == 0 { 0 } else { self.u32()? };
        let units = self.units(usize::from(length), flags & 1 != 0)?;
        let mut text = String::new();
        let (mut start, mut script) = (0, Script::Normal);
        for _ in 0..runs {
            let end = usize::from(self.u16()?).clamp(start, units.len());
            script.write(&String::from_utf16_lossy(&units[start..end]), &mut text);
            // There is no font number 4.
            let font = usize::from(self.u16()?);
            script = fonts.get(font - usize::from(font > 4)).copied().unwrap_or_default();
            start = end;
        }
        script.write(&String::from_utf16_lossy(&units[start..]), &mut text);
        self.skip(phonetic_bytes as usize)?;
        Ok(text)
    }

    fn units(&mut self, length: usize, mut is_wide: bool) -> Result<Vec<u16>> {
        let mut units = Vec::new();
        while units.len() < length {
            if self.data.is_empty() {
                // Each Continue record says anew how wide its characters are.
                is_wide = self.u8()? & 1 != 0;
            } else {
                units.push(if is_wide { self.u16()? } else { self.u8()?.into() });
            }
        }
        Ok(units)
    }
}
