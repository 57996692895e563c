//! What comes off a cell before it is a card.

pub(crate) mod cloze;
pub(crate) mod html;
mod tex;

use std::borrow::Cow;

use pulldown_cmark::{Event, Parser, TagEnd};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Markup {
    /// Nothing.
    Kept,
    /// What a file states even in plain text: `[sound:cat.mp3]` and formulas.
    Tags,
    /// Those, and HTML from a row that has a closed element.
    HtmlIfClosed,
    /// Those, and every tag and entity.
    Html,
    /// Those, and Markdown's emphasis and list numbers.
    All,
}

impl Markup {
    /// What comes off the row with these cells.
    pub(crate) fn in_row<'a>(self, mut cells: impl Iterator<Item = &'a str>) -> Self {
        if self == Self::HtmlIfClosed && cells.any(html::has_element) { Self::Html } else { self }
    }

    pub(crate) fn remove(self, cell: &str) -> Cow<'_, str> {
        let is_mark = |byte: u8| matches!(byte, b'<' | b'&' | b'[' | b'$' | b'\\');
        if self == Self::Kept || self != Self::All && !cell.bytes().any(is_mark) {
            return cell.into();
        }
        // No card could show what comes after this much.
        let text = without_sounds(crate::text::start_of(cell, 1 << 16));
        let is_html = matches!(self, Self::Html | Self::All);
        let text = tex::to_text(&if is_html { html::to_text(&text) } else { text });
        Cow::Owned(if self == Self::All { without_markdown(&text) } else { text })
    }
}

/// Whether `label` has what is often markup, though it may be what the card teaches.
pub(crate) fn may_remain_in(label: &str) -> bool {
    ["**", "<br", "</", "&nbsp;", "&quot;", "&amp;", "&#"].iter().any(|mark| label.contains(mark))
}

fn without_sounds(text: &str) -> String {
    let mut parts = text.split("[sound:");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| match part.split_once(']') {
        Some((_, after)) => text + after,
        None => text + "[sound:" + part,
    })
}

fn without_markdown(text: &str) -> String {
    let shown = Parser::new(text).fold(String::new(), |shown, event| match event {
        Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => shown + &text,
        Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph) => shown + " ",
        _ => shown,
    });
    if shown.trim().is_empty() { text.to_owned() } else { shown }
}
