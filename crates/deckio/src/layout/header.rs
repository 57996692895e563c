//! The rows of a pair deck that head it, and hold no cards.

use std::borrow::Cow;

use super::survey::{SAMPLE, Survey};
use super::{column_names, glimpse, most};
use crate::label::tidy;
use crate::note::{Remark, quote};
use crate::syntax::{Line, Separator};

/// A header is looked for among this many rows.
const TOP_ROWS: usize = 3;
/// And among this many, if all above it but one are titles of one cell.
const MOST_TOP_ROWS: usize = 12;

fn top_rows<'a>(survey: &Survey<'a>) -> impl Iterator<Item = Line<'a>> {
    let separator = survey.separator();
    let lines = survey.lines(Some(separator)).take(SAMPLE);
    let rows = lines.filter(move |line| separator.filled(glimpse(line.text)).next().is_some());
    rows.take(MOST_TOP_ROWS)
}

fn is_above_pairs(survey: &Survey<'_>, line: Line<'_>) -> bool {
    const ROWS: usize = 64;
    let separator = survey.separator();
    let below = survey.lines(Some(separator)).after(line.number).take(ROWS);
    let widths = below.map(|line| separator.filled(glimpse(line.text)).take(2).count());
    let widths: Vec<usize> = widths.filter(|&cells| cells > 0).collect();
    most(widths.iter().filter(|&&cells| cells == 2).count(), widths.len())
}

fn column_names<'a>(survey: &Survey<'a>) -> Option<Line<'a>> {
    let separator = survey.separator();
    let rows = top_rows(survey).enumerate();
    let mut wide = rows.filter(|(_, line)| separator.splits(glimpse(line.text))).enumerate();
    let (wide_above, (above, names)) =
        wide.find(|(_, (_, line))| column_names::head(separator.filled(glimpse(line.text))))?;
    (above < TOP_ROWS || wide_above <= 1 && is_above_pairs(survey, names)).then_some(names)
}

/// The row that `--header` skips where no names are known: the first, or the one below a title.
fn first_row<'a>(survey: &Survey<'a>) -> Option<Line<'a>> {
    let is_title = |line: Line<'_>| !survey.separator().splits(line.text);
    top_rows(survey).nth(usize::from(survey.title.is_some_and(is_title)))
}

/// The row that follows several titles.
fn below_titles<'a>(survey: &Survey<'a>) -> Option<Line<'a>> {
    let splits = |(_, line): &(usize, Line<'_>)| survey.separator().splits(glimpse(line.text));
    let (titles, line) = top_rows(survey).enumerate().find(splits)?;
    (titles > 1 && is_above_pairs(survey, line)).then_some(line)
}

/// The last row that is not cards. `given` is whether the user says that there is a header.
pub(super) fn find<'a>(survey: &Survey<'a>, given: Option<bool>) -> Option<Line<'a>> {
    match given {
        Some(false) => None,
        Some(true) => {
            column_names(survey).or_else(|| below_titles(survey)).or_else(|| first_row(survey))
        }
        None => column_names(survey).or(survey.title),
    }
}

/// Whether a header makes the file a pair deck, whatever its rows look like.
pub(super) fn heads_pairs(survey: &Survey<'_>, given: Option<bool>) -> bool {
    let separator = survey.separator();
    let header = match given {
        Some(false) => None,
        Some(true) => column_names(survey).or_else(|| first_row(survey)),
        None => column_names(survey),
    };
    let Some(header) = header.filter(|line| separator.splits(line.text)) else { return false };
    let mut below = survey.lines(Some(separator)).after(header.number).take(SAMPLE).peekable();
    if below.peek().is_none() {
        // One line of three or more cells is a list of words, even of these words.
        return separator.filled(header.text).nth(2).is_none();
    }
    // `English - Spanish` above lines that have no dash is only a title.
    below.any(|line| separator.cells(line.text).nth(1).is_some())
}

/// Watches the rows of a pair deck for the headers of further sections.
pub(super) struct LaterHeaders<'a> {
    separator: Separator,
    /// The header's cells, if it has two or more, and whether it starts with a quote.
    names: Option<(Vec<Cow<'a, str>>, bool)>,
    repeats: Vec<u32>,
    /// How many of the coming rows are in a likely place for a header. `None` ends the search.
    likely_rows: Option<usize>,
    dealt: Option<Remark>,
}

impl<'a> LaterHeaders<'a> {
    pub(super) fn below(
        header: Option<Line<'a>>,
        separator: Separator,
        given: Option<bool>,
    ) -> Self {
        let names = header.map(|line| glimpse(line.text)).filter(|text| separator.splits(text));
        let names = names.map(|text| (separator.filled(text).collect(), text.starts_with('"')));
        let likely_rows = if names.is_some() { 0 } else { MOST_TOP_ROWS };
        let likely_rows = Some(likely_rows).filter(|_| given != Some(false));
        Self { separator, names, repeats: Vec::new(), likely_rows, dealt: None }
    }

    /// Whether `line` is the header again. Quotes that the header lacks make it a pair, which is
    /// how one that reads `front,back` is written.
    pub(super) fn skips(&mut self, line: Line<'_>) -> bool {
        let cells = || self.separator.filled(glimpse(line.text));
        if let Some((names, is_quoted)) = &self.names {
            let mut cells = cells();
            let is_next =
                |name: &Cow<'_, str>| cells.next().is_some_and(|it| it.eq_ignore_ascii_case(name));
            if names.iter().all(is_next) && line.text.starts_with('"') == *is_quoted {
                self.repeats.push(line.number);
                return true;
            }
        }
        let Some(likely_rows) = self.likely_rows else { return false };
        if cells().nth(1).is_none() {
            self.likely_rows = Some(likely_rows.max(1));
        } else if (likely_rows > 0 || line.after_blank) && column_names::head(cells()) {
            let text = quote(&tidy(line.text));
            self.dealt = Some(Remark::HeaderDealt { line: line.number, text });
            self.likely_rows = None;
        } else {
            self.likely_rows = Some(likely_rows.saturating_sub(1));
        }
        false
    }

    pub(super) fn remarks(self) -> impl Iterator<Item = Remark> {
        let repeats = Some(self.repeats).filter(|lines| !lines.is_empty());
        repeats.map(|lines| Remark::HeaderRepeated { lines }).into_iter().chain(self.dealt)
    }
}
