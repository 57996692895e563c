//! Decides how a file is read. Five things are inferred: the layout, the separator, the header, the
//! two sides, and which lone cells are headings. Whatever the user or the file says is obeyed.

mod columns;
mod header;
mod layout;
mod names;
mod profile;
mod sample;
mod separators;
mod shape;
mod sides;

use std::rc::Rc;

pub(crate) use self::columns::TablePlan;
pub(crate) use self::shape::is_row_of_characters;
use self::{layout::Layout, sample::Sample};
use crate::markup::Markup;
use crate::options::{Format, ReadOptions, Remedy, Separator};
use crate::report::Problem;
use crate::table::{Document, Split, Table};

pub(crate) struct Plans {
    pub(crate) format: Format,
    pub(crate) markup: Markup,
    /// One for each table, unless it is not dealt.
    pub(crate) tables: Vec<Option<Rc<TablePlan>>>,
}

pub(crate) fn make(document: &Document<'_>, options: &ReadOptions) -> Result<Plans, Problem> {
    let (head, statements) = (document.head(), &document.statements);
    let sample = Sample::of(&head);
    let layout = Layout::of(document, &sample, options);
    let is_plain = matches!(layout.format, Format::Cards | Format::Rows);
    let markup = match (options.strip_markup, statements.is_html) {
        _ if is_plain && options.sides.is_some() => return Err(Problem::ColumnsIn(layout.format)),
        (Some(true), _) => Markup::All,
        (given, _) if given.is_some() || is_plain || statements.is_verbatim => Markup::Kept,
        (_, Some(true)) => Markup::Html,
        (_, Some(false)) => Markup::Tags,
        (_, None) => Markup::HtmlIfClosed,
    };
    let plan = |heads: &[&Table<'_>], is_wide| {
        Rc::new(TablePlan::of(heads, is_wide, &layout, statements, options, markup))
    };
    // The paragraphs of a document are one list, however many tables stand among them.
    let prose = plan(&Vec::from_iter(head.tables.iter().filter(|table| table.is_typed)), false);
    let (mut tables, mut last_wide) = (Vec::new(), None::<Rc<TablePlan>>);
    for (table, &is_wide) in head.tables.iter().zip(&sample.are_wide) {
        // Tables under one header have the same sides, even where one is too short to show them.
        let first = table.rows(&Split::default()).next().unwrap_or_default();
        let same = last_wide.clone().filter(|last| is_wide && last.is_header(&first));
        let own = if table.is_typed { Some(prose.clone()) } else { same };
        let own = own.unwrap_or_else(|| plan(&[table], is_wide));
        last_wide = is_wide.then(|| own.clone()).or(last_wide);
        tables.push((is_wide || layout.deals_lines).then_some(own));
    }
    if let Some(first) = tables.iter().flatten().find(|plan| !plan.profile.is_empty())
        && let Some(sides) = &options.sides
        && let Some(missing) = sides.columns().find(|column| first.column(column).is_none())
        && tables.iter().flatten().all(|plan| plan.sides.is_empty())
    {
        let name = |&number: &usize| first.name(number).map_or(number.to_string(), str::to_owned);
        return Err(Problem::NoColumn(missing.clone(), first.profile.keys().map(name).collect()));
    }
    Ok(Plans { format: layout.format, markup, tables })
}

/// The other layouts and separators that the lines of `head` could be in, the likeliest first.
/// Those that are `in_use` stay, and are tried first on each line.
pub(crate) fn alternatives(head: &Document<'_>, in_use: &[Separator]) -> Vec<Remedy> {
    let (sample, mut all) = (Sample::of(head), in_use.to_vec());
    let mut left = sample.unmarked();
    let (count, spaced) =
        (left.len(), left.iter().filter(|line| line.trim().contains(' ')).count());
    for _ in 0..3 {
        left.retain(|line| all.iter().all(|separator| separator.find(line).is_none()));
        let best = separators::best(&left, false).filter(|found| found.rows.len() > 1);
        all.extend(best.map(|found| found.separator));
    }
    let layouts = [
        sample.blocks().map(|_| Remedy::Format(Format::Blocks)),
        (count > 1 && 3 * spaced >= 2 * count)
            .then(|| Remedy::Separators(vec![Separator::named(" ")])),
        Some(Remedy::Format(Format::List)),
        (count > 3).then_some(Remedy::Format(Format::Alternating)),
    ];
    let is_unread = in_use.is_empty() && sample.wide_rows.is_empty();
    let separators = (all.len() > in_use.len()).then_some(Remedy::Separators(all));
    separators.into_iter().chain(layouts.into_iter().flatten().filter(|_| is_unread)).collect()
}
