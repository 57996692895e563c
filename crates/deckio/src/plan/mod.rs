//! How to read a table: which layout, which header, which columns.
//!
//! `layout`, `header` and `columns` each propose one part from the evidence, unless the user has
//! said it. `cards` then follows the plan, and decides nothing.

mod about;
mod asides;
mod columns;
mod crowded;
mod grid;
mod header;
mod layout;
pub(crate) mod parts;
mod public;
mod records;
mod reshape;
mod spaces;
mod stacked;
mod wrapped;

use memo_core::text::printable;

pub(crate) use self::asides::Aside;
use self::asides::Asides;
use self::columns::AnswerKey;
pub(crate) use self::layout::may_be_written_by_memo;
pub use self::public::{Column, Plan, Topic};
use crate::cards::Markup;
use crate::note::Note;
use crate::profile::{self, Profile};
use crate::spot::SheetName;
use crate::table::{Anki, Row, Separator, Sheet, Table};
use crate::{Format, ReadError, ReadOptions, Sides};

/// What is known about a file, besides its tables.
pub(crate) struct Context<'a> {
    pub(crate) options: &'a ReadOptions,
    pub(crate) sides: Option<Sides>,
    /// What the user or the file says parts the cells.
    pub(crate) separator: Option<Separator>,
    pub(crate) anki: Option<Anki>,
    pub(crate) is_csv: bool,
    pub(crate) has_several_tables: bool,
    pub(crate) has_outline: bool,
}

/// The columns that are joined to make one side of a card, counting from 1.
pub(crate) type Side = Vec<usize>;

pub(crate) struct TablePlan<'a> {
    pub(crate) table: Table<'a>,
    pub(crate) sheet: SheetName,
    pub(crate) format: Format,
    pub(crate) markup: Markup,
    /// The first rows, which hold no cards: a header and the titles above it.
    pub(crate) skipped: usize,
    /// The first rows, whose cells are odd whatever else the deck holds: a grid's titles.
    pub(crate) titles: usize,
    pub(crate) header: Option<Header>,
    pub(crate) asides: Asides,
    /// Whether a user who says that there is a header would mean the title above the first pair.
    pub(crate) has_only_a_title: bool,
    /// Whether the layout shows that the first column holds the terms.
    has_terms_first: bool,
    /// The front and back of each table that stands side by side, or the one side of a word list.
    /// With none, every cell is a card.
    pub(crate) sides: Vec<Vec<Side>>,
    /// The columns of the front and the back, if no row should have a cell past them.
    pub(crate) last_sides: Option<[usize; 2]>,
    pub(crate) stand_in: Option<StandIn>,
    pub(crate) key: Option<AnswerKey>,
    pub(crate) profile: Profile,
    pub(crate) notes: Vec<Note>,
}

/// A side's column, and those to try in turn in a row that leaves it empty.
pub(crate) struct StandIn {
    pub(crate) side: usize,
    pub(crate) others: Vec<usize>,
}

#[derive(Clone, Default)]
pub(crate) struct Header {
    /// Each filled cell, with the column that it names.
    pub(crate) names: Vec<(usize, String)>,
    pub(crate) is_quoted: bool,
}

impl Header {
    pub(crate) fn name(&self, column: usize) -> Option<&str> {
        self.names.iter().find(|it| it.0 == column).map(|it| it.1.as_str())
    }
}

impl<'a> TablePlan<'a> {
    fn of(table: &Table<'a>, context: &Context<'_>) -> Result<Self, ReadError> {
        let sheet = table.sheet().and_then(Sheet::name).filter(|_| context.has_several_tables);
        let sheet = sheet.map(|name| printable(name).into_owned().into());
        let unstacked = stacked::unstacked(table);
        let doubt = unstacked.as_ref().and_then(|_| stacked::doubt(table));
        let mut table = unstacked.unwrap_or_else(|| table.clone());
        table.keeps_markers = context.options.strip_markup == Some(false);
        let mut plan = TablePlan { sheet, ..layout::choose(&table, context)? }.noting(doubt);
        if let Some(strips) = context.options.strip_markup {
            plan.markup = if strips { Markup::Guessed } else { Markup::Kept };
        }
        if plan.format.gives_pairs() || context.sides.is_some() {
            let table = plan.table.clone();
            let mut rows = table.sample();
            plan.asides = Asides::among(&rows, &plan);
            rows.retain(|row| plan.asides.kind_of(row).is_none());
            rows.iter_mut().for_each(|row| plan.asides.drop_placeholders(row));
            header::find(&mut plan, &rows, context);
            let body = &rows[plan.skipped.min(rows.len())..];
            plan.profile = plan.measure(body);
            columns::choose(&mut plan, context)?;
        } else {
            header::find_title(&mut plan, context);
        }
        Ok(plan)
    }

    fn new(table: Table<'a>, format: Format, markup: Markup) -> Self {
        let (skipped, titles, header, has_only_a_title, sides, profile, notes) = Default::default();
        Self {
            table,
            sheet: None,
            format,
            markup,
            skipped,
            titles,
            header,
            asides: Asides::default(),
            has_only_a_title,
            has_terms_first: false,
            sides,
            last_sides: None,
            stand_in: None,
            key: None,
            profile,
            notes,
        }
    }

    fn noting(mut self, note: impl Into<Option<Note>>) -> Self {
        self.notes.extend(note.into());
        self
    }

    fn measure(&self, rows: &[Row<'_>]) -> Profile {
        profile::measure(rows, &|text| crate::label::tidy(&self.markup.remove(text)).into_owned())
    }

    /// Every column that is part of a side.
    pub(crate) fn side_columns(&self) -> impl Iterator<Item = &usize> + Clone {
        self.sides.iter().flatten().flatten()
    }

    /// The text of a side's column in `row`, wherever that row has it.
    #[inline]
    pub(crate) fn cell<'r>(&self, row: &'r Row<'_>, column: usize) -> &'r str {
        match (row.get(column), &self.stand_in, &self.key) {
            (_, _, Some(key)) if key.column == column => key.answer(row),
            ("", Some(StandIn { side, others }), _) if *side == column => {
                others.iter().map(|&it| row.get(it)).find(|it| !it.is_empty()).unwrap_or_default()
            }
            (cell, ..) => cell,
        }
    }

    /// What parts its pairs, if they are cut from lines that no spreadsheet wrote.
    pub(crate) fn typed_separator(&self) -> Option<&Separator> {
        self.table.split.separator().filter(|it| self.format.gives_pairs() && !it.is_tabular())
    }

    /// Whether nearly all its rows have several cells, and they are more than chance would give.
    fn is_evenly_split(&self) -> bool {
        let rows = self.table.sample();
        let split = rows.iter().filter(|row| row.width() > 1).count();
        let is_short = |column: &crate::profile::ColumnProfile| column.words < 4.0;
        split >= 3 && 4 * split >= 3 * rows.len() && self.profile.values().any(is_short)
    }

    /// The rows of its profile, as the first front and back of each.
    fn pairs(&self) -> impl Iterator<Item = [&str; 2]> {
        let column = |side: usize| self.profile.get(self.sides.first()?.get(side)?.first()?);
        column(0).zip(column(1)).into_iter().flat_map(|(front, back)| front.pairs_with(back))
    }

    fn pair_count(&self) -> usize {
        self.pairs().count()
    }

    /// Its pairs that have letters on both sides.
    fn worded_pairs(&self) -> Vec<[&str; 2]> {
        self.pairs().filter(|pair| pair.iter().all(|it| it.contains(char::is_alphabetic))).collect()
    }

    /// The column that the user means by a name, a number or a letter.
    pub(crate) fn column(&self, wanted: &str) -> Option<usize> {
        let names = self.header.iter().flat_map(|header| &header.names);
        let named = names.filter(|it| crate::label::same_name(&it.1, wanted)).map(|it| it.0).next();
        let numbered = crate::sides::column_number(wanted);
        // A column may be named `2024`.
        numbered.filter(|it| named.is_none() || self.profile.contains_key(it)).or(named)
    }
}
