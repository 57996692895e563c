//! Which layout a file is in, and how its lines are split. The first rule that fits decides.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use super::names;
use super::sample::{Sample, line_of};
use super::separators::{self, Found};
use super::shape::{Shape, caption, is_row_of_characters};
use crate::markup::cloze::has_cloze;
use crate::options::{Format, ReadOptions, Separator};
use crate::table::{Body, Document, Row, Split, Twins};
use crate::text::label::is_one_character;

pub(super) struct Layout {
    pub(super) format: Format,
    /// For the tables that are only lines.
    pub(super) split: Split,
    pub(super) shape: Shape,
    /// Whether those tables are dealt at all. Beside a table of pairs they are usually prose.
    pub(super) deals_lines: bool,
}

/// What says that a file holds pairs, from the strongest down.
#[derive(Clone, Copy, PartialEq)]
enum Evidence {
    /// A line has the usual names of columns.
    Header,
    /// Cloze marks or captions.
    Marks,
    /// It has columns.
    Table,
    /// Its lines split alike.
    Regular,
    None,
}

impl Layout {
    fn new(format: Format, split: Split, shape: Shape) -> Self {
        Self { format, split, shape, deals_lines: true }
    }

    pub(super) fn of(document: &Document<'_>, sample: &Sample<'_>, options: &ReadOptions) -> Self {
        let is_stated = document.statements.is_anki || document.statements.is_verbatim;
        let is_list = options.sides.as_ref().map(|sides| sides.back.is_empty());
        let format = match (options.format, is_list) {
            (None | Some(Format::Pairs), Some(true)) => Format::List,
            (None, None) if !is_stated => return Self::infer(document, sample, options),
            (format, _) => format.unwrap_or(Format::Pairs),
        };
        let mut split = Split::default();
        split.marker =
            sample.marker(options.strip_markup, &split).filter(|_| format != Format::Cards);
        let (lines, gaps) = (&sample.lines, sample.rows.iter().filter(|row| row.after_gap).count());
        let shape = match format {
            Format::Cards => Shape::Lines,
            Format::Alternating => {
                Shape::Alternating { spans_gaps: 10 * (gaps + 1) > 9 * lines.len() }
            }
            Format::Blocks => sample.blocks().unwrap_or(Shape::Blocks { from_headings: false }),
            Format::Across => {
                return Self::new(format, Self::pairs(sample, options).0.split, Shape::Across);
            }
            Format::Rows | Format::List if is_list.is_none() => {
                let splits_most = |own: &&str| {
                    2 * lines.iter().filter(|line| line.trim().contains(*own)).count()
                        >= lines.len()
                };
                let spaces = (format == Format::Rows || lines.len() == 1).then_some(" ");
                let usual = ["\t", ";", ","].into_iter().chain(spaces).find(splits_most);
                split.separators =
                    given(sample, options).unwrap_or(Vec::from_iter(usual.map(Separator::named)));
                let is_run =
                    format == Format::Rows && lines.len() == 1 && split.separators.is_empty();
                if is_run { Shape::Characters } else { Shape::Lines }
            }
            _ => return Self { format, ..Self::pairs(sample, options).0 },
        };
        Self::new(format, split, shape)
    }

    fn infer(document: &Document<'_>, sample: &Sample<'_>, options: &ReadOptions) -> Self {
        let (pairs, evidence) = Self::pairs(sample, options);
        let cards = Self::new(Format::Cards, Split::default(), Shape::Lines);
        let twins =
            LazyCell::new(|| Twins::among(cards.rows(document).filter_map(|row| line_of(&row))));
        let is_text = document.tables.iter().all(|table| matches!(table.body, Body::Text { .. }));
        let is_header = |line| {
            !twins.has(line)
                && names::are_header(pairs.split.cells(0, line, true).iter().map(|cell| &cell.text))
        };
        let is_deck = || match (evidence, &sample.lines[..]) {
            _ if !sample.wide_rows.is_empty() || !options.separators.is_empty() => false,
            (_, [line, _]) if is_row_of_characters(line) && twins.lead() == 2 => false,
            (Evidence::Header, [first, ..]) if first.contains('\t') || is_header(first) => false,
            (Evidence::Table, lines) => {
                is_text && !lines.concat().contains('\t') && twins.are_even()
            }
            (Evidence::Header | Evidence::Marks, _) => twins.lead() > 0,
            (Evidence::Regular | Evidence::None, _) => twins.lead() >= 0,
        };
        let first = sample.wide_rows.iter().find(|row| row.cells.len() > 1);
        let is_stated = matches!(evidence, Evidence::Header | Evidence::Marks)
            || options.header == Some(true) && evidence != Evidence::None && sample.lines.len() > 2
            || first.is_some_and(|row| names::are_header(row.texts()));
        let rows = (!is_stated).then(|| pairs.rows_of_twins(document, sample, options)).flatten();
        let start: Vec<_> = pairs.rows(sample.head).take(3).collect();
        let layout = match (rows, &start[..]) {
            (None, _) if evidence == Evidence::None => None,
            _ if is_deck() => None,
            (Some(rows), _) => Some(rows),
            // One line of words is no pair.
            (None, [row]) if row.cells.len() > 2 && !is_stated => None,
            (None, [one, other]) if !is_stated && runs_across(one, other) => {
                Some(Self::new(Format::Across, pairs.split, Shape::Across))
            }
            _ => Some(pairs),
        };
        drop(twins);
        layout.unwrap_or(cards)
    }

    /// The best way to read the lines as pairs, and what speaks for reading them so.
    fn pairs(sample: &Sample<'_>, options: &ReadOptions) -> (Self, Evidence) {
        let (lines, statements) = (&sample.lines[..], &sample.head.statements);
        let (given, keeps_markup) = (given(sample, options), options.strip_markup == Some(false));
        let of = |split, shape| Self::new(Format::Pairs, split, shape);
        let captions = |side| {
            lines.iter().filter_map(|line| caption(line)).filter(|own| own.0 == side).count()
        };
        match lines {
            _ if given.is_some() || !sample.wide_rows.is_empty() => {}
            [line] if let Some([between, within]) = packed(line) => {
                return (of(Split::at(within), Shape::Packed(between)), Evidence::Regular);
            }
            [_, ..] if 4 * captions(1).min(captions(2)) >= lines.len() => {
                return (
                    of(Split::default(), Shape::Captions { keeps_them: keeps_markup }),
                    Evidence::Marks,
                );
            }
            _ => {}
        }
        // A tab after a bullet is only Word's way to indent.
        let unmarked = if statements.is_delimited { lines.to_vec() } else { sample.unmarked() };
        let found = match &given {
            Some(separators) => Found::at(separators[0].clone(), lines),
            None => separators::best(&unmarked, statements.is_delimited),
        };
        let parted = found.as_ref().map_or(0, |found| found.rows.len());
        let is_delimited =
            found.as_ref().is_some_and(|found| found.separator.delimiter().is_some());
        // In a later column of a table, a cloze is only an example.
        let table = found.as_ref().filter(|found| is_delimited && found.has_three_columns());
        let fronts =
            table.map_or(lines.to_vec(), |found| found.rows.iter().map(|row| &*row[0]).collect());
        let has_gaps = 2 * fronts.iter().filter(|front| has_cloze(front)).count() > lines.len();
        let is_written =
            is_delimited && (statements.is_delimited || statements.separator.is_some());
        let evidence = match &found {
            _ if has_gaps && !keeps_markup => Evidence::Marks,
            Some(found) if found.has_header(lines) => Evidence::Header,
            Some(found) if found.separator.is("\t") && 2 * parted > lines.len() => Evidence::Table,
            _ if is_written && 2 * parted >= lines.len() => Evidence::Table,
            _ if !options.separators.is_empty() => Evidence::Regular,
            Some(found) if 3 * parted >= 2 * lines.len() && found.has_varied_fronts() => {
                Evidence::Regular
            }
            _ => Evidence::None,
        };
        let is_usable = |own: &Separator| evidence != Evidence::Marks || own.is("\t");
        let found = found.map(|found| found.separator).filter(is_usable);
        let mut split =
            Split { separators: given.unwrap_or(Vec::from_iter(found)), ..Split::default() };
        split.joins_runs =
            !statements.is_anki && split.separators.iter().any(|own| own.is(" ") || own.is("  "));
        // What stands in a table's first cell is its label. `1.` before a tab is a cell of its own.
        let has_cells = statements.is_anki
            || statements.is_verbatim
            || split.separators.iter().any(|own| own.is("\t"))
            || is_delimited && matches!(evidence, Evidence::Table | Evidence::Header);
        split.marker = sample.marker(options.strip_markup, &split).filter(|_| !has_cells);
        let is_list = !options.separators.is_empty()
            || evidence != Evidence::None && parted > sample.wide_rows.len();
        let layout =
            Self { deals_lines: is_list || sample.wide_rows.is_empty(), ..of(split, Shape::Lines) };
        (layout, if sample.wide_rows.is_empty() { evidence } else { Evidence::Table })
    }

    /// The way to split the file into cells of which most, in every column, have a twin.
    fn rows_of_twins(
        &self,
        file: &Document<'_>,
        sample: &Sample<'_>,
        options: &ReadOptions,
    ) -> Option<Self> {
        let mut separators = self.split.separators.clone();
        separators.retain(|own| own.delimiter().is_some());
        // The best separator for pairs may be only a title's dash or colon.
        let is_open = separators.is_empty() && given(sample, options).is_none();
        let others = [";", ","].map(Separator::named).into_iter().filter(|_| is_open);
        let splits = others.map(Split::at).chain([Split { separators, ..Split::default() }]);
        let mut ways = Vec::from_iter(splits.map(|split| (split, Shape::Lines)));
        let is_run = matches!(sample.lines[..], [line] if !line.trim().contains(' '));
        ways.push((Split::default(), Shape::Spaced));
        ways.extend(is_run.then_some((Split::default(), Shape::Characters)));
        ways.into_iter().map(|(split, shape)| Self::new(Format::Rows, split, shape)).find(
            |layout| {
                let (split, whole): (Vec<_>, Vec<_>) =
                    layout.rows(sample.head).partition(|row| row.cells.len() > 1);
                let cells: Vec<_> = split.iter().flat_map(|row| &row.cells).collect();
                let is_symbol =
                    |text: &str| is_one_character(text) && !text.contains(char::is_numeric);
                let symbols = cells.iter().filter(|cell| is_symbol(&cell.text)).count();
                let is_pairs = cells.len() == 2 * split.len() && 3 * symbols < 2 * cells.len();
                if cells.len() < 2 * whole.len().max(1) || is_pairs {
                    return false;
                }
                let twins =
                    Twins::among(layout.rows(file).flat_map(|row| row.cells).map(|cell| cell.text));
                let mut columns = BTreeMap::<usize, [usize; 2]>::new();
                for cell in cells {
                    let has_twin = cell.text == "*" || twins.has(&cell.text);
                    columns.entry(cell.column).or_default()[usize::from(has_twin)] += 1;
                }
                let is_word = layout.shape == Shape::Characters && !twins.are_even();
                twins.lead() > 0
                    && !is_word
                    && columns.values().all(|&[singles, twins]| singles <= twins.max(1))
            },
        )
    }

    fn rows<'a>(&self, document: &'a Document<'_>) -> impl Iterator<Item = Row<'a>> {
        document.tables.iter().flat_map(|table| self.shape.rows(table, &self.split, false))
    }
}

/// The separators that the user or the file names.
fn given(sample: &Sample<'_>, options: &ReadOptions) -> Option<Vec<Separator>> {
    let statements = &sample.head.statements;
    let stated =
        statements.separator.clone().or(statements.is_verbatim.then(|| Separator::named(",")));
    Some(options.separators.clone()).filter(|own| !own.is_empty()).or(stated.map(|own| vec![own]))
}

/// What stands between the pairs of `cat,gato;dog,perro`, and what within each.
fn packed(line: &str) -> Option<[Separator; 2]> {
    let ways = [";", "|", ","].map(|own| ["\t", "=", " - ", ":", ","].map(|within| [own, within]));
    ways.into_iter().flatten().map(|names| names.map(Separator::named)).find(|separators| {
        let [between, within] = separators.clone().map(Split::at);
        let pieces = between.cells(0, line, true);
        let pairs = pieces.iter().filter(|piece| within.cells(0, &piece.text, true).len() == 2);
        pieces.len() > 1 && 10 * pairs.count() > 9 * pieces.len()
    })
}

/// Whether two rows are long, and unlike the rows of a table share no cell.
fn runs_across(one: &Row<'_>, other: &Row<'_>) -> bool {
    one.texts().zip(other.texts()).take_while(|(front, back)| front != back).count() >= 5
}
