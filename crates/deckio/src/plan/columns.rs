//! How one table is read: its header, its width, its sides and its headings.

use super::header::{self, Header};
use super::profile::{Profile, measure};
use super::{layout::Layout, separators::commonest, shape::Shape, sides};
use crate::markup::Markup;
use crate::options::{ColumnRef, Format, ReadOptions};
use crate::table::{Mark, Row, Rows, Split, Statements, Table};
use crate::text::label::{is_in_capitals, same_name};

#[derive(Default)]
pub(crate) struct TablePlan {
    shape: Shape,
    pub(crate) split: Split,
    /// Whether a line is skipped before the others are grouped.
    has_title: bool,
    pub(crate) header: Option<Header>,
    pub(crate) profile: Profile,
    /// The columns of the front and the back, for each of the tables that stand side by side.
    pub(crate) sides: Vec<[Vec<usize>; 2]>,
    /// Other sides that would do nearly as well.
    pub(crate) rival: Option<[usize; 2]>,
    /// Whether most rows have an empty line above them, which then sets nothing off.
    is_double_spaced: bool,
}

impl TablePlan {
    /// The plan that `heads` share. Their lone cells are split unless they are `wide`.
    pub(super) fn of(
        heads: &[&Table<'_>],
        is_wide: bool,
        layout: &Layout,
        statements: &Statements,
        options: &ReadOptions,
        markup: Markup,
    ) -> Self {
        let mut plan = Self::default();
        if !is_wide || layout.shape == Shape::Across {
            (plan.shape, plan.split) = (layout.shape.clone(), layout.split.clone());
        }
        let is_grouped = matches!(layout.format, Format::Alternating | Format::Blocks);
        plan.has_title = is_grouped && !is_wide && options.header == Some(true);
        let rows = plan.sample(heads);
        let has_sides = layout.format.gives_pairs() || options.sides.is_some();
        let is_marked = heads.iter().any(|table| table.has_header) && plan.shape != Shape::Across;
        let is_captioned = matches!(plan.shape, Shape::Captions { .. });
        let index = match options.header {
            given if given == Some(false) || rows.is_empty() || plan.has_title => None,
            given if is_marked || statements.is_verbatim || given.is_some() && !has_sides => {
                Some(0)
            }
            None if statements.is_anki || is_captioned || !has_sides => None,
            _ => header::find(&rows, options, markup),
        };
        let row = |line| Row { cells: plan.split.cells(0, line, true), ..Row::default() };
        let named = statements.names.as_deref().map(|line| Header::of(&[row(line)], 0));
        plan.header = index.map(|index| Header::of(&rows, index)).or(named);
        if has_sides {
            let is_stated = statements.separator.is_some() || statements.is_anki;
            let fitted = plan.fit_width(&rows, options).filter(|_| !is_stated);
            plan.split = fitted.unwrap_or(plan.split);
            let rows =
                plan.sample(heads).split_off(index.map_or(0, |index| index + 1).min(rows.len()));
            let gaps = rows.iter().filter(|row| row.after_gap).count();
            plan.is_double_spaced = rows.len() > 3 && 2 * gaps > rows.len();
            plan.profile = measure(&rows, markup);
            plan.choose_sides(statements, options, is_captioned);
        }
        plan
    }

    pub(crate) fn rows<'a>(&self, table: &'a Table<'_>) -> Rows<'a> {
        self.shape.rows(table, &self.split, self.has_title)
    }

    fn sample<'a>(&self, heads: &[&'a Table<'_>]) -> Vec<Row<'a>> {
        let rows = heads.iter().flat_map(|table| self.rows(table));
        rows.filter(|row| row.mark() == Mark::Plain).take(1000).collect()
    }

    /// Whether `row` is a line that was to be split into a pair, and holds no separator.
    pub(crate) fn lacks_separator(&self, row: &Row<'_>) -> bool {
        let is_split =
            !self.split.separators.is_empty() || matches!(self.shape, Shape::Captions { .. });
        is_split && row.source.is_some_and(|line| self.split.separator_in(line).is_none())
    }

    pub(crate) fn is_header(&self, row: &Row<'_>) -> bool {
        self.header.as_ref().is_some_and(|header| header.text.eq_ignore_ascii_case(&row.text()))
    }

    fn names(&self) -> impl Iterator<Item = (usize, &str)> {
        self.header.iter().flat_map(|header| &header.names).map(|(&number, name)| (number, &**name))
    }

    pub(crate) fn name(&self, column: usize) -> Option<&str> {
        self.header.as_ref()?.names.get(&column).map(String::as_str)
    }

    /// The number of the column that `wanted` means, if the table has it.
    pub(crate) fn column(&self, wanted: &ColumnRef) -> Option<usize> {
        let named = self.names().find(|own| same_name(own.1, &wanted.to_string())).map(|own| own.0);
        let placed = wanted.position().filter(|number| self.profile.contains_key(number));
        if let ColumnRef::Number(_) = wanted { placed.or(named) } else { named.or(placed) }
    }

    /// The level of the heading that `row` is, if it stands out as one. The first row always does.
    pub(crate) fn heading(&self, row: &Row<'_>, is_first: bool, given: Option<bool>) -> Option<u8> {
        // In a typed list, `# Lesson 1 - Food` is a heading for all its dash.
        let is_typed = self.split.separators.iter().all(|own| own.delimiter().is_none());
        let is_marked = |line: &&str| line.starts_with("# ") || line.starts_with("## ");
        let line = row.source.filter(is_marked).filter(|_| is_typed);
        let text = row.lone().map(|cell| &*cell.text).or(line)?;
        let column = self.profile.get(&row.cells[0].column);
        let (word, rest) = text.split_once(' ').unwrap_or_default();
        let stands_out = is_first
            || row.after_gap && !self.is_double_spaced
            || ["#", "[", "=", "--", "**"].iter().any(|mark| text.starts_with(mark))
            || text.ends_with(':')
            || is_in_capitals(text) && column.is_none_or(|own| own.share(is_in_capitals) < 0.5)
            || word.starts_with(char::is_uppercase) && rest.starts_with(char::is_numeric);
        // With no `#`, it is below every level that a file can state.
        let hashes = text.bytes().take(6).take_while(|&own| own == b'#').count() as u8;
        let is_heading = given.unwrap_or(stands_out && text.contains(char::is_alphabetic));
        is_heading.then_some(if hashes == 0 { 10 } else { hashes })
    }

    /// A line with more separators than the others has them inside its last label.
    fn fit_width(&self, rows: &[Row<'_>], options: &ReadOptions) -> Option<Split> {
        let separator = self.split.separators.first().filter(|_| self.shape != Shape::Across)?;
        let lines: Vec<&str> =
            rows.iter().filter(|row| row.cells.len() > 1).filter_map(|row| row.source).collect();
        let mut widths: Vec<usize> = lines.iter().map(|line| self.split.width_of(line)).collect();
        widths.sort_unstable();
        let (usual, regular) = commonest(widths.iter().copied())?;
        if separator.is("\t") {
            // Tabs that were typed to line the backs up vary in number, where a program's do not.
            let starts_alike = |row: &&Row<'_>| row.cells[0].column == rows[0].cells[0].column;
            let pairs = rows.iter().filter(|row| row.cells.len() == 2).filter(starts_alike).count();
            let joins_runs =
                pairs > regular && 10 * pairs > 9 * lines.len() && self.names().count() <= 2;
            return Some(Split { joins_runs, ..self.split.clone() });
        }
        // A program writes every column on most lines. Typed columns must be on nearly all.
        let is_spaced =
            |line: &&&str| separator.find(line).is_some_and(|at| line[at.end..].starts_with(' '));
        let is_written = separator.delimiter().is_some()
            && 2 * lines.iter().filter(is_spaced).count() < lines.len();
        let width = if is_written { usual } else { widths[widths.len() / 10] };
        let asked =
            options.sides.iter().flat_map(|own| own.columns()).filter_map(ColumnRef::position);
        let least = if separator.is(" ") { 2 } else { width };
        let width = self.names().map(|own| own.0).chain(asked).chain([least]);
        Some(Split { width: width.max(), ..self.split.clone() })
    }

    fn choose_sides(&mut self, statements: &Statements, options: &ReadOptions, is_captioned: bool) {
        if let Some(sides) = &options.sides {
            let side =
                |side: &[ColumnRef]| side.iter().map(|own| self.column(own)).collect::<Option<_>>();
            self.sides = Vec::from_iter(side(&sides.front).zip(side(&sides.back)).map(Into::into));
            return;
        }
        let is_free = |number: &usize| !statements.own_columns.contains(number);
        let mut numbers: Vec<usize> = self.profile.keys().copied().filter(is_free).collect();
        if numbers.len() < 2 || is_captioned {
            numbers = (numbers.first().copied().unwrap_or(1)..).filter(is_free).take(2).collect();
        }
        // Where the names of two columns come again, another table stands beside the first.
        let is_like =
            |one, other| self.name(one).zip(self.name(other)).is_some_and(|(a, b)| same_name(a, b));
        let beside = |[front, back]: [usize; 2]| {
            let later = (back + 1..256).map(move |start| [start, start + back - front]);
            later.filter(move |&[one, other]| is_like(one, front) && is_like(other, back))
        };
        let second = numbers.array_windows().take(2).find_map(|&two| beside(two).next());
        numbers.retain(|&number| second.is_none_or(|[start, _]| number < start));
        let best = sides::best(&numbers, &self.profile, self.header.as_ref());
        let all =
            best.first().into_iter().flat_map(|&first| [first].into_iter().chain(beside(first)));
        (self.sides, self.rival) =
            (all.map(|own| own.map(|side| vec![side])).collect(), best.get(1).copied());
    }
}
