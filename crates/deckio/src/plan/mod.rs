//! Decides how a file is read. Five things are inferred: the layout, the separator, the header, the
//! two sides, and which lone cells are headings. Whatever the user or the file says is obeyed.

mod columns;
mod content;
mod header;
mod headings;
mod layout;
mod names;
mod profile;
mod sample;
mod separators;
mod shape;
mod sides;
mod symbols;

use std::rc::Rc;

use self::columns::Context;
pub(crate) use self::columns::TablePlan;
pub(crate) use self::headings::heading_level;
use self::layout::Layout;
use self::sample::Sample;
pub(crate) use self::symbols::is_row_of_characters;
use crate::markup::Markup;
use crate::options::{ColumnRef, Format, ReadOptions, Remedy, Separator};
use crate::report::Problem;
use crate::table::{Body, Document, Split, Statements};

pub(crate) struct Plans {
    pub(crate) format: Format,
    pub(crate) markup: Markup,
    /// One for each table, unless it is not dealt.
    pub(crate) tables: Vec<Option<Rc<TablePlan>>>,
}

pub(crate) fn make(document: &Document<'_>, options: &ReadOptions) -> Result<Plans, Problem> {
    if let (Some(format @ (Format::Cards | Format::Rows)), Some(_)) =
        (options.format, &options.sides)
    {
        return Err(Problem::ColumnsIn(format));
    }
    let (head, statements) = (document.head(), &document.statements);
    let sample = Sample::of(&head);
    let layout = Layout::find(document, &sample, options);
    let markup = markup(layout.format, statements, options);
    let context = Context { layout: &layout, statements, options, markup };

    // The paragraphs of a document are one list, however many tables stand among them.
    let is_prose = |table: &&crate::table::Table<'_>| matches!(table.body, Body::Paragraphs(_));
    let prose = Rc::new(TablePlan::of(
        &head.tables.iter().filter(is_prose).collect::<Vec<_>>(),
        false,
        &context,
    ));
    let mut tables: Vec<Option<Rc<TablePlan>>> = Vec::new();
    let mut last_wide: Option<Rc<TablePlan>> = None;
    for (table, &is_wide) in head.tables.iter().zip(&sample.are_wide) {
        // Tables under one header have the same sides, even where one is too short to show them.
        let has_same_header = |plan: &Rc<TablePlan>| {
            let first = table.rows(&Split::default()).next();
            let header = plan.header.as_ref().filter(|header| header.below_titles.is_none());
            header.zip(first).is_some_and(|(header, first)| header.text == first.text())
        };
        let own = || Rc::new(TablePlan::of(&[table], is_wide, &context));
        tables.push(if is_wide {
            last_wide = Some(last_wide.filter(has_same_header).unwrap_or_else(own));
            last_wide.clone()
        } else {
            layout.deals_lines.then(|| if is_prose(&table) { prose.clone() } else { own() })
        });
    }

    let plans = || tables.iter().flatten();
    if let Some(first) = plans().find(|plan| !plan.profile.is_empty())
        && let Some(sides) =
            options.sides.as_ref().filter(|_| plans().all(|plan| plan.sides.is_empty()))
        && let Some(missing) = sides.columns().find(|column| first.column(column).is_none())
    {
        let name =
            |&number: &usize| match first.header.as_ref().and_then(|header| header.name(number)) {
                Some(name) => ColumnRef::Name(name.to_owned()),
                None => ColumnRef::Number(number),
            };
        return Err(Problem::NoColumn(missing.clone(), first.profile.keys().map(name).collect()));
    }
    Ok(Plans { format: layout.format, markup, tables })
}

fn markup(format: Format, statements: &Statements, options: &ReadOptions) -> Markup {
    match (options.strip_markup, statements.is_html) {
        (Some(true), _) => Markup::All,
        (Some(false), _) => Markup::Kept,
        _ if statements.is_verbatim || matches!(format, Format::Cards | Format::Rows) => {
            Markup::Kept
        }
        (_, Some(true)) => Markup::Html,
        (_, Some(false)) => Markup::Tags,
        (_, None) => Markup::HtmlIfClosed,
    }
}

/// The other layouts and separators that the lines of `head` could be in, the likeliest first.
/// Those in `in_use` are kept, and tried first on each line.
pub(crate) fn alternatives(head: &Document<'_>, in_use: &[Separator]) -> Vec<Remedy> {
    let sample = Sample::of(head);
    let mut lines = sample.unmarked();
    lines.retain(|line| in_use.iter().all(|separator| separator.find(line).is_none()));
    let more = separators::covering(&lines);
    let separators = (!more.is_empty()).then(|| Remedy::Separators([in_use, &more].concat()));
    if !in_use.is_empty() || sample.are_wide.contains(&true) && !lines.is_empty() {
        return separators.into_iter().collect();
    }
    let has_spaces =
        3 * lines.iter().filter(|line| line.trim().contains(' ')).count() >= 2 * lines.len();
    let layouts = [
        separators.filter(|_| lines.len() > 1),
        sample.blocks().map(|_| Remedy::Format(Format::Blocks)),
        (has_spaces && lines.len() > 1).then(|| Remedy::Separators(vec![Separator::text(" ")])),
        Some(Remedy::Format(Format::List)),
        (lines.len() > 3).then_some(Remedy::Format(Format::Alternating)),
    ];
    layouts.into_iter().flatten().collect()
}
