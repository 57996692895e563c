//! Markdown: its tables, and each line outside them without its syntax.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::builder::Builder;
use crate::markup::html;
use crate::report::{Cause, Limit, Problem};
use crate::table::{Document, Lines, Mark};

const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_STRIKETHROUGH.union(Options::ENABLE_TASKLISTS))
    .union(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS)
    .union(Options::ENABLE_WIKILINKS.union(Options::ENABLE_MATH));

/// The number of columns that `line` gives a table, if it is ruled like `|---|:--|`.
fn ruled_columns(line: &str) -> usize {
    let is_rule = line.chars().all(|c| "|-: \t>".contains(c));
    if is_rule { line.split('|').filter(|cell| cell.contains('-')).count() } else { 0 }
}

pub(super) fn has_table(text: &str) -> bool {
    Lines::new(crate::text::start_of(text, 1 << 18)).skip(1).any(|line| ruled_columns(line) > 1)
}

pub(super) fn read(source: &str) -> Result<Document<'static>, Problem> {
    // The parser keeps a node for each mark, and fills each short row of a table out with cells.
    let (mut nodes, mut width) = (0, 0);
    for line in source.lines() {
        width = if line.trim().is_empty() { 0 } else { ruled_columns(line).max(width) };
        nodes += 1 + line.bytes().filter(u8::is_ascii_punctuation).count().max(width);
        Limit::Cells.check(nodes)?;
    }
    let ends: Vec<usize> = source.match_indices('\n').map(|(end, _)| end).collect();
    let mut reader = Reader { lines: source.split('\n').collect(), ..Reader::default() };
    for (event, range) in Parser::new_ext(source, EXTENSIONS).into_offset_iter() {
        reader.take(event, ends.partition_point(|&end| end < range.start) as u32 + 1)?;
    }
    reader.account_for_lines_before(ends.len() as u32 + 2)?;
    let mut document = reader.builder.finish()?;
    document.statements.is_html = Some(false);
    Ok(document)
}

#[derive(Default)]
struct Reader<'a> {
    lines: Vec<&'a str>,
    builder: Builder,
    /// The last line that has been accounted for.
    done: u32,
    /// The line or the cell that is being read: where it starts, its text with inline HTML as it
    /// is written, and the same with all else escaped.
    piece: Option<(u32, String, String)>,
    mark: Mark,
    /// The column of the open cell of a table, or 0 between cells.
    column: Option<usize>,
    /// How many pictures, comments or blocks of metadata are open. Their text is not shown.
    hidden: usize,
}

impl Reader<'_> {
    fn take(&mut self, event: Event<'_>, line: u32) -> Result<(), Problem> {
        use {Event::*, Tag::*};
        match event {
            Start(Image { .. }) => {
                self.write(line, "", "<img>");
                self.hidden += 1;
            }
            Start(MetadataBlock(_)) => self.hidden += 1,
            End(TagEnd::Image | TagEnd::MetadataBlock(_)) => self.hidden -= 1,
            Html(text) if text.trim_start().starts_with("<!--") => self.hidden = 1,
            End(TagEnd::HtmlBlock) => self.hidden = 0,
            _ if self.hidden > 0 => {}
            // A block of code comes as one text.
            Text(text) | Code(text) => {
                for (line, part) in (line..).zip(text.split_inclusive('\n')) {
                    self.write(line, part, &html_escape::encode_text(part));
                    part.ends_with('\n').then(|| self.end_piece()).transpose()?;
                }
            }
            InlineMath(text) | DisplayMath(text) => {
                self.take(Text(format!("${}$", text.replace('\n', " ")).into()), line)?
            }
            InlineHtml(tag) if !tag.starts_with("<!--") => self.write(line, &tag, &tag),
            Html(text) => self.take(Text((html::to_text(&text) + "\n").into()), line)?,
            Start(Table(_)) => {
                self.end_piece()?;
                self.account_for_lines_before(line)?;
                self.builder.start_table(None);
                if self.lines[line as usize - 1].contains(|c| !"| \t>".contains(c)) {
                    self.builder.mark_header();
                }
            }
            Start(TableHead | TableRow) => self.column = Some(0),
            Start(TableCell) => self.column = self.column.map(|column| column + 1),
            End(TagEnd::Table) => {
                self.column = None;
                self.builder.end_table()?;
            }
            Start(Heading { level, .. }) => {
                self.end_piece()?;
                self.mark = Mark::Heading(level as u8);
            }
            // Only the last line above a row of `=` or `-` is taken for its heading.
            SoftBreak | HardBreak => {
                let mark = std::mem::take(&mut self.mark);
                self.end_piece()?;
                self.mark = mark;
            }
            Start(Item | Paragraph | CodeBlock(_) | HtmlBlock) => self.end_piece()?,
            End(TagEnd::Paragraph | TagEnd::Item | TagEnd::CodeBlock) => self.end_piece()?,
            End(TagEnd::Heading(_) | TagEnd::TableCell) => self.end_piece()?,
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, line: u32, plain: &str, html: &str) {
        let piece = self.piece.get_or_insert((line, String::new(), String::new()));
        piece.1 += plain;
        piece.2 += html;
    }

    fn end_piece(&mut self) -> Result<(), Problem> {
        let mark = std::mem::take(&mut self.mark);
        let Some((line, plain, html)) = self.piece.take() else { return Ok(()) };
        let is_html = html::has_element(&html) || html.contains("<br");
        let text = if is_html { html::to_text(&html) } else { plain };
        let mark = match text.trim() {
            "" if html.contains("<img") => Mark::Unusable(Cause::Picture),
            "" => return Ok(()),
            _ => mark,
        };
        self.account_for_lines_before(line)?;
        // Two pieces of one line each need a line of their own.
        self.done = line.max(self.done + u32::from(self.column.is_none()));
        self.builder.cell(self.done, self.column.unwrap_or(1), &text, mark)
    }

    /// Keeps each line that has words and showed none, such as a comment or a link's address.
    fn account_for_lines_before(&mut self, line: u32) -> Result<(), Problem> {
        while let Some(&text) = self.lines.get(self.done as usize).filter(|_| self.done + 1 < line)
        {
            self.done += 1;
            let words = html::to_text(&text.replace("<!--", ""));
            if words.contains(char::is_alphanumeric) && !text.starts_with("```") {
                self.builder.cell(self.done, 1, text, Mark::Unusable(Cause::Comment))?;
            }
        }
        Ok(())
    }
}
