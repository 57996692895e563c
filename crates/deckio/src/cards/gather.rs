//! One walk through the rows of a file, which accounts for each.

use std::borrow::Cow;

use memo_core::text::printable;

use super::pile::Pile;
use super::topics::{Topics, topic_name};
use crate::markup::{Markup, cloze};
use crate::options::{Format, ReadOptions, Sides};
use crate::plan::{Plans, TablePlan, heading_level};
use crate::report::{Cause, Column, Limit, Plan, ReadError, Sample, Unused};
use crate::table::{Cell, Document, Mark, Row, Split, Table};
use crate::text::label::{tidy, trim};

pub(crate) struct Gathered {
    pub(crate) pile: Pile,
    pub(crate) plan: Plan,
    pub(crate) unused: Vec<Unused>,
    /// The lone cells that were taken for headings.
    pub(crate) headings: Sample<String>,
    /// Other sides that would do nearly as well as the plan's.
    pub(crate) rival: Option<Sides>,
}

struct Walk<'a> {
    gathered: Gathered,
    topics: Topics<'a>,
    markup: Markup,
    /// Whether lone cells are headings, if the user or the file says.
    headings: Option<bool>,
    /// The rows that have been met, and those among them that could give cards.
    lines: usize,
    entries: usize,
}

pub(crate) fn gather(
    document: &Document<'_>,
    plans: &Plans,
    options: &ReadOptions,
) -> Result<Gathered, ReadError> {
    let (statements, format) = (&document.statements, plans.format);
    let pile = Pile::new(format, statements.is_guarded || format.gives_pairs());
    let (unused, headings, rival) = Default::default();
    let mut walk = Walk {
        gathered: Gathered { pile, plan: Plan::bare(format), unused, headings, rival },
        topics: Topics::new(&options.only),
        markup: plans.markup,
        headings: options
            .headings
            .or((statements.is_anki || statements.is_verbatim).then_some(false)),
        lines: 0,
        entries: 0,
    };
    walk.gathered.plan.skipped.extend(statements.lines.iter().map(|&line| line.into()));
    let mut described = None;
    for (table, plan) in document.tables.iter().zip(&plans.tables) {
        walk.table(table, plan.as_deref())?;
        let has_cards = !walk.gathered.pile.cards.written.is_empty();
        described = described.or(plan.as_deref().filter(|_| has_cards));
    }
    let Walk { mut gathered, topics, entries, .. } = walk;
    if let Some(plan) = described.or(plans.tables.iter().flatten().next().map(|plan| &**plan)) {
        gathered.describe(plan);
    }
    // A topic that every row has is no way to choose among them.
    let mut kept = Vec::new();
    for topic in topics.finish()? {
        kept.push((topic.rows < entries).then_some(gathered.plan.topics.len()));
        gathered.plan.topics.extend((topic.rows < entries).then_some(topic));
    }
    gathered
        .pile
        .cards
        .topics
        .change(|topics| *topics = topics.iter().filter_map(|&index| kept[index]).collect());
    if format == Format::List {
        gathered.pile.double()?;
    }
    Ok(gathered)
}

impl Gathered {
    fn describe(&mut self, plan: &TablePlan) {
        let shown = |text: &str| printable(&tidy(text)).into_owned();
        let columns = plan.profile.iter().map(|(&number, column)| Column {
            number,
            name: plan.header.as_ref().and_then(|header| header.name(number)).map(shown),
            example: shown(column.filled().next().unwrap_or_default()),
        });
        self.plan.columns = columns.collect();
        self.plan.separators.clone_from(&plan.split.separators);
        self.plan.has_header = plan.header.as_ref().is_some_and(|header| !header.text.is_empty());
        self.plan.sides = plan.sides.first().map(|[front, back]| Sides::numbered(front, back));
        self.rival = plan.rival.map(|[front, back]| Sides::numbered(&[front], &[back]));
    }
}

impl Walk<'_> {
    fn table(&mut self, table: &Table<'_>, plan: Option<&TablePlan>) -> Result<(), ReadError> {
        let format = self.gathered.plan.format;
        let cards = &mut self.gathered.pile.cards;
        cards.sheets.set(cards.written.len(), &table.place(0).sheet);
        table.title.iter().for_each(|title| self.topics.enter(0, title));
        plan.iter().for_each(|plan| self.topics.start_table(plan));
        let mut header = plan.and_then(|plan| plan.header.as_ref());
        let (first_unused, mut is_first) = (self.gathered.unused.len(), true);

        for row in plan.map_or_else(|| table.rows(&Split::default()), |plan| plan.rows(table)) {
            self.lines += 1;
            Limit::Lines
                .check(self.lines)
                .map_err(|limit| ReadError::at(limit, table.place(row.line)))?;
            let is_above = header
                .is_some_and(|header| header.below_titles.is_some_and(|line| row.line < line));
            match (row.mark(), plan) {
                (Mark::Heading(level), _) => self.heading(table, &row, level),
                (Mark::Unusable(cause), _) => self.leave(table, &row, cause),
                (_, None) => self.leave(table, &row, Cause::OutsideTables),
                _ if header.is_some_and(|header| header.text == row.text()) => {
                    self.gathered.plan.skipped.extend(lines_of(&row).map(|line| table.place(line)));
                    // Among pairs it may come again, above each section.
                    header = header.filter(|_| format.gives_pairs());
                }
                (_, Some(plan))
                    if format.gives_pairs()
                        && !row.texts().any(cloze::has_cloze)
                        && let Some(level) =
                            heading_level(&row, plan, is_first || is_above, self.headings) =>
                {
                    self.heading(table, &row, level);
                    self.gathered.headings.add(|| topic_name(&heading_text(&row)));
                }
                _ if is_above => self.leave(table, &row, Cause::AboveHeader),
                (_, Some(plan)) => self.entry(table, plan, &row)?,
            }
            is_first = false;
        }
        // Where rows run across, a line is met once in each of them.
        let mut own = self.gathered.unused.split_off(first_unused);
        own.sort_by_key(|unused| unused.place.line);
        own.dedup_by(|next, kept| {
            let is_same = next.place == kept.place;
            kept.text.extend(["\t", &next.text].into_iter().filter(|_| is_same));
            is_same
        });
        self.gathered.unused.append(&mut own);
        Ok(())
    }

    fn heading(&mut self, table: &Table<'_>, row: &Row<'_>, level: u8) {
        self.topics.enter(level, &heading_text(row));
        self.gathered.plan.skipped.push(table.place(row.line));
    }

    /// Accounts for every line of `row` as unused.
    fn leave(&mut self, table: &Table<'_>, row: &Row<'_>, cause: Cause) {
        match row.source {
            Some(_) => self.gathered.unused.push(Unused {
                place: table.place(row.line),
                text: row.text().into(),
                cause,
            }),
            None => row.cells.iter().for_each(|cell| self.leave_cell(table, cell, cause)),
        }
    }

    fn leave_cell(&mut self, table: &Table<'_>, cell: &Cell<'_>, cause: Cause) {
        self.gathered.unused.push(Unused {
            place: table.place(cell.line),
            text: cell.text.to_string(),
            cause,
        });
    }

    fn entry(
        &mut self,
        table: &Table<'_>,
        plan: &TablePlan,
        row: &Row<'_>,
    ) -> Result<(), ReadError> {
        self.entries += 1;
        if !self.topics.admit(row) {
            self.leave(table, row, Cause::OtherTopic);
            return Ok(());
        }
        let markup = self.markup.in_row(row.texts());
        let (format, pile) = (self.gathered.plan.format, &mut self.gathered.pile);
        let before = pile.cards.written.len();
        pile.cards.topics.set(before, &self.topics.current);
        // A cloze is the whole note in its first field, and only an example in a later one.
        let front = plan.sides.first().and_then(|[front, _]| front.first()).copied();
        let mut fields =
            row.cells.iter().take_while(|cell| Some(cell.column) <= front).map(|cell| &*cell.text);
        let gaps = fields
            .find(|text| format.gives_pairs() && markup != Markup::Kept && cloze::has_cloze(text));
        let mut cause = Cause::OtherColumn;
        if let Some(note) = gaps {
            for pair in cloze::pairs(&markup.remove(note)) {
                pile.add_pair(pair.each_ref().map(|text| (row.line, text.as_str())))?;
            }
        } else if format.gives_pairs()
            && row.source.is_some_and(|line| row.lone().is_some() && lacks_separator(plan, line))
        {
            cause = Cause::NoSeparator;
        } else if format.gives_pairs() || !plan.sides.is_empty() {
            for sides in &plan.sides {
                match sides.each_ref().map(|columns| side(row, columns, markup)) {
                    [Err(flaw), _] | [_, Err(flaw)] => cause = flaw,
                    [Ok((line, word)), _] if !format.gives_pairs() => pile.add(line, &word)?,
                    [Ok(front), Ok(back)] => {
                        pile.add_pair([(front.0, &front.1), (back.0, &back.1)])?
                    }
                }
            }
        } else if let (Format::Cards, [_, _, ..]) = (format, &row.cells[..]) {
            pile.add(row.line, &markup.remove(&row.text()))?;
        } else {
            for cell in &row.cells {
                match shown(cell, markup) {
                    Ok(text) => pile.add(cell.line, &text)?,
                    Err(flaw) => cause = flaw,
                }
            }
        }

        if pile.cards.written.len() == before {
            self.leave(table, row, cause);
        } else if row.source.is_none() {
            // A row that was made of several lines may have left some out.
            let is_side = |cell: &Cell<'_>| {
                plan.sides.iter().flatten().flatten().any(|&side| side == cell.column)
            };
            let is_dealt = |cell: &&Cell<'_>| match gaps {
                Some(_) => cell.line == row.line,
                None => is_side(cell) || row.cells[0].line == row.cells[row.cells.len() - 1].line,
            };
            row.cells
                .iter()
                .filter(|cell| !is_dealt(cell))
                .for_each(|cell| self.leave_cell(table, cell, cause));
        }
        Ok(())
    }
}

fn lines_of(row: &Row<'_>) -> impl Iterator<Item = u32> {
    row.cells.chunk_by(|one, next| one.line == next.line).map(|cells| cells[0].line)
}

fn heading_text<'r>(row: &'r Row<'_>) -> Cow<'r, str> {
    row.lone().map_or_else(|| row.text(), |cell| Cow::Borrowed(&*cell.text))
}

fn lacks_separator(plan: &TablePlan, line: &str) -> bool {
    !plan.is_grouped()
        && plan.split.separators.iter().all(|separator| separator.find(line).is_none())
}

/// The line and the text of the cells in `columns`, joined.
fn side<'r>(
    row: &'r Row<'_>,
    columns: &[usize],
    markup: Markup,
) -> Result<(u32, Cow<'r, str>), Cause> {
    let mut cells = columns
        .iter()
        .flat_map(|&column| row.cells.iter().filter(move |cell| cell.column == column));
    let Some(first) = cells.next() else { return Ok((row.line, "".into())) };
    let mut text = shown(first, markup)?;
    for cell in cells {
        text.to_mut().extend([" ", &shown(cell, markup)?]);
    }
    Ok((first.line, text))
}

/// The text of `cell`, or why it has none that a card could show.
#[inline]
fn shown<'r>(cell: &'r Cell<'_>, markup: Markup) -> Result<Cow<'r, str>, Cause> {
    if let Mark::Unusable(cause) = cell.mark {
        return Err(cause);
    }
    let text = markup.remove(&cell.text);
    match &*cell.text {
        _ if markup == Markup::Kept => Ok(text),
        // WPS Office puts a picture in a cell with this formula.
        raw if raw.starts_with("=DISPIMG(") || raw.starts_with("=_xlfn.DISPIMG(") => {
            Err(Cause::Picture)
        }
        raw if trim(&text).is_empty() && raw.contains("<img") => Err(Cause::Picture),
        raw if trim(&text).is_empty() && (raw.contains("[sound:") || raw.contains("<audio")) => {
            Err(Cause::Sound)
        }
        _ => Ok(text),
    }
}
