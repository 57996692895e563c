//! A workbook's text, which is kept in runs, in one shared list or in its cell.

use std::borrow::Cow;

use crate::MAX_BYTES;
use crate::document::Result;
use crate::document::budget::{Budget, within};
use crate::document::package::Package;
use crate::document::text::Script;
use crate::document::xml::{Node, Step};

#[derive(Default)]
pub(super) struct SharedStrings {
    /// Every string, end to end.
    text: String,
    /// The budget keeps the text short enough for these offsets.
    ends: Vec<u32>,
}

impl SharedStrings {
    pub(super) fn read(package: &mut Package<'_>, part: &str) -> Result<Self> {
        let (mut strings, mut runs, mut budget) = <(Self, Runs, Budget)>::default();
        package.walk_if_there(part, |node| {
            let Node::Close("si") = node else { return runs.visit(node) };
            budget.spend(1, runs.text.len())?;
            strings.text.push_str(&unescape(&runs.text));
            strings.ends.push(strings.text.len() as u32);
            runs.text.clear();
            Ok(Step::Next)
        })?;
        Ok(strings)
    }

    pub(super) fn get(&self, index: usize) -> Option<&str> {
        let end = *self.ends.get(index)?;
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        Some(&self.text[start as usize..end as usize])
    }
}

/// Gathers the runs of one string.
#[derive(Default)]
pub(super) struct Runs {
    pub(super) text: String,
    script: Script,
    in_text: bool,
}

impl Runs {
    pub(super) fn visit(&mut self, node: Node<'_>) -> Result<Step> {
        match node {
            Node::Open(tag) => match tag.name() {
                "t" => self.in_text = true,
                "vertAlign" => self.script = Script::named(tag.get("val").as_deref()),
                // The reading that Japanese Excel keeps for each word, and does not show.
                "rPh" => return Ok(Step::Skip),
                _ => {}
            },
            Node::Text(run) if self.in_text => {
                within(self.text.len() + run.len() <= MAX_BYTES)?;
                self.script.write(run, &mut self.text);
            }
            Node::Close("t") => self.in_text = false,
            Node::Close("r") => self.script = Script::Normal,
            _ => {}
        }
        Ok(Step::Next)
    }
}

/// Excel writes a character that XML cannot hold as `_x000D_`, and that text itself as
/// `_x005F_x000D_`.
pub(super) fn unescape(text: &str) -> Cow<'_, str> {
    const LENGTH: usize = "_x000D_".len();
    let escaped = |rest: &str| {
        let digits = rest.get(..LENGTH)?.strip_prefix("_x")?.strip_suffix('_')?;
        let code = digits.chars().try_fold(0, |code, it| Some(code * 16 + it.to_digit(16)?))?;
        char::from_u32(code)
    };
    let (mut plain, mut copied) = (String::new(), 0);
    for start in memchr::memchr_iter(b'_', text.as_bytes()) {
        if start >= copied
            && let Some(character) = escaped(&text[start..])
        {
            plain.push_str(&text[copied..start]);
            plain.push(character);
            copied = start + LENGTH;
        }
    }
    if copied == 0 { text.into() } else { (plain + &text[copied..]).into() }
}
