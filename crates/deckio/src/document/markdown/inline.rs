//! The text of a Markdown cell or line, without its markup.

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use crate::document::text::{Script, without_controls};
use crate::label::trim;
use crate::table::{marker, starts_with_part_of_speech};

#[derive(Default)]
pub(super) struct Inline {
    text: String,
    /// The file name of the first image.
    picture: Option<String>,
    open_images: usize,
    is_after_image: bool,
    script: Script,
    /// Whether this is inside a ruby annotation.
    is_aside: bool,
    /// Whether this is inside double brackets that are no link, and were written as they stand.
    is_written: bool,
}

impl Inline {
    pub(super) fn add(&mut self, event: &Event<'_>, source: &str) {
        let is_after_image =
            std::mem::replace(&mut self.is_after_image, matches!(event, Event::End(TagEnd::Image)));
        match event {
            Event::Start(Tag::Image { dest_url, .. }) => {
                self.open_images += 1;
                self.picture.get_or_insert_with(|| file_name(dest_url));
            }
            Event::End(TagEnd::Image) => self.open_images = self.open_images.saturating_sub(1),
            Event::Start(Tag::Link { link_type: LinkType::WikiLink { .. }, .. })
                if self.text.ends_with(|c: char| c.is_ascii_alphanumeric())
                    || !is_wiki_link(source) =>
            {
                self.write(source);
                self.is_written = true;
            }
            Event::End(TagEnd::Link) => self.is_written = false,
            // No escape or emphasis comes off a formula.
            Event::InlineMath(_) | Event::DisplayMath(_) => self.write(source),
            // Its box keeps a part of speech apart from the word.
            Event::Code(run)
                if starts_with_part_of_speech(run) && self.text.ends_with(char::is_alphabetic) =>
            {
                self.write(&format!(" {run}"));
            }
            // Pandoc puts a picture's size in braces after it.
            Event::Text(run) if is_after_image && run.starts_with('{') => {
                self.write(
                    run.split_once('}').filter(|it| it.0.contains('=')).map_or(run, |it| it.1),
                );
            }
            Event::Text(run) | Event::Code(run) => self.write(run),
            Event::InlineHtml(tag) => self.html(tag),
            _ => {}
        }
    }

    pub(super) fn write(&mut self, run: &str) {
        if self.open_images == 0 && !self.is_aside && !self.is_written {
            self.script.write(run, &mut self.text);
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(super) fn is_definition(&self) -> bool {
        marker::definition(&self.text).is_some()
    }

    pub(super) fn has_letters(&self) -> bool {
        self.text.len() > 64 || self.text.contains(char::is_alphabetic)
    }

    /// Whether the text is as long as a line that an editor broke, in the middle of a sentence.
    pub(super) fn may_wrap(&self) -> bool {
        self.text.len() > 50 && self.text.ends_with(|c: char| c.is_ascii_lowercase() || c == ',')
    }

    /// The text so far, after which it starts afresh.
    pub(super) fn take(&mut self) -> String {
        let Self { text, picture, open_images, .. } = std::mem::take(self);
        self.open_images = open_images;
        let text = if trim(&text).is_empty() { picture.unwrap_or_default() } else { text };
        without_controls(&text).into_owned()
    }

    fn html(&mut self, tag: &str) {
        let inside = tag.trim_start_matches('<').to_ascii_lowercase();
        let name = inside.trim_start_matches('/');
        let is_closing = name.len() < inside.len();
        match name.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default() {
            "br" | "p" | "div" | "li" => self.write(" "),
            "sup" | "sub" if is_closing => self.script = Script::Normal,
            "sup" => self.script = Script::Super,
            "sub" => self.script = Script::Sub,
            "rt" | "rp" => self.is_aside = !is_closing,
            "ruby" => self.is_aside = false,
            "img" => {
                let source =
                    tag.split_once("src=").map(|(_, it)| it.trim_start_matches(['"', '\'']));
                let source = source.and_then(|it| it.split(['"', '\'', '>']).next());
                self.picture = self.picture.take().or(source.map(file_name));
            }
            "" | "a" | "abbr" | "audio" | "b" | "big" | "center" | "code" | "del" | "details"
            | "em" | "font" | "i" | "ins" | "kbd" | "mark" | "ol" | "rb" | "s" | "small"
            | "source" | "span" | "strong" | "summary" | "u" | "ul" | "wbr" => {}
            // Dictionaries write `<sth>` and `<fam>`, which are no tags.
            _ => self.write(tag),
        }
    }
}

/// Code has double brackets too: `[[1, 2], [3]]` and `[[ -f x ]]`.
fn is_wiki_link(source: &str) -> bool {
    let inside = source.trim_start_matches('[').trim_end_matches(']');
    inside.starts_with(char::is_alphanumeric)
        && inside.contains(char::is_alphabetic)
        && !inside.contains(']')
}

fn file_name(address: &str) -> String {
    // A reference lets many images share one address of any length.
    let end = &address[address.ceil_char_boundary(address.len().saturating_sub(255))..];
    let path = end.split(['?', '#']).next().unwrap_or_default();
    path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned()
}
