//! Word's docx.

mod equation;
mod styles;

use self::styles::{Role, Styles};
use super::flow::Flow;
use super::inline::{Font, Inline, Style};
use super::package::Package;
use super::xml::{Node, Tag, Xml};
use crate::report::{Cause, Problem};
use crate::table::{Document, Mark};
use crate::text::position::Position;

pub(super) fn read(package: &mut Package<'_>) -> Result<Document<'static>, Problem> {
    let styles = Styles::read(&package.find(|name| name == "word/styles.xml")?)?;
    let part = package.find(|name| name.starts_with("word/document") && name.ends_with(".xml"))?;
    let (mut xml, mut flow, mut has_body) = (Xml::new(&part), Flow::default(), false);
    // A text box puts paragraphs inside a paragraph.
    let mut paragraphs = Vec::<Paragraph>::new();
    // The width of each open cell, and whether it continues the one above.
    let mut cells = Vec::new();
    while let Some(node) = xml.next()? {
        match (node, paragraphs.last_mut()) {
            (Node::Open(tag), paragraph) => match (tag.name(), paragraph, cells.last_mut()) {
                // Deleted text, former formatting, ruby, tab stops, and the second copy of a text box.
                ("del" | "moveFrom" | "rt" | "tabs" | "Fallback", ..) => xml.skip(&tag)?,
                (name, ..) if name.ends_with("PrChange") => xml.skip(&tag)?,
                ("body", ..) => has_body = true,
                ("p", ..) => paragraphs.push(Paragraph::default()),
                ("tbl", ..) => flow.start_table(),
                ("tr", ..) => flow.start_row(),
                ("tblHeader", ..) if is_on(&tag) => flow.mark_header(),
                ("gridBefore", ..) => flow.end_cell(tag.number("val").unwrap_or(0), false)?,
                ("tc", ..) => cells.push((1, false)),
                ("gridSpan", _, Some((width, _))) => *width = tag.number("val").unwrap_or(1),
                ("vMerge", _, Some((_, continues))) => *continues = tag.value() != "restart",
                ("oMath", Some(paragraph), _) => equation::read(&mut xml, &mut paragraph.inline)?,
                (_, Some(paragraph), _) => paragraph.open(&tag, &styles),
                _ => {}
            },
            (Node::Text(text), Some(paragraph)) => paragraph.text(&text),
            (Node::Text(_), None) => {}
            (Node::Close(name), paragraph) => match name.as_str() {
                "t" | "instrText" if let Some(paragraph) = paragraph => paragraph.within = None,
                "p" if let Some(Paragraph { inline, role, .. }) = paragraphs.pop() => {
                    let (text, mark) = inline.finish();
                    let shown = (equation::with_brackets(&text), mark);
                    match role {
                        Role::Body => flow.paragraph(shown, None)?,
                        Role::Heading(level) => flow.paragraph(shown, Some(level))?,
                        Role::Contents => {
                            flow.paragraph((shown.0, Mark::Unusable(Cause::Comment)), None)?
                        }
                    }
                }
                "tc" if let Some((width, continues)) = cells.pop() => {
                    flow.end_cell(width, continues)?
                }
                "tbl" => flow.end_table()?,
                _ => {}
            },
        }
    }
    if has_body { flow.finish() } else { Err(Problem::Damaged) }
}

#[derive(Default)]
struct Paragraph {
    inline: Inline,
    role: Role,
    /// The style of the open run.
    style: Style,
    is_hidden: bool,
    within: Option<Within>,
    /// For each open field, whether its code is being read, and not yet its result.
    fields: Vec<bool>,
}

#[derive(Clone, Copy)]
enum Within {
    Text,
    FieldCode,
}

impl Paragraph {
    fn open(&mut self, tag: &Tag<'_>, styles: &Styles) {
        match tag.name() {
            "pStyle" => self.role = styles.role(&tag.value()),
            "outlineLvl" => self.role = Role::of_outline(tag),
            "r" => (self.style, self.is_hidden) = Default::default(),
            "rStyle" => self.style.position = styles.position(&tag.value()),
            "vertAlign" => self.style.position = Position::named(&tag.value()),
            "rFonts" => self.style.font = Font::named(&tag.get("ascii").unwrap_or_default()),
            "vanish" => self.is_hidden = is_on(tag),
            "t" => self.within = Some(Within::Text),
            "instrText" => self.within = Some(Within::FieldCode),
            "tab" | "ptab" => self.write("\t", Style::default()),
            "br" | "cr" => self.write("\n", Style::default()),
            "noBreakHyphen" => self.write("-", Style { font: Font::Text, ..self.style }),
            "sym" => {
                let code = tag.get("char").and_then(|code| u32::from_str_radix(&code, 16).ok());
                let symbol = code.and_then(char::from_u32).unwrap_or('\u{F0FF}');
                let font = Font::named(&tag.get("font").unwrap_or_default());
                self.write(&symbol.to_string(), Style { font, ..self.style });
            }
            "blip" | "imagedata" => self.inline.add_picture(),
            // An equation of MathType's, or of Word's before 2007.
            "OLEObject" => self.inline.add_unreadable(),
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

    fn text(&mut self, text: &str) {
        match self.within {
            Some(Within::Text) => self.write(text, self.style),
            // An `EQ` field draws a fraction or a root from its code, and has no result.
            Some(Within::FieldCode)
                if text
                    .trim_start()
                    .get(..3)
                    .is_some_and(|name| name.eq_ignore_ascii_case("eq ")) =>
            {
                self.inline.add_unreadable();
            }
            _ => {}
        }
    }

    fn write(&mut self, run: &str, style: Style) {
        if !self.is_hidden && self.fields.last() != Some(&true) {
            self.inline.write(run, style);
        }
    }
}

fn is_on(tag: &Tag<'_>) -> bool {
    !matches!(&*tag.value(), "0" | "false" | "off")
}
