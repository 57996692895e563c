//! The words of each note.

use std::fmt;

use memo_core::text::{count, listed};

use super::offers::write_offers;
use super::quoting::{lines, quote, some_of};
use crate::options::{Format, Separator};
use crate::report::{Cause, Note, NoteKind, Sample, Unused};

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(f)?;
        if matches!(self.kind, NoteKind::Encoding { .. }) {
            f.write_str("; if that is wrong, name the encoding with --encoding")?;
        }
        write_offers(f, &self.offers)
    }
}

impl fmt::Display for NoteKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |texts: &Sample<String>| some_of(texts, |text| quote(text));
        match self {
            Self::Encoding { encoding, line, text } => {
                write!(f, "not UTF-8, so read as {encoding}: line {line} is {}", quote(text))
            }
            Self::Layout { format, separators, sides, first, has_header, headings } => {
                write!(f, "read as {}", layout(*format))?;
                if !separators.is_empty() {
                    write!(f, " split at {}", listed(separators.iter().map(separator), "or"))?;
                }
                if let Some(sides) = sides {
                    write!(f, ", from columns {}", sides.to_string().replace(',', " and "))?;
                }
                if let Some([front, back]) = first {
                    write!(f, ", starting {} and {}", quote(front), quote(back))?;
                }
                if *has_header {
                    f.write_str(", below a header")?;
                }
                match headings.total {
                    0 => Ok(()),
                    1 => write!(f, ", with {} as a heading", quoted(headings)),
                    _ => write!(f, ", with {} as headings", quoted(headings)),
                }
            }
            Self::FewTwins => f.write_str("read as one card a line, and most have no twin"),
            Self::Unused(unused) => {
                let show = |Unused { place, text, cause }: &Unused| {
                    format!("{place}, {}, {cause}", quote(text))
                };
                let shown: Vec<String> = unused.first.iter().take(3).map(show).collect();
                let more =
                    if unused.total > shown.len() { "; `clean --json` lists all" } else { "" };
                write!(
                    f,
                    "{} gave no card: {}{more}",
                    count(unused.total, "line"),
                    shown.join("; ")
                )
            }
            Self::Pictures => f.write_str(
                "it holds pictures, which memo cannot take out of a file; to play with pictures, \
                 save them as files and drop them on the page",
            ),
            Self::HiddenSheets(names) => {
                write!(f, "left out {}, which the workbook hides", quoted(names))
            }
            Self::Markup(label) => write!(f, "{} is dealt as it is written", quote(label)),
            Self::Shortened(places) => write!(f, "cut a long label short on {}", lines(places)),
            Self::SharedLabel { label, places, others } => write!(
                f,
                "{} is in more than one pair, on {}, so each game deals only one of them{}",
                quote(label),
                lines(places),
                likewise(*others)
            ),
            Self::Case { spellings, are_joined, others } => {
                let verdict = if *are_joined { "read as one face" } else { "different faces" };
                write!(f, "{} are {verdict}{}", quoted(spellings), likewise(*others))
            }
            Self::CaseInPairs => {
                f.write_str("capitals cannot be ignored in a pair deck, where `A,a` is a pair")
            }
            Self::LookAlike([one, other]) => {
                let (one, other) = (with_code(one, other), with_code(other, one));
                write!(f, "{one} and {other} look alike, but do not match; retype one of them")
            }
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSeparator => "has no separator",
            Self::OutsideTables => "is outside the tables",
            Self::AboveHeader => "is above the header",
            Self::OtherColumn => "is not in the columns that are dealt",
            Self::OtherTopic => "is in another topic",
            Self::Comment => "is a comment",
            Self::Picture => "has a picture for a side",
            Self::Sound => "has a sound for a side",
            Self::Equation => "has an equation or a symbol that a card cannot show (retype it)",
            Self::CellError => "shows an error",
            Self::UnsavedFormula => "has a formula with no result (open the file and save it)",
            Self::NumberFormat => "has a number whose format is unknown (save it as xlsx or CSV)",
        })
    }
}

fn layout(format: Format) -> &'static str {
    match format {
        Format::Cards => "one card a line",
        Format::Rows => "rows of cards",
        Format::Pairs => "pairs",
        Format::List => "words to deal twice",
        Format::Alternating => "pairs on alternating lines",
        Format::Blocks => "pairs in groups of lines",
        Format::Across => "pairs that run across",
    }
}

fn separator(separator: &Separator) -> String {
    match separator {
        _ if separator.is("\t") => "tabs".to_owned(),
        _ if separator.is(",") => "commas".to_owned(),
        _ if separator.is(";") => "semicolons".to_owned(),
        Separator::Text(text) if text.trim().is_empty() => "spaces".to_owned(),
        Separator::Text(text) => quote(text.trim()),
        Separator::Dash => "dashes".to_owned(),
        Separator::Script => "the change of script".to_owned(),
    }
}

fn likewise(others: usize) -> String {
    if others == 0 { String::new() } else { format!("; likewise {}", count(others, "other label")) }
}

/// `label`, with the code of its first character that `other` does not share.
fn with_code(label: &str, other: &str) -> String {
    let mut others = other.chars();
    match label.chars().find(|&c| others.next() != Some(c)) {
        Some(c) => format!("{} (U+{:04X})", quote(label), u32::from(c)),
        None => quote(label),
    }
}
