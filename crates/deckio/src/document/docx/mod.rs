//! Word's docx.

mod styles;

use super::flow::{Flow, Span};
use super::package::Package;
use super::text::Script;
use super::xml::{Node, Step, Tag};
use super::{Document, Result};
use styles::{Role, Styles};

pub(super) fn read(package: &mut Package<'_>, part: &str) -> Result<Document> {
    let mut reader = Reader {
        styles: Styles::read(package)?,
        flow: Flow::new(),
        paragraphs: Vec::new(),
        cells: Vec::new(),
    };
    package.walk(part, |node| match node {
        Node::Open(tag) => reader.open(&tag),
        Node::Close(name) => reader.close(name).map(|()| Step::Next),
        Node::Text(text) => {
            if let Some(paragraph) = reader.paragraphs.last_mut().filter(|it| it.in_text) {
                paragraph.write(text);
            }
            Ok(Step::Next)
        }
    })?;
    reader.flow.finish()
}

struct Reader {
    styles: Styles,
    flow: Flow,
    /// A text box puts paragraphs inside a paragraph.
    paragraphs: Vec<Paragraph>,
    cells: Vec<Span>,
}

#[derive(Default)]
struct Paragraph {
    text: String,
    role: Role,
    in_text: bool,
    script: Script,
    /// The script of the part of an equation that is being read.
    equation_script: Option<Script>,
    is_hidden: bool,
    /// For each open field, whether its code is being read, and not yet its result.
    fields: Vec<bool>,
}

impl Reader {
    fn open(&mut self, tag: &Tag<'_>) -> Result<Step> {
        match tag.name() {
            // Deleted text, former formatting, ruby, tab stops, and the second copy of a text box.
            "del" | "moveFrom" | "pPrChange" | "rPrChange" | "trPrChange" | "tcPrChange" | "rt"
            | "tabs" | "Fallback" => return Ok(Step::Skip),
            "p" => self.paragraphs.push(Paragraph::default()),
            "tbl" => self.flow.start_table()?,
            "tr" => self.flow.start_row(),
            "tblHeader" if is_on(tag) => self.flow.mark_header(),
            "gridBefore" => self.flow.skip_columns(tag.number("val").unwrap_or(0)),
            "tc" => self.cells.push(Span { columns: 1, continues_above: false }),
            "gridSpan" if let Some(cell) = self.cells.last_mut() => {
                cell.columns = tag.number("val").unwrap_or(1);
            }
            "vMerge" if let Some(cell) = self.cells.last_mut() => {
                cell.continues_above = tag.get("val").is_none_or(|it| it != "restart");
            }
            _ if let Some(paragraph) = self.paragraphs.last_mut() => {
                paragraph.open(tag, &self.styles);
            }
            _ => {}
        }
        Ok(Step::Next)
    }

    fn close(&mut self, name: &str) -> Result<()> {
        match name {
            "p" if let Some(Paragraph { text, role, .. }) = self.paragraphs.pop() => match role {
                Role::Body => self.flow.paragraph(&text, None)?,
                Role::Heading(level) => self.flow.paragraph(&text, Some(level))?,
                Role::Contents => self.flow.paragraph("", None)?,
            },
            "tc" if let Some(span) = self.cells.pop() => self.flow.end_cell(span)?,
            "tbl" => self.flow.end_table()?,
            "t" if let Some(paragraph) = self.paragraphs.last_mut() => paragraph.in_text = false,
            "sup" | "sub" if let Some(paragraph) = self.paragraphs.last_mut() => {
                paragraph.equation_script = None;
            }
            _ => {}
        }
        Ok(())
    }
}

impl Paragraph {
    fn open(&mut self, tag: &Tag<'_>, styles: &Styles) {
        let value = || tag.get("val").unwrap_or_default();
        match tag.name() {
            "pStyle" => self.role = styles.role(&value()),
            "outlineLvl" => self.role = Role::of_outline(tag),
            "r" => (self.script, self.is_hidden) = (Script::Normal, false),
            "rStyle" => self.script = styles.script(&value()),
            "vertAlign" => self.script = Script::named(Some(&value())),
            "vanish" => self.is_hidden = is_on(tag),
            "t" => self.in_text = true,
            "tab" | "ptab" => self.write("\t"),
            "br" | "cr" => self.write("\n"),
            "noBreakHyphen" => self.write("-"),
            "sym" => self.write(symbol(tag)),
            "sup" => self.equation_script = Some(Script::Super),
            "sub" => self.equation_script = Some(Script::Sub),
            "den" => self.write("/"),
            "rad" => self.write("√"),
            "fldChar" => match tag.get("fldCharType").as_deref() {
                Some("begin") => self.fields.push(true),
                Some("separate") if self.fields.pop().is_some() => {
                    // The result of a field inside another's code is still code.
                    self.fields.push(self.fields.last() == Some(&true));
                }
                _ => _ = self.fields.pop(),
            },
            _ => {}
        }
    }

    fn write(&mut self, run: &str) {
        if !self.is_hidden && self.fields.last() != Some(&true) {
            self.equation_script.unwrap_or(self.script).write(run, &mut self.text);
        }
    }
}

fn is_on(tag: &Tag<'_>) -> bool {
    !matches!(tag.get("val").as_deref(), Some("0" | "false" | "off"))
}

/// Word turns a typed `-->` into a character of a symbol font, and it often parts a pair.
fn symbol(tag: &Tag<'_>) -> &'static str {
    let code = tag.get("char").and_then(|code| u16::from_str_radix(&code, 16).ok());
    match (tag.get("font").as_deref(), code.map(|code| code & 0xFF)) {
        (Some("Wingdings"), Some(0xE0 | 0xE8)) | (Some("Symbol"), Some(0xAE | 0xDE)) => "→",
        (Some("Wingdings"), Some(0xDF | 0xE7)) | (Some("Symbol"), Some(0xAC | 0xDC)) => "←",
        (Some("Wingdings"), Some(0xF3)) | (Some("Symbol"), Some(0xAB | 0xDB)) => "↔",
        _ => " ",
    }
}
