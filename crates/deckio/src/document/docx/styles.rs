//! What a Word document's styles mean for its text.

use std::collections::HashMap;

use crate::document::Result;
use crate::document::budget::within;
use crate::document::package::Package;
use crate::document::text::Script;
use crate::document::xml::{Node, Step, Tag};

const MAX_STYLES: usize = 100_000;
/// Ends a chain of styles that are based on each other in a circle.
const MAX_ANCESTORS: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Body,
    Heading(u8),
    /// A line of the table of contents, which would look like a pair.
    Contents,
}

impl Role {
    /// From an `outlineLvl`, where 9 is body text.
    pub(super) fn of_outline(tag: &Tag<'_>) -> Self {
        match tag.number::<u8>("val") {
            Some(level @ 0..9) => Self::Heading(level + 1),
            _ => Self::Body,
        }
    }

    /// Word stores the names of its own styles in English, whatever language it shows them in.
    fn of_name(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let level = |prefix| name.strip_prefix(prefix)?.trim().parse().ok().filter(|&it| it > 0);
        match name.as_str() {
            "title" => Some(Self::Heading(1)),
            _ if level("toc").is_some() => Some(Self::Contents),
            _ => level("heading").map(Self::Heading),
        }
    }
}

#[derive(Default)]
struct Style {
    role: Option<Role>,
    script: Option<Script>,
    parent: Option<String>,
}

pub(super) struct Styles(HashMap<String, Style>);

impl Styles {
    pub(super) fn read(package: &mut Package<'_>) -> Result<Self> {
        let mut styles = HashMap::new();
        let (mut id, mut style) = (String::new(), Style::default());
        package.walk_if_there("word/styles.xml", |node| {
            match node {
                Node::Open(tag) => match tag.name() {
                    "style" => {
                        id = tag.get("styleId").unwrap_or_default().into_owned();
                        style = Style::default();
                    }
                    "name" => style.role = tag.get("val").and_then(|name| Role::of_name(&name)),
                    "basedOn" => style.parent = tag.get("val").map(String::from),
                    "outlineLvl" => style.role = Some(Role::of_outline(&tag)),
                    "vertAlign" => style.script = Some(Script::named(tag.get("val").as_deref())),
                    _ => {}
                },
                Node::Close("style") => {
                    styles.insert(std::mem::take(&mut id), std::mem::take(&mut style));
                    within(styles.len() <= MAX_STYLES)?;
                }
                _ => {}
            }
            Ok(Step::Next)
        })?;
        Ok(Self(styles))
    }

    pub(super) fn role(&self, id: &str) -> Role {
        let defined = self.lineage(id).find_map(|style| style.role);
        defined.or_else(|| Role::of_name(id)).unwrap_or_default()
    }

    pub(super) fn script(&self, id: &str) -> Script {
        self.lineage(id).find_map(|style| style.script).unwrap_or_default()
    }

    fn lineage(&self, id: &str) -> impl Iterator<Item = &Style> {
        std::iter::successors(self.0.get(id), |style| self.0.get(style.parent.as_ref()?))
            .take(MAX_ANCESTORS)
    }
}
