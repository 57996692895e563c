//! What was assumed about a file, in words.

use std::fmt;

use memo_core::text::{count, grouped, listed, printable};
use unicode_segmentation::UnicodeSegmentation;

use crate::syntax::Separator;

/// Something that was guessed or noticed about a deck, with the flag that overrides it.
/// It shows as one line that names the file, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(String);

impl Note {
    pub(crate) fn new(name: &str, remark: &Remark) -> Self {
        Self(format!("{name}: {remark}"))
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The kinds of [`Note`]. The texts in them are already [`quote`]d.
#[derive(Clone, Debug)]
pub(crate) enum Remark {
    Windows1252 {
        line: u32,
        text: String,
    },
    Utf16 {
        name: String,
    },
    MarkOutranksFlag {
        name: String,
    },
    Rows {
        between: String,
    },
    TwinLines {
        text: String,
        might_be: crate::Format,
    },
    Pairs {
        separator: Separator,
        first: Option<[String; 2]>,
        top: Top,
    },
    OneLine {
        first: [String; 2],
    },
    HeaderRepeated {
        lines: Vec<u32>,
    },
    HeaderDealt {
        line: u32,
        text: String,
    },
    SignInCsv {
        sign: Separator,
    },
    SharedLabel {
        label: String,
        lines: Vec<u32>,
        others: usize,
    },
    SeparatorTie {
        other: char,
    },
    ColumnsLeftOut {
        columns: Vec<String>,
        total: usize,
        example: Option<(u32, String)>,
        advice: ColumnAdvice,
    },
    ShiftedRow {
        line: u32,
        pair: [String; 2],
        usual: [usize; 2],
    },
    OpenQuote {
        line: u32,
    },
    ListTitle {
        text: String,
    },
    CaseMerged {
        spellings: Vec<String>,
        others: usize,
    },
    CaseKept {
        spellings: Vec<String>,
        others: usize,
    },
    CaseInPairs,
    LookAlike {
        labels: [String; 2],
    },
    WordList {
        has_twins: bool,
        may_be_pairs: bool,
    },
}

/// What a pair deck starts with.
#[derive(Clone, Debug)]
pub(crate) enum Top {
    /// A header, which was skipped.
    Header { line: u32, text: String },
    /// A pair, which `--header` would skip.
    Pair,
    /// A title, which `--header` would skip in place of the pair on this line.
    BelowTitle { line: u32 },
}

/// What to do about a column that was left out, and the columns to name in `--columns`.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ColumnAdvice {
    /// These would make as good a deck, or a better one.
    Other([usize; 2]),
    /// No others would do as well as these, which were used.
    Keep([usize; 2]),
    /// These hold the first of several tables.
    OneTable([usize; 2]),
    /// These were used, but a label was cut at a separator inside it.
    Quote([usize; 2]),
}

impl fmt::Display for ColumnAdvice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Other([a, b]) => write!(f, "to pair others, try --columns {a},{b}"),
            Self::Keep([a, b]) => {
                write!(f, "--columns {a},{b} confirms that; other numbers change it")
            }
            Self::OneTable([a, b]) => write!(f, "--columns {a},{b} reads the first table alone"),
            Self::Quote([a, b]) => write!(
                f,
                "if it is part of a label, put the label in double quotes or export with tabs; \
                 if not, --columns {a},{b} confirms the cut"
            ),
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Windows1252 { line, text } => write!(
                f,
                "not UTF-8, so read as Windows-1252: line {line} is {text} (if not, use --encoding)"
            ),
            Self::Utf16 { name } => write!(f, "read as {name} (if not, use --encoding)"),
            Self::MarkOutranksFlag { name } => {
                write!(f, "its byte-order mark says {name}, so --encoding was not used")
            }
            Self::Rows { between } => {
                write!(
                    f,
                    "read as rows of cards, split {between} (--format cards keeps lines whole)"
                )
            }
            Self::TwinLines { text, might_be } => write!(
                f,
                "lines repeat, so each is one card, such as {text} (--format {might_be} splits them)"
            ),
            Self::Pairs { separator, first, top } => {
                write!(f, "read as pairs, split at {separator}")?;
                if let Some([front, back]) = first {
                    write!(f, "; the first is {front} and {back}")?;
                }
                match top {
                    Top::BelowTitle { line } => write!(
                        f,
                        " (if that is a header, delete line {line}; --header skips only the title)"
                    ),
                    Top::Pair => write!(f, " (--header skips it; see also --format)"),
                    Top::Header { line, text } => {
                        let above = if *line > 1 { " and what is above it" } else { "" };
                        write!(f, "; skipped the header {text}{above} (--no-header keeps it)")
                    }
                }
            }
            Self::OneLine { first: [front, back] } => write!(
                f,
                "read as pairs with semicolons between them; the first is {front} and {back} \
                 (if not, use --format)"
            ),
            Self::HeaderRepeated { lines } => {
                write!(f, "skipped the header again on {} (--no-header keeps it)", on(lines))
            }
            Self::HeaderDealt { line, text } => write!(
                f,
                "line {line}, {text}, is dealt as cards (if it is a header, delete that line)"
            ),
            Self::SignInCsv { sign } => write!(
                f,
                "it could also be split at {sign} (to split there, rename the file to end in .txt)"
            ),
            Self::SharedLabel { label, lines, others } => write!(
                f,
                "{label} is in more than one pair, on {}, so any two cards of those pairs match{} \
                 (to keep them apart, reword one)",
                on(lines),
                likewise(*others)
            ),
            Self::SeparatorTie { other } => write!(
                f,
                "`{other}` splits as many lines (to split there, add a first line `sep={other}`)"
            ),
            Self::ColumnsLeftOut { columns, total, example, advice } => {
                let noun = if *total == 1 { "column" } else { "columns" };
                write!(f, "left out {noun} {}", some_of(columns, *total))?;
                if let Some((line, text)) = example {
                    write!(f, ", starting with {text} on line {line}")?;
                }
                write!(f, " ({advice})")
            }
            Self::ShiftedRow { line, pair: [front, back], usual: [first, second] } => write!(
                f,
                "line {line} pairs {front} with {back}, so the pairs are not all in the same columns \
                 (--columns {first},{second} keeps to those two)"
            ),
            Self::OpenQuote { line } => {
                write!(f, "line {line} opens a quote and never closes it, so it is part of a label")
            }
            Self::ListTitle { text } => {
                write!(
                    f,
                    "the first word, {text}, is dealt with the rest (if it is a title, --header skips it)"
                )
            }
            Self::CaseMerged { spellings, others } => write!(
                f,
                "{} are read as one face{} (--case-sensitive keeps them apart)",
                some_of(spellings, spellings.len()),
                likewise(*others)
            ),
            Self::CaseKept { spellings, others } => write!(
                f,
                "{} are different faces{} (--ignore-case joins them)",
                some_of(spellings, spellings.len()),
                likewise(*others)
            ),
            Self::CaseInPairs => {
                write!(f, "case always tells a pair deck's labels apart, even with --ignore-case")
            }
            Self::LookAlike { labels: [one, other] } => {
                write!(f, "{one} and {other} look alike, but do not match (retype one of them)")
            }
            Self::WordList { has_twins, may_be_pairs } => {
                let twins = if *has_twins { "few cards have a twin" } else { "no card has a twin" };
                write!(f, "{twins} (")?;
                if *may_be_pairs {
                    write!(f, "if each line is a pair, put a comma or a tab between its cards; ")?;
                }
                write!(f, "if this is a word list, --format list deals each twice)")
            }
        }
    }
}

pub(crate) fn on(lines: &[u32]) -> String {
    let noun = if lines.len() == 1 { "line" } else { "lines" };
    format!("{noun} {}", some_of(lines, lines.len()))
}

fn likewise(others: usize) -> String {
    if others == 0 { String::new() } else { format!("; likewise {}", count(others, "other label")) }
}

/// The most items that a message lists.
pub(crate) const LISTED: usize = 8;

/// The first few of `total` items, and how many more there are.
pub(crate) fn some_of(items: impl IntoIterator<Item = impl fmt::Display>, total: usize) -> String {
    let mut shown: Vec<String> = items.into_iter().take(LISTED).map(|it| it.to_string()).collect();
    if total > shown.len() {
        shown.push(format!("{} more", grouped(total - shown.len())));
    }
    listed(shown, "and")
}

/// A user's text for a message: in backticks, printable, and cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    const GRAPHEMES: usize = 30;
    const BYTES: usize = 240;
    let start = &text[..text.floor_char_boundary(BYTES)];
    let start = start.grapheme_indices(true).nth(GRAPHEMES).map_or(start, |(end, _)| &start[..end]);
    let ellipsis = if start.len() < text.len() { "…" } else { "" };
    format!("`{}{ellipsis}`", printable(start))
}
