//! The lines in which a list speaks of itself, and which its separator may happen to split.

use crate::profile::Content;
use crate::table::{Row, Table, groups, most};

/// What such a line starts with.
const PROPERTIES: &str = "title name author date version source language description license licence \
    total count tags created updated modified level topic subject class teacher url link \
    titel autor datum quelle gesamt titre auteur título fecha fuente";

/// The line of a document's first section, if only a few lines are above it.
pub(super) fn preface_end(table: &Table<'_>) -> Option<u32> {
    const MOST_LINES: usize = 3;
    let top: Vec<Row<'_>> = table.rows().take(8 * MOST_LINES).collect();
    let start = top.iter().position(|row| row.heading.is_none())?;
    let lines = top[start..].iter().take(MOST_LINES + 1).position(|row| row.heading.is_some())?;
    let section = &top[start + lines];
    let is_under_title = top[..start].iter().all(|title| title.heading < section.heading);
    (is_under_title && top.len() > 5 * MOST_LINES).then_some(section.line)
}

/// The line after a block such as `Title: …` and `Author: …`, if a gap parts it from a longer list.
pub(super) fn credits_end(rows: &[Row<'_>]) -> Option<u32> {
    const MOST_LINES: usize = 6;
    let mut blocks = groups(rows);
    let (credits, list) = (blocks.next()?, blocks.next()?);
    let named = credits.iter().filter(|row| names_property(row)).count();
    let is_short = credits.len() <= MOST_LINES && list.len() > 2 * credits.len();
    (is_short && named > 1 && most(named, credits.len())).then_some(list[0].line)
}

/// The lines such as `Total: 30`, in a list whose backs are words.
pub(super) fn figure_lines(rows: &[Row<'_>]) -> Vec<u32> {
    let has_figure = |row: &&Row<'_>| {
        let mut words = row.get(2).split(' ');
        let kind = Content::of(words.next().unwrap_or_default());
        matches!(kind, Content::Number | Content::Code | Content::File) && words.count() < 2
    };
    let named = rows.iter().filter(|row| names_property(row)).filter(has_figure);
    let lines: Vec<u32> = named.map(|row| row.line).collect();
    let are_rare = !lines.is_empty() && 8 * rows.iter().filter(has_figure).count() < rows.len();
    if are_rare { lines } else { Vec::new() }
}

fn names_property(row: &Row<'_>) -> bool {
    let name = row.get(1).trim_start_matches("Last ").trim_end_matches(':');
    row.width() == 2 && name.len() < 12 && {
        let name = name.to_lowercase();
        PROPERTIES.split(' ').any(|it| it == name)
    }
}
