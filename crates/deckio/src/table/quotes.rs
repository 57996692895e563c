//! CSV quoting: a cell in double quotes, with each quote inside it doubled.

use std::borrow::Cow;

use super::is_dash;
use crate::label::{is_blank, trim};

/// The length of the quoted text that `text` starts with, both quotes included.
pub(super) fn quoted_length(text: &str) -> Option<usize> {
    let mut bytes = text.strip_prefix('"')?.bytes();
    loop {
        bytes.find(|&byte| byte == b'"')?;
        let length = text.len() - bytes.len();
        if bytes.next() != Some(b'"') {
            return Some(length);
        }
    }
}

/// What a cell holds: trimmed, and without its quotes if they enclose all of it.
#[inline]
pub(crate) fn unquote(cell: &str) -> Cow<'_, str> {
    let cell = trim(cell);
    if !cell.starts_with('"') || quoted_length(cell) != Some(cell.len()) {
        return cell.into();
    }
    let inside = trim(&cell[1..cell.len() - 1]);
    if inside.contains('"') { inside.replace("\"\"", "\"").into() } else { inside.into() }
}

pub(crate) fn enquote(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// A quoted cell, found before the file's separator is known.
pub(super) struct Quoted {
    pub(super) end: usize,
    /// The nearest character on either side that is not a space, or `None` at a line's edge.
    pub(super) neighbours: [Option<char>; 2],
}

impl Quoted {
    /// The cell that the quote at `start` opens, if any separator could make it one.
    pub(super) fn at(text: &str, start: usize) -> Option<Self> {
        let is_space = |c: &char| is_blank(*c) && !matches!(c, '\t' | '\n' | '\r');
        let on_line = |c: &char| !matches!(c, '\n' | '\r');
        let is_edge = |c: Option<char>| c.is_none_or(|c| "\t,;|=:".contains(c) || is_dash(c));
        let before = text[..start].chars().rev().find(|c| !is_space(c)).filter(on_line);
        if !is_edge(before) {
            return None;
        }
        let end = start + quoted_length(&text[start..])?;
        let after = text[end..].chars().find(|c| !is_space(c)).filter(on_line);
        is_edge(after).then_some(Self { end, neighbours: [before, after] })
    }
}

pub(crate) const MASK: &str = "q";

/// `line` with a letter in place of each quoted cell, so that no separator is seen inside one.
pub(crate) fn masked(line: &str) -> Cow<'_, str> {
    let (mut masked, mut copied, mut next) = (String::new(), 0, 0);
    while let Some(start) = line[next..].find('"').map(|offset| next + offset) {
        next = start + 1;
        if let Some(Quoted { end, .. }) = Quoted::at(line, start) {
            masked.push_str(&line[copied..start]);
            if !trim(&line[start + 1..end - 1]).is_empty() {
                masked.push_str(MASK);
            }
            (copied, next) = (end, end);
        }
    }
    if copied == 0 { line.into() } else { (masked + &line[copied..]).into() }
}
