//! Tables in the plain text that Google Docs saves. Each cell but the first starts a line with a
//! tab, a lone tab ends the table, and nothing marks the end of a row.

use std::ops::Range;

use super::budget::{MAX_CELLS, MAX_SHEETS};
use crate::label::trim;
use crate::profile::{Content, contrast, names, script_of};
use crate::table::{Sheet, SheetKind, glimpse, most};

const WIDEST: usize = 12;
const FEWEST_ROWS: usize = 3;
const SAMPLED_ROWS: usize = 12;
/// More lines than this with no tab are the document's own, below an indented paragraph.
const MOST_PARAGRAPHS: usize = 10;

/// The tables and then the other lines, if most of `text` is in such tables.
pub(crate) fn read(text: &str) -> Option<Vec<Sheet>> {
    let is_lone_tab = |after: &str| after.lines().next().is_none_or(str::is_empty);
    let may_end_a_table =
        text.match_indices("\n\t").any(|(start, tab)| is_lone_tab(&text[start + tab.len()..]));
    if !may_end_a_table || text.lines().nth(MAX_CELLS).is_some() {
        return None;
    }
    let lines: Vec<&str> = text.lines().collect();
    let spans: Vec<_> = spans(&lines).take(MAX_SHEETS).collect();
    let is_filled = |index: &usize| !trim(lines[*index]).is_empty();
    let in_tables = spans.iter().cloned().flatten().filter(is_filled).count();
    if !most(in_tables, (0..lines.len()).filter(is_filled).count()) {
        return None;
    }
    let (mut sheets, mut prose, mut done) = (Vec::new(), Sheet::new(SheetKind::Lines), 0);
    let mut add_prose =
        |range: Range<usize>| range.for_each(|index| prose.cell(number(index), 0, lines[index]));
    for span in spans {
        let above = std::mem::replace(&mut done, span.end)..span.start;
        sheets.push(table(&lines, span, above.clone().rfind(is_filled))?);
        add_prose(above);
    }
    add_prose(done..lines.len());
    sheets.push(prose);
    Some(sheets)
}

fn number(index: usize) -> u32 {
    u32::try_from(index + 1).unwrap_or(u32::MAX)
}

/// The lines of each table, without the tab that ends it.
fn spans(lines: &[&str]) -> impl Iterator<Item = Range<usize>> {
    let mut open = None::<Range<usize>>;
    (1..lines.len()).filter(|&index| lines[index].starts_with('\t')).filter_map(move |index| {
        let above = open.take().filter(|it| index - it.end <= MOST_PARAGRAPHS);
        let span = above.map_or(index - 1, |it| it.start)..index;
        let is_end =
            lines[index] == "\t" && lines.get(index + 1).is_none_or(|it| !it.starts_with('\t'));
        open = (!is_end).then(|| span.clone());
        is_end.then_some(span)
    })
}

fn table(lines: &[&str], span: Range<usize>, title: Option<usize>) -> Option<Sheet> {
    let mut cells = lines[span.clone()].chunk_by(|_, next| !next.starts_with('\t'));
    let firsts: Vec<&str> =
        cells.clone().take(SAMPLED_ROWS * WIDEST).map(|cell| trim(cell[0])).collect();
    let width = width(&firsts, cells.clone().count())?;

    let mut sheet = Sheet::new(SheetKind::Grid).without_gaps();
    if let Some(index) = title {
        sheet.heading(number(index), 1, lines[index]);
    }
    let mut start = span.start;
    while start < span.end {
        let row: Vec<_> = cells.by_ref().take(width).collect();
        let texts: Vec<_> = row.iter().map(|paragraphs| paragraphs.join("\n")).collect();
        sheet.row(number(start), texts.iter().map(String::as_str));
        start += row.iter().map(|paragraphs| paragraphs.len()).sum::<usize>();
    }
    Some(sheet)
}

/// The least width that fills every row, and puts like cells under each other and unlike ones side
/// by side. An indented list has none.
fn width(sample: &[&str], cells: usize) -> Option<usize> {
    let look = |cell: &&str| {
        let is_long = cell.split(' ').nth(3).is_some();
        (!cell.is_empty()).then(|| (Content::of(glimpse(cell)), script_of(cell), is_long))
    };
    let looks: Vec<_> = sample.iter().map(look).collect();
    let likeness = |width: usize| {
        let stacked = looks.iter().zip(&looks[width..]).filter_map(|it| it.0.zip(*it.1));
        stacked.clone().filter(|it| it.0 == it.1).count() as f64 / stacked.count().max(1) as f64
    };
    let has_columns = |&width: &usize| {
        let rows: Vec<_> = sample.chunks_exact(width).map(|row| [row[0], row[1]]).collect();
        likeness(width) > likeness(1) + 0.3
            || contrast::are_apart(&rows)
            || names::are_header(sample[..width].iter().copied())
    };
    let fitting = (2..=WIDEST.min(cells / FEWEST_ROWS)).filter(|it| cells.is_multiple_of(*it));
    let best = fitting.clone().map(likeness).fold(0.0, f64::max);
    fitting.filter(|&width| likeness(width) > 0.5_f64.max(best - 0.1)).find(has_columns)
}
