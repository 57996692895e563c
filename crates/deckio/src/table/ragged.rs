//! Lines of which only some have a reading, a pronunciation or a part of speech between the term
//! and its meaning. People who type a list leave no empty cell in its place.

use std::borrow::Cow;

use foldhash::HashSet;
use unicode_script::Script;

use super::{Cut, Line, Row, Separator, Split};
use crate::profile::names::{self, Role};
use crate::profile::{Content, is_kana, script_of};

/// Whether `lines` are such, so that the place of a cell does not say which column it is in.
pub(crate) fn are_ragged(separator: &Separator, lines: &[Cow<'_, str>]) -> bool {
    let with = |cells: usize| {
        lines.iter().filter(move |line| separator.filled(line).take(4).count() == cells)
    };
    let long: Vec<_> = with(3).filter(|line| aside_at(separator, line).is_some()).collect();
    if long.len() < 3 || 5 * long.len() < 4 * (with(3).count() + with(4).count()) {
        return false;
    }
    // A program writes every cell, so that each is in its column.
    let width = |line: &str| separator.spans(line).count();
    let usual = width(long[0]);
    let short = with(2).filter(|it| aside_at(separator, it).is_none() && width(it) != usual);
    // A few such lines are titles, and a second cell that comes again and again is no meaning.
    let meanings: HashSet<_> = short.filter_map(|line| separator.filled(line).nth(1)).collect();
    meanings.len() >= 2 && 10 * meanings.len() >= long.len()
}

/// `line` with its meaning in the third column, whatever it has for the second.
pub(super) fn row<'a>(separator: &Separator, line: Line<'a>) -> Row<'a> {
    let into = |width, separator| match separator {
        Separator::TAB => Split::Aligned(separator).row(line, true),
        _ => Split::Into(Cut::new(width, separator)).row(line, true),
    };
    aside_at(separator, line.text).map_or_else(
        || {
            let mut row = into(2, separator.clone());
            row.cells.iter_mut().skip(1).for_each(|cell| cell.column += 1);
            row
        },
        |separator| into(3, separator),
    )
}

/// `separator` or its slip, whichever sets off an aside in `line`.
fn aside_at(separator: &Separator, line: &str) -> Option<Separator> {
    std::iter::once(separator.clone()).chain(separator.slip()).find(|it| has_aside(it, line))
}

fn has_aside(separator: &Separator, line: &str) -> bool {
    let mut cells = separator.filled(line);
    let (Some(term), Some(second)) = (cells.next(), cells.next()) else { return false };
    matches!(Content::of(&second), Content::Phonetics | Content::Grammar)
        || is_kana(&second) && script_of(&term).is_none_or(|it| it == Script::Han)
        // A header has the name of the asides.
        || cells.next().is_some() && names::role(&second) == Role::Aside
}
