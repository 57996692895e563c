//! Word's docx.

use foldhash::HashMap;

use super::equation;
use super::inline::{Inline, Style, UNREADABLE};
use super::xml::{Node, Package, Result, Tag, Xml};
use crate::formats::builder::Builder;
use crate::report::{Cause, Problem};
use crate::table::{Document, Mark};
use crate::text::position::Position;

/// What a paragraph or a style says of its text. A heading's role is its mark.
#[derive(Clone, Default)]
struct Look {
    role: Mark,
    style: Style,
    is_hidden: bool,
}

pub(super) fn read(package: &mut Package<'_>) -> Result<Document<'static>> {
    let (styles, part) =
        (styles(&package.find("word/styles.xml")?)?, package.find("word/document")?);
    let (mut xml, mut builder, mut has_body) = (Xml::new(&part), Builder::default(), false);
    // A text box puts paragraphs inside a paragraph, and a cell may hold a table.
    let (mut paragraphs, mut widths) = (Vec::<(Inline, Look)>::new(), Vec::new());
    let mut within = String::new();
    while let Some(node) = xml.next()? {
        match (&node, paragraphs.last_mut()) {
            (Node::Open(tag), paragraph) => match (tag.name(), paragraph) {
                // Deleted text, former formatting, ruby, tab stops, and a text box's second copy.
                ("del" | "moveFrom" | "rt" | "tabs" | "Fallback", _) => xml.skip(tag)?,
                (name, _) if name.ends_with("PrChange") => xml.skip(tag)?,
                ("body", _) => has_body = true,
                ("p", _) => paragraphs.push(Default::default()),
                ("tbl", _) => builder.start_table(None),
                ("tr", _) => builder.start_row(),
                ("tblHeader", _) if is_on(tag) => builder.mark_header(),
                ("gridBefore", _) => builder.end_cell(tag.get("val").parse().unwrap_or(0))?,
                ("tc", _) => widths.push(1),
                ("gridSpan", _) if let Some(own) = widths.last_mut() => {
                    *own = tag.get("val").parse().unwrap_or(1)
                }
                ("oMath", Some((inline, _))) => {
                    *inline.text() += &equation::read(&mut xml, "oMath", "")?
                }
                (name @ ("t" | "instrText"), _) => name.clone_into(&mut within),
                (_, Some((inline, look))) => {
                    look.change(tag, &styles);
                    show(tag, inline, &look.style);
                }
                _ => {}
            },
            (Node::Text(text), Some((inline, look))) => match within.as_str() {
                "t" if !look.is_hidden => inline.write(text, &look.style),
                // An `EQ` field draws a fraction or a root from its code, and has no result.
                "instrText" if text.trim_start().to_lowercase().starts_with("eq ") => {
                    inline.text().push(UNREADABLE)
                }
                _ => {}
            },
            (Node::Close(name), _) => match name.as_str() {
                "p" if let Some((mut inline, look)) = paragraphs.pop() => {
                    *inline.text() = equation::with_brackets(inline.text());
                    builder.paragraph(inline.finish(), look.role)?;
                }
                "tc" => builder.end_cell(widths.pop().unwrap_or(1))?,
                "tbl" => builder.end_table()?,
                _ => within.clear(),
            },
            _ => {}
        }
    }
    if has_body { builder.finish() } else { Err(Problem::Damaged) }
}

/// Writes what `tag` shows, if it is not text and stands for some.
fn show(tag: &Tag<'_>, inline: &mut Inline, style: &Style) {
    match tag.name() {
        "tab" | "ptab" => inline.text().push('\t'),
        "br" | "cr" => inline.text().push('\n'),
        "noBreakHyphen" => inline.write("-", style),
        "sym" => {
            let code = u32::from_str_radix(&tag.get("char"), 16).ok().and_then(char::from_u32);
            let style = Style { font: tag.get("font").into(), ..*style };
            inline.write(&code.unwrap_or(UNREADABLE).to_string(), &style);
        }
        "blip" | "imagedata" => inline.has_picture = true,
        // An equation of MathType's, or of Word's before 2007.
        "OLEObject" => inline.text().push(UNREADABLE),
        _ => {}
    }
}

fn styles(part: &str) -> Result<HashMap<String, Look>> {
    let (mut xml, mut styles) = (Xml::new(part), HashMap::default());
    let (mut id, mut look) = (String::new(), Look::default());
    while let Some(node) = xml.next()? {
        match node {
            Node::Open(tag) if tag.name() == "style" => {
                (id, look) = (tag.get("styleId").into(), Look::default())
            }
            Node::Open(tag) => look.change(&tag, &styles),
            Node::Close(name) if name == "style" => {
                _ = styles.insert(std::mem::take(&mut id), look.clone())
            }
            _ => {}
        }
    }
    Ok(styles)
}

impl Look {
    fn change(&mut self, tag: &Tag<'_>, styles: &HashMap<String, Look>) {
        let value = tag.get("val");
        // Word stores the names of its own styles in English, whatever language it shows them in.
        let name = value.to_ascii_lowercase();
        let level =
            |prefix| name.strip_prefix(prefix)?.trim().parse::<u8>().ok().filter(|&own| own < 9);
        match (tag.name(), styles.get(&*value)) {
            ("r", _) => *self = Self { role: self.role, ..Self::default() },
            ("pStyle" | "basedOn", Some(style)) if self.role == Mark::Plain => {
                self.role = style.role
            }
            ("rStyle", Some(style)) => self.style.position = style.style.position,
            ("name" | "pStyle", _) if name == "title" => self.role = Mark::Heading(1),
            ("name" | "pStyle", _) if let Some(level) = level("heading") => {
                self.role = Mark::Heading(level)
            }
            // A line of the table of contents would look like a pair.
            ("name" | "pStyle", _) if level("toc").is_some() => {
                self.role = Mark::Unusable(Cause::Comment)
            }
            ("outlineLvl", _) => {
                self.role = level("").map_or(Mark::Plain, |own| Mark::Heading(own + 1))
            }
            ("vertAlign", _) => self.style.position = Position::named(&value),
            ("rFonts", _) => self.style.font = tag.get("ascii").chars().take(32).collect(),
            ("vanish", _) => self.is_hidden = is_on(tag),
            _ => {}
        }
    }
}

fn is_on(tag: &Tag<'_>) -> bool {
    !matches!(&*tag.get("val"), "0" | "false" | "off")
}
