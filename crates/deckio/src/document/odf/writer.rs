//! The paragraphs and tables of an odt file.

use super::CONTENT;
use super::inline::Inline;
use crate::document::flow::{Flow, Span};
use crate::document::package::Package;
use crate::document::xml::{Node, Step};
use crate::document::{Document, Result};

pub(super) fn read(package: &mut Package<'_>) -> Result<Document> {
    let (mut flow, mut inline) = (Flow::new(), Inline::default());
    let mut levels = Vec::new();
    let mut in_header = false;
    // For each open cell, its width; for each open table, the covered cells due in its row.
    let (mut widths, mut covered_across) = (Vec::new(), Vec::<u32>::new());
    package.walk(CONTENT, |node| {
        match node {
            Node::Open(tag) => match tag.name() {
                "table" => {
                    covered_across.push(0);
                    flow.start_table()?;
                }
                "table-header-rows" => in_header = true,
                "table-row" => {
                    flow.start_row();
                    if std::mem::take(&mut in_header) {
                        flow.mark_header();
                    }
                }
                "table-cell" => widths.push(tag.number("number-columns-spanned").unwrap_or(1)),
                "covered-table-cell" if let Some(across) = covered_across.last_mut() => {
                    let count = tag.number("number-columns-repeated").unwrap_or(1_u32);
                    let from_above = count.saturating_sub(*across);
                    *across = across.saturating_sub(count);
                    flow.skip_columns(count - from_above);
                    if from_above > 0 {
                        flow.end_cell(Span { columns: from_above, continues_above: true })?;
                    }
                    return Ok(Step::Skip);
                }
                name => {
                    if matches!(name, "p" | "h") {
                        let is_title = tag.get("style-name").is_some_and(|it| it == "Title");
                        let level = tag.number("outline-level").unwrap_or(1).max(1);
                        levels.push((name == "h" || is_title).then_some(level));
                    }
                    return Ok(inline.open(&tag));
                }
            },
            Node::Close("table-cell") => {
                flow.end_cell(Span { columns: 1, continues_above: false })?;
                if let (Some(width), Some(across)) = (widths.pop(), covered_across.last_mut()) {
                    *across = u32::saturating_sub(width, 1);
                }
            }
            Node::Close("table") => {
                covered_across.pop();
                flow.end_table()?;
            }
            Node::Close(name) => {
                if let Some(text) = inline.close(name) {
                    flow.paragraph(&text, levels.pop().flatten())?;
                }
            }
            Node::Text(text) => inline.text(text),
        }
        Ok(Step::Next)
    })?;
    flow.finish()
}
