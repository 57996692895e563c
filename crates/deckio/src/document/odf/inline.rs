//! The text of OpenDocument paragraphs.

use std::collections::HashMap;

use crate::document::text::Script;
use crate::document::xml::{Step, Tag};

/// A run of spaces is stored as a count. Clean-up makes any run one space, and two tell a gap.
const MAX_SPACES: usize = 8;
const MAX_STYLES: usize = 100_000;

#[derive(Default)]
pub(super) struct Inline {
    /// The styles that raise or lower their text.
    scripts: HashMap<String, Script>,
    /// The style that is being defined.
    pub(super) style: String,
    /// A frame puts paragraphs inside a paragraph.
    paragraphs: Vec<String>,
    /// The script of each open paragraph and span.
    open: Vec<Script>,
}

impl Inline {
    pub(super) fn open(&mut self, tag: &Tag<'_>) -> Step {
        match tag.name() {
            "annotation" | "note" | "ruby-text" | "tracked-changes" | "table-of-content"
            | "title" | "desc" | "number" | "binary-data" => return Step::Skip,
            "style" => self.style = tag.get("name").unwrap_or_default().into_owned(),
            "text-properties" if self.scripts.len() < MAX_STYLES => {
                if let Some(position) = tag.get("text-position") {
                    self.scripts.insert(std::mem::take(&mut self.style), script(&position));
                }
            }
            "p" | "h" => {
                self.paragraphs.push(String::new());
                self.open.push(Script::Normal);
            }
            "span" => {
                let own = tag.get("style-name").and_then(|name| self.scripts.get(name.as_ref()));
                self.open.push(own.or(self.open.last()).copied().unwrap_or_default());
            }
            "s" => self.write(&" ".repeat(tag.number("c").unwrap_or(1).min(MAX_SPACES))),
            "tab" => self.write("\t"),
            "line-break" => self.write("\n"),
            _ => {}
        }
        Step::Next
    }

    /// Gives a paragraph's text when it closes.
    pub(super) fn close(&mut self, name: &str) -> Option<String> {
        if matches!(name, "p" | "h" | "span") {
            self.open.pop();
        }
        if matches!(name, "p" | "h") { self.paragraphs.pop() } else { None }
    }

    /// Tabs and line breaks have elements of their own. In the text itself they are only spaces.
    pub(super) fn text(&mut self, text: &str) {
        if text.contains(['\n', '\t']) {
            self.write(&text.replace(['\n', '\t'], " "));
        } else {
            self.write(text);
        }
    }

    fn write(&mut self, run: &str) {
        if let (Some(text), Some(script)) = (self.paragraphs.last_mut(), self.open.last()) {
            script.write(run, text);
        }
    }
}

/// From a position such as `super 58%` or `-33% 58%`.
fn script(position: &str) -> Script {
    let height = position.split([' ', '%']).next().unwrap_or_default();
    match (height, height.parse::<f32>().unwrap_or(0.0)) {
        ("super", _) | (_, 1.0..) => Script::Super,
        ("sub", _) | (_, ..=-1.0) => Script::Sub,
        _ => Script::Normal,
    }
}
