//! The lines that Excel, Anki and PowerShell put above a table to describe it.

use super::{Lines, Separator, glimpse};
use crate::label::{is_blank, trim};

#[derive(Debug, Default)]
pub(crate) struct Preamble {
    pub(crate) separator: Option<Separator>,
    pub(crate) anki: Option<Anki>,
}

/// What an Anki file says about its notes. It has no header row, and `#` starts a comment.
#[derive(Clone, Debug, Default)]
pub(crate) struct Anki {
    pub(crate) is_html: Option<bool>,
    /// The names of the columns, as one line of the file's own dialect.
    pub(crate) names: Option<String>,
    /// The columns of the identifier, the note type, the deck and the tags, counting from 1.
    pub(crate) own_columns: Vec<usize>,
}

impl Preamble {
    /// Reads the preamble, and leaves `lines` just below it.
    pub(crate) fn take(lines: &mut Lines<'_>) -> Self {
        // Anki has a dozen kinds of line. More than that are cards, however they look.
        const MOST_LINES: usize = 16;
        let mut preamble = Self::default();
        for _ in 0..MOST_LINES {
            let mut rest = lines.clone();
            let Some(line) = rest.next() else { break };
            let is_comment = preamble.anki.is_some() && line.text.starts_with('#');
            if preamble.obey(line.text).is_none() && !is_comment {
                break;
            }
            *lines = rest;
        }
        preamble
    }

    /// `None` if `line` is not an instruction.
    fn obey(&mut self, line: &str) -> Option<()> {
        let line = line.trim_start_matches(is_blank);
        if line.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("sep=")) {
            self.separator = Some(literal_separator(&line[4..])?.exact());
            return Some(());
        }
        if let Some(name) = line.strip_prefix("#TYPE ") {
            return name.contains("System.").then_some(());
        }
        let (key, raw) = line.strip_prefix('#')?.split_once(':')?;
        // A spreadsheet that saves the file again pads these lines too.
        let value = trim(raw).trim_end_matches([',', ';']).to_ascii_lowercase();
        let mut anki = self.anki.clone().unwrap_or_default();
        match key.to_ascii_lowercase().as_str() {
            "separator" => {
                let separator = named_separator(&value).or_else(|| literal_separator(raw))?;
                self.separator = Some(separator.exact());
            }
            "html" => anki.is_html = Some(value.parse().ok()?),
            "guid column" | "notetype column" | "deck column" | "tags column" => {
                anki.own_columns.push(value.parse().ok()?);
            }
            "columns" => anki.names = Some(glimpse(raw).to_owned()),
            "notetype" | "deck" | "tags" | "if matches" | "match scope" => {}
            _ => return None,
        }
        self.anki = Some(anki);
        Some(())
    }
}

pub(super) fn named_separator(name: &str) -> Option<Separator> {
    Some(Separator::Char(match name {
        "tab" => '\t',
        "comma" => ',',
        "semicolon" => ';',
        "space" => ' ',
        "pipe" => '|',
        "colon" => ':',
        _ => return None,
    }))
}

/// One character, perhaps repeated by empty columns.
fn literal_separator(text: &str) -> Option<Separator> {
    let text = if text.starts_with('\t') || text == " " { text } else { trim(text) };
    let first = text.chars().next().filter(|&c| !c.is_alphanumeric() && c != '"')?;
    trim(text.trim_start_matches(first)).is_empty().then_some(Separator::Char(first))
}
