//! A remedy as the flags that ask for it.

use std::fmt;

use memo_core::text::shell_word;

use super::quoting::quote;
use crate::options::{Case, Format, Remedy};
use crate::report::Offer;

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Format(format) => write!(f, "--format {format}"),
            Self::Header(true) => f.write_str("--header"),
            Self::Header(false) => f.write_str("--no-header"),
            Self::Headings(true) => f.write_str("--headings"),
            Self::Headings(false) => f.write_str("--no-headings"),
            Self::Sides(sides) => write!(f, "--columns {}", shell_word(&sides.to_string())),
            Self::Separators(separators) => {
                let words = separators.iter().map(|own| shell_word(&own.to_string()));
                write!(f, "--separator {}", words.collect::<Vec<_>>().join(" --separator "))
            }
            Self::Encoding(encoding) => write!(f, "--encoding {encoding}"),
            Self::Case(Case::Sensitive) => f.write_str("--case-sensitive"),
            Self::Case(Case::Ignore) => f.write_str("--ignore-case"),
            Self::StripMarkup(true) => f.write_str("--markup strip"),
            Self::StripMarkup(false) => f.write_str("--markup keep"),
        }
    }
}

impl fmt::Display for Offer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.remedy)?;
        match (&self.remedy, &self.pair) {
            (Remedy::Format(Format::List), Some([word, _])) => {
                write!(f, "deals {} twice", quote(word))
            }
            (_, Some([front, back])) => write!(f, "pairs {} with {}", quote(front), quote(back)),
            (Remedy::Case(Case::Sensitive), None) => f.write_str("keeps them apart"),
            (Remedy::Case(Case::Ignore), None) => f.write_str("joins them"),
            (Remedy::Headings(_), None) => f.write_str("makes no headings"),
            (_, None) => f.write_str("keeps each line whole"),
        }
    }
}

/// Writes the offers in brackets, or nothing if there is none.
pub(super) fn write_offers(f: &mut fmt::Formatter<'_>, offers: &[Offer]) -> fmt::Result {
    let offers: Vec<String> = offers.iter().map(Offer::to_string).collect();
    if offers.is_empty() { Ok(()) } else { write!(f, " ({})", offers.join("; ")) }
}
