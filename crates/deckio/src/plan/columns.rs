//! How one table is read: its header, its width and its sides.

use super::header::{self, Header};
use super::layout::Layout;
use super::profile::{Profile, measure};
use super::separators::commonest;
use super::shape::Shape;
use super::sides;
use crate::markup::Markup;
use crate::options::{ColumnRef, Format, ReadOptions};
use crate::table::{Mark, Row, Rows, Split, Statements, Table};
use crate::text::label::same_name;

#[derive(Default)]
pub(crate) struct TablePlan {
    shape: Shape,
    pub(crate) split: Split,
    /// How many lines are skipped before the others are grouped.
    titles: usize,
    pub(crate) header: Option<Header>,
    pub(crate) profile: Profile,
    /// The columns of the front and the back, for each of the tables that stand side by side.
    pub(crate) sides: Vec<[Vec<usize>; 2]>,
    /// Other sides that would do nearly as well.
    pub(crate) rival: Option<[usize; 2]>,
    /// Whether most rows have an empty line above them, which then sets nothing off.
    pub(crate) is_double_spaced: bool,
}

pub(super) struct Context<'a> {
    pub(super) layout: &'a Layout,
    pub(super) statements: &'a Statements,
    pub(super) options: &'a ReadOptions,
    pub(super) markup: Markup,
}

impl TablePlan {
    /// The plan that `heads` share. Their lone cells are split unless they are `wide`.
    pub(super) fn of(heads: &[&Table<'_>], is_wide: bool, context: &Context<'_>) -> Self {
        let &Context { layout, statements, options, markup } = context;
        let is_grouped = matches!(layout.format, Format::Alternating | Format::Blocks);
        let keeps_shape = !is_wide || layout.shape == Shape::Across;
        let mut plan = Self {
            shape: if keeps_shape { layout.shape.clone() } else { Shape::Lines },
            split: if is_wide { Split::default() } else { layout.split.clone() },
            titles: usize::from(is_grouped && !is_wide && options.header == Some(true)),
            ..Self::default()
        };
        let rows = plan.sample(heads);
        let has_sides = layout.format.gives_pairs() || options.sides.is_some();
        let is_marked = heads.iter().any(|table| table.has_header) && layout.shape != Shape::Across;
        let is_stated = statements.is_anki || matches!(plan.shape, Shape::Captions { .. });
        let index = match options.header {
            _ if rows.is_empty() || plan.titles > 0 => None,
            Some(false) => None,
            _ if is_marked || statements.is_verbatim => Some(0),
            None if is_stated || !has_sides => None,
            _ if !has_sides => Some(0),
            _ => header::find(&rows, options, markup),
        };
        plan.header = index.map(|index| Header::of(&rows, index));
        if !has_sides {
            return plan;
        }
        if let Some(line) = &statements.names
            && plan.header.is_none()
        {
            let cells = plan.split.cells(0, line, true).into_iter();
            let names = cells.map(|cell| (cell.column, cell.text.into_owned())).collect();
            plan.header = Some(Header { names, ..Header::default() });
        }
        if statements.separator.is_none() && !statements.is_anki || !options.separators.is_empty() {
            plan.fit_width(&rows, options);
        }

        let rows = plan.sample(heads);
        let rows = &rows[index.map_or(0, |index| index + 1).min(rows.len())..];
        plan.is_double_spaced =
            2 * rows.iter().filter(|row| row.after_gap).count() > rows.len() && rows.len() > 3;
        plan.profile = measure(rows, markup);
        plan.choose_sides(context);
        plan
    }

    pub(crate) fn rows<'a>(&self, table: &'a Table<'_>) -> Rows<'a> {
        self.shape.rows(table, &self.split, self.titles)
    }

    /// Whether a row is made of several lines, so that a lone one is half a pair.
    pub(crate) fn is_grouped(&self) -> bool {
        matches!(self.shape, Shape::Alternating { .. } | Shape::Blocks { .. })
    }

    fn sample<'a>(&self, heads: &[&'a Table<'_>]) -> Vec<Row<'a>> {
        let rows = heads.iter().flat_map(|table| self.rows(table));
        rows.filter(|row| row.mark() == Mark::Plain).take(1000).collect()
    }

    /// The number of the column that `wanted` means, if the table has it.
    pub(crate) fn column(&self, wanted: &ColumnRef) -> Option<usize> {
        let names = self.header.iter().flat_map(|header| &header.names);
        let text = wanted.to_string();
        let named = names.filter(|(_, name)| same_name(name, &text)).map(|name| name.0).next();
        let placed = wanted.position().filter(|number| self.profile.contains_key(number));
        if let ColumnRef::Number(_) = wanted { placed.or(named) } else { named.or(placed) }
    }

    /// A line with more separators than the others has them inside its last label.
    fn fit_width(&mut self, rows: &[Row<'_>], options: &ReadOptions) {
        let Some(separator) = self.split.separators.first().filter(|_| self.shape != Shape::Across)
        else {
            return;
        };
        let lines = || {
            rows.iter().filter(|row| row.cells.len() > 1).filter_map(|row| Some((row, row.source?)))
        };
        let mut widths: Vec<usize> = lines().map(|(_, line)| self.split.width_of(line)).collect();
        widths.sort_unstable();
        let Some((usual, regular)) = commonest(widths.iter().copied()) else { return };
        if separator.is("\t") {
            // Tabs that were typed to line the backs up vary in number, where a program's do not.
            let is_pair = |row: &&Row<'_>| {
                row.cells.len() == 2 && row.cells[0].column == rows[0].cells[0].column
            };
            let pairs = rows.iter().filter(is_pair).count();
            self.split.joins_runs = pairs > regular
                && 10 * pairs > 9 * widths.len()
                && self.header.as_ref().is_none_or(|header| header.names.len() <= 2);
            if let (true, Some(header)) = (self.split.joins_runs, &mut self.header) {
                header.names.iter_mut().zip(1..).for_each(|(name, number)| name.0 = number);
            }
            return;
        }
        // A program writes every column on most lines. Typed columns must be on nearly all.
        let is_written = separator.delimiter().is_some()
            && 2 * lines()
                .filter(|(_, line)| {
                    separator.find(line).is_some_and(|found| line[found.end..].starts_with(' '))
                })
                .count()
                < widths.len();
        let width = match separator.is(" ") {
            true => 2,
            false if is_written => usual,
            false => widths[widths.len() / 10],
        };
        let named = self.header.iter().flat_map(|header| &header.names).map(|name| name.0);
        let asked =
            options.sides.iter().flat_map(|sides| sides.columns()).filter_map(ColumnRef::position);
        self.split.width = named.chain(asked).chain([width]).max();
    }

    fn choose_sides(&mut self, &Context { statements, options, .. }: &Context<'_>) {
        if let Some(sides) = &options.sides {
            let side = |side: &[ColumnRef]| {
                side.iter().map(|column| self.column(column)).collect::<Option<_>>()
            };
            self.sides =
                side(&sides.front).zip(side(&sides.back)).map(<[_; 2]>::from).into_iter().collect();
            return;
        }
        let is_free = |number: &usize| !statements.own_columns.contains(number);
        let named = self.header.iter().flat_map(|header| &header.names).map(|name| name.0);
        let mut numbers: Vec<usize> =
            self.profile.keys().copied().chain(named).filter(is_free).collect();
        numbers.sort_unstable();
        numbers.dedup();
        if numbers.len() < 2 || matches!(self.shape, Shape::Captions { .. }) {
            numbers = (numbers.first().copied().unwrap_or(1)..).filter(is_free).take(2).collect();
        }
        // Where the names of the first columns come again, another table starts.
        if let Some(header) = &self.header
            && let Some([start, _]) = numbers
                .windows(2)
                .take(2)
                .find_map(|two| sides::repeats([two[0], two[1]], header).next())
        {
            numbers.retain(|&number| number < start);
        }
        let best = sides::choose(&numbers, &self.profile, self.header.as_ref());
        let beside = best
            .first()
            .zip(self.header.as_ref())
            .map(|(&first, header)| sides::repeats(first, header));
        let all = best.first().copied().into_iter().chain(beside.into_iter().flatten());
        self.sides = all.map(|sides| sides.map(|side| vec![side])).collect();
        self.rival = best.get(1).copied();
    }
}
