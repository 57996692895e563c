//! What comes off a cell before it is a card.

pub(crate) mod cloze;
pub(crate) mod html;
mod math;

use std::borrow::Cow;

use pulldown_cmark::{Event, Parser};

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
        let has_element = |cell: &str| cell.as_bytes().contains(&b'<') && html::has_element(cell);
        if self == Self::HtmlIfClosed && cells.any(has_element) { Self::Html } else { self }
    }

    #[inline]
    pub(crate) fn remove(self, cell: &str) -> Cow<'_, str> {
        let is_mark = |byte: u8| matches!(byte, b'<' | b'&' | b'[' | b'$' | b'\\');
        if self == Self::Kept || self != Self::All && !cell.bytes().any(is_mark) {
            return cell.into();
        }
        // No card could show what comes after this much.
        let text = without_sounds(&cell[..cell.floor_char_boundary(1 << 16)]);
        match self {
            Self::All => without_markdown(&math::to_text(&html::to_text(&text))),
            Self::Html => math::to_text(&html::to_text(&text)),
            _ => math::to_text(&text),
        }
        .into()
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
    let shown = Parser::new(text).map(|event| match event {
        Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => text,
        Event::SoftBreak | Event::HardBreak | Event::End(pulldown_cmark::TagEnd::Paragraph) => {
            " ".into()
        }
        _ => "".into(),
    });
    let shown: String = shown.fold(String::new(), |shown, part| shown + &part);
    if shown.trim().is_empty() { text.to_owned() } else { shown }
}
