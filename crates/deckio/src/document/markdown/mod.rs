//! From Markdown to sheets: one for each table, one for all list items, one for other lines, and
//! an outline of those two together.

mod entries;
mod html;
mod inline;
mod recognise;
mod source;
#[cfg(test)]
mod tests;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

pub(crate) use recognise::is_markdown;
pub(super) use source::MAX_MARKS;

use super::budget::MAX_SHEETS;
use super::outline::Outline;
use super::{Document, DocumentError, Result};
use crate::cards::Markup;
use crate::label::trim;
use crate::profile::names::{self, Role};
use crate::spot::Spot;
use crate::table::{ITEM_LEVEL, Sheet, SheetKind, marker};
use entries::{Entries, Part};
use inline::Inline;
use source::{LineCounter, front_matter_length, has_too_many_marks, line_feeds, with_line_feeds};

/// The sheets that have cells come in the order of their first lines.
pub(crate) fn read(text: &str) -> Result<Document> {
    let text = with_line_feeds(text);
    if has_too_many_marks(&text) {
        return Err(DocumentError::TooManyMarks);
    }
    let (front_matter, body) = text.split_at(front_matter_length(&text));
    let mut lines = LineCounter::new(front_matter, body);
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_MATH
        | Options::ENABLE_WIKILINKS;
    let mut reader = Reader::new();
    for (event, range) in Parser::new_ext(body, options).into_offset_iter() {
        // A tight list item has no paragraph, so only the next block ends its text.
        if starts_block(&event) {
            reader.end_line();
        }
        if !matches!(event, Event::End(_)) {
            reader.line = lines.at(range.start);
        }
        reader.event(
            &event,
            &body[range.clone()],
            body[range.end..].trim_start_matches([' ', '\t']),
        );
    }
    Ok(reader.finish())
}

fn starts_block(event: &Event<'_>) -> bool {
    use Tag::{BlockQuote, CodeBlock, Heading, HtmlBlock, List, Table};
    matches!(
        event,
        Event::Rule
            | Event::Start(
                List(_) | CodeBlock(_) | BlockQuote(_) | Table(_) | Heading { .. } | HtmlBlock
            )
    )
}

/// Whether the first line of `text` is a term of a definition list.
fn is_defined(text: &str) -> bool {
    text.lines().skip(1).take(2).any(|line| marker::definition(line.trim_start()).is_some())
}

/// A sheet, and the line of its first cell.
struct Gathered {
    first_line: Option<u32>,
    sheet: Sheet,
}

impl Gathered {
    fn new(kind: SheetKind) -> Self {
        Self { first_line: None, sheet: Sheet::new(kind) }
    }

    fn cell(&mut self, line: u32, column: usize, text: &str) {
        if !trim(text).is_empty() {
            self.first_line.get_or_insert(line);
            self.sheet.cell(line, column, text);
        }
    }
}

struct Reader {
    line: u32,
    inline: Inline,
    outline: Outline,
    items: Gathered,
    others: Gathered,
    definitions: Gathered,
    /// The line and the column of its last cell.
    last_definition: (u32, usize),
    entries: Entries,
    tables: Vec<Gathered>,
    /// The cells of the row that is being read.
    row: Vec<String>,
    row_line: u32,
    open_items: usize,
    /// Whether the innermost item has had its first line.
    is_item_begun: bool,
    open_quotes: usize,
    /// The first line of the text that is being read, if it has been wrapped.
    wrapped_from: Option<u32>,
    /// The first line of the heading that is being read.
    heading_line: Option<u32>,
    in_code: bool,
    /// Whether the last bold text or code began its line.
    is_term: bool,
    is_after_bold: bool,
    /// Whether the line being read links to a heading, as a table of contents does.
    is_contents: bool,
    /// The block of HTML that is being read, and its first line.
    html: (u32, String),
    comments: Vec<Spot>,
}

impl Reader {
    fn new() -> Self {
        Self {
            line: 1,
            inline: Inline::default(),
            outline: Outline::default(),
            items: Gathered::new(SheetKind::Items),
            others: Gathered::new(SheetKind::Lines),
            definitions: Gathered::new(SheetKind::Grid),
            last_definition: (1, 0),
            entries: Entries::default(),
            tables: Vec::new(),
            row: Vec::new(),
            row_line: 1,
            open_items: 0,
            is_item_begun: false,
            open_quotes: 0,
            wrapped_from: None,
            heading_line: None,
            in_code: false,
            is_term: false,
            is_after_bold: false,
            is_contents: false,
            html: Default::default(),
            comments: Vec::new(),
        }
    }

    /// `next` is what follows its `source`.
    fn event(&mut self, event: &Event<'_>, source: &str, next: &str) {
        if matches!(event, Event::Start(Tag::Strong) | Event::Code(_)) {
            self.is_term = !self.inline.has_letters();
        }
        let ends_term =
            self.is_term && matches!(event, Event::End(TagEnd::Strong) | Event::Code(_));
        let is_after_bold = std::mem::replace(&mut self.is_after_bold, ends_term);
        match event {
            Event::Start(Tag::Item) => {
                self.open_items += 1;
                self.is_item_begun = false;
            }
            Event::Start(Tag::BlockQuote(_)) => self.open_quotes += 1,
            Event::End(TagEnd::BlockQuote(_)) => {
                self.open_quotes = self.open_quotes.saturating_sub(1)
            }
            Event::Start(Tag::Link { dest_url, .. }) if dest_url.starts_with('#') => {
                self.is_contents |=
                    self.open_items > 0 || self.row.is_empty() && self.inline.is_empty();
            }
            Event::Start(Tag::HtmlBlock) => self.html = (self.line, String::new()),
            Event::Html(text) => self.html.1.push_str(text),
            Event::End(TagEnd::HtmlBlock) => self.end_html(),
            Event::Start(Tag::CodeBlock(_)) => self.in_code = true,
            Event::Start(Tag::Heading { .. }) => self.heading_line = Some(self.line),
            Event::End(TagEnd::Heading(level)) => self.end_heading(*level as u8),
            Event::Start(Tag::TableHead | Tag::TableRow) => self.row_line = self.line,
            Event::End(TagEnd::TableCell) => self.row.push(self.inline.take()),
            Event::End(TagEnd::TableHead) => {
                self.start_table(self.row.iter().any(|name| !trim(name).is_empty()));
                self.end_row();
            }
            Event::End(TagEnd::TableRow) => self.end_row(),
            Event::End(TagEnd::Item) => {
                self.end_line();
                self.open_items = self.open_items.saturating_sub(1);
            }
            Event::End(TagEnd::CodeBlock) => {
                self.end_line();
                self.in_code = false;
            }
            Event::SoftBreak | Event::HardBreak if self.heading_line.is_some() => {
                self.inline.write(" ");
            }
            Event::SoftBreak
                if (self.open_items > 0 || self.inline.is_definition() && !is_defined(next))
                    && self.inline.may_wrap()
                    && next.starts_with(char::is_lowercase) =>
            {
                self.wrapped_from.get_or_insert(self.line);
                self.inline.write(" ");
            }
            Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph) => self.end_line(),
            Event::Text(code) if self.in_code => {
                for line in code.split_inclusive('\n') {
                    self.inline.write(line);
                    if line.ends_with('\n') {
                        self.end_line();
                        self.line += 1;
                    }
                }
            }
            // A second space parts a bold term from its meaning, where nothing else does.
            Event::Text(text) if is_after_bold && text.starts_with([' ', '\u{A0}']) => {
                self.inline.write(if text.starts_with(' ') { " " } else { "  " });
                self.inline.add(event, source);
            }
            _ => self.inline.add(event, source),
        }
    }

    fn end_line(&mut self) {
        let (line, text) = (self.wrapped_from.take().unwrap_or(self.line), self.inline.take());
        if std::mem::take(&mut self.is_contents) || trim(&text).is_empty() {
            return;
        }
        let starts_item = self.open_items > 0 && !std::mem::replace(&mut self.is_item_begun, true);
        if starts_item { &mut self.items } else { &mut self.others }.cell(line, 0, &text);
        let part = match self.open_items + self.open_quotes {
            _ if starts_item && self.open_items == 1 => Part::Item,
            0 => Part::Line,
            _ => Part::Nested,
        };
        self.entries.push(part, line, &text);
    }

    fn end_html(&mut self) {
        let (first_line, html) = std::mem::take(&mut self.html);
        let (html, comments) = html::without_comments(&html);
        let spot = |lines_down| Spot { line: first_line + lines_down, sheet: None };
        self.comments.extend(comments.into_iter().map(spot));
        for line in html::preformatted(&html).flat_map(str::lines) {
            self.inline.write(line);
            self.end_line();
        }
        // A flashcard that folds has its front in the summary, and its back after that.
        for (front, back) in html::folded(&html) {
            // A summary such as `Show answer` has its question above it.
            let is_prompt =
                front.len() < 40 && names::role(&Markup::Guessed.remove(front)) == Role::Back;
            if !(is_prompt && self.entries.raise_question()) {
                self.entries.push(Part::Heading(ITEM_LEVEL), first_line, front);
            }
            self.entries.push(Part::Answer, first_line, &Markup::Html.remove(back));
        }
        let (above, after) = html::split_after_folds(&html);
        if !above.is_empty() {
            self.entries.push(Part::Close, first_line, "");
        }
        let line_after = first_line + line_feeds(above.as_bytes());
        for (lines_down, text) in html::bare_lines(after) {
            self.line = line_after + lines_down;
            self.inline.write(text);
            self.end_line();
        }
        for cell in html::definitions(&html) {
            let (line, column) = self.last_definition;
            let (line, column) =
                if cell.is_term { (first_line + cell.lines_down, 0) } else { (line, column + 1) };
            self.definitions.cell(line, column, cell.text);
            self.last_definition = (line, column);
        }
        for row in html::rows(&html) {
            self.row_line = first_line + row.lines_down;
            self.row = row.cells;
            if row.is_header || row.is_first {
                self.start_table(row.is_header);
            }
            self.end_row();
        }
    }

    fn end_heading(&mut self, level: u8) {
        let (line, text) = (self.heading_line.take().unwrap_or(self.line), self.inline.take());
        self.outline.enter(line, level, &text);
        for part in [&mut self.items, &mut self.others, &mut self.definitions] {
            part.sheet.heading(line, level, &text);
        }
        self.entries.push(Part::Heading(level), line, &text);
        self.is_contents = false;
    }

    fn start_table(&mut self, is_headed: bool) {
        let mut table = Gathered::new(if is_headed { SheetKind::Headed } else { SheetKind::Grid });
        // Past any real document's count, copies of long headings would outgrow the file.
        if self.tables.len() < MAX_SHEETS {
            self.outline.write(&mut table.sheet);
        }
        self.tables.push(table);
    }

    fn end_row(&mut self) {
        if std::mem::take(&mut self.is_contents) {
            self.row.clear();
        }
        if let Some(table) = self.tables.last_mut() {
            for (column, text) in self.row.drain(..).enumerate() {
                table.cell(self.row_line, column, &text);
            }
        }
    }

    fn finish(mut self) -> Document {
        self.tables.extend([self.items, self.others, self.definitions]);
        self.tables.retain(|it| it.first_line.is_some());
        self.tables.sort_by_key(|it| it.first_line);
        let sheets = self.tables.into_iter().map(|it| it.sheet).chain([self.entries.finish()]);
        Document { sheets: sheets.collect(), comments: self.comments, ..Document::default() }
    }
}
