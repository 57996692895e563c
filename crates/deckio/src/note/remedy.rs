//! Another way to read a file.

use std::fmt;

use memo_core::text::{printable, sentence};

use crate::{Case, Encoding, Format, ReadOptions, Sides};

/// A change to the [`ReadOptions`] that answers a note or an error.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Read it in this layout.
    Format(Format),
    /// Skip the first row, or keep it.
    Header(bool),
    /// Use these columns.
    Sides(Sides),
    /// Split the lines here.
    Separator(String),
    /// Read it in this encoding or, with none, in one that the user must name.
    Encoding(Option<Encoding>),
    /// Treat letter case in this way.
    Case(Case),
    /// Take markup off the cards, or keep it.
    StripMarkup(bool),
    /// Keep only this topic.
    Only(String),
}

impl Remedy {
    /// Makes the change.
    pub fn apply(&self, options: &mut ReadOptions) {
        match self {
            Self::Format(format) => options.format = Some(*format),
            Self::Header(has_one) => options.header = Some(*has_one),
            Self::Sides(sides) => options.sides = Some(sides.clone()),
            Self::Separator(text) => options.separator = Some(text.clone()),
            Self::Encoding(encoding) => options.encoding = *encoding,
            Self::Case(case) => options.case = Some(*case),
            Self::StripMarkup(strips) => options.strip_markup = Some(*strips),
            Self::Only(topic) => options.only = vec![topic.clone()],
        }
    }

    /// What it does, as the words on a button: `Skip the first row`.
    pub fn label(&self) -> String {
        sentence(self.action()).trim_end_matches('.').to_owned()
    }

    fn action(&self) -> String {
        match self {
            Self::Format(Format::Cards) => "keep each line whole",
            Self::Format(Format::Rows) => "split each line into cards",
            Self::Format(Format::Pairs) => "read each line as a pair",
            Self::Format(Format::List) => "deal each word twice",
            Self::Format(Format::Alternating) => "pair each line with the next",
            Self::Format(Format::Across) => "pair one row with the other",
            Self::Header(true) => "skip the first row",
            Self::Header(false) => "keep the header as cards",
            Self::Sides(sides) => {
                return format!("use columns {}", sides.to_string().replace(',', " and "));
            }
            Self::Separator(text) if text == "tab" || text == "space" => {
                return format!("split at {text}s");
            }
            Self::Separator(text) => return format!("split at `{}`", printable(text.trim())),
            Self::Encoding(Some(encoding)) => return format!("read it as {encoding}"),
            Self::Encoding(None) => "choose another encoding",
            Self::Case(Case::Sensitive) => "keep capitals apart",
            Self::Case(Case::Ignore) => "ignore capitals",
            Self::StripMarkup(true) => "take the markup off",
            Self::StripMarkup(false) => "keep the markup",
            Self::Only(topic) => return format!("read only {}", super::quote(topic)),
        }
        .to_owned()
    }

    fn flag(&self) -> String {
        match self {
            Self::Format(format) => format!("--format {format}"),
            Self::Header(true) => "--header".to_owned(),
            Self::Header(false) => "--no-header".to_owned(),
            Self::Sides(sides) => format!("--columns {}", shell_word(&sides.to_string())),
            Self::Separator(text) => format!("--separator {}", shell_word(text)),
            Self::Encoding(Some(encoding)) => format!("--encoding {encoding}"),
            Self::Encoding(None) => "--encoding NAME".to_owned(),
            Self::Case(Case::Sensitive) => "--case-sensitive".to_owned(),
            Self::Case(Case::Ignore) => "--ignore-case".to_owned(),
            Self::StripMarkup(true) => "--markup strip".to_owned(),
            Self::StripMarkup(false) => "--markup keep".to_owned(),
            Self::Only(topic) => format!("--only {}", shell_word(topic)),
        }
    }
}

/// Writes ` (to skip the first row: --header)`, or nothing if there is no remedy.
pub(crate) fn write_flags(f: &mut fmt::Formatter<'_>, remedies: &[Remedy]) -> fmt::Result {
    let offer = |remedy: &Remedy| format!("to {}: {}", remedy.action(), remedy.flag());
    match remedies {
        [] => Ok(()),
        _ => write!(f, " ({})", remedies.iter().map(offer).collect::<Vec<_>>().join("; ")),
    }
}

/// `text` as one word that a shell will not interpret.
fn shell_word(text: &str) -> String {
    if text.chars().all(|c| c.is_ascii_alphanumeric() || c == ',' || c == '+') {
        return text.to_owned();
    }
    format!("'{}'", printable(text).replace('\'', r"'\''"))
}
