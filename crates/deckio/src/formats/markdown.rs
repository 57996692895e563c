//! Markdown: its tables, and each line outside them without its syntax.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::builder::Builder;
use crate::markup::html;
use crate::report::{Cause, Limit, Problem};
use crate::table::{Document, Lines, Mark};

const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS)
    .union(Options::ENABLE_WIKILINKS)
    .union(Options::ENABLE_MATH);

/// Whether `line` is the ruled one below a table's header: `|---|:--|`.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "|-: \t>".contains(c))
        && line.split('|').filter(|cell| cell.contains('-')).count() > 1
}

/// Whether the start of `text` has a table.
pub(super) fn has_table(text: &str) -> bool {
    Lines::new(&text[..text.floor_char_boundary(1 << 18)]).skip(1).any(|(.., line)| is_rule(line))
}

/// About how many nodes the parser would keep. It fills each short row of a table out with cells.
fn marks(source: &str) -> usize {
    let (mut marks, mut width) = (0, 0);
    for (_, after_gap, line) in Lines::new(source).take(Limit::Marks.most()) {
        let own = line.bytes().filter(u8::is_ascii_punctuation).count();
        width = if is_rule(line) {
            line.matches('|').count()
        } else if after_gap {
            0
        } else {
            width
        };
        marks += 1 + own.max(width);
    }
    marks
}

pub(super) fn read(source: &str) -> Result<Document<'static>, Problem> {
    Limit::Marks.check(marks(source).max(source.matches('\n').count()))?;
    let starts =
        [0].into_iter().chain(source.match_indices('\n').map(|(end, _)| end + 1)).collect();
    let mut reader = Reader { source, starts, ..Reader::default() };
    for (event, range) in Parser::new_ext(source, EXTENSIONS).into_offset_iter() {
        reader.take(event, range.start)?;
    }
    reader.account_for_lines_before(reader.starts.len() as u32 + 1)?;
    let mut document = reader.builder.finish()?;
    document.statements.is_html = Some(false);
    Ok(document)
}

#[derive(Default)]
struct Reader<'a> {
    source: &'a str,
    /// Where each line starts.
    starts: Vec<usize>,
    builder: Builder,
    /// The last line that has been accounted for.
    done: u32,
    /// The line or the cell that is being read.
    piece: Piece,
    heading: Option<u8>,
    /// The column of the open cell of a table.
    column: Option<u32>,
    /// Whether the table has anything in its first row.
    has_header: bool,
    in_header: bool,
    /// How many pictures, or blocks of metadata, are open. Their text is not shown.
    hidden: usize,
    in_comment: bool,
}

#[derive(Default)]
struct Piece {
    line: Option<u32>,
    /// With inline HTML as it is written.
    plain: String,
    /// With all else escaped.
    html: String,
    has_picture: bool,
}

impl Reader<'_> {
    fn take(&mut self, event: Event<'_>, offset: usize) -> Result<(), Problem> {
        let line = self.starts.partition_point(|&start| start <= offset) as u32;
        match event {
            Event::Start(Tag::Image { .. }) => {
                self.hidden += 1;
                (self.piece.has_picture, self.piece.line) = (true, self.piece.line.or(Some(line)));
            }
            Event::Start(Tag::MetadataBlock(_)) => self.hidden += 1,
            Event::End(TagEnd::Image | TagEnd::MetadataBlock(_)) => self.hidden -= 1,
            _ if self.hidden > 0 => {}
            // A block of code comes as one text.
            Event::Text(text) => {
                for (index, part) in (0..).zip(text.split('\n')) {
                    if index > 0 {
                        self.end_piece()?;
                    }
                    self.write(line + index, part, false);
                }
            }
            Event::Code(text) => self.write(line, &text, false),
            Event::InlineMath(text) => self.write(line, &format!("${text}$"), false),
            Event::DisplayMath(text) => self.write(line, &format!("$${text}$$"), false),
            Event::InlineHtml(tag) if !tag.starts_with("<!--") => self.write(line, &tag, true),
            Event::Html(text) => {
                self.in_comment |= text.trim_start().starts_with("<!--");
                if !self.in_comment {
                    self.write(line, &html::to_text(&text), false);
                    self.end_piece()?;
                }
            }
            Event::Start(Tag::Heading { level, .. }) => {
                self.end_piece()?;
                self.heading = Some(level as u8);
            }
            Event::Start(Tag::TableHead) => {
                (self.column, self.in_header, self.has_header) = (Some(0), true, false)
            }
            Event::Start(Tag::TableRow) => (self.column, self.in_header) = (Some(0), false),
            Event::Start(Tag::TableCell) => self.column = self.column.map(|column| column + 1),
            Event::End(TagEnd::Table) => {
                self.column = None;
                self.builder.end_table(self.has_header)?;
            }
            Event::SoftBreak | Event::HardBreak if self.heading.is_some() => {
                // Only the last line above a row of `=` or `-` is taken for its heading.
                let heading = self.heading.take();
                self.end_piece()?;
                self.heading = heading;
            }
            Event::SoftBreak
            | Event::HardBreak
            | Event::Start(
                Tag::Item | Tag::Paragraph | Tag::Table(_) | Tag::CodeBlock(_) | Tag::HtmlBlock,
            ) => self.end_piece()?,
            Event::End(
                TagEnd::Paragraph
                | TagEnd::Item
                | TagEnd::Heading(_)
                | TagEnd::TableCell
                | TagEnd::CodeBlock
                | TagEnd::HtmlBlock,
            ) => {
                self.end_piece()?;
                (self.heading, self.in_comment) = (None, false);
            }
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, line: u32, text: &str, is_html: bool) {
        let Piece { line: own, plain, html, .. } = &mut self.piece;
        *own = own.or((!text.is_empty()).then_some(line));
        plain.push_str(text);
        html.push_str(&if is_html { text.into() } else { html_escape::encode_text(text) });
    }

    fn end_piece(&mut self) -> Result<(), Problem> {
        let Piece { line: Some(line), plain, html, has_picture } = std::mem::take(&mut self.piece)
        else {
            return Ok(());
        };
        let is_html = html::has_element(&html) || html.contains("<br");
        let text = if is_html { html::to_text(&html) } else { plain };
        let is_empty = text.trim().is_empty();
        let mark = match self.heading {
            _ if is_empty && (has_picture || html.contains("<img")) => {
                Mark::Unusable(Cause::Picture)
            }
            _ if is_empty => return Ok(()),
            Some(level) => Mark::Heading(level),
            None => Mark::Plain,
        };
        self.account_for_lines_before(line)?;
        self.has_header |= self.in_header;
        // Two pieces of one line, or of a formula that spans lines, each need a line of their own.
        let own = if self.column.is_some() { line } else { line.max(self.done + 1) };
        self.done = self.done.max(own);
        match self.column {
            Some(column) => self.builder.sheet_cell(line, column, &text, mark),
            None => self.builder.paragraph(own, &text, mark),
        }
    }

    /// Keeps each line that has words and showed none, such as a comment or a link's address.
    fn account_for_lines_before(&mut self, line: u32) -> Result<(), Problem> {
        while self.done + 1 < line.min(self.starts.len() as u32 + 1) {
            let text =
                self.source[self.starts[self.done as usize]..].lines().next().unwrap_or_default();
            self.done += 1;
            let is_tag = |text: &str| {
                text.starts_with('<')
                    && !text.starts_with("<!")
                    && html::to_text(text).trim().is_empty()
            };
            if text.contains(char::is_alphanumeric)
                && !text.starts_with("```")
                && !is_tag(text.trim())
            {
                self.builder.paragraph(self.done, text, Mark::Unusable(Cause::Comment))?;
            }
        }
        Ok(())
    }
}
