//! Which layout a file is in, and how its lines are split. The first rule that fits decides.

use std::borrow::Cow;
use std::cell::LazyCell;

use unicode_segmentation::UnicodeSegmentation;

use super::names;
use super::sample::{Sample, line_of};
use super::separators::{self, Found};
use super::shape::{Shape, caption};
use super::symbols::is_row_of_characters;
use crate::markup::cloze::has_cloze;
use crate::options::{Format, ReadOptions, Separator};
use crate::table::{Body, Document, Row, Split, Twins};
use crate::text::label::is_one_character;

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(crate) format: Format,
    /// For the tables that are only lines.
    pub(crate) split: Split,
    pub(super) shape: Shape,
    /// Whether those tables are dealt at all. Beside a table of pairs they are usually prose.
    pub(super) deals_lines: bool,
}

impl Layout {
    fn new(format: Format, split: Split, shape: Shape) -> Self {
        Self { format, split, shape, deals_lines: true }
    }

    fn cards() -> Self {
        Self::new(Format::Cards, Split::default(), Shape::Lines)
    }

    pub(super) fn find(
        document: &Document<'_>,
        sample: &Sample<'_>,
        options: &ReadOptions,
    ) -> Self {
        let statements = &document.statements;
        let is_list = options.sides.as_ref().map(|sides| sides.back.is_empty());
        let format = match (options.format, is_list) {
            (None | Some(Format::Pairs), Some(true)) => Some(Format::List),
            (None, Some(false)) => Some(Format::Pairs),
            (None, None) => (statements.is_anki || statements.is_verbatim).then_some(Format::Pairs),
            (format, _) => format,
        };
        let whole = || Split { marker: sample.marker(options, |_| false), ..Split::default() };
        match format {
            None => Self::infer(document, sample, options),
            Some(Format::Cards) => Self::cards(),
            Some(format @ Format::Alternating) => Self::new(
                format,
                whole(),
                Shape::Alternating { is_double_spaced: sample.is_double_spaced() },
            ),
            Some(format @ Format::Blocks) => Self::new(
                format,
                whole(),
                sample.blocks().unwrap_or(Shape::Blocks { from_headings: false }),
            ),
            Some(format @ Format::Across) => {
                Self::new(format, Self::pairs(sample, options).0.split, Shape::Across)
            }
            Some(format @ Format::List) if is_list.is_some() => {
                Self { format, ..Self::pairs(sample, options).0 }
            }
            Some(format @ (Format::Rows | Format::List)) => {
                let (mut layout, lines) = (Self::new(format, whole(), Shape::Lines), &sample.lines);
                let splits_most = |text: &&str| {
                    2 * lines.iter().filter(|line| line.trim().contains(*text)).count()
                        >= lines.len()
                };
                let spaces = (format == Format::Rows || lines.len() == 1).then_some(" ");
                let usual = ["\t", ";", ","]
                    .into_iter()
                    .chain(spaces)
                    .find(splits_most)
                    .map(Separator::text);
                layout.split.separators =
                    given(sample, options).or(usual.map(|usual| vec![usual])).unwrap_or_default();
                if format == Format::Rows && lines.len() == 1 && layout.split.separators.is_empty()
                {
                    layout.shape = Shape::Characters;
                }
                layout
            }
            Some(Format::Pairs) => Self::pairs(sample, options).0,
        }
    }

    fn infer(document: &Document<'_>, sample: &Sample<'_>, options: &ReadOptions) -> Self {
        let (pairs, evidence) = Self::pairs(sample, options);
        let twins = LazyCell::new(|| {
            let rows = document.tables.iter().flat_map(|table| table.rows(&Split::default()));
            Twins::among(rows.filter_map(|row| line_of(&row)).map(Cow::Borrowed))
        });
        let is_text = document.tables.iter().all(|table| matches!(table.body, Body::Text(..)));
        let is_deck = || {
            let is_one_row = matches!(sample.lines[..], [line, _] if is_row_of_characters(line));
            let is_even =
                || twins.are_even() && !sample.lines.iter().any(|line| line.contains('\t'));
            match evidence {
                _ if !sample.wide_rows.is_empty()
                    || !options.separators.is_empty()
                    || is_one_row =>
                {
                    false
                }
                Evidence::Header(header)
                    if pairs.split.separators[0].is("\t") || !twins.has(header) =>
                {
                    false
                }
                Evidence::Table => is_text && is_even(),
                Evidence::Header(_) | Evidence::Marks => twins.against_singles().is_gt(),
                Evidence::Regular | Evidence::None => twins.against_singles().is_ge(),
            }
        };
        let first_row = sample.wide_rows.iter().find(|row| row.cells.len() > 1);
        let is_stated = matches!(evidence, Evidence::Header(_) | Evidence::Marks)
            || options.header == Some(true) && evidence != Evidence::None && sample.lines.len() > 2
            || first_row.is_some_and(|row| names::are_header(row.texts()));
        let rows = (!is_stated).then(|| Self::rows_of_twins(document, sample, &pairs)).flatten();
        let split_rows: Vec<_> =
            sample.head.tables.iter().flat_map(|table| table.rows(&pairs.split)).take(3).collect();
        match (rows, &split_rows[..]) {
            (None, _) if evidence == Evidence::None => Self::cards(),
            _ if is_deck() => Self::cards(),
            (Some(rows), _) => rows,
            // One line of words is no pair.
            (None, [row]) if row.cells.len() > 2 && pairs.shape == Shape::Lines => Self::cards(),
            (None, [one, other]) if !is_stated && runs_across(one, other) => {
                Self::new(Format::Across, pairs.split, Shape::Across)
            }
            _ => pairs,
        }
    }

    /// The best way to read the lines as pairs, and what speaks for reading them so.
    fn pairs<'a>(sample: &Sample<'a>, options: &ReadOptions) -> (Self, Evidence<'a>) {
        let (lines, statements) = (&sample.lines[..], &sample.head.statements);
        let mut layout = Self::new(Format::Pairs, Split::default(), Shape::Lines);
        let is_most = |count: usize| 2 * count > lines.len();
        let finds =
            !statements.is_verbatim && options.separators.is_empty() && sample.wide_rows.is_empty();
        let captions = |side| {
            lines.iter().filter(|line| caption(line).is_some_and(|found| found.0 == side)).count()
        };
        if finds && captions(1) > 0 && 4 * captions(1).min(captions(2)) >= lines.len() {
            layout.shape = Shape::Captions { keeps_them: options.strip_markup == Some(false) };
            return (layout, Evidence::Marks);
        }
        if let (true, [line]) = (finds, lines)
            && let Some((between, within)) = packed(line)
        {
            return (
                Self::new(Format::Pairs, Split::at(within), Shape::Packed(between)),
                Evidence::Regular,
            );
        }

        // A tab after a bullet is only Word's way to indent.
        let unmarked = if statements.is_delimited { lines.to_vec() } else { sample.unmarked() };
        let found = match given(sample, options) {
            Some(separators) => {
                layout.split.separators = separators;
                Found::at(layout.split.separators[0].clone(), lines)
            }
            None => separators::best(&unmarked, statements.is_delimited),
        };
        let split_lines = found.as_ref().map_or(0, |found| found.rows.len());
        // In a later column of a table, a cloze is only an example.
        let table = found
            .as_ref()
            .filter(|found| found.separator.delimiter().is_some() && found.has_three_columns());
        let fronts =
            table.map_or(lines.to_vec(), |found| found.rows.iter().map(|row| &*row[0]).collect());
        let has_gaps = is_most(fronts.iter().filter(|front| has_cloze(front)).count());
        let evidence = match &found {
            _ if has_gaps && options.strip_markup != Some(false) => Evidence::Marks,
            Some(found) if found.has_header(lines) => Evidence::Header(
                lines.iter().find(|line| found.separator.find(line).is_some()).unwrap_or(&""),
            ),
            Some(found) if found.separator.is("\t") && is_most(split_lines) => Evidence::Table,
            Some(found)
                if found.separator.delimiter().is_some()
                    && 2 * split_lines >= lines.len()
                    && (statements.is_delimited || statements.separator.is_some()) =>
            {
                Evidence::Table
            }
            _ if !options.separators.is_empty() => Evidence::Regular,
            Some(found) if 3 * split_lines >= 2 * lines.len() && found.has_varied_fronts() => {
                Evidence::Regular
            }
            _ => Evidence::None,
        };
        let found = found.filter(|found| evidence != Evidence::Marks || found.separator.is("\t"));
        if let (true, Some(found)) = (layout.split.separators.is_empty(), found) {
            layout.split = Split::at(found.separator);
        }
        layout.split.joins_runs |=
            !statements.is_anki && layout.split.separators.iter().any(|own| own.is(" "));
        // What stands in a table's first cell is its label. `1.` before a tab is a cell of its own.
        let is_tabbed = layout.split.separators.iter().any(|own| own.is("\t"));
        let has_cells = is_tabbed
            || statements.is_anki
            || statements.is_verbatim
            || evidence == Evidence::Table
            || matches!(evidence, Evidence::Header(_))
                && layout.split.separators.iter().all(|own| own.delimiter().is_some());
        if !has_cells {
            let is_entry =
                |line: &str| layout.split.separators.iter().any(|own| own.find(line).is_some());
            layout.split.marker = sample.marker(options, is_entry);
        }
        if sample.wide_rows.is_empty() {
            return (layout, evidence);
        }
        layout.deals_lines = !options.separators.is_empty()
            || evidence != Evidence::None && split_lines > sample.wide_rows.len();
        (layout, Evidence::Table)
    }

    /// The way to split the file into cells of which most, in every column, have a twin.
    fn rows_of_twins(document: &Document<'_>, sample: &Sample<'_>, pairs: &Self) -> Option<Self> {
        let is_delimited = pairs.split.separators.iter().all(|own| own.delimiter().is_some());
        let split = Split { separators: pairs.split.separators.clone(), ..Split::default() };
        let is_run = matches!(sample.lines[..], [line] if !line.trim().contains(' ') && Twins::among(line.graphemes(true).map(Cow::Borrowed)).are_even());
        let ways = [
            (is_delimited || !sample.wide_rows.is_empty()).then_some((split, Shape::Lines)),
            sample.wide_rows.is_empty().then_some((Split::default(), Shape::Spaced)),
            is_run.then_some((Split::default(), Shape::Characters)),
        ];
        let mut ways =
            ways.into_iter().flatten().map(|(split, shape)| Self::new(Format::Rows, split, shape));
        ways.find(|layout| {
            let rows = |document| layout.all_rows(document);
            let sample: Vec<Row<'_>> = rows(sample.head).collect();
            let (split, whole): (Vec<_>, Vec<_>) =
                sample.iter().partition(|row| row.cells.len() > 1);
            let cells = || split.iter().flat_map(|row| &row.cells);
            let is_symbol = |text: &str| is_one_character(text) && !text.contains(char::is_numeric);
            let symbols = cells().filter(|cell| is_symbol(&cell.text)).count();
            let is_wide = split.iter().any(|row| row.cells.len() > 2);
            if cells().count() <= 2 * whole.len() || !is_wide && 3 * symbols < 2 * cells().count() {
                return false;
            }
            let twins = Twins::among(
                layout.all_rows(document).flat_map(|row| row.cells).map(|cell| cell.text),
            );
            let mut columns = std::collections::BTreeMap::<usize, [usize; 2]>::new();
            for cell in cells() {
                columns.entry(cell.column).or_default()
                    [usize::from(cell.text == "*" || twins.has(&cell.text))] += 1;
            }
            let has_twins = |&[singles, twins]: &[usize; 2]| singles <= twins.max(1);
            columns.values().all(has_twins) && twins.against_singles().is_gt()
        })
    }

    fn all_rows<'a>(&'a self, document: &'a Document<'_>) -> impl Iterator<Item = Row<'a>> {
        document.tables.iter().flat_map(|table| self.shape.rows(table, &self.split, 0))
    }
}

/// What says that a file holds pairs, from the strongest down.
#[derive(Clone, Copy, PartialEq)]
enum Evidence<'a> {
    /// This line has the usual names of columns.
    Header(&'a str),
    /// Cloze marks or captions.
    Marks,
    /// It has columns.
    Table,
    /// Its lines split alike.
    Regular,
    None,
}

/// The separators that the user or the file names.
fn given(sample: &Sample<'_>, options: &ReadOptions) -> Option<Vec<Separator>> {
    let statements = &sample.head.statements;
    let stated =
        statements.separator.clone().or(statements.is_verbatim.then(|| Separator::text(",")));
    Some(options.separators.clone()).filter(|own| !own.is_empty()).or(stated.map(|own| vec![own]))
}

/// What stands between the pairs of `cat,gato;dog,perro`, and what within each.
fn packed(line: &str) -> Option<(Separator, Separator)> {
    let separators =
        |texts: &'static [&str]| texts.iter().filter_map(|text| text.parse::<Separator>().ok());
    separators(&[";", "|", ","]).find_map(|between| {
        let pieces = Split::at(between.clone()).cells(0, line, true);
        let parts_each = |within: &Separator| {
            let has_two = |text: &str| Split::at(within.clone()).cells(0, text, true).len() == 2;
            10 * pieces.iter().filter(|piece| has_two(&piece.text)).count() > 9 * pieces.len()
        };
        let within = separators(&["\t", "=", " - ", ":", ","])
            .find(parts_each)
            .filter(|_| pieces.len() > 1)?;
        Some((between, within))
    })
}

/// Whether two rows are long, and neither has a cell that is in the other.
fn runs_across(one: &Row<'_>, other: &Row<'_>) -> bool {
    const LONG: usize = 5;
    one.cells.len().min(other.cells.len()) >= LONG
        && one.texts().zip(other.texts()).filter(|(a, b)| a == b).count() * LONG < one.cells.len()
}
