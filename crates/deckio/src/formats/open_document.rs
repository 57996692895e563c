//! OpenDocument's ods and odt.
//!
//! calamine will not do for ods. It gives a cell's value, 0.5 for `50%`, where the file also holds
//! the text that is shown, and it drops raised text.

use foldhash::{HashMap, HashSet};

use super::builder::Builder;
use super::flow::Flow;
use super::inline::{Font, Inline, Style};
use super::package::Package;
use super::xml::{Node, Tag, Xml};
use crate::report::{Cause, Foreign, Limit, Problem};
use crate::table::{Document, Mark};
use crate::text::position::Position;

type Result<T> = std::result::Result<T, Problem>;

pub(super) fn read(package: &mut Package<'_>) -> Result<Document<'static>> {
    if package.find(|name| name == "meta-inf/manifest.xml")?.contains("encryption-data") {
        return Err(Problem::Password);
    }
    let part = package.find(|name| name == "content.xml")?;
    let mut reader =
        Reader { xml: Xml::new(&part), styles: HashMap::default(), hidden: HashSet::default() };
    let mut name = String::new();
    while let Some(node) = reader.xml.next()? {
        let Node::Open(tag) = node else { continue };
        match tag.name() {
            "style" => name = tag.get("name").unwrap_or_default().chars().take(256).collect(),
            "text-properties" => _ = reader.styles.insert(name.clone(), style(&tag)),
            "table-properties" if tag.get("display").is_some_and(|shown| shown == "false") => {
                reader.hidden.insert(name.clone());
            }
            "spreadsheet" => return reader.spreadsheet(),
            "text" => return reader.document(),
            "presentation" => return Err(Problem::Foreign(Foreign::Slides)),
            "drawing" => return Err(Problem::Foreign(Foreign::Picture)),
            _ => {}
        }
    }
    Err(Problem::Damaged)
}

struct Reader<'a> {
    xml: Xml<'a>,
    styles: HashMap<String, Style>,
    /// The styles of hidden sheets.
    hidden: HashSet<String>,
}

impl Reader<'_> {
    fn spreadsheet(&mut self) -> Result<Document<'static>> {
        let (mut builder, mut name) = (Builder::default(), String::new());
        // The open row's first line and how often it is repeated, and the columns that have been.
        let (mut line, mut repeats, mut column) = (1_u32, 0, 0_u32);
        while let Some(node) = self.xml.next()? {
            let tag = match node {
                Node::Open(tag) => tag,
                Node::Close(closed) if closed == "table" => {
                    builder.end_sheet(Some(&name))?;
                    continue;
                }
                _ => continue,
            };
            match tag.name() {
                "table" => {
                    (name, line, repeats) =
                        (tag.get("name").unwrap_or_default().into_owned(), 1, 0);
                    if tag.get("style-name").is_some_and(|style| self.hidden.contains(&*style)) {
                        builder.hide_sheet(&name);
                        self.xml.skip(&tag)?;
                    }
                }
                "table-row" => {
                    (line, column) = (line.saturating_add(repeats), 0);
                    repeats = count(&tag, "number-rows-repeated");
                }
                "table-cell" | "covered-table-cell" => {
                    let first = column.saturating_add(1);
                    column = column.saturating_add(count(&tag, "number-columns-repeated"));
                    let (text, mark) = self.cell(&tag)?;
                    if tag.name() == "table-cell"
                        && (mark != Mark::Plain || !crate::text::label::trim(&text).is_empty())
                    {
                        let cells = u64::from(repeats) * u64::from(column - first + 1);
                        Limit::Cells.check(cells.try_into().unwrap_or(usize::MAX))?;
                        builder.merge(
                            line,
                            first,
                            line.saturating_add(count(&tag, "number-rows-spanned") - 1),
                        )?;
                        for line in line..line.saturating_add(repeats) {
                            (first..=column).try_for_each(|column| {
                                builder.sheet_cell(line, column, &text, mark)
                            })?;
                        }
                    }
                }
                // Drawings float above the sheet, and links keep copies of other files' cells.
                "shapes" | "dde-links" => self.xml.skip(&tag)?,
                _ => {}
            }
        }
        builder.finish()
    }

    fn cell(&mut self, tag: &Tag<'_>) -> Result<(String, Mark)> {
        let (text, mark) = self.inline(tag)?;
        let is = |kind: &str| tag.all("value-type").any(|own| own == kind);
        let stored = ["string-value", "value", "date-value", "time-value", "boolean-value"];
        let stored = stored.into_iter().find_map(|name| tag.get(name));
        Ok(match stored {
            _ if is("error") => (text, Mark::Unusable(Cause::CellError)),
            Some(stored) if is("string") && text.is_empty() => (stored.into_owned(), mark),
            // A column that is too narrow for its number shows `###`.
            Some(stored) if !is("string") && (text.is_empty() || text.starts_with("###")) => {
                (stored.into_owned(), Mark::Unusable(Cause::NumberFormat))
            }
            None if text.is_empty() && tag.get("formula").is_some() && !is("string") => {
                (text, Mark::Unusable(Cause::UnsavedFormula))
            }
            _ => (text, mark),
        })
    }

    fn document(&mut self) -> Result<Document<'static>> {
        let mut flow = Flow::default();
        // The covered cells that are due in this row, to the right of a wide cell.
        let (mut widths, mut covered) = (Vec::new(), 0);
        while let Some(node) = self.xml.next()? {
            match node {
                Node::Open(tag) => match tag.name() {
                    "p" | "h" => {
                        let is_title = tag.get("style-name").is_some_and(|style| style == "Title");
                        let level = tag.number("outline-level").unwrap_or(1).max(1);
                        flow.paragraph(
                            self.inline(&tag)?,
                            (tag.name() == "h" || is_title).then_some(level),
                        )?;
                    }
                    "table" => flow.start_table(),
                    "table-header-rows" => flow.mark_header(),
                    "table-row" => flow.start_row(),
                    "table-cell" => widths.push(count(&tag, "number-columns-spanned")),
                    "covered-table-cell" => {
                        self.xml.skip(&tag)?;
                        flow.end_cell(1, covered == 0)?;
                        covered = u32::saturating_sub(covered, 1);
                    }
                    "tracked-changes" | "table-of-content" => self.xml.skip(&tag)?,
                    _ => {}
                },
                Node::Close(name) if name == "table-cell" => {
                    covered = widths.pop().unwrap_or(1) - 1;
                    flow.end_cell(1, false)?;
                }
                Node::Close(name) if name == "table" => flow.end_table()?,
                _ => {}
            }
        }
        flow.finish()
    }

    /// The text of the paragraph or the cell that `outer` has just opened.
    fn inline(&mut self, outer: &Tag<'_>) -> Result<(String, Mark)> {
        let is_paragraph = |tag: &Tag<'_>| matches!(tag.name(), "p" | "h");
        // For each open element, the style of its text, if it is in a paragraph.
        let mut open = vec![is_paragraph(outer).then(Style::default)];
        let mut inline = Inline::default();
        while let Some(&style) = open.last() {
            match self.xml.next()?.ok_or(Problem::Damaged)? {
                Node::Close(_) => _ = open.pop(),
                // Tabs and line breaks have elements of their own.
                Node::Text(text) if let Some(style) = style => {
                    inline.write(&text.replace(['\n', '\t'], " "), style)
                }
                Node::Text(_) => {}
                Node::Open(tag) => {
                    match tag.name() {
                        "annotation" | "note" | "ruby-text" | "title" | "desc" | "number"
                        | "binary-data" => {
                            self.xml.skip(&tag)?;
                            continue;
                        }
                        "p" | "h" if !inline.text().is_empty() => inline.text().push('\n'),
                        // Two spaces tell a gap as well as more would.
                        "s" => inline.text().push_str(&"  "[..count(&tag, "c").min(2) as usize]),
                        "tab" => inline.text().push('\t'),
                        "line-break" => inline.text().push('\n'),
                        "image" => inline.add_picture(),
                        "object" | "object-ole" => inline.add_unreadable(),
                        _ => {}
                    }
                    let own = tag.get("style-name").filter(|_| tag.name() == "span");
                    let own = own.and_then(|name| self.styles.get(&*name).copied());
                    let own = own.filter(|&own| own != Style::default());
                    open.push(own.or(style).or(is_paragraph(&tag).then(Style::default)));
                }
            }
        }
        Ok(inline.finish())
    }
}

fn count(tag: &Tag<'_>, name: &str) -> u32 {
    tag.number(name).unwrap_or(1).max(1)
}

/// From a font's name, and a position such as `super 58%` or `-33% 58%`.
fn style(properties: &Tag<'_>) -> Style {
    let position = properties.get("text-position").unwrap_or_default();
    let height = position.split([' ', '%']).next().unwrap_or_default();
    let position = match (height, height.parse::<f32>().unwrap_or(0.0)) {
        ("super", _) | (_, 1.0..) => Position::Raised,
        ("sub", _) | (_, ..=-1.0) => Position::Lowered,
        _ => Position::Baseline,
    };
    Style { position, font: Font::named(&properties.get("font-name").unwrap_or_default()) }
}
