//! Rows of cells. Nothing after this stage knows what kind of file they came from.
//!
//! Text is CSV only loosely, which is why no CSV crate splits it: a separator may be several
//! characters long, and a quote that does not enclose a whole cell is just a character.

mod cut;
mod entry;
mod lines;
pub(crate) mod marker;
mod preamble;
pub(crate) mod quotes;
mod row;
mod separator;
mod sheet;
mod split;
pub(crate) mod symbols;

use std::rc::Rc;

use memo_core::Label;

pub(crate) use self::cut::Cut;
pub(crate) use self::entry::starts_with_part_of_speech;
pub(crate) use self::lines::{Line, Lines};
pub(crate) use self::preamble::{Anki, Preamble};
pub(crate) use self::row::{Cell, Row, groups};
pub(crate) use self::separator::{Separator, is_dash, is_sign};
pub(crate) use self::sheet::{ITEM_LEVEL, Sheet, SheetKind};
pub(crate) use self::split::Split;
use crate::label::trim;

/// The rows that a guess looks at.
pub(crate) const SAMPLE: usize = 1000;

/// Rows that can be walked any number of times. Text is split as it is walked, so a million lines
/// take no memory.
#[derive(Clone, Debug)]
pub(crate) struct Table<'a> {
    source: Source<'a>,
    /// How a line becomes cells. A sheet of several columns has its cells already.
    pub(crate) split: Split,
    /// How a line that lacks its separator does.
    pub(crate) spares: Vec<Split>,
    /// The separator of empty columns, which comes off both ends of each line.
    pub(crate) padding: Option<char>,
    /// Whether a list's number or bullet comes off each line.
    pub(crate) has_markers: bool,
    /// Whether the user wants those kept.
    pub(crate) keeps_markers: bool,
    /// Whether a line that starts with `#` is passed over.
    pub(crate) has_comments: bool,
    /// Whether one that starts with an arrow is.
    pub(crate) has_examples: bool,
    /// Whether a line such as `-----` is, as an empty one would be.
    pub(crate) has_rules: bool,
    /// Whether `=====` parts the entries, so that nothing else leaves a gap.
    pub(crate) has_double_rules: bool,
    /// Whether the first row is known to be a header.
    pub(crate) is_headed: bool,
    /// Whether other tables of the file start with the same row.
    pub(crate) shares_header: bool,
}

#[derive(Clone, Debug)]
enum Source<'a> {
    Text(Lines<'a>),
    /// A sheet of one column, whose cells can be split like lines.
    Column(Rc<Sheet>),
    Grid(Rc<Sheet>),
}

impl<'a> Table<'a> {
    pub(crate) fn of_text(lines: Lines<'a>) -> Self {
        Self::new(Source::Text(lines))
    }

    pub(crate) fn of_sheet(sheet: Sheet) -> Self {
        let source = if sheet.has_columns() { Source::Grid } else { Source::Column };
        Self { is_headed: sheet.kind == SheetKind::Headed, ..Self::new(source(Rc::new(sheet))) }
    }

    fn new(source: Source<'a>) -> Self {
        let (padding, has_markers, keeps_markers, has_comments, has_rules, is_headed) =
            Default::default();
        Self {
            source,
            split: Split::Whole,
            spares: Vec::new(),
            padding,
            has_markers,
            keeps_markers,
            has_comments,
            has_examples: false,
            has_rules,
            has_double_rules: false,
            is_headed,
            shares_header: false,
        }
    }

    pub(crate) fn split_by(&self, split: Split) -> Self {
        Self { split, spares: Vec::new(), ..self.clone() }
    }

    /// The sheet that holds it, unless it is plain text.
    pub(crate) fn sheet(&self) -> Option<&Sheet> {
        match &self.source {
            Source::Text(_) => None,
            Source::Column(sheet) | Source::Grid(sheet) => Some(sheet),
        }
    }

    /// What the file says that it is.
    pub(crate) fn kind(&self) -> Option<SheetKind> {
        self.sheet().map(|sheet| sheet.kind)
    }

    /// Whether it is the text of a document, outside its tables.
    pub(crate) fn is_text(&self) -> bool {
        matches!(self.kind(), Some(SheetKind::Items | SheetKind::Lines | SheetKind::Outline))
    }

    /// Whether the file itself parts the cells.
    pub(crate) fn is_grid(&self) -> bool {
        matches!(self.source, Source::Grid(_))
    }

    /// The lines before they are split, without the headings. A grid has none.
    pub(crate) fn lines(&self) -> Box<dyn Iterator<Item = Line<'_>> + '_> {
        match &self.source {
            Source::Text(lines) => Box::new(lines.clone().filter_map(|line| self.trimmed(line))),
            Source::Column(sheet) => {
                Box::new(sheet.rows().filter_map(|row| self.trimmed(row.as_line()?)))
            }
            Source::Grid(_) => Box::new(std::iter::empty()),
        }
    }

    /// The rows that hold anything, headings included.
    pub(crate) fn rows<'t>(&'t self) -> Box<dyn Iterator<Item = Row<'t>> + 't> {
        let mut after_gap = false;
        let mut row_of = move |line: Line<'t>, is_text| {
            let row = self.trimmed(line).map(|line| self.row(line, is_text));
            let Some(row) = row.filter(|row| !row.cells.is_empty()) else {
                after_gap |= !self.has_double_rules || line.text.contains("==");
                return None;
            };
            let was_gap = std::mem::take(&mut after_gap);
            Some(Row { after_gap: was_gap || row.after_gap && !self.has_double_rules, ..row })
        };
        match &self.source {
            Source::Text(lines) => Box::new(lines.clone().filter_map(move |it| row_of(it, true))),
            Source::Column(sheet) => Box::new(sheet.rows().filter_map(move |row| {
                if let Some(line) = row.as_line() { row_of(line, false) } else { Some(row) }
            })),
            Source::Grid(sheet) => Box::new(sheet.rows()),
        }
    }

    /// Its lines, if each row is just one of them, unquoted. It spares making them.
    pub(crate) fn bare_lines(&self) -> Option<Lines<'a>> {
        let Source::Text(lines) = &self.source else { return None };
        let is_bare = self.split == Split::Whole
            && self.padding.is_none()
            && !self.has_markers
            && !self.has_comments
            && !self.has_examples
            && !self.has_rules;
        is_bare.then(|| lines.clone())
    }

    /// The rows that are not headings. A heading leaves the gap that was above it.
    pub(crate) fn body(&self) -> impl Iterator<Item = Row<'_>> {
        let mut after_gap = false;
        self.rows().filter_map(move |mut row| {
            row.after_gap |= after_gap;
            after_gap = row.after_gap && row.heading.is_some();
            row.heading.is_none().then_some(row)
        })
    }

    /// The first rows that are not headings, cut to a width that no real table reaches.
    pub(crate) fn sample(&self) -> Vec<Row<'_>> {
        const WIDEST: usize = 256;
        let mut rows: Vec<Row<'_>> = Vec::new();
        for mut row in self.body().take(SAMPLE) {
            row.cells.truncate(WIDEST);
            row.cells.shrink_to_fit();
            rows.push(row);
        }
        rows
    }

    #[inline]
    fn row<'l>(&self, line: Line<'l>, is_text: bool) -> Row<'l> {
        let row = self.split.row(line, is_text);
        let width = if let Split::Into(cut) = &self.split { cut.width } else { 2 };
        let has_enough = |it: &Separator| it.spans(line.text).nth(width - 1).is_some();
        if row.width() >= width
            || self.spares.is_empty()
            || self.split.separator().is_some_and(has_enough)
        {
            return row;
        }
        let mut others = self.spares.iter().map(|spare| spare.row(line, is_text));
        others.find(|other| other.width() > row.width()).unwrap_or(row)
    }

    #[inline]
    fn trimmed<'l>(&self, mut line: Line<'l>) -> Option<Line<'l>> {
        if self.has_comments && line.text.starts_with('#')
            || self.has_examples && marker::is_arrowed(line.text)
            || self.has_rules && is_rule(line.text)
        {
            return None;
        }
        if let Some(padding) = self.padding {
            line.text = Separator::Char(padding).strip(line.text);
        }
        if self.has_markers {
            line.text = marker::split(line.text).map_or(line.text, |(_, item)| item);
        }
        (!trim(line.text).is_empty()).then_some(line)
    }
}

/// Whether `line` is only drawn, to part entries or to underline a title.
pub(crate) fn is_rule(line: &str) -> bool {
    matches!(line.trim(), "--" | "==")
        || line.chars().all(|c| "-=_*~─━═—+|:,;\t ".contains(c))
            && ["---", "===", "___", "***", "~~~", "──", "━━", "══", "——"]
                .iter()
                .any(|it| line.contains(it))
}

/// Whether `part` is more than half of `whole`.
pub(crate) fn most(part: usize, whole: usize) -> bool {
    2 * part > whole
}

/// As much of `line` as a guess needs, so that an endless one is soon refused. It is more than a
/// spreadsheet's widest row of empty cells.
pub(crate) fn glimpse(line: &str) -> &str {
    const BYTES: usize = 1 << 15;
    if line.len() <= BYTES {
        return line;
    }
    let start = &line[..line.floor_char_boundary(BYTES)];
    // Half a word would mislead, but a far-off space is not the edge of one.
    start
        .rsplit_once(' ')
        .filter(|(_, cut)| cut.len() < Label::MAX_CHARS)
        .map_or(start, |(words, _)| words)
}
