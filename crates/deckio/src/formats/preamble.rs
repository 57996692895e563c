//! The lines that Excel, Anki and PowerShell put above a table to describe it.

use crate::options::Separator;
use crate::table::{Lines, Statements};
use crate::text::label::{is_blank, trim};

/// Obeys the preamble, and leaves `lines` just below it.
pub(super) fn take(lines: &mut Lines<'_>, statements: &mut Statements) {
    // Anki has a dozen kinds of line. More than that are cards, however they look.
    const MOST_LINES: usize = 24;
    let mut ahead = lines.clone();
    while let Some((number, _, line)) = ahead.next().filter(|_| statements.lines.len() < MOST_LINES)
    {
        let is_comment = statements.is_anki && line.starts_with('#');
        if obey(line.trim_start_matches(is_blank), statements).is_none() && !is_comment {
            break;
        }
        statements.lines.push(number);
        *lines = ahead.clone();
    }
}

/// `None` if `line` is not an instruction.
fn obey(line: &str, statements: &mut Statements) -> Option<()> {
    if line.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("sep=")) {
        statements.separator = Some(literal_separator(&line[4..])?);
        return Some(());
    }
    if let Some(name) = line.strip_prefix("#TYPE ") {
        return name.contains("System.").then_some(());
    }
    let (key, raw) = line.strip_prefix('#')?.split_once(':')?;
    // A spreadsheet that saves the file again pads these lines too.
    let value = trim(raw).trim_end_matches([',', ';']).to_ascii_lowercase();
    match key.to_ascii_lowercase().as_str() {
        "separator" => statements.separator = Some(literal_separator(raw).or(value.parse().ok())?),
        "html" => statements.is_html = Some(value.parse().ok()?),
        "guid column" | "notetype column" | "deck column" | "tags column" => {
            statements.own_columns.push(value.parse().ok()?);
        }
        "columns" => statements.names = Some(raw[..raw.floor_char_boundary(1 << 12)].to_owned()),
        "notetype" | "deck" | "tags" | "if matches" | "match scope" => {}
        _ => return None,
    }
    statements.is_anki = true;
    Some(())
}

/// One character, perhaps repeated by empty columns.
fn literal_separator(text: &str) -> Option<Separator> {
    let text = if text.starts_with('\t') || text == " " { text } else { trim(text) };
    let first = text.chars().next().filter(|&c| !c.is_alphanumeric() && c != '"')?;
    trim(text.trim_start_matches(first)).is_empty().then(|| Separator::Text(first.into()))
}
