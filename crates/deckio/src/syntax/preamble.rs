//! The lines that Excel, Anki and PowerShell put above a table to describe it.

use super::{Lines, Separator};
use crate::label::{is_blank, trim};

#[derive(Debug, Default)]
pub(crate) struct Preamble {
    pub(crate) separator: Option<Separator>,
    pub(crate) is_anki: bool,
    pub(crate) is_html: bool,
    /// The columns of Anki's identifier, note type, deck and tags, counting from 1; else 0.
    pub(crate) own_columns: [usize; 4],
}

impl Preamble {
    /// Reads the preamble, and leaves `lines` just below it.
    pub(crate) fn take(lines: &mut Lines<'_>) -> Self {
        // Anki has a dozen kinds of line. More than that are cards, however they look.
        const MOST_LINES: usize = 16;
        let mut preamble = Self::default();
        for _ in 0..MOST_LINES {
            let mut rest = lines.clone();
            if rest.next().and_then(|line| preamble.obey(line.text)).is_none() {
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
            self.separator = Some(literal_separator(&line[4..])?);
            return Some(());
        }
        if let Some(name) = line.strip_prefix("#TYPE ") {
            return name.contains("System.").then_some(());
        }
        let (key, raw) = line.strip_prefix('#')?.split_once(':')?;
        // A spreadsheet that saves the file again pads these lines too.
        let value = trim(raw).trim_end_matches([',', ';']).to_ascii_lowercase();
        match key.to_ascii_lowercase().as_str() {
            "separator" => {
                self.separator = Some(named_separator(&value).or_else(|| literal_separator(raw))?);
            }
            "html" => self.is_html = value.parse().ok()?,
            "guid column" => self.own_columns[0] = value.parse().ok()?,
            "notetype column" => self.own_columns[1] = value.parse().ok()?,
            "deck column" => self.own_columns[2] = value.parse().ok()?,
            "tags column" => self.own_columns[3] = value.parse().ok()?,
            "columns" | "notetype" | "deck" | "tags" | "if matches" | "match scope" => {}
            _ => return None,
        }
        self.is_anki = true;
        Some(())
    }
}

fn named_separator(name: &str) -> Option<Separator> {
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
    let text = if text.starts_with('\t') { text } else { trim(text) };
    let first = text.chars().next().filter(|&c| !c.is_alphanumeric() && c != '"')?;
    trim(text.trim_start_matches(first)).is_empty().then_some(Separator::Char(first))
}
