//! OpenDocument's ods and odt. calamine will not do for ods: it gives a cell's value, 0.5 for
//! `50%`, where the file also holds the text that is shown, and it drops raised text.

use foldhash::{HashMap, HashSet};

use super::inline::{Inline, Style, UNREADABLE};
use super::xml::{Node, Package, Result, Tag, Xml};
use crate::formats::builder::Builder;
use crate::report::{Cause, Foreign, Limit, Problem};
use crate::table::{Document, Mark};
use crate::text::{is_among, label::trim, position::Position};

type Styles = HashMap<String, Style>;

pub(super) fn read(package: &mut Package<'_>) -> Result<Document<'static>> {
    if package.find("meta-inf/manifest.xml")?.contains("encryption-data") {
        return Err(Problem::Password);
    }
    let (part, mut builder) = (package.find("content.xml")?, Builder::default());
    let (mut xml, mut styles, mut hidden) =
        (Xml::new(&part), Styles::default(), HashSet::default());
    let (mut style_name, mut is_workbook) = (String::new(), None);
    // In a sheet: the open row's first line, how often it is repeated, and the columns so far.
    let (mut line, mut repeats, mut column) = (1_u32, 0, 0_usize);
    while let Some(node) = xml.next()? {
        if matches!(&node, Node::Close(name) if name == "table") {
            builder.end_table()?;
        }
        let Node::Open(tag) = node else { continue };
        let count = |name| tag.get(name).parse().unwrap_or(1_u32).max(1);
        match (tag.name(), is_workbook) {
            ("style", None) => style_name = tag.get("name").chars().take(256).collect(),
            ("text-properties", None) => _ = styles.insert(style_name.clone(), style(&tag)),
            ("table-properties", None) if tag.get("display") == "false" => {
                _ = hidden.insert(style_name.clone())
            }
            ("body" | "spreadsheet", _) => is_workbook = Some(tag.name() != "body"),
            ("presentation" | "drawing", Some(_)) => return Err(Problem::Foreign(Foreign::Other)),
            // Drawings float above a sheet, and links keep copies of other files' cells.
            ("shapes" | "dde-links" | "tracked-changes" | "table-of-content", _) => {
                xml.skip(&tag)?
            }
            ("table", _) if hidden.contains(&*tag.get("style-name")) => {
                builder.hidden_sheets.push(tag.get("name").into());
                xml.skip(&tag)?;
            }
            ("table", Some(is_workbook)) => {
                builder.start_table(Some(&*tag.get("name")).filter(|_| is_workbook));
                (line, repeats) = (1, 0);
            }
            ("table-row", Some(true)) => {
                (line, repeats, column) =
                    (line.saturating_add(repeats), count("number-rows-repeated"), 0);
            }
            ("table-cell" | "covered-table-cell", Some(true)) => {
                let (first, width) =
                    (column.saturating_add(1), count("number-columns-repeated") as usize);
                column = column.saturating_add(width);
                let (text, mark) = cell(&tag, inline(&mut xml, &tag, &styles)?);
                if tag.name() == "table-cell" && (mark != Mark::Plain || !trim(&text).is_empty()) {
                    Limit::Cells.check(width.saturating_mul(repeats as usize))?;
                    for line in line..line.saturating_add(repeats) {
                        (first..=column)
                            .try_for_each(|own| builder.cell(line, own, &text, mark))?;
                    }
                }
            }
            ("table-header-rows", Some(false)) => builder.mark_header(),
            ("table-row", Some(false)) => builder.start_row(),
            ("table-cell" | "covered-table-cell", Some(false)) => {
                builder.paragraph(inline(&mut xml, &tag, &styles)?, Mark::Plain)?;
                builder.end_cell(1)?;
            }
            ("p" | "h", Some(false)) => {
                let is_heading = tag.name() == "h" || tag.get("style-name") == "Title";
                let role = if is_heading {
                    Mark::Heading(count("outline-level").min(9) as u8)
                } else {
                    Mark::Plain
                };
                builder.paragraph(inline(&mut xml, &tag, &styles)?, role)?;
            }
            _ => {}
        }
    }
    is_workbook.ok_or(Problem::Damaged).and(builder.finish())
}

fn cell(tag: &Tag<'_>, (text, mark): (String, Mark)) -> (String, Mark) {
    let (stored, kind) = (tag.get("value"), tag.get("value-type"));
    match &*kind {
        "error" => (text, Mark::Unusable(Cause::Formula)),
        "string" if text.is_empty() => (tag.get("string-value").into(), mark),
        "" if text.is_empty() && !tag.get("formula").is_empty() => {
            (text, Mark::Unusable(Cause::Formula))
        }
        "" | "string" => (text, mark),
        // A column that is too narrow for its number shows `###`.
        _ if text.is_empty() || text.starts_with("###") => {
            (stored.into(), Mark::Unusable(Cause::NumberFormat))
        }
        _ => (text, mark),
    }
}

/// The text of the paragraph or the cell that `outer` has just opened.
fn inline(xml: &mut Xml<'_>, outer: &Tag<'_>, styles: &Styles) -> Result<(String, Mark)> {
    let (plain, mut inline) = (Style::default(), Inline::default());
    let in_paragraph = |tag: &Tag<'_>| matches!(tag.name(), "p" | "h").then_some(&plain);
    // For each open element, the style of its text, if it is in a paragraph.
    let mut open = vec![in_paragraph(outer)];
    while let Some(&style) = open.last() {
        match xml.next()?.ok_or(Problem::Damaged)? {
            Node::Close(_) => _ = open.pop(),
            // Tabs and line breaks have elements of their own.
            Node::Text(text) => {
                style.iter().for_each(|own| inline.write(&text.replace(['\n', '\t'], " "), own))
            }
            Node::Open(tag)
                if is_among(
                    "annotation note ruby-text title desc number binary-data",
                    tag.name(),
                ) =>
            {
                xml.skip(&tag)?
            }
            Node::Open(tag) => {
                match tag.name() {
                    "p" | "h" | "line-break" if !inline.text().is_empty() => {
                        inline.text().push('\n')
                    }
                    // Two spaces tell a gap as well as more would.
                    "s" => inline.text().push_str(if tag.get("c").is_empty() { " " } else { "  " }),
                    "tab" => inline.text().push('\t'),
                    "image" => inline.has_picture = true,
                    "object" | "object-ole" => inline.text().push(UNREADABLE),
                    _ => {}
                }
                let own = styles.get(&*tag.get("style-name")).filter(|_| tag.name() == "span");
                open.push(own.filter(|&own| *own != plain).or(style).or(in_paragraph(&tag)));
            }
        }
    }
    Ok(inline.finish())
}

/// From a font's name, and a position such as `super 58%` or `-33% 58%`.
fn style(properties: &Tag<'_>) -> Style {
    let position = match properties.get("text-position").as_bytes() {
        [] | [b'0', ..] => Position::Baseline,
        [b'-', ..] | [b's', b'u', b'b', ..] => Position::Lowered,
        _ => Position::Raised,
    };
    Style { position, font: properties.get("font-name").chars().take(32).collect() }
}
