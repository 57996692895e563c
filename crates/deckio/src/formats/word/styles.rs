//! What a Word document's styles mean for its text.

use foldhash::HashMap;

use crate::formats::xml::{Node, Tag, Xml};
use crate::report::Problem;
use crate::text::position::Position;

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
        let level =
            |prefix| name.strip_prefix(prefix)?.trim().parse().ok().filter(|&level| level > 0);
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
    position: Option<Position>,
    parent: Option<String>,
}

pub(super) struct Styles(HashMap<String, Style>);

impl Styles {
    pub(super) fn read(part: &str) -> Result<Self, Problem> {
        let (mut xml, mut styles) = (Xml::new(part), HashMap::<String, Style>::default());
        let mut id = String::new();
        while let Some(node) = xml.next()? {
            let Node::Open(tag) = node else { continue };
            if tag.name() == "style" {
                id = tag.get("styleId").unwrap_or_default().chars().take(256).collect();
            }
            let style = styles.entry(id.clone()).or_default();
            match tag.name() {
                "name" => style.role = Role::of_name(&tag.value()),
                "basedOn" => style.parent = Some(tag.value().into_owned()),
                "outlineLvl" => style.role = Some(Role::of_outline(&tag)),
                "vertAlign" => style.position = Some(Position::named(&tag.value())),
                _ => {}
            }
        }
        Ok(Self(styles))
    }

    pub(super) fn role(&self, id: &str) -> Role {
        let defined = self.lineage(id).find_map(|style| style.role);
        defined.or_else(|| Role::of_name(id)).unwrap_or_default()
    }

    pub(super) fn position(&self, id: &str) -> Position {
        self.lineage(id).find_map(|style| style.position).unwrap_or_default()
    }

    fn lineage(&self, id: &str) -> impl Iterator<Item = &Style> {
        std::iter::successors(self.0.get(id), |style| self.0.get(style.parent.as_ref()?))
            .take(MAX_ANCESTORS)
    }
}
