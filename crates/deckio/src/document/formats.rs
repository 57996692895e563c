//! The number format of each of a workbook's cell styles.

use std::collections::HashMap;

use super::number_format::NumberFormat;

/// Excel allows about 250 of the user's own. A parsed format is large, so any more are unknown.
const MAX_FORMATS: usize = 1000;

#[derive(Default)]
pub(super) struct Formats {
    /// The id of each style's format.
    ids: Vec<u32>,
    parsed: HashMap<u32, NumberFormat>,
    general: NumberFormat,
    unknown: NumberFormat,
}

impl Formats {
    /// From each style's format: its id, and its code if the file gives one.
    pub(super) fn new<'a>(
        styles: impl Iterator<Item = (u32, Option<&'a str>)>,
        counts_from_1904: bool,
    ) -> Self {
        let unknown = NumberFormat::new(u32::MAX, None, counts_from_1904);
        let mut formats = Self { unknown, ..Self::default() };
        for (id, code) in styles {
            formats.ids.push(id);
            if formats.parsed.len() < MAX_FORMATS {
                let parse = || NumberFormat::new(id, code, counts_from_1904);
                formats.parsed.entry(id).or_insert_with(parse);
            }
        }
        formats
    }

    pub(super) fn of_style(&self, style: usize) -> &NumberFormat {
        match self.ids.get(style) {
            None | Some(0) => &self.general,
            Some(id) => self.parsed.get(id).unwrap_or(&self.unknown),
        }
    }
}
